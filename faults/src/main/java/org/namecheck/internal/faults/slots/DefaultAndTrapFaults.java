package org.namecheck.internal.faults.slots;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.slots.Instance;
import org.namecheck.internal.reference.slots.SlotClass;
import org.namecheck.internal.reference.slots.TrappingSlots;
import org.namecheck.internal.reference.slots.UpdatingSlots;

/** Faults in default initargs, and in the calling of {@code slot-missing} and {@code slot-unbound}. */
final class DefaultAndTrapFaults {
    static final List<Fault> ALL = List.of(
            new Fault(
                    "slots.defaults-come-first",
                    "slots.default-initarg.fills-slots",
                    "Default initargs go before the given ones, so a default beats an alias that the caller gave.",
                    () -> new UpdatingSlots() {
                        @Override
                        protected List<Initarg> defaultInitargs(SlotClass type, List<Initarg> given) {
                            List<Initarg> initargs = super.defaultInitargs(type, given);
                            Collections.rotate(initargs, -given.size());
                            return initargs;
                        }
                    }),
            new Fault(
                    "slots.farthest-default-wins",
                    "slots.default-initarg.nearest-wins",
                    "Default initargs are gathered from the least specific class first.",
                    () -> new UpdatingSlots() {
                        @Override
                        protected List<DefaultInitarg> defaults(SlotClass type) {
                            List<DefaultInitarg> defaults = new ArrayList<>();
                            type.superclasses().forEach(superclass -> defaults.addAll(defaults(superclass)));
                            defaults.addAll(super.defaults(type));
                            return defaults;
                        }
                    }),
            new Fault(
                    "slots.every-default-evaluated",
                    "slots.default-initarg.only-when-needed",
                    "Every default is evaluated and appended, since the leftmost initarg wins anyway.",
                    () -> new UpdatingSlots() {
                        @Override
                        protected List<Initarg> defaultInitargs(SlotClass type, List<Initarg> given) {
                            List<Initarg> initargs = new ArrayList<>(given);
                            defaults(type)
                                    .forEach(each -> initargs.add(
                                            new Initarg(each.name(), each.form().getAsLong())));
                            return initargs;
                        }
                    }),
            new Fault(
                    "slots.default-declares-initarg",
                    "slots.default-initarg.checked",
                    "An initarg counts as valid because it has a default.",
                    () -> new UpdatingSlots() {
                        @Override
                        protected boolean isValidInitarg(SlotClass type, String name) {
                            return super.isValidInitarg(type, name)
                                    || defaults(type).stream()
                                            .anyMatch(each -> each.name().equals(name));
                        }
                    }),
            new Fault(
                    "slots.missing-name-lost",
                    "slots.trap.missing",
                    "Under another metaclass slot-missing is not told the slot's name, as in ABCL 1.9.2.",
                    () -> new TrappingSlots() {
                        @Override
                        protected OptionalLong slotMissing(
                                Instance instance, String name, String operation, OptionalLong value) {
                            boolean lost = SlotVariants.isHashed(instance)
                                    && !instance.wrapper().slots().containsKey(name);
                            return super.slotMissing(instance, lost ? "nil" : name, operation, value);
                        }
                    }),
            new Fault(
                    "slots.unbound-result-stored",
                    "slots.trap.unbound",
                    "What slot-unbound returns is also stored in the slot.",
                    () -> new TrappingSlots() {
                        @Override
                        public long slotValue(Instance instance, String name) {
                            long value = super.slotValue(instance, name);
                            if (instance.wrapper().slots().containsKey(name)) {
                                setSlotValue(instance, name, value);
                            }
                            return value;
                        }
                    }));

    private DefaultAndTrapFaults() {}
}

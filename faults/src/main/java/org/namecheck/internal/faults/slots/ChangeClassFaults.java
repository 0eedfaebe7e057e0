package org.namecheck.internal.faults.slots;

import java.util.List;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.slots.EffectiveSlot;
import org.namecheck.internal.reference.slots.Instance;
import org.namecheck.internal.reference.slots.SlotClass;
import org.namecheck.internal.reference.slots.UpdatingSlots;

/** Faults in changing the class of an instance. */
final class ChangeClassFaults {
    static final List<Fault> ALL = List.of(
            new Fault(
                    "slots.table-not-carried-over",
                    "slots.change-class.keeps-values",
                    "A change from a hash class to a vector class looks for the old values in a vector, and finds none.",
                    () -> new UpdatingSlots() {
                        @Override
                        protected Instance restructure(Instance instance, SlotClass type) {
                            Instance previous = super.restructure(instance, type);
                            if (SlotVariants.isHashed(previous) && !SlotVariants.isHashed(instance)) {
                                type.slots().values().stream()
                                        .filter(EffectiveSlot::isLocal)
                                        .forEach(instance.storage()::unbind);
                            }
                            return previous;
                        }
                    }),
            new Fault(
                    "slots.change-applies-defaults",
                    "slots.default-initarg.only-when-needed",
                    "change_class adds the new class's default initargs, as make_instance does.",
                    () -> new UpdatingSlots() {
                        @Override
                        public void changeClass(Instance instance, SlotClass type, List<Initarg> initargs) {
                            super.changeClass(instance, type, defaultInitargs(type, initargs));
                        }
                    }),
            new Fault(
                    "slots.change-runs-no-initform",
                    "slots.change-class.initializes",
                    "change_class applies its initargs as reinitialize_instance does, and no initform.",
                    () -> new UpdatingSlots() {
                        @Override
                        public void changeClass(Instance instance, SlotClass type, List<Initarg> initargs) {
                            restructure(instance, type);
                            reinitializeInstance(instance, initargs);
                        }
                    }),
            new Fault(
                    "slots.shared-slots-added",
                    "slots.change-class.shared-slots",
                    "A shared slot that the old class lacked counts as added, and gets its initform, as in ABCL 1.9.2.",
                    () -> new UpdatingSlots() {
                        @Override
                        protected List<String> addedSlots(Instance previous, Instance current) {
                            return current.layout().keySet().stream()
                                    .filter(name -> !previous.layout().containsKey(name))
                                    .toList();
                        }
                    }),
            new Fault(
                    "slots.change-unchecked",
                    "slots.change-class.invalid-refused",
                    "change_class also takes the initargs of the old class.",
                    () -> new UpdatingSlots() {
                        @Override
                        public void changeClass(Instance instance, SlotClass type, List<Initarg> initargs) {
                            super.changeClass(
                                    instance,
                                    type,
                                    initargs.stream()
                                            .filter(each -> isValidInitarg(type, each.name())
                                                    || !isValidInitarg(instance.wrapper(), each.name()))
                                            .toList());
                        }
                    }),
            new Fault(
                    "slots.table-keeps-old-slots",
                    "slots.change-class.takes-storage",
                    "Between hash classes the table is kept whole, with the slots that the new class lacks.",
                    () -> new UpdatingSlots() {
                        @Override
                        protected Instance restructure(Instance instance, SlotClass type) {
                            Instance previous = super.restructure(instance, type);
                            for (EffectiveSlot slot : previous.layout().values()) {
                                Long value = oldValue(previous, slot.name());
                                if (SlotVariants.isHashed(instance)
                                        && value != null
                                        && !type.slots().containsKey(slot.name())) {
                                    instance.storage().put(slot, value);
                                }
                            }
                            return previous;
                        }
                    }),
            new Fault(
                    "slots.previous-is-current",
                    "slots.change-class.hook-arguments",
                    "No copy is made, so the hook gets the changed instance twice.",
                    () -> new UpdatingSlots() {
                        @Override
                        public void watch(Instance instance, UpdateHooks<Instance> hooks) {
                            super.watch(instance, new SlotVariants.Relay(hooks) {
                                @Override
                                public void changed(Instance previous, Instance current, List<Initarg> initargs) {
                                    super.changed(current, current, initargs);
                                }
                            });
                        }
                    }));

    private ChangeClassFaults() {}
}

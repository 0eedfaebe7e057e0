package org.namecheck.internal.faults.slots;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongSupplier;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.slots.EffectiveSlot;
import org.namecheck.internal.reference.slots.Instance;
import org.namecheck.internal.reference.slots.ReferenceSlots;
import org.namecheck.internal.reference.slots.SlotClass;

/** Faults in the handling of initargs and initforms. */
final class InitializationFaults {
    static final List<Fault> ALL = List.of(
            new Fault(
                    "slots.initarg-fills-one-slot",
                    "slots.initarg.fills-its-slots",
                    "An initarg that several slots declare fills only the first of them.",
                    () -> new ReferenceSlots() {
                        private final Set<String> used = new HashSet<>();

                        @Override
                        public void sharedInitialize(Instance instance, SlotNames names, List<Initarg> initargs) {
                            used.clear();
                            super.sharedInitialize(instance, names, initargs);
                        }

                        @Override
                        protected Optional<Initarg> findInitarg(EffectiveSlot slot, List<Initarg> initargs) {
                            return super.findInitarg(slot, initargs).filter(initarg -> used.add(initarg.name()));
                        }
                    }),
            new Fault(
                    "slots.zero-initarg-loses",
                    "slots.initarg.beats-initform",
                    "An initarg of 0 counts as absent, so the initform fills the slot.",
                    () -> new ReferenceSlots() {
                        @Override
                        protected Optional<Initarg> findInitarg(EffectiveSlot slot, List<Initarg> initargs) {
                            return super.findInitarg(slot, initargs)
                                    .filter(initarg -> initarg.value() != 0 || slot.initform() == null);
                        }
                    }),
            new Fault(
                    "slots.rightmost-initarg-wins",
                    "slots.initarg.leftmost-wins",
                    "Each initarg overwrites the one before it.",
                    () -> new ReferenceSlots() {
                        @Override
                        protected Optional<Initarg> findInitarg(EffectiveSlot slot, List<Initarg> initargs) {
                            return initargs.stream()
                                    .filter(initarg -> slot.initargs().contains(initarg.name()))
                                    .reduce((left, right) -> right);
                        }
                    }),
            new Fault(
                    "slots.first-alias-wins",
                    "slots.initarg.leftmost-wins",
                    "Among aliases, the order in the slot decides and not the order in the call.",
                    () -> new ReferenceSlots() {
                        @Override
                        protected Optional<Initarg> findInitarg(EffectiveSlot slot, List<Initarg> initargs) {
                            return slot.initargs().stream()
                                    .flatMap(alias -> initargs.stream()
                                            .filter(initarg -> initarg.name().equals(alias)))
                                    .findFirst();
                        }
                    }),
            new Fault(
                    "slots.slot-name-as-initarg",
                    "slots.initarg.invalid-refused",
                    "A slot's name is accepted as an initarg.",
                    () -> new ReferenceSlots() {
                        @Override
                        protected boolean isValidInitarg(SlotClass type, String name) {
                            return super.isValidInitarg(type, name)
                                    || type.slots().containsKey(name);
                        }
                    }),
            new Fault(
                    "slots.reinitialize-unchecked",
                    "slots.initarg.invalid-refused",
                    "reinitialize_instance does not check its initargs.",
                    () -> new ReferenceSlots() {
                        @Override
                        public void reinitializeInstance(Instance instance, List<Initarg> initargs) {
                            sharedInitialize(instance, SlotNames.NONE, initargs);
                        }
                    }),
            new Fault(
                    "slots.make-checks-last",
                    "slots.initarg.checked-first",
                    "make_instance checks its initargs after it has run the initforms.",
                    () -> new ReferenceSlots() {
                        @Override
                        public Instance makeInstance(SlotClass type, List<Initarg> initargs) {
                            Instance instance = allocateInstance(type);
                            sharedInitialize(instance, SlotNames.ALL, initargs);
                            checkInitargs(type, initargs);
                            return instance;
                        }
                    }),
            new Fault(
                    "slots.reinitialize-checks-last",
                    "slots.initarg.checked-first",
                    "reinitialize_instance checks its initargs after it has applied them.",
                    () -> new ReferenceSlots() {
                        @Override
                        public void reinitializeInstance(Instance instance, List<Initarg> initargs) {
                            sharedInitialize(instance, SlotNames.NONE, initargs);
                            checkInitargs(instance.wrapper(), initargs);
                        }
                    }),
            new Fault(
                    "slots.zero-initform-dropped",
                    "slots.initform.fills-unbound",
                    "An initform that yields 0 leaves the slot unbound.",
                    () -> new ReferenceSlots() {
                        @Override
                        protected void initializeSlotFromInitform(Instance instance, EffectiveSlot slot) {
                            super.initializeSlotFromInitform(instance, slot);
                            if (slotBoundp(instance, slot.name()) && slotValue(instance, slot.name()) == 0) {
                                slotMakunbound(instance, slot.name());
                            }
                        }
                    }),
            new Fault(
                    "slots.initform-cached",
                    "slots.initform.once-per-instance",
                    "An initform is evaluated once for all instances, as was reported of Easy-ISLisp.",
                    () -> new ReferenceSlots() {
                        private final IdentityHashMap<EffectiveSlot, Long> cache = new IdentityHashMap<>();

                        @Override
                        protected void initializeSlotFromInitform(Instance instance, EffectiveSlot slot) {
                            LongSupplier initform = slot.initform();
                            if (initform != null) {
                                setSlotValue(
                                        instance,
                                        slot.name(),
                                        cache.computeIfAbsent(slot, first -> initform.getAsLong()));
                            }
                        }
                    }),
            new Fault(
                    "slots.initforms-run-first",
                    "slots.initform.only-when-needed",
                    "make_instance runs every initform, and then lets the initargs overwrite them.",
                    () -> new ReferenceSlots() {
                        @Override
                        public Instance makeInstance(SlotClass type, List<Initarg> initargs) {
                            checkInitargs(type, initargs);
                            Instance instance = super.makeInstance(type, List.of());
                            reinitializeInstance(instance, initargs);
                            return instance;
                        }
                    }),
            new Fault(
                    "slots.zero-reinitialized",
                    "slots.initialize.keeps-bound",
                    "shared_initialize takes a slot that holds 0 for unbound.",
                    () -> new ReferenceSlots() {
                        @Override
                        protected boolean needsInitform(Instance instance, EffectiveSlot slot) {
                            return super.needsInitform(instance, slot) || slotValue(instance, slot.name()) == 0;
                        }
                    }),
            new Fault(
                    "slots.any-list-means-all",
                    "slots.initialize.named-slots-only",
                    "shared_initialize tests its list of names for truth, as if it were t.",
                    () -> new ReferenceSlots() {
                        @Override
                        public void sharedInitialize(Instance instance, SlotNames names, List<Initarg> initargs) {
                            super.sharedInitialize(instance, names.names().isEmpty() ? names : SlotNames.ALL, initargs);
                        }
                    }),
            new Fault(
                    "slots.names-limit-initargs",
                    "slots.initialize.named-slots-only",
                    "A list of names also keeps the initargs from the other slots.",
                    () -> new ReferenceSlots() {
                        private SlotNames wanted = SlotNames.ALL;

                        @Override
                        public void sharedInitialize(Instance instance, SlotNames names, List<Initarg> initargs) {
                            wanted = names.names().isEmpty() ? SlotNames.ALL : names;
                            super.sharedInitialize(instance, names, initargs);
                        }

                        @Override
                        protected Optional<Initarg> findInitarg(EffectiveSlot slot, List<Initarg> initargs) {
                            return super.findInitarg(slot, initargs).filter(initarg -> wanted.includes(slot.name()));
                        }
                    }),
            new Fault(
                    "slots.initialize-checks-initargs",
                    "slots.initialize.ignores-unknown",
                    "shared_initialize refuses an initarg that no slot declares.",
                    () -> new ReferenceSlots() {
                        @Override
                        public void sharedInitialize(Instance instance, SlotNames names, List<Initarg> initargs) {
                            checkInitargs(instance.wrapper(), initargs);
                            super.sharedInitialize(instance, names, initargs);
                        }
                    }),
            new Fault(
                    "slots.initialize-checks-names",
                    "slots.initialize.ignores-unknown",
                    "shared_initialize refuses a name that is not a slot's.",
                    () -> new ReferenceSlots() {
                        @Override
                        public void sharedInitialize(Instance instance, SlotNames names, List<Initarg> initargs) {
                            names.names().forEach(name -> findSlot(instance, name));
                            super.sharedInitialize(instance, names, initargs);
                        }
                    }),
            new Fault(
                    "slots.reinitialize-runs-initforms",
                    "slots.reinitialize.initargs-only",
                    "reinitialize_instance also fills unbound slots from their initforms.",
                    () -> new ReferenceSlots() {
                        @Override
                        public void reinitializeInstance(Instance instance, List<Initarg> initargs) {
                            super.reinitializeInstance(instance, initargs);
                            sharedInitialize(instance, SlotNames.ALL, List.of());
                        }
                    }),
            new Fault(
                    "slots.shared-slot-reset",
                    "slots.shared.initform-if-unbound",
                    "Each new instance resets a shared slot to its initform.",
                    () -> new ReferenceSlots() {
                        @Override
                        protected boolean needsInitform(Instance instance, EffectiveSlot slot) {
                            return !slot.isLocal() || super.needsInitform(instance, slot);
                        }
                    }),
            new Fault(
                    "slots.shared-slot-never-refilled",
                    "slots.shared.initform-if-unbound",
                    "shared_initialize skips the initforms of shared slots. SBCL has twice fixed bugs in this step.",
                    () -> new ReferenceSlots() {
                        @Override
                        protected boolean needsInitform(Instance instance, EffectiveSlot slot) {
                            return slot.isLocal() && super.needsInitform(instance, slot);
                        }
                    }),
            new Fault(
                    "slots.reinitialize-skips-shared",
                    "slots.model.mixed",
                    "reinitialize_instance applies initargs only to the slots that the instance itself holds.",
                    () -> new ReferenceSlots() {
                        @Override
                        public void reinitializeInstance(Instance instance, List<Initarg> initargs) {
                            Map<String, OptionalLong> before = describe(instance);
                            before.keySet()
                                    .removeIf(name -> findSlot(instance, name).isLocal());
                            super.reinitializeInstance(instance, initargs);
                            before.forEach((name, value) -> value.ifPresentOrElse(
                                    old -> setSlotValue(instance, name, old), () -> slotMakunbound(instance, name)));
                        }
                    }));

    private InitializationFaults() {}
}

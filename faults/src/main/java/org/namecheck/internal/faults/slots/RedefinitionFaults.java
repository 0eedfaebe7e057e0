package org.namecheck.internal.faults.slots;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Refusal;
import org.namecheck.api.Slots;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.slots.EffectiveSlot;
import org.namecheck.internal.reference.slots.Instance;
import org.namecheck.internal.reference.slots.Redefinition;
import org.namecheck.internal.reference.slots.SlotClass;
import org.namecheck.internal.reference.slots.UpdatingSlots;

/** Faults in redefining a class, and in bringing its instances and subclasses up to date. */
final class RedefinitionFaults {
    static final List<Fault> ALL = List.of(
            new Fault(
                    "slots.values-kept-by-location",
                    "slots.redefine.keeps-values",
                    "A vector with as many slots as before is kept as it is, though they may be in another order.",
                    () -> new UpdatingSlots() {
                        @Override
                        protected Instance restructure(Instance instance, SlotClass type) {
                            Instance previous = super.restructure(instance, type);
                            if (type.equals(previous.wrapper())
                                    && previous.storage().cells()
                                            == instance.storage().cells()) {
                                for (EffectiveSlot slot : type.slots().values()) {
                                    Long value =
                                            slot.isLocal() ? previous.storage().get(slot) : null;
                                    if (value != null) {
                                        instance.storage().put(slot, value);
                                    }
                                }
                            }
                            return previous;
                        }
                    }),
            new Fault(
                    "slots.unbound-slot-added",
                    "slots.redefine.keeps-unbound",
                    "A slot that was unbound counts as added, and gets its initform, as in SBCL.",
                    () -> new UpdatingSlots() {
                        @Override
                        protected List<String> addedSlots(Instance previous, Instance current) {
                            return current.layout().values().stream()
                                    .filter(slot -> slot.isLocal() && oldValue(previous, slot.name()) == null)
                                    .map(EffectiveSlot::name)
                                    .toList();
                        }
                    }),
            new Fault(
                    "slots.table-needs-no-update",
                    "slots.redefine.adds-slots",
                    "A hash instance is never updated, since its table has no indices to move.",
                    () -> new UpdatingSlots() {
                        @Override
                        protected void checkObsolete(Instance instance) {
                            if (!SlotVariants.isHashed(instance)) {
                                super.checkObsolete(instance);
                            }
                        }
                    }),
            new Fault(
                    "slots.old-slot-still-found",
                    "slots.redefine.discards-slots",
                    "A slot is looked up before the instance is checked, so the first access still finds a discarded one.",
                    () -> new UpdatingSlots() {
                        @Override
                        protected EffectiveSlot findSlot(Instance instance, String name) {
                            EffectiveSlot old = instance.layout().get(name);
                            return old != null && !instance.wrapper().slots().containsKey(name)
                                    ? old
                                    : super.findSlot(instance, name);
                        }
                    }),
            new Fault(
                    "slots.shared-slot-made-anew",
                    "slots.redefine.keeps-shared",
                    "A redefinition initializes each shared slot again, as in ECL and ABCL.",
                    () -> new UpdatingSlots(new Redefinition() {
                        @Override
                        protected void finalizeAgain(SlotClass type) {
                            super.finalizeAgain(type);
                            ownCells(type).forEach(slot -> initializeSharedSlot(type, slot));
                        }
                    })),
            new Fault(
                    "slots.unbound-shared-filled",
                    "slots.redefine.shared-stays-unbound",
                    "A redefinition initializes a shared slot that it finds unbound, as in SBCL.",
                    () -> new UpdatingSlots(new Redefinition() {
                        @Override
                        protected void finalizeAgain(SlotClass type) {
                            super.finalizeAgain(type);
                            ownCells(type)
                                    .filter(slot -> type.sharedStorage().get(slot) == null)
                                    .forEach(slot -> initializeSharedSlot(type, slot));
                        }
                    })),
            new Fault(
                    "slots.shared-value-not-copied",
                    "slots.redefine.shared-to-local",
                    "An update takes old values only from the instance's own storage, as in ECL.",
                    () -> new UpdatingSlots() {
                        @Override
                        protected @Nullable Long oldValue(Instance previous, String name) {
                            EffectiveSlot slot = previous.layout().get(name);
                            return slot != null && slot.isLocal() ? super.oldValue(previous, name) : null;
                        }
                    }),
            new Fault(
                    "slots.local-to-shared-uninitialized",
                    "slots.redefine.new-shared",
                    "A shared slot is initialized only if the class had no slot of that name.",
                    () -> new UpdatingSlots(new Redefinition() {
                        @Override
                        protected void finalizeAgain(SlotClass type) {
                            List<EffectiveSlot> local = type.slots().values().stream()
                                    .filter(EffectiveSlot::isLocal)
                                    .toList();
                            super.finalizeAgain(type);
                            local.forEach(type.sharedStorage()::unbind);
                        }
                    })),
            new Fault(
                    "slots.old-defaults-kept",
                    "slots.redefine.new-instances",
                    "A class's default initargs are worked out once, for its first instance.",
                    () -> new UpdatingSlots() {
                        private final Map<SlotClass, List<DefaultInitarg>> cache = new HashMap<>();

                        @Override
                        protected List<DefaultInitarg> defaults(SlotClass type) {
                            return cache.computeIfAbsent(type, super::defaults);
                        }
                    }),
            new Fault(
                    "slots.constructor-outlives-initforms",
                    "slots.redefine.new-instances",
                    "A cached constructor is kept while the slots have the same names and order, with its old initforms.",
                    () -> new UpdatingSlots() {
                        private final Map<List<Object>, Map<String, EffectiveSlot>> cache = new HashMap<>();

                        @Override
                        public Instance makeInstance(SlotClass type, List<Initarg> initargs) {
                            var first = cache.computeIfAbsent(
                                    List.of(type, List.copyOf(type.slots().keySet())), key -> Map.copyOf(type.slots()));
                            type.slots()
                                    .replaceAll((name, slot) -> new EffectiveSlot(
                                            name,
                                            slot.initargs(),
                                            first.getOrDefault(name, slot).initform(),
                                            slot.holder(),
                                            slot.location()));
                            return super.makeInstance(type, initargs);
                        }
                    }),
            new Fault(
                    "slots.subclass-initargs-cached",
                    "slots.redefine.new-subclass-instances",
                    "A redefinition clears the cache of valid initargs for the class alone, as in ABCL 1.9.2.",
                    () -> new UpdatingSlots() {
                        private final Map<SlotClass, List<String>> cache = new HashMap<>();

                        @Override
                        public void redefineClass(
                                SlotClass type,
                                List<SlotClass> superclasses,
                                List<Slot> slots,
                                List<DefaultInitarg> defaults) {
                            cache.remove(type);
                            super.redefineClass(type, superclasses, slots, defaults);
                        }

                        @Override
                        protected boolean isValidInitarg(SlotClass type, String name) {
                            return cache.computeIfAbsent(type, RedefinitionFaults::initargs)
                                    .contains(name);
                        }
                    }),
            new Fault(
                    "slots.change-initargs-cached",
                    "slots.redefine.change-of-class",
                    "change_class keeps the initargs that a class had when it first met it, as in CLISP.",
                    () -> new UpdatingSlots() {
                        private final Map<SlotClass, List<String>> cache = new HashMap<>();

                        @Override
                        public void changeClass(Instance instance, SlotClass type, List<Initarg> initargs) {
                            List<String> valid = cache.computeIfAbsent(type, RedefinitionFaults::initargs);
                            if (!initargs.stream().map(Initarg::name).allMatch(valid::contains)) {
                                throw new Refusal("invalid-initarg");
                            }
                            super.changeClass(instance, type, initargs);
                        }
                    }),
            new Fault(
                    "slots.change-skips-update",
                    "slots.redefine.change-of-old-instance",
                    "change_class copies from an instance without first bringing it up to date.",
                    () -> new UpdatingSlots() {
                        private boolean changing;

                        @Override
                        public void changeClass(Instance instance, SlotClass type, List<Initarg> initargs) {
                            changing = true;
                            super.changeClass(instance, type, initargs);
                        }

                        @Override
                        protected void checkObsolete(Instance instance) {
                            if (!changing) {
                                super.checkObsolete(instance);
                            }
                            changing = false;
                        }
                    }),
            new Fault(
                    "slots.grandchildren-forgotten",
                    "slots.redefine.old-subclass-instances",
                    "A redefinition reaches the class and its direct subclasses, and no further.",
                    () -> new UpdatingSlots(new Redefinition() {
                        @Override
                        protected List<SlotClass> dependents(SlotClass type) {
                            return super.dependents(type).stream()
                                    .filter(each -> each.equals(type)
                                            || each.superclasses().contains(type))
                                    .toList();
                        }
                    })),
            new Fault(
                    "slots.subclass-keeps-old-cell",
                    "slots.redefine.subclass-cell",
                    "After a redefinition a subclass has a copy of each shared cell that it inherits.",
                    () -> new UpdatingSlots(new Redefinition() {
                        @Override
                        protected void finalizeAgain(SlotClass type) {
                            super.finalizeAgain(type);
                            type.slots()
                                    .replaceAll((name, slot) -> slot.isLocal()
                                            ? slot
                                            : new EffectiveSlot(name, slot.initargs(), slot.initform(), type, 0));
                        }
                    })),
            new Fault(
                    "slots.superclasses-never-emptied",
                    "slots.redefine.superclasses",
                    "An empty list of superclasses is taken for none given, so the old ones stay.",
                    () -> new UpdatingSlots(new Redefinition() {
                        @Override
                        protected void redefine(SlotClass type, List<SlotClass> superclasses, List<Slots.Slot> slots) {
                            super.redefine(type, superclasses.isEmpty() ? type.superclasses() : superclasses, slots);
                        }
                    })),
            new Fault(
                    "slots.cycle-found-late",
                    "slots.redefine.cycle-refused",
                    "A cycle is refused only after the class has taken its new slots.",
                    () -> new UpdatingSlots() {
                        @Override
                        public void redefineClass(
                                SlotClass type,
                                List<SlotClass> superclasses,
                                List<Slot> slots,
                                List<DefaultInitarg> defaults) {
                            try {
                                super.redefineClass(type, superclasses, slots, defaults);
                            } catch (Refusal cycle) {
                                super.redefineClass(type, type.superclasses(), slots, defaults);
                                throw cycle;
                            }
                        }
                    }),
            new Fault(
                    "slots.once-shared-counts-as-added",
                    "slots.redefine.hook-added",
                    "A slot that was shared is named among those added, though its value is kept.",
                    () -> new UpdatingSlots() {
                        @Override
                        protected List<String> addedSlots(Instance previous, Instance current) {
                            return current.layout().values().stream()
                                    .filter(slot -> slot.isLocal()
                                            && Stream.ofNullable(
                                                            previous.layout().get(slot.name()))
                                                    .noneMatch(EffectiveSlot::isLocal))
                                    .map(EffectiveSlot::name)
                                    .toList();
                        }
                    }),
            new Fault(
                    "slots.unbound-discard-unnamed",
                    "slots.redefine.hook-discarded",
                    "The hook is told only of the discarded slots that had a value, as in SBCL.",
                    () -> new UpdatingSlots() {
                        @Override
                        public void watch(Instance instance, UpdateHooks<Instance> hooks) {
                            super.watch(instance, new SlotVariants.Relay(hooks) {
                                @Override
                                public void redefined(
                                        List<String> added, List<String> discarded, Map<String, Long> values) {
                                    super.redefined(added, List.copyOf(values.keySet()), values);
                                }
                            });
                        }
                    }),
            new Fault(
                    "slots.reinitialize-by-old-layout",
                    "slots.model.redefined",
                    "reinitialize_instance applies only the initargs that an obsolete instance's old slots had.",
                    () -> new UpdatingSlots() {
                        @Override
                        public void reinitializeInstance(Instance instance, List<Initarg> initargs) {
                            super.reinitializeInstance(
                                    instance,
                                    initargs.stream()
                                            .filter(each -> !isValidInitarg(instance.wrapper(), each.name())
                                                    || instance.layout().values().stream()
                                                            .anyMatch(slot -> slot.initargs()
                                                                    .contains(each.name())))
                                            .toList());
                        }
                    }));

    private RedefinitionFaults() {}

    private static List<String> initargs(SlotClass type) {
        return type.slots().values().stream()
                .flatMap(slot -> slot.initargs().stream())
                .toList();
    }

    private static Stream<EffectiveSlot> ownCells(SlotClass type) {
        return type.slots().values().stream().filter(slot -> type.equals(slot.holder()));
    }
}

package org.namecheck.internal.faults.slots;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Refusal;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.slots.EffectiveSlot;
import org.namecheck.internal.reference.slots.HashMetaclass;
import org.namecheck.internal.reference.slots.HashStorage;
import org.namecheck.internal.reference.slots.Instance;
import org.namecheck.internal.reference.slots.ReferenceSlots;
import org.namecheck.internal.reference.slots.SlotClass;
import org.namecheck.internal.reference.slots.SlotStorage;
import org.namecheck.internal.reference.slots.VectorMetaclass;
import org.namecheck.internal.reference.slots.VectorStorage;

/** Faults in how slots are stored and reached. */
final class StorageFaults {
    static final List<Fault> ALL = List.of(
            new Fault(
                    "slots.value-truncated",
                    "slots.access.round-trip",
                    "An assignment keeps only the low 32 bits of the value.",
                    () -> new ReferenceSlots() {
                        @Override
                        public void setSlotValue(Instance instance, String name, long value) {
                            super.setSlotValue(instance, name, value << 32 >> 32);
                        }
                    }),
            new Fault(
                    "slots.keyed-by-hash",
                    "slots.access.round-trip",
                    "The table takes two names with one hash code for one slot.",
                    () -> SlotVariants.withTables(type -> new HashStorage() {
                        @Override
                        protected Object key(EffectiveSlot slot) {
                            return slot.name().hashCode();
                        }
                    })),
            new Fault(
                    "slots.name-truncated",
                    "slots.access.round-trip",
                    "The table compares only the first 31 characters of a name.",
                    () -> SlotVariants.withTables(type -> new HashStorage() {
                        @Override
                        protected Object key(EffectiveSlot slot) {
                            return slot.name()
                                    .substring(0, Math.min(31, slot.name().length()));
                        }
                    })),
            new Fault(
                    "slots.location-in-a-byte",
                    "slots.access.round-trip",
                    "A slot's location is kept in one byte, so the 257th slot lands on the first.",
                    () -> SlotVariants.with(new VectorMetaclass() {
                        @Override
                        protected SlotStorage allocateStorage(SlotClass type) {
                            return new VectorStorage(super.allocateStorage(type).cells()) {
                                @Override
                                protected int index(EffectiveSlot slot) {
                                    return slot.location() & 0xFF;
                                }
                            };
                        }
                    })),
            new Fault(
                    "slots.assignment-creates-slot",
                    "slots.access.missing-refused",
                    "Assigning a slot that the class lacks succeeds on a hash instance.",
                    () -> new ReferenceSlots() {
                        @Override
                        public void setSlotValue(Instance instance, String name, long value) {
                            if (!SlotVariants.isHashed(instance)
                                    || instance.wrapper().slots().containsKey(name)) {
                                super.setSlotValue(instance, name, value);
                            }
                        }
                    }),
            new Fault(
                    "slots.missing-as-unbound",
                    "slots.access.missing-refused",
                    "A hash instance takes every name that is not in its table for an unbound slot.",
                    () -> new ReferenceSlots() {
                        @Override
                        protected EffectiveSlot findSlot(Instance instance, String name) {
                            return SlotVariants.isHashed(instance)
                                    ? instance.wrapper()
                                            .slots()
                                            .getOrDefault(name, new EffectiveSlot(name, List.of(), null, null, 0))
                                    : super.findSlot(instance, name);
                        }
                    }),
            new Fault(
                    "slots.one-table-per-class",
                    "slots.instance.independent",
                    "The instances of a hash class all get the same table.",
                    () -> SlotVariants.with(new HashMetaclass() {
                        private final Map<SlotClass, SlotStorage> tables = new HashMap<>();

                        @Override
                        protected SlotStorage allocateStorage(SlotClass type) {
                            return tables.computeIfAbsent(type, super::allocateStorage);
                        }
                    })),
            new Fault(
                    "slots.allocation-initializes",
                    "slots.instance.allocated-unbound",
                    "allocate_instance applies the initforms too.",
                    () -> new ReferenceSlots() {
                        private boolean making;

                        @Override
                        public Instance makeInstance(SlotClass type, List<Initarg> initargs) {
                            making = true;
                            try {
                                return super.makeInstance(type, initargs);
                            } finally {
                                making = false;
                            }
                        }

                        @Override
                        public Instance allocateInstance(SlotClass type) {
                            return making ? super.allocateInstance(type) : makeInstance(type, List.of());
                        }
                    }),
            new Fault(
                    "slots.describe-skips-unbound",
                    "slots.instance.described",
                    "describe lists only the slots that have a value.",
                    () -> new ReferenceSlots() {
                        @Override
                        public Map<String, OptionalLong> describe(Instance instance) {
                            Map<String, OptionalLong> values = super.describe(instance);
                            values.values().removeIf(OptionalLong::isEmpty);
                            return values;
                        }
                    }),
            new Fault(
                    "slots.describe-skips-shared",
                    "slots.instance.described",
                    "describe lists only the slots that the instance itself holds.",
                    () -> new ReferenceSlots() {
                        @Override
                        public Map<String, OptionalLong> describe(Instance instance) {
                            Map<String, OptionalLong> values = super.describe(instance);
                            values.keySet()
                                    .removeIf(name -> !findSlot(instance, name).isLocal());
                            return values;
                        }
                    }),
            new Fault(
                    "slots.zero-looks-unbound",
                    "slots.unbound.boundp-tells",
                    "slot_boundp tests the value for truth, so 0 counts as unbound.",
                    () -> new ReferenceSlots() {
                        @Override
                        public boolean slotBoundp(Instance instance, String name) {
                            return super.slotBoundp(instance, name) && slotValue(instance, name) != 0;
                        }
                    }),
            new Fault(
                    "slots.makunbound-twice-fails",
                    "slots.unbound.makunbound-clears",
                    "slot_makunbound refuses a slot that is already unbound.",
                    () -> new ReferenceSlots() {
                        @Override
                        public void slotMakunbound(Instance instance, String name) {
                            if (!slotBoundp(instance, name)) {
                                throw new Refusal("unbound");
                            }
                            super.slotMakunbound(instance, name);
                        }
                    }),
            new Fault(
                    "slots.table-ignores-reinitialization",
                    "slots.storage.invisible",
                    "reinitialize_instance leaves alone the slots that are already in a hash instance's table.",
                    () -> new ReferenceSlots() {
                        @Override
                        public void reinitializeInstance(Instance instance, List<Initarg> initargs) {
                            Map<String, OptionalLong> before = describe(instance);
                            super.reinitializeInstance(instance, initargs);
                            if (SlotVariants.isHashed(instance)) {
                                before.forEach(
                                        (name, value) -> value.ifPresent(old -> setSlotValue(instance, name, old)));
                            }
                        }
                    }),
            new Fault(
                    "slots.unbinding-keeps-cell",
                    "slots.storage.sparse",
                    "slot_makunbound leaves a marker in the table.",
                    () -> SlotVariants.withTables(type -> new HashStorage() {
                        private final Set<String> everBound = new HashSet<>();

                        @Override
                        public void put(EffectiveSlot slot, long value) {
                            everBound.add(slot.name());
                            super.put(slot, value);
                        }

                        @Override
                        public int cells() {
                            return everBound.size();
                        }
                    })),
            new Fault(
                    "slots.read-makes-cell",
                    "slots.storage.sparse",
                    "Looking at an unbound slot adds an empty cell, as indexing a C++ map does.",
                    () -> SlotVariants.withTables(type -> new HashStorage() {
                        private final Set<String> empty = new HashSet<>();

                        @Override
                        public @Nullable Long get(EffectiveSlot slot) {
                            Long value = super.get(slot);
                            if (value == null) {
                                empty.add(slot.name());
                            }
                            return value;
                        }

                        @Override
                        public int cells() {
                            return super.cells() + empty.size();
                        }
                    })),
            new Fault(
                    "slots.vector-is-a-table",
                    "slots.storage.dense",
                    "Vector classes get hash storage too, so the two metaclasses do not differ.",
                    () -> SlotVariants.with(new VectorMetaclass() {
                        @Override
                        protected SlotStorage allocateStorage(SlotClass type) {
                            return new HashStorage();
                        }
                    })));

    private StorageFaults() {}
}

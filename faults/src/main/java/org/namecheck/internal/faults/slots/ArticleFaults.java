package org.namecheck.internal.faults.slots;

import java.util.List;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.slots.EffectiveSlot;
import org.namecheck.internal.reference.slots.HashMetaclass;
import org.namecheck.internal.reference.slots.HashStorage;
import org.namecheck.internal.reference.slots.Instance;
import org.namecheck.internal.reference.slots.ReferenceSlots;
import org.namecheck.internal.reference.slots.SlotStorage;

/** Where the article's {@code hash-table-slots-class} departs from CLOS, one departure at a time. */
final class ArticleFaults {
    /** Stands for the article's {@code *slot-unbound*}. */
    private static final long MARKER = -0xBADL;

    static final List<Fault> ALL = List.of(
            new Fault(
                    "slots.initform-overwrites",
                    "slots.initialize.keeps-bound",
                    "In a hash instance an initform overwrites a bound slot, as in the article.",
                    () -> new ReferenceSlots() {
                        @Override
                        protected boolean needsInitform(Instance instance, EffectiveSlot slot) {
                            return (SlotVariants.isHashed(instance) && slot.isLocal())
                                    || super.needsInitform(instance, slot);
                        }
                    }),
            new Fault(
                    "slots.marker-returned",
                    "slots.unbound.read-refused",
                    "Reading an unbound slot of a hash instance returns the marker, as in the article.",
                    () -> new ReferenceSlots() {
                        @Override
                        public long slotValue(Instance instance, String name) {
                            return SlotVariants.isHashed(instance) && !slotBoundp(instance, name)
                                    ? MARKER
                                    : super.slotValue(instance, name);
                        }
                    }),
            new Fault(
                    "slots.always-bound",
                    "slots.unbound.boundp-tells",
                    "slot_boundp does not look in the table and says true, as with the article's class.",
                    () -> new ReferenceSlots() {
                        @Override
                        public boolean slotBoundp(Instance instance, String name) {
                            return super.slotBoundp(instance, name) || SlotVariants.isHashed(instance);
                        }
                    }),
            new Fault(
                    "slots.makunbound-corrupts",
                    "slots.unbound.makunbound-clears",
                    "slot_makunbound treats the table as a vector and ruins the instance, as with the article's class.",
                    () -> new ReferenceSlots() {
                        @Override
                        public void slotMakunbound(Instance instance, String name) {
                            super.slotMakunbound(instance, name);
                            if (SlotVariants.isHashed(instance)) {
                                instance.wrapper().slots().values().forEach(instance.storage()::unbind);
                            }
                        }
                    }),
            new Fault(
                    "slots.shared-per-instance",
                    "slots.shared.one-cell",
                    "Each hash instance keeps its own copy of a shared slot, as in the article.",
                    () -> SlotVariants.with(new HashMetaclass() {
                        @Override
                        protected SlotStorage storageUsingClass(Instance instance, EffectiveSlot slot) {
                            return instance.storage();
                        }
                    })),
            new Fault(
                    "slots.table-prefilled",
                    "slots.storage.sparse",
                    "The table starts with a marker for every slot, as in the article, and so saves no memory.",
                    () -> SlotVariants.withTables(type -> new HashStorage() {
                        @Override
                        public int cells() {
                            return (int) type.slots().values().stream()
                                    .filter(EffectiveSlot::isLocal)
                                    .count();
                        }
                    })));

    private ArticleFaults() {}
}

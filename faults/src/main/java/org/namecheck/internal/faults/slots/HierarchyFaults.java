package org.namecheck.internal.faults.slots;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.namecheck.api.Refusal;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.modules.MonotonicMerge;
import org.namecheck.internal.reference.slots.DirectSlot;
import org.namecheck.internal.reference.slots.HashMetaclass;
import org.namecheck.internal.reference.slots.Inheritance;
import org.namecheck.internal.reference.slots.Precedence;
import org.namecheck.internal.reference.slots.ReferenceSlots;
import org.namecheck.internal.reference.slots.SlotClass;
import org.namecheck.internal.reference.slots.SlotStorage;
import org.namecheck.internal.reference.slots.VectorMetaclass;
import org.namecheck.internal.reference.slots.VectorStorage;

/** Faults in class precedence and in the mixing of metaclasses. */
final class HierarchyFaults {
    static final List<Fault> ALL = List.of(
            new Fault(
                    "slots.precedence-depth-first",
                    "slots.precedence.local-order",
                    "The precedence list is a depth-first walk, so the top of a diamond precedes its right side.",
                    () -> new ReferenceSlots() {
                        @Override
                        public List<String> precedence(SlotClass type) {
                            return depthFirst(type).stream()
                                    .map(SlotClass::name)
                                    .toList();
                        }
                    }),
            new Fault(
                    "slots.c3-order",
                    "slots.precedence.tie-break",
                    "Where C3 finds an order, it is used in place of CLOS's.",
                    () -> SlotVariants.with(new Precedence() {
                        @Override
                        protected List<SlotClass> compute(SlotClass type) {
                            return c3(type).orElseGet(() -> super.compute(type));
                        }
                    })),
            new Fault(
                    "slots.tie-goes-left",
                    "slots.precedence.tie-break",
                    "A tie goes to the class whose subclass stands leftmost, which is breadth first.",
                    () -> SlotVariants.with(new Precedence() {
                        @Override
                        protected SlotClass tieBreak(Set<SlotClass> free, List<SlotClass> sorted) {
                            List<SlotClass> reversed = new ArrayList<>(sorted);
                            Collections.reverse(reversed);
                            return super.tieBreak(free, reversed);
                        }
                    })),
            new Fault(
                    "slots.slots-merged-by-c3",
                    "slots.precedence.decides-slots",
                    "The precedence list is right, but slots are merged in C3's order.",
                    () -> SlotVariants.with(new Inheritance() {
                        @Override
                        protected Stream<DirectSlot> declarations(SlotClass type) {
                            return c3(type).orElse(type.precedence()).stream().flatMap(SlotClass::directSlots);
                        }
                    })),
            new Fault(
                    "slots.conflict-accepted",
                    "slots.precedence.inconsistent-refused",
                    "When no class may come next, a depth-first walk stands in for the sort.",
                    () -> SlotVariants.with(new Precedence() {
                        @Override
                        protected List<SlotClass> compute(SlotClass type) {
                            try {
                                return super.compute(type);
                            } catch (Refusal inconsistent) {
                                return depthFirst(type);
                            }
                        }
                    })),
            new Fault(
                    "slots.repeated-superclass-accepted",
                    "slots.precedence.inconsistent-refused",
                    "A superclass that is listed twice counts once.",
                    () -> new ReferenceSlots() {
                        @Override
                        public SlotClass defclass(
                                String name, Storage storage, List<SlotClass> superclasses, List<Slot> slots) {
                            return super.defclass(
                                    name,
                                    storage,
                                    superclasses.stream().distinct().toList(),
                                    slots);
                        }
                    }),
            new Fault(
                    "slots.c3-refusals",
                    "slots.precedence.consistent-accepted",
                    "A class is refused if C3 finds no order for it, though CLOS does.",
                    () -> SlotVariants.with(new Precedence() {
                        @Override
                        protected List<SlotClass> compute(SlotClass type) {
                            if (c3(type).isEmpty()) {
                                throw new Refusal("inconsistent");
                            }
                            return super.compute(type);
                        }
                    })),
            new Fault(
                    "slots.any-superclass-valid",
                    "slots.metaclass.vector-under-hash",
                    "A vector class may inherit from a hash class.",
                    () -> SlotVariants.with(new VectorMetaclass() {
                        @Override
                        protected boolean validateSuperclass(SlotClass superclass) {
                            return true;
                        }
                    })),
            new Fault(
                    "slots.inconsistency-reported-first",
                    "slots.metaclass.vector-under-hash",
                    "The precedence list is computed before the metaclasses are checked.",
                    () -> new ReferenceSlots() {
                        @Override
                        public SlotClass defclass(
                                String name, Storage storage, List<SlotClass> superclasses, List<Slot> slots) {
                            super.defclass(name, Storage.HASH, superclasses, List.of());
                            return super.defclass(name, storage, superclasses, slots);
                        }
                    }),
            new Fault(
                    "slots.vector-superclass-refused",
                    "slots.metaclass.hash-under-vector",
                    "The hash metaclass lacks a validate-superclass method for standard classes.",
                    () -> SlotVariants.with(new HashMetaclass() {
                        @Override
                        protected boolean validateSuperclass(SlotClass superclass) {
                            return superclass.metaclass() instanceof HashMetaclass;
                        }
                    })),
            new Fault(
                    "slots.storage-inherited",
                    "slots.metaclass.hash-under-vector",
                    "A hash class with a vector ancestor gets vector storage.",
                    () -> SlotVariants.with(new HashMetaclass() {
                        @Override
                        protected SlotStorage allocateStorage(SlotClass type) {
                            return type.precedence().stream()
                                            .anyMatch(each -> each.metaclass() instanceof VectorMetaclass)
                                    ? new VectorStorage(type.slots().size())
                                    : super.allocateStorage(type);
                        }
                    })));

    private HierarchyFaults() {}

    static List<SlotClass> depthFirst(SlotClass type) {
        return Stream.concat(Stream.of(type), type.superclasses().stream().flatMap(each -> depthFirst(each).stream()))
                .distinct()
                .toList();
    }

    private static Optional<List<SlotClass>> c3(SlotClass type) {
        List<List<SlotClass>> lists = new ArrayList<>(List.of(List.of(type)));
        type.superclasses().forEach(superclass -> lists.add(superclass.precedence()));
        lists.add(type.superclasses());
        try {
            return Optional.of(MonotonicMerge.of(lists));
        } catch (Refusal inconsistent) {
            return Optional.empty();
        }
    }
}

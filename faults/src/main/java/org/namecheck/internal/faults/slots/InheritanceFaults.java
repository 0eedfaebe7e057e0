package org.namecheck.internal.faults.slots;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.slots.DirectSlot;
import org.namecheck.internal.reference.slots.EffectiveSlot;
import org.namecheck.internal.reference.slots.Inheritance;
import org.namecheck.internal.reference.slots.ReferenceSlots;
import org.namecheck.internal.reference.slots.SlotClass;

/** Faults in the merging of inherited slots. */
final class InheritanceFaults {
    static final List<Fault> ALL = List.of(
            new Fault(
                    "slots.deep-slots-lost",
                    "slots.inheritance.every-slot",
                    "A slot is lost if only ancestors past the first four classes of the precedence list declare it.",
                    () -> SlotVariants.with(new Inheritance() {
                        @Override
                        protected Stream<DirectSlot> declarations(SlotClass type) {
                            Set<String> near = type.precedence().stream()
                                    .limit(4)
                                    .flatMap(SlotClass::directSlots)
                                    .map(slot -> slot.declared().name())
                                    .collect(Collectors.toSet());
                            return super.declarations(type)
                                    .filter(slot ->
                                            near.contains(slot.declared().name()));
                        }
                    })),
            new Fault(
                    "slots.inherited-initargs-ignored",
                    "slots.inheritance.initargs-union",
                    "Only the nearest declaration's initargs count. Easy-ISLisp was reported to ignore inherited ones.",
                    () -> SlotVariants.with(new Inheritance() {
                        @Override
                        protected List<String> mergeInitargs(List<DirectSlot> declarations) {
                            return super.mergeInitargs(declarations.subList(0, 1));
                        }
                    })),
            new Fault(
                    "slots.redeclaring-drops-initform",
                    "slots.inheritance.nearest-initform",
                    "A declaration without an initform hides the inherited one.",
                    () -> SlotVariants.with(new Inheritance() {
                        @Override
                        protected @Nullable LongSupplier mergeInitform(List<DirectSlot> declarations) {
                            return super.mergeInitform(declarations.subList(0, 1));
                        }
                    })),
            new Fault(
                    "slots.slots-merged-depth-first",
                    "slots.inheritance.nearest-initform",
                    "Slots are merged depth first, so in a diamond the top beats the right side.",
                    () -> SlotVariants.with(new Inheritance() {
                        @Override
                        protected Stream<DirectSlot> declarations(SlotClass type) {
                            return HierarchyFaults.depthFirst(type).stream().flatMap(SlotClass::directSlots);
                        }
                    })),
            new Fault(
                    "slots.once-shared-always-shared",
                    "slots.inheritance.nearest-allocation",
                    "A subclass cannot make a shared slot local.",
                    () -> SlotVariants.with(new Inheritance() {
                        @Override
                        protected @Nullable SlotClass mergeAllocation(List<DirectSlot> declarations) {
                            return sharers(declarations).findFirst().orElse(null);
                        }
                    })),
            new Fault(
                    "slots.subclass-changes-parent",
                    "slots.inheritance.parent-unchanged",
                    "Merging writes into the parent's slot, which so takes the subclass's initform.",
                    () -> SlotVariants.with(new Inheritance() {
                        @Override
                        protected void finalizeInheritance(SlotClass type) {
                            super.finalizeInheritance(type);
                            for (SlotClass parent : type.superclasses()) {
                                parent.slots()
                                        .replaceAll((name, slot) -> new EffectiveSlot(
                                                name,
                                                slot.initargs(),
                                                type.slots()
                                                        .getOrDefault(name, slot)
                                                        .initform(),
                                                slot.holder(),
                                                slot.location()));
                            }
                        }
                    })),
            new Fault(
                    "slots.subclass-gets-own-cell",
                    "slots.shared.inherited-cell",
                    "Every class gets a new cell for a shared slot, even if it only inherits it.",
                    () -> withHolders((type, slot) -> type)),
            new Fault(
                    "slots.cell-of-first-superclass",
                    "slots.shared.inherited-cell",
                    "An inherited shared slot takes the cell that the first superclass uses, though a nearer"
                            + " class declares one. ECL 21.2.1 does this.",
                    () -> withHolders((type, slot) -> type.precedence().stream()
                            .skip(type.equals(slot.holder()) ? 0 : 1)
                            .map(each -> each.slots().get(slot.name()))
                            .filter(Objects::nonNull)
                            .map(EffectiveSlot::holder)
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElseThrow())),
            new Fault(
                    "slots.redeclaring-keeps-cell",
                    "slots.shared.redeclared-cell",
                    "A shared slot that is declared shared again still uses its ancestor's cell.",
                    () -> SlotVariants.with(new Inheritance() {
                        @Override
                        protected @Nullable SlotClass mergeAllocation(List<DirectSlot> declarations) {
                            return super.mergeAllocation(declarations) == null
                                    ? null
                                    : sharers(declarations)
                                            .reduce((near, far) -> far)
                                            .orElse(null);
                        }
                    })),
            new Fault(
                    "slots.shared-initform-deferred",
                    "slots.shared.initform-at-defclass",
                    "A shared slot's initform waits for the first make_instance.",
                    () -> SlotVariants.with(new Inheritance() {
                        @Override
                        protected void initializeSharedSlot(SlotClass type, EffectiveSlot slot) {}
                    })),
            new Fault(
                    "slots.shared-initform-not-inherited",
                    "slots.shared.initform-at-defclass",
                    "A new shared cell is filled only from an initform that its own class gives.",
                    () -> SlotVariants.with(new Inheritance() {
                        @Override
                        protected void initializeSharedSlot(SlotClass type, EffectiveSlot slot) {
                            if (type.directSlots()
                                    .map(DirectSlot::declared)
                                    .anyMatch(own -> own.name().equals(slot.name()) && own.initform() != null)) {
                                super.initializeSharedSlot(type, slot);
                            }
                        }
                    })));

    private InheritanceFaults() {}

    /** Returns the reference with another way to choose the class that holds a shared slot's cell. */
    private static ReferenceSlots withHolders(BiFunction<SlotClass, EffectiveSlot, SlotClass> holders) {
        return SlotVariants.with(new Inheritance() {
            @Override
            protected void computeSlots(SlotClass type) {
                super.computeSlots(type);
                type.slots()
                        .replaceAll((name, slot) -> slot.isLocal()
                                ? slot
                                : new EffectiveSlot(
                                        name, slot.initargs(), slot.initform(), holders.apply(type, slot), 0));
            }
        });
    }

    private static Stream<SlotClass> sharers(List<DirectSlot> declarations) {
        return declarations.stream().filter(slot -> slot.declared().shared()).map(DirectSlot::owner);
    }
}

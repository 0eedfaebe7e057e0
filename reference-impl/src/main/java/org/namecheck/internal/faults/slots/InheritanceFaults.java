package org.namecheck.internal.faults.slots;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.slots.DirectSlot;
import org.namecheck.internal.reference.slots.EffectiveSlot;
import org.namecheck.internal.reference.slots.Inheritance;
import org.namecheck.internal.reference.slots.SlotClass;

/** Faults in the merging of inherited slots. */
final class InheritanceFaults {
    private InheritanceFaults() {}

    static List<Fault> all() {
        return List.of(
                deepSlotsLost(),
                inheritedInitargsIgnored(),
                redeclaringDropsInitform(),
                slotsMergedDepthFirst(),
                onceSharedAlwaysShared(),
                subclassChangesParent(),
                subclassGetsOwnCell(),
                cellOfFirstSuperclass(),
                redeclaringKeepsCell(),
                sharedInitformDeferred(),
                sharedInitformNotInherited());
    }

    private static Fault deepSlotsLost() {
        return new Fault(
                "slots.deep-slots-lost",
                "slots.inheritance.every-slot",
                "A slot is lost if only ancestors past the first four classes of the precedence list declare it.",
                () -> Parts.with(new Inheritance() {
                    @Override
                    protected Stream<DirectSlot> declarations(SlotClass type) {
                        Set<String> near = type.precedence().stream()
                                .limit(4)
                                .flatMap(SlotClass::directSlots)
                                .map(slot -> slot.declared().name())
                                .collect(Collectors.toSet());
                        return super.declarations(type)
                                .filter(slot -> near.contains(slot.declared().name()));
                    }
                }));
    }

    private static Fault inheritedInitargsIgnored() {
        return new Fault(
                "slots.inherited-initargs-ignored",
                "slots.inheritance.initargs-union",
                "Only the nearest declaration's initargs count. Easy-ISLisp was reported to ignore inherited ones.",
                () -> Parts.with(new Inheritance() {
                    @Override
                    protected List<String> mergeInitargs(List<DirectSlot> declarations) {
                        return super.mergeInitargs(declarations.subList(0, 1));
                    }
                }));
    }

    private static Fault redeclaringDropsInitform() {
        return new Fault(
                "slots.redeclaring-drops-initform",
                "slots.inheritance.nearest-initform",
                "A declaration without an initform hides the inherited one.",
                () -> Parts.with(new Inheritance() {
                    @Override
                    protected @Nullable LongSupplier mergeInitform(List<DirectSlot> declarations) {
                        return super.mergeInitform(declarations.subList(0, 1));
                    }
                }));
    }

    private static Fault slotsMergedDepthFirst() {
        return new Fault(
                "slots.slots-merged-depth-first",
                "slots.inheritance.nearest-initform",
                "Slots are merged depth first, so in a diamond the top beats the right side.",
                () -> Parts.with(new Inheritance() {
                    @Override
                    protected Stream<DirectSlot> declarations(SlotClass type) {
                        return HierarchyFaults.depthFirst(type).stream().flatMap(SlotClass::directSlots);
                    }
                }));
    }

    private static Fault onceSharedAlwaysShared() {
        return new Fault(
                "slots.once-shared-always-shared",
                "slots.inheritance.nearest-allocation",
                "A subclass cannot make a shared slot local.",
                () -> Parts.with(new Inheritance() {
                    @Override
                    protected @Nullable SlotClass mergeAllocation(SlotClass type, List<DirectSlot> declarations) {
                        return sharers(declarations).findFirst().orElse(null);
                    }
                }));
    }

    private static Fault subclassChangesParent() {
        return new Fault(
                "slots.subclass-changes-parent",
                "slots.inheritance.parent-unchanged",
                "Merging writes into the parent's slot, which so takes the subclass's initform.",
                () -> Parts.with(new Inheritance() {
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
                }));
    }

    private static Fault subclassGetsOwnCell() {
        return new Fault(
                "slots.subclass-gets-own-cell",
                "slots.shared.inherited-cell",
                "Every class gets a new cell for a shared slot, even if it only inherits it.",
                () -> Parts.with(new Inheritance() {
                    @Override
                    protected @Nullable SlotClass mergeAllocation(SlotClass type, List<DirectSlot> declarations) {
                        return super.mergeAllocation(type, declarations) == null ? null : type;
                    }
                }));
    }

    private static Fault cellOfFirstSuperclass() {
        return new Fault(
                "slots.cell-of-first-superclass",
                "slots.shared.inherited-cell",
                "An inherited shared slot takes the cell that the first superclass uses, though a nearer"
                        + " class declares one. ECL 21.2.1 does this.",
                () -> Parts.with(new Inheritance() {
                    @Override
                    protected @Nullable SlotClass mergeAllocation(SlotClass type, List<DirectSlot> declarations) {
                        SlotClass holder = super.mergeAllocation(type, declarations);
                        if (holder == null || holder.equals(type)) {
                            return holder;
                        }
                        String name = declarations.get(0).declared().name();
                        return type.precedence().stream()
                                .skip(1)
                                .map(ancestor -> ancestor.slots().get(name))
                                .filter(Objects::nonNull)
                                .map(EffectiveSlot::holder)
                                .filter(Objects::nonNull)
                                .findFirst()
                                .orElse(holder);
                    }
                }));
    }

    private static Fault redeclaringKeepsCell() {
        return new Fault(
                "slots.redeclaring-keeps-cell",
                "slots.shared.redeclared-cell",
                "A shared slot that is declared shared again still uses its ancestor's cell.",
                () -> Parts.with(new Inheritance() {
                    @Override
                    protected @Nullable SlotClass mergeAllocation(SlotClass type, List<DirectSlot> declarations) {
                        return super.mergeAllocation(type, declarations) == null
                                ? null
                                : sharers(declarations)
                                        .reduce((near, far) -> far)
                                        .orElse(null);
                    }
                }));
    }

    private static Fault sharedInitformDeferred() {
        return new Fault(
                "slots.shared-initform-deferred",
                "slots.shared.initform-at-defclass",
                "A shared slot's initform waits for the first make_instance.",
                () -> Parts.with(new Inheritance() {
                    @Override
                    protected void initializeSharedSlot(SlotClass type, EffectiveSlot slot) {}
                }));
    }

    private static Fault sharedInitformNotInherited() {
        return new Fault(
                "slots.shared-initform-not-inherited",
                "slots.shared.initform-at-defclass",
                "A new shared cell is filled only from an initform that its own class gives.",
                () -> Parts.with(new Inheritance() {
                    @Override
                    protected void initializeSharedSlot(SlotClass type, EffectiveSlot slot) {
                        if (type.directSlots()
                                .map(DirectSlot::declared)
                                .anyMatch(own -> own.name().equals(slot.name()) && own.initform() != null)) {
                            super.initializeSharedSlot(type, slot);
                        }
                    }
                }));
    }

    private static Stream<SlotClass> sharers(List<DirectSlot> declarations) {
        return declarations.stream().filter(slot -> slot.declared().shared()).map(DirectSlot::owner);
    }
}

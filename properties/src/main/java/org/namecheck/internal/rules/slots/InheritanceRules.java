package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.rules.slots.SlotCalls.calling;
import static org.namecheck.internal.rules.slots.SlotCalls.onClass;
import static org.namecheck.internal.rules.slots.SlotCalls.onSlot;
import static org.namecheck.internal.rules.slots.SlotCalls.reads;
import static org.namecheck.internal.rules.slots.SlotCalls.since;
import static org.namecheck.internal.rules.slots.SlotRules.rule;
import static org.namecheck.internal.rules.slots.SlotSettings.with;
import static org.namecheck.internal.rules.slots.SlotSituation.INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.INITFORMS;
import static org.namecheck.internal.rules.slots.SlotSituation.MISSING_SLOTS;
import static org.namecheck.internal.rules.slots.SlotSituation.SECOND_INSTANCE;
import static org.namecheck.internal.rules.slots.SlotSituation.SHARED_SLOTS;
import static org.namecheck.internal.rules.slots.SlotSituation.SUPERCLASSES;
import static org.namecheck.internal.rules.slots.SlotSituation.UNBOUND_READS;
import static org.namecheck.internal.rules.slots.SlotSituation.UNKNOWN_INITARGS;
import static org.namecheck.internal.spec.slots.SlotOperation.ALLOCATE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.EARLY_SHARED_INITFORMS;
import static org.namecheck.internal.spec.slots.SlotOperation.EVALUATED;
import static org.namecheck.internal.spec.slots.SlotOperation.MAKE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.SET_SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.SHARED_INITIALIZE;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_MAKUNBOUND;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_VALUE;

import java.util.EnumSet;
import java.util.List;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.slots.SmallHierarchies.Declares;

/** The rules about how inherited slots merge, and about slots that a class holds for its instances. */
final class InheritanceRules {
    private InheritanceRules() {}

    static List<Rule> all() {
        return List.of(
                rule("slots.inheritance.every-slot", EnumSet.of(SUPERCLASSES))
                        .in(with(classes -> classes.width(8).declaring(20).family()))
                        .needs(MAKE_INSTANCE, SET_SLOT_VALUE, SLOT_VALUE)
                        .judgesOnlyWhen(reads(MergedSlot::inherited))
                        .about(onSlot(MergedSlot::inherited)),
                rule("slots.inheritance.initargs-union", EnumSet.of(SUPERCLASSES, INITARGS))
                        .needs(MAKE_INSTANCE, SLOT_VALUE)
                        .judgesOnlyWhen(reads(MergedSlot::merged))
                        .about(reads(MergedSlot::merged)
                                .or(calling(MAKE_INSTANCE)
                                        .and(since(INITARGS))
                                        .and(onClass(type -> !type.superclasses.isEmpty())))),
                nearestInitform(),
                nearestAllocation(),
                rule(
                                "slots.inheritance.parent-unchanged",
                                EnumSet.of(SUPERCLASSES, INITARGS, UNKNOWN_INITARGS, INITFORMS, MISSING_SLOTS))
                        .needs(MAKE_INSTANCE, SLOT_VALUE)
                        .judges(MAKE_INSTANCE, SLOT_VALUE)
                        .judgesOnlyWhen((model, call) -> model.hasInstance(call.text(0))
                                && model.classes.hasSubclass(model.classOf(call.text(0))))
                        .about(calling(MAKE_INSTANCE, SLOT_VALUE)
                                .and((model, call) -> model.classOf(call)
                                        .filter(model.classes::hasSubclass)
                                        .isPresent())),
                rule("slots.shared.one-cell", EnumSet.of(SHARED_SLOTS, INITARGS, UNBOUND_READS))
                        .needs(MAKE_INSTANCE, SET_SLOT_VALUE, SLOT_VALUE)
                        .mayUse(SLOT_MAKUNBOUND, ALLOCATE_INSTANCE)
                        .judgesOnlyWhen(reads(MergedSlot::shared))
                        .about(onSlot(MergedSlot::shared).and(since(SECOND_INSTANCE))),
                rule("slots.shared.inherited-cell", EnumSet.of(SUPERCLASSES, SHARED_SLOTS))
                        .in(with(classes ->
                                classes.width(6).declaring(45).sharing(100).family()))
                        .needs(MAKE_INSTANCE, SET_SLOT_VALUE, SLOT_VALUE)
                        .judgesOnlyWhen(reads(slot -> slot.shared() && slot.inherited())),
                rule("slots.shared.redeclared-cell", EnumSet.of(SUPERCLASSES, SHARED_SLOTS))
                        .in(with(classes -> classes.declaring(80).sharing(100).chain(3)))
                        .needs(MAKE_INSTANCE, SET_SLOT_VALUE, SLOT_VALUE)
                        .judgesOnlyWhen(reads(slot -> slot.shared() && slot.redeclared() && !slot.inherited())),
                rule("slots.shared.initform-at-defclass", EnumSet.of(SUPERCLASSES, SHARED_SLOTS, INITFORMS))
                        .needs(ALLOCATE_INSTANCE, SLOT_VALUE, EARLY_SHARED_INITFORMS)
                        .mayUse(EVALUATED)
                        .judges(SLOT_VALUE, EVALUATED)
                        .about(reads(MergedSlot::shared).or(calling(EVALUATED).and(since(SHARED_SLOTS))))
                        .countsWhen(calling(SLOT_VALUE)),
                rule("slots.shared.initform-if-unbound", EnumSet.of(SHARED_SLOTS, INITFORMS))
                        .in(with(classes -> classes.sharing(100).single()))
                        .needs(MAKE_INSTANCE, SET_SLOT_VALUE, SLOT_VALUE)
                        .mayUse(SLOT_MAKUNBOUND, SHARED_INITIALIZE)
                        .judgesOnlyWhen(reads(slot -> slot.shared() && slot.initform() != null)));
    }

    private static Rule nearestInitform() {
        List<Declares> ways = List.of(Declares.NOT_AT_ALL, Declares.LOCAL, Declares.WITH_INITFORM);
        return rule("slots.inheritance.nearest-initform", EnumSet.of(SUPERCLASSES, INITFORMS))
                .needs(MAKE_INSTANCE, SLOT_VALUE)
                .judgesOnlyWhen(reads(MergedSlot::merged))
                .enumerates(
                        "ways for a class and two ancestors to declare a slot, with or without an initform",
                        () -> SmallHierarchies.declaring(2, ways, ways, SmallHierarchies::readInLast));
    }

    private static Rule nearestAllocation() {
        List<Declares> ways = List.of(Declares.NOT_AT_ALL, Declares.LOCAL, Declares.SHARED);
        return rule("slots.inheritance.nearest-allocation", EnumSet.of(SUPERCLASSES, SHARED_SLOTS))
                .needs(MAKE_INSTANCE, SET_SLOT_VALUE, SLOT_VALUE)
                .judgesOnlyWhen(reads(slot -> slot.sources().stream()
                        .anyMatch(source -> source.declared().shared() != slot.shared())))
                .enumerates(
                        "ways for a class and two ancestors to declare a slot, local or shared",
                        () -> SmallHierarchies.declaring(2, ways, ways, SmallHierarchies::overwriteInEach));
    }
}

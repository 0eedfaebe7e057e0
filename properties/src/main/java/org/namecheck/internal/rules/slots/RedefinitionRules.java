package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.rules.slots.SlotCalls.calling;
import static org.namecheck.internal.rules.slots.SlotCalls.onClass;
import static org.namecheck.internal.rules.slots.SlotCalls.onSlot;
import static org.namecheck.internal.rules.slots.SlotCalls.reads;
import static org.namecheck.internal.rules.slots.SlotCalls.readsAfter;
import static org.namecheck.internal.rules.slots.SlotCalls.since;
import static org.namecheck.internal.rules.slots.SlotRules.rule;
import static org.namecheck.internal.rules.slots.SlotSettings.with;
import static org.namecheck.internal.rules.slots.SlotSituation.CHANGE_AFTER_REDEFINITION;
import static org.namecheck.internal.rules.slots.SlotSituation.CYCLE;
import static org.namecheck.internal.rules.slots.SlotSituation.DEFAULT_INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.EMPTY_INSTANCE;
import static org.namecheck.internal.rules.slots.SlotSituation.INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.INITFORMS;
import static org.namecheck.internal.rules.slots.SlotSituation.KEPT_SHARED;
import static org.namecheck.internal.rules.slots.SlotSituation.KEPT_UNBOUND;
import static org.namecheck.internal.rules.slots.SlotSituation.KEPT_UNBOUND_SHARED;
import static org.namecheck.internal.rules.slots.SlotSituation.MISSING_SLOTS;
import static org.namecheck.internal.rules.slots.SlotSituation.MIXED_STORAGE;
import static org.namecheck.internal.rules.slots.SlotSituation.NEW_SHARED;
import static org.namecheck.internal.rules.slots.SlotSituation.NEW_SUPERCLASSES;
import static org.namecheck.internal.rules.slots.SlotSituation.REDEFINED_SUPERCLASS;
import static org.namecheck.internal.rules.slots.SlotSituation.RIVAL_INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.SHARED_SLOTS;
import static org.namecheck.internal.rules.slots.SlotSituation.SHARED_TO_LOCAL;
import static org.namecheck.internal.rules.slots.SlotSituation.SLOT_ADDED;
import static org.namecheck.internal.rules.slots.SlotSituation.SLOT_DISCARDED;
import static org.namecheck.internal.rules.slots.SlotSituation.SLOT_KEPT;
import static org.namecheck.internal.rules.slots.SlotSituation.SUPERCLASSES;
import static org.namecheck.internal.rules.slots.SlotSituation.UNBOUND_READS;
import static org.namecheck.internal.rules.slots.SlotSituation.UNKNOWN_INITARGS;
import static org.namecheck.internal.spec.slots.SlotOperation.CELLS;
import static org.namecheck.internal.spec.slots.SlotOperation.CHANGE_CLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.DEFCLASS_WITH_DEFAULTS;
import static org.namecheck.internal.spec.slots.SlotOperation.DESCRIBE;
import static org.namecheck.internal.spec.slots.SlotOperation.EVALUATED;
import static org.namecheck.internal.spec.slots.SlotOperation.HOOK_CALLS;
import static org.namecheck.internal.spec.slots.SlotOperation.MAKE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.PRECEDENCE;
import static org.namecheck.internal.spec.slots.SlotOperation.REDEFINE_CLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.REFUSES_CYCLES;
import static org.namecheck.internal.spec.slots.SlotOperation.SET_SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_MAKUNBOUND;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.WATCH;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.Call;

/** The rules about a class that gets a new definition while it has instances and subclasses. */
final class RedefinitionRules {
    private RedefinitionRules() {}

    static List<Rule> all() {
        return List.of(
                ofSlots("keeps-values", SLOT_KEPT, EnumSet.of(SLOT_DISCARDED)),
                ofSlots("keeps-unbound", KEPT_UNBOUND, EnumSet.of(SLOT_DISCARDED))
                        .countsWhen(onSlot(slot -> slot.initform() != null)),
                redefining("adds-slots", EnumSet.of(EMPTY_INSTANCE, INITFORMS, UNBOUND_READS, SLOT_DISCARDED))
                        .mayUse(EVALUATED)
                        .judgesOnlyWhen(
                                readsAfter(SLOT_ADDED).or(calling(EVALUATED).and(since(SLOT_ADDED)))),
                redefining("discards-slots", EnumSet.of(MISSING_SLOTS, SLOT_DISCARDED))
                        .mayUse(CELLS)
                        .judgesOnlyWhen(
                                readsAfter(SLOT_DISCARDED).or(calling(CELLS).and(since(SLOT_DISCARDED)))),
                ofSlots("keeps-shared", KEPT_SHARED, EnumSet.of(SHARED_SLOTS)),
                ofSlots("shared-stays-unbound", KEPT_UNBOUND_SHARED, EnumSet.of(SHARED_SLOTS)),
                ofSlots("shared-to-local", SHARED_TO_LOCAL, EnumSet.of(SHARED_SLOTS)),
                ofSlots("new-shared", NEW_SHARED, EnumSet.of(SHARED_SLOTS, SLOT_DISCARDED)),
                ofNewInstances("new-instances", EnumSet.noneOf(SlotSituation.class), since(REDEFINE_CLASS)),
                ofNewInstances(
                        "new-subclass-instances",
                        EnumSet.of(SUPERCLASSES, REDEFINED_SUPERCLASS),
                        since(REDEFINED_SUPERCLASS).and(onClass(type -> !type.superclasses.isEmpty()))),
                redefining(
                                "change-of-class",
                                EnumSet.of(
                                        CHANGE_AFTER_REDEFINITION,
                                        INITARGS,
                                        UNKNOWN_INITARGS,
                                        KEPT_UNBOUND,
                                        SLOT_DISCARDED))
                        .needs(CHANGE_CLASS)
                        .judgesOnlyWhen(calling(CHANGE_CLASS).and(since(REDEFINE_CLASS))),
                redefining(
                                "change-of-old-instance",
                                EnumSet.of(CHANGE_AFTER_REDEFINITION, INITFORMS, UNBOUND_READS, SLOT_DISCARDED))
                        .needs(CHANGE_CLASS)
                        .judgesOnlyWhen(calling(SLOT_VALUE).and(since(CHANGE_AFTER_REDEFINITION))),
                redefining(
                                "old-subclass-instances",
                                EnumSet.of(
                                        SUPERCLASSES,
                                        MIXED_STORAGE,
                                        REDEFINED_SUPERCLASS,
                                        INITFORMS,
                                        UNBOUND_READS,
                                        SLOT_DISCARDED))
                        .judgesOnlyWhen(readsAfter(REDEFINED_SUPERCLASS)),
                redefining(
                                "subclass-cell",
                                EnumSet.of(
                                        SUPERCLASSES, MIXED_STORAGE, REDEFINED_SUPERCLASS, SHARED_SLOTS, KEPT_SHARED))
                        .in(with(classes -> classes.width(2)
                                .sharing(100)
                                .single()
                                .declaring(30)
                                .chain(2)))
                        .admits(readsAfter(KEPT_SHARED).negate())
                        .admits((model, call) -> call.operation() != REDEFINE_CLASS
                                || !(model.updates.foresees(call, SLOT_ADDED)
                                        || model.updates.foresees(call, NEW_SHARED)))
                        .judgesOnlyWhen(since(REDEFINED_SUPERCLASS).and(reads(MergedSlot::shared)))
                        .countsWhen(onSlot(MergedSlot::inherited)),
                redefining(
                                "superclasses",
                                EnumSet.of(
                                        SUPERCLASSES,
                                        NEW_SUPERCLASSES,
                                        REDEFINED_SUPERCLASS,
                                        INITFORMS,
                                        SLOT_DISCARDED))
                        .needs(PRECEDENCE)
                        .judgesOnlyWhen(since(NEW_SUPERCLASSES).and(calling(PRECEDENCE, SLOT_VALUE))),
                redefining("cycle-refused", EnumSet.of(SUPERCLASSES, NEW_SUPERCLASSES, CYCLE, INITFORMS))
                        .needs(PRECEDENCE, REFUSES_CYCLES)
                        .admits((model, call) -> call.operation() != REDEFINE_CLASS || model.classes.closesCycle(call))
                        .judgesOnlyWhen(since(CYCLE))
                        .countsWhen(calling(PRECEDENCE, SLOT_VALUE)),
                ofHook("hook-added", SLOT_ADDED, EnumSet.of(KEPT_UNBOUND, SHARED_SLOTS, SHARED_TO_LOCAL)),
                ofHook("hook-discarded", SLOT_DISCARDED, EnumSet.of(SHARED_SLOTS)));
    }

    /** A rule about what a slot holds after a redefinition has put it in that situation. */
    private static ModelRule<SlotModel> ofSlots(String name, SlotSituation fate, Set<SlotSituation> situations) {
        situations.addAll(List.of(fate, INITFORMS, UNBOUND_READS));
        return redefining(name, situations).judgesOnlyWhen(readsAfter(fate));
    }

    private static Rule ofNewInstances(String name, Set<SlotSituation> situations, BiPredicate<SlotModel, Call> when) {
        situations.addAll(List.of(
                INITARGS,
                RIVAL_INITARGS,
                UNKNOWN_INITARGS,
                INITFORMS,
                DEFAULT_INITARGS,
                EMPTY_INSTANCE,
                KEPT_UNBOUND,
                SLOT_DISCARDED));
        return redefining(name, situations)
                .mayUse(DEFCLASS_WITH_DEFAULTS)
                .admits(readsAfter(SLOT_KEPT, KEPT_UNBOUND, SLOT_ADDED).negate())
                .judgesOnlyWhen(when.and(calling(MAKE_INSTANCE, SLOT_VALUE)));
    }

    private static Rule ofHook(String name, SlotSituation fate, Set<SlotSituation> situations) {
        situations.add(fate);
        return redefining(name, situations)
                .needs(WATCH, HOOK_CALLS, DESCRIBE)
                .judgesOnlyWhen(calling(HOOK_CALLS).and(since(WATCH)).and(since(REDEFINE_CLASS)))
                .countsWhen(since(fate));
    }

    private static ModelRule<SlotModel> redefining(String name, Set<SlotSituation> situations) {
        return rule("slots.redefine." + name, situations)
                .in(with(classes -> {
                    if (situations.contains(SUPERCLASSES)) {
                        classes.declaring(40).family();
                    } else {
                        classes.declaring(80).tangle(situations.contains(CHANGE_AFTER_REDEFINITION) ? 2 : 1);
                    }
                }))
                .needs(REDEFINE_CLASS, MAKE_INSTANCE, SET_SLOT_VALUE, SLOT_VALUE)
                .tries(80)
                .mayUse(SLOT_MAKUNBOUND);
    }
}

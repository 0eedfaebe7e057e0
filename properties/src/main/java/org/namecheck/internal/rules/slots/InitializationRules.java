package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.rules.slots.SlotCalls.at;
import static org.namecheck.internal.rules.slots.SlotCalls.calling;
import static org.namecheck.internal.rules.slots.SlotCalls.onSlotAfter;
import static org.namecheck.internal.rules.slots.SlotCalls.reads;
import static org.namecheck.internal.rules.slots.SlotCalls.since;
import static org.namecheck.internal.rules.slots.SlotRules.rule;
import static org.namecheck.internal.rules.slots.SlotSettings.with;
import static org.namecheck.internal.rules.slots.SlotSituation.BOUND_SLOT_KEPT;
import static org.namecheck.internal.rules.slots.SlotSituation.INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.INITARG_OVER_INITFORM;
import static org.namecheck.internal.rules.slots.SlotSituation.INITFORMS;
import static org.namecheck.internal.rules.slots.SlotSituation.INITFORM_USED;
import static org.namecheck.internal.rules.slots.SlotSituation.MISSING_SLOTS;
import static org.namecheck.internal.rules.slots.SlotSituation.RIVAL_INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.UNKNOWN_INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.UNNAMED_SLOT_SKIPPED;
import static org.namecheck.internal.spec.slots.SlotOperation.ALLOCATE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.EVALUATED;
import static org.namecheck.internal.spec.slots.SlotOperation.IGNORES_UNKNOWN_SLOT_NAMES;
import static org.namecheck.internal.spec.slots.SlotOperation.MAKE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.REINITIALIZE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.SET_SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.SHARED_INITIALIZE;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_VALUE;

import java.util.EnumSet;
import java.util.List;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Values;

/** The rules about initargs, initforms, and the three functions that apply them. */
final class InitializationRules {
    private InitializationRules() {}

    static List<Rule> all() {
        return List.of(
                rule("slots.initarg.fills-its-slots", EnumSet.of(INITARGS))
                        .needs(MAKE_INSTANCE, SLOT_VALUE)
                        .judges(SLOT_VALUE),
                rule("slots.initarg.beats-initform", EnumSet.of(INITARGS, INITFORMS))
                        .in(with(ClassWriter::single).storing(Values.AWKWARD))
                        .needs(MAKE_INSTANCE, SLOT_VALUE)
                        .judgesOnlyWhen(calling(SLOT_VALUE).and(since(INITARG_OVER_INITFORM)))
                        .about(onSlotAfter(INITARG_OVER_INITFORM)),
                rule("slots.initarg.leftmost-wins", EnumSet.of(INITARGS, RIVAL_INITARGS))
                        .needs(MAKE_INSTANCE, SLOT_VALUE)
                        .mayUse(REINITIALIZE_INSTANCE, SHARED_INITIALIZE)
                        .judgesOnlyWhen(calling(SLOT_VALUE).and(since(RIVAL_INITARGS)))
                        .about(onSlotAfter(RIVAL_INITARGS).or(at(RIVAL_INITARGS))),
                rule(
                                "slots.initarg.invalid-refused",
                                EnumSet.of(INITARGS, UNKNOWN_INITARGS, SlotSituation.SUPERCLASSES))
                        .needs(MAKE_INSTANCE)
                        .mayUse(REINITIALIZE_INSTANCE)
                        .judgesOnlyWhen(
                                calling(MAKE_INSTANCE, REINITIALIZE_INSTANCE).and(since(UNKNOWN_INITARGS)))
                        .about(at(UNKNOWN_INITARGS)),
                rule("slots.initarg.checked-first", EnumSet.of(INITARGS, UNKNOWN_INITARGS, INITFORMS))
                        .needs(MAKE_INSTANCE, SLOT_VALUE, EVALUATED)
                        .mayUse(REINITIALIZE_INSTANCE)
                        .judgesOnlyWhen(calling(SLOT_VALUE, EVALUATED).and(since(UNKNOWN_INITARGS))),
                rule("slots.initform.fills-unbound", EnumSet.of(INITFORMS))
                        .in(with(ClassWriter::single).storing(Values.AWKWARD))
                        .needs(MAKE_INSTANCE, SLOT_VALUE)
                        .judges(SLOT_VALUE),
                rule("slots.initform.once-per-instance", EnumSet.of(INITFORMS))
                        .needs(MAKE_INSTANCE, EVALUATED)
                        .judges(EVALUATED)
                        .countsWhen(since(INITFORM_USED)),
                rule("slots.initform.only-when-needed", EnumSet.of(INITARGS, INITFORMS))
                        .needs(MAKE_INSTANCE, EVALUATED)
                        .judgesOnlyWhen(calling(EVALUATED).and(since(INITARG_OVER_INITFORM))),
                rule("slots.initialize.keeps-bound", EnumSet.of(INITFORMS))
                        .in(with(ClassWriter::single).storing(Values.AWKWARD))
                        .needs(MAKE_INSTANCE, SET_SLOT_VALUE, SHARED_INITIALIZE, SLOT_VALUE)
                        .mayUse(EVALUATED)
                        .judgesOnlyWhen(calling(SLOT_VALUE, EVALUATED).and(since(BOUND_SLOT_KEPT)))
                        .about(onSlotAfter(BOUND_SLOT_KEPT)
                                .or(calling(EVALUATED).and(since(BOUND_SLOT_KEPT)))),
                rule("slots.initialize.named-slots-only", EnumSet.of(INITARGS, INITFORMS))
                        .in(with(classes -> classes.width(4).single()))
                        .tries(100)
                        .needs(ALLOCATE_INSTANCE, SHARED_INITIALIZE, SLOT_VALUE, EVALUATED)
                        .judges(SLOT_VALUE, EVALUATED)
                        .about(calling(SHARED_INITIALIZE, SLOT_VALUE, EVALUATED).and(since(SHARED_INITIALIZE)))
                        .countsWhen(since(UNNAMED_SLOT_SKIPPED)),
                rule("slots.initialize.ignores-unknown", EnumSet.of(INITARGS, UNKNOWN_INITARGS, MISSING_SLOTS))
                        .needs(MAKE_INSTANCE, SHARED_INITIALIZE, SLOT_VALUE, IGNORES_UNKNOWN_SLOT_NAMES)
                        .judgesOnlyWhen(calling(SHARED_INITIALIZE, SLOT_VALUE)
                                .and(since(UNKNOWN_INITARGS).or(since(MISSING_SLOTS))))
                        .about(since(SHARED_INITIALIZE)
                                .and(since(UNKNOWN_INITARGS).or(since(MISSING_SLOTS))))
                        .about(calling(SHARED_INITIALIZE).or(reads(slot -> true))),
                rule("slots.reinitialize.initargs-only", EnumSet.of(INITARGS, INITFORMS))
                        .needs(ALLOCATE_INSTANCE, REINITIALIZE_INSTANCE, SLOT_VALUE, EVALUATED)
                        .judges(REINITIALIZE_INSTANCE, SLOT_VALUE, EVALUATED)
                        .about(calling(REINITIALIZE_INSTANCE, SLOT_VALUE, EVALUATED)
                                .and(since(REINITIALIZE_INSTANCE)))
                        .countsWhen(since(UNNAMED_SLOT_SKIPPED)));
    }
}

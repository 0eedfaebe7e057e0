package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.rules.slots.SlotCalls.at;
import static org.namecheck.internal.rules.slots.SlotCalls.calling;
import static org.namecheck.internal.rules.slots.SlotCalls.reads;
import static org.namecheck.internal.rules.slots.SlotCalls.readsAfter;
import static org.namecheck.internal.rules.slots.SlotCalls.since;
import static org.namecheck.internal.rules.slots.SlotRules.rule;
import static org.namecheck.internal.rules.slots.SlotSettings.with;
import static org.namecheck.internal.rules.slots.SlotSituation.INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.INITFORMS;
import static org.namecheck.internal.rules.slots.SlotSituation.KEPT_UNBOUND;
import static org.namecheck.internal.rules.slots.SlotSituation.MISSING_SLOTS;
import static org.namecheck.internal.rules.slots.SlotSituation.MIXED_STORAGE;
import static org.namecheck.internal.rules.slots.SlotSituation.SHARED_SLOTS;
import static org.namecheck.internal.rules.slots.SlotSituation.SHARED_TO_LOCAL;
import static org.namecheck.internal.rules.slots.SlotSituation.SLOT_DISCARDED;
import static org.namecheck.internal.rules.slots.SlotSituation.SLOT_KEPT;
import static org.namecheck.internal.rules.slots.SlotSituation.UNBOUND_READS;
import static org.namecheck.internal.rules.slots.SlotSituation.UNKNOWN_INITARGS;
import static org.namecheck.internal.spec.slots.SlotOperation.CELLS;
import static org.namecheck.internal.spec.slots.SlotOperation.CHANGE_CLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.DESCRIBE;
import static org.namecheck.internal.spec.slots.SlotOperation.EVALUATED;
import static org.namecheck.internal.spec.slots.SlotOperation.HASH_CLASSES;
import static org.namecheck.internal.spec.slots.SlotOperation.HOOK_CALLS;
import static org.namecheck.internal.spec.slots.SlotOperation.MAKE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.SET_SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_MAKUNBOUND;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.SPARSE_TABLES;
import static org.namecheck.internal.spec.slots.SlotOperation.WATCH;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;

/** The rules about an instance that becomes one of another class, with the same storage or the other. */
final class ChangeClassRules {
    private ChangeClassRules() {}

    static List<Rule> all() {
        return List.of(
                changing("keeps-values", EnumSet.of(INITFORMS, UNBOUND_READS, MISSING_SLOTS))
                        .needs(SLOT_VALUE)
                        .judgesOnlyWhen(readsAfter(SLOT_KEPT, KEPT_UNBOUND, SLOT_DISCARDED)),
                changing("initializes", EnumSet.of(INITARGS, INITFORMS, UNBOUND_READS))
                        .needs(SLOT_VALUE)
                        .mayUse(EVALUATED)
                        .judgesOnlyWhen(since(CHANGE_CLASS)
                                .and(calling(SLOT_VALUE, EVALUATED))
                                .and(readsAfter(SLOT_KEPT, KEPT_UNBOUND).negate())),
                changing("shared-slots", EnumSet.of(SHARED_SLOTS, INITFORMS, UNBOUND_READS))
                        .needs(SLOT_VALUE)
                        .judgesOnlyWhen(since(CHANGE_CLASS)
                                .and(reads(MergedSlot::shared))
                                .or(readsAfter(SHARED_TO_LOCAL))),
                changing("invalid-refused", EnumSet.of(INITARGS, UNKNOWN_INITARGS))
                        .judges(CHANGE_CLASS)
                        .countsWhen(at(UNKNOWN_INITARGS)),
                changing("takes-storage", EnumSet.of(INITFORMS))
                        .needs(CELLS, HASH_CLASSES, SPARSE_TABLES)
                        .judgesOnlyWhen(calling(CELLS).and(since(CHANGE_CLASS))),
                changing("hook-arguments", EnumSet.of(INITARGS, INITFORMS))
                        .needs(WATCH, HOOK_CALLS, DESCRIBE)
                        .judgesOnlyWhen(calling(HOOK_CALLS).and(since(WATCH)).and(since(CHANGE_CLASS))));
    }

    private static ModelRule<SlotModel> changing(String name, Set<SlotSituation> situations) {
        situations.add(MIXED_STORAGE);
        return rule("slots.change-class." + name, situations)
                .in(with(classes -> classes.tangle(3)))
                .needs(MAKE_INSTANCE, SET_SLOT_VALUE, CHANGE_CLASS)
                .mayUse(SLOT_MAKUNBOUND)
                .tries(80);
    }
}

package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.rules.slots.SlotCalls.at;
import static org.namecheck.internal.rules.slots.SlotCalls.calling;
import static org.namecheck.internal.rules.slots.SlotCalls.since;
import static org.namecheck.internal.rules.slots.SlotRules.rule;
import static org.namecheck.internal.rules.slots.SlotSettings.with;
import static org.namecheck.internal.rules.slots.SlotSituation.MISSING_SLOTS;
import static org.namecheck.internal.rules.slots.SlotSituation.SHARED_SLOTS;
import static org.namecheck.internal.rules.slots.SlotSituation.SUPERCLASSES;
import static org.namecheck.internal.rules.slots.SlotSituation.UNBOUND_READS;
import static org.namecheck.internal.spec.slots.SlotOperation.HOOK_CALLS;
import static org.namecheck.internal.spec.slots.SlotOperation.MAKE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.SET_SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_BOUNDP;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_MAKUNBOUND;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.TRAP;

import java.util.EnumSet;
import java.util.List;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Values;

/** The rules about what {@code slot-missing} and {@code slot-unbound} are given, and what becomes of their results. */
final class TrapRules {
    private TrapRules() {}

    static List<Rule> all() {
        return List.of(trapping("slots.trap.missing", MISSING_SLOTS), trapping("slots.trap.unbound", UNBOUND_READS));
    }

    private static Rule trapping(String id, SlotSituation failure) {
        return rule(id, EnumSet.of(failure, SUPERCLASSES, SHARED_SLOTS))
                .in(with(classes -> classes.sharing(20).chain(2)).storing(Values.AWKWARD))
                .needs(MAKE_INSTANCE, SLOT_VALUE, TRAP, HOOK_CALLS)
                .mayUse(SET_SLOT_VALUE, SLOT_BOUNDP, SLOT_MAKUNBOUND)
                .judgesOnlyWhen(since(TRAP)
                        .and(at(failure).or(calling(HOOK_CALLS, SLOT_BOUNDP).and(since(failure)))))
                .countsWhen(calling(HOOK_CALLS));
    }
}

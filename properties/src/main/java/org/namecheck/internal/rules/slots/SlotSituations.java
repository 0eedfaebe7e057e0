package org.namecheck.internal.rules.slots;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.namecheck.internal.rules.Undefined;

/** The situations that a case may be in, and those that it has been in. */
final class SlotSituations {
    private final Set<SlotSituation> allowed;
    private final Set<SlotSituation> seen = EnumSet.noneOf(SlotSituation.class);
    private final Set<SlotSituation> justSeen = EnumSet.noneOf(SlotSituation.class);
    private final Map<ModelCell, Set<SlotSituation>> seenInCell = new HashMap<>();

    SlotSituations(Set<SlotSituation> allowed) {
        this.allowed = allowed;
    }

    boolean allows(SlotSituation situation) {
        return allowed.contains(situation);
    }

    void startCall() {
        justSeen.clear();
    }

    void endCall() {
        seen.addAll(justSeen);
    }

    /** Makes the call undefined if the situation comes about and the rule does not allow it. */
    void meet(SlotSituation situation, boolean happens) {
        Undefined.unless(!happens || allowed.contains(situation));
        note(situation, happens);
    }

    void note(SlotSituation situation, boolean happens) {
        if (happens) {
            justSeen.add(situation);
        }
    }

    void note(SlotSituation situation, ModelCell cell, boolean happens) {
        if (happens) {
            justSeen.add(situation);
            seenInCell
                    .computeIfAbsent(cell, key -> EnumSet.noneOf(SlotSituation.class))
                    .add(situation);
        }
    }

    void forget(ModelCell cell) {
        seenInCell.remove(cell);
    }

    boolean hasSeen(SlotSituation situation) {
        return seen.contains(situation);
    }

    boolean hasSeen(SlotSituation situation, ModelCell cell) {
        return seenInCell.getOrDefault(cell, Set.of()).contains(situation);
    }

    boolean hasJustSeen(SlotSituation situation) {
        return justSeen.contains(situation);
    }
}

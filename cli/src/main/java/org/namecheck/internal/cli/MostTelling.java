package org.namecheck.internal.cli;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.namecheck.internal.results.RuleResult;

/** Orders violations so that the few shown in full say the most. */
final class MostTelling {
    /** A failure that replays comes first, then that of a rule about one thing, then the shorter. */
    private static final Comparator<RuleResult> WITHIN_COMPONENT = Comparator.comparing(MostTelling::didNotRepeat)
            .thenComparing(rule -> rule.id().contains(".model."))
            .thenComparingLong(
                    rule -> Objects.toString(rule.counterexample(), "").lines().count());

    private MostTelling() {}

    /** Components take turns, because one bug often breaks several rules of one. */
    static List<RuleResult> first(List<RuleResult> violations) {
        List<RuleResult> sorted = violations.stream().sorted(WITHIN_COMPONENT).toList();
        Map<String, Integer> counts = new HashMap<>();
        Map<String, Integer> turns = new HashMap<>();
        sorted.forEach(rule -> turns.put(rule.id(), counts.merge(rule.component(), 1, Integer::sum)));
        return sorted.stream()
                .sorted(Comparator.comparing(MostTelling::didNotRepeat)
                        .thenComparing(rule -> turns.getOrDefault(rule.id(), 0)))
                .toList();
    }

    static boolean didNotRepeat(RuleResult rule) {
        return rule.failure() != null && Boolean.FALSE.equals(rule.failure().repeats());
    }
}

package org.namecheck.internal.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes the choices of one rule's cases so that each option soon meets every option of every other choice, as the rows
 * of a covering array do. It takes the option that makes most new pairs with those taken before it in the case.
 */
final class Pairs {
    private record Option(String choice, Object value) {}

    private final Map<Set<Option>, Boolean> covered = new HashMap<>();

    /** For each option, the number of its pairs that have been possible and are not covered yet. */
    private final Map<Option, Integer> owed = new HashMap<>();

    /** The options must come in a random order, which settles ties. */
    <T> T choose(String choice, List<T> options, Map<String, Object> earlier) {
        T best = options.get(0);
        long bestScore = -1;
        for (T value : options) {
            Option option = new Option(choice, value);
            // An option that was never taken may lead to choices that are still unknown.
            long score = owed.containsKey(option) ? 0 : Integer.MAX_VALUE;
            for (Set<Option> pair : pairs(option, earlier)) {
                if (covered.putIfAbsent(pair, false) == null) {
                    pair.forEach(each -> owed.merge(each, 1, Integer::sum));
                }
                score += Boolean.TRUE.equals(covered.get(pair)) ? 0 : 1L << Integer.SIZE;
            }
            score += owed.getOrDefault(option, 0);
            if (score > bestScore) {
                best = value;
                bestScore = score;
            }
        }
        Option taken = new Option(choice, best);
        owed.putIfAbsent(taken, 0);
        for (Set<Option> pair : pairs(taken, earlier)) {
            if (Boolean.FALSE.equals(covered.put(pair, true))) {
                pair.forEach(each -> owed.merge(each, -1, Integer::sum));
            }
        }
        return best;
    }

    /** Returns the pairs that some case could have had, and none has. */
    List<String> uncovered() {
        return covered.entrySet().stream()
                .filter(pair -> !pair.getValue())
                .map(pair -> pair.getKey().toString())
                .toList();
    }

    private static List<Set<Option>> pairs(Option option, Map<String, Object> earlier) {
        return earlier.entrySet().stream()
                .map(taken -> Set.of(option, new Option(taken.getKey(), taken.getValue())))
                .toList();
    }
}

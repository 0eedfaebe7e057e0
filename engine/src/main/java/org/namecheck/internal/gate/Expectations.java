package org.namecheck.internal.gate;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.namecheck.internal.search.KnownFailure;

/**
 * What a baseline says of one target, in the order in which it is written.
 *
 * @param supported the rules that the target must go on supporting, each with the comments above its line
 */
record Expectations(
        List<String> comments, String target, List<KnownFailure> known, Map<String, List<String>> supported) {
    Expectations {
        known = known.stream()
                .sorted(Comparator.comparing(KnownFailure::rule).thenComparing(KnownFailure::signature))
                .toList();
        supported = Collections.unmodifiableMap(new TreeMap<>(supported));
    }

    static Expectations none(String target) {
        return new Expectations(List.of(), target, List.of(), Map.of());
    }

    Expectations withEach(UnaryOperator<KnownFailure> change) {
        return new Expectations(comments, target, known.stream().map(change).toList(), supported);
    }

    List<KnownFailure> known(String rule) {
        return known.stream().filter(entry -> entry.rule().equals(rule)).toList();
    }

    /** Returns every rule that is named, in order. */
    List<String> rules() {
        return Stream.concat(known.stream().map(KnownFailure::rule), supported.keySet().stream())
                .distinct()
                .sorted()
                .toList();
    }
}

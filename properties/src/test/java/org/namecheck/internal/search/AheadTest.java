package org.namecheck.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.wire.JavaAdapter;
import org.namecheck.internal.suite.Rules;

class AheadTest {
    private static Stream<Trial> fixedCases() {
        Rule rule = Rules.BOOK.get("table.delete.removes-only-its-key");
        return rule.smallWorld(new JavaAdapter(References.CLASSIC).hello().offer(rule.component()))
                .orElseThrow()
                .trials()
                .get();
    }

    @Test
    void givesTheSameCasesInTheSameOrder() {
        List<Trial> written = new ArrayList<>();
        new Ahead(fixedCases().iterator(), 500).forEachRemaining(written::add);
        assertThat(written.stream().map(Trial::calls).toList())
                .hasSizeGreaterThan(20)
                .isEqualTo(fixedCases().map(Trial::calls).toList());
    }

    @Test
    void passesOnALackOfMemory() {
        List<Trial> first = fixedCases().limit(1).toList();
        Stream<Trial> failing = Stream.concat(first.stream(), Stream.generate(() -> {
            throw new OutOfMemoryError();
        }));
        assertThatThrownBy(() -> new Ahead(failing.iterator(), 500).forEachRemaining(trial -> {}))
                .isInstanceOf(OutOfMemoryError.class);
    }
}

package org.namecheck.internal.rules.embedding;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.namecheck.api.Implementation;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.faults.Faults;
import org.namecheck.internal.reference.embedding.ReferenceEmbedding;
import org.namecheck.internal.reference.embedding.runtime.Dialect;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.rules.TidyRule;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.Target;

/** What the generated programs must be like, beyond holding on the reference. */
class ProgramsTest {
    /** The reference answers a construct that it lacks with SyntaxError, which a rule about bad source would accept. */
    @Test
    void noProgramLeavesTheSubset() {
        List<String> warnings = new CopyOnWriteArrayList<>();
        Supplier<ReferenceEmbedding> listening = () -> new ReferenceEmbedding(Dialect.CLASSIC) {
            @Override
            protected void warn(String message) {
                warnings.add(message);
            }
        };
        try (Target target =
                new InProcessTarget(Implementation.of("listening", List.of(listening)), Settings.DEFAULT_TIMEOUT)) {
            Checker checker = new Checker(Rules.BOOK, target, Settings.seeded(2));
            assertThat(Rules.BOOK.all())
                    .filteredOn(rule -> rule.id().startsWith("embedding.")
                            && checker.isClaimed(rule)
                            && !(rule instanceof TidyRule))
                    .isNotEmpty()
                    .allSatisfy(rule -> assertThat(checker.check(rule).status()).isEqualTo(Status.HOLDS));
        }
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "division-truncates, 1, 60",
        "block-assigns-a-copy, 1, 130",
        "no-vcall, 1, 20",
        "greedy-keys, 1, 50",
        "wrap-is-ignored, 4, 200",
        "two-handler-lists, 3, 120",
        "recovery-drops-hooks, 5, 260"
    })
    void counterexamplesShrinkOnTheTree(String name, int calls, int characters) {
        Fault fault = Faults.find("embedding." + name).orElseThrow();
        for (long seed = 1; seed <= 3; seed++) {
            try (Target target = new InProcessTarget(fault.implementation(), Settings.DEFAULT_TIMEOUT)) {
                RuleResult result =
                        new Checker(Rules.BOOK, target, Settings.seeded(seed)).check(Rules.BOOK.get(fault.rule()));
                List<String> requests = requireNonNull(result.counterexample())
                        .lines()
                        .filter(line -> !line.matches("#.*|begin .*|init|end|"))
                        .map(line -> line.replaceFirst(" => .*", ""))
                        .toList();
                assertThat(requests).as("seed %d", seed).hasSizeBetween(1, calls);
                assertThat(String.join("", requests)).as("seed %d", seed).hasSizeLessThanOrEqualTo(characters);
            }
        }
    }
}

package org.namecheck.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.namecheck.internal.faults.Faults;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.transcript.Transcript;
import org.namecheck.internal.spec.transcript.TranscriptReader;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.Target;

/** Planted faults are caught, on the seeds from 1 to {@code namecheck.seeds}. */
class PlantedFaultsTest {
    private static final int SEEDS = Integer.getInteger("namecheck.seeds", 1);

    /** These need two cores at once, which a busy machine may not give, and can leave a thread in an endless loop. */
    private static final String UNLOCKED = "no-lock";

    @TestFactory
    Stream<DynamicTest> eachFaultIsCaughtByItsOwnRule() {
        return Faults.ALL.stream()
                .filter(fault -> !fault.name().endsWith(UNLOCKED))
                .map(fault -> dynamicTest(fault.name(), () -> {
                    Rule rule = Rules.BOOK.get(fault.rule());
                    // Some faults hang, so the time-out is short. Building Guava's suite alone may take longer.
                    Duration timeout = Duration.ofSeconds(fault.name().startsWith("map.") ? 30 : 4);
                    try (Target target = new InProcessTarget(fault.implementation(), timeout)) {
                        for (int seed = 1; seed <= SEEDS; seed++) {
                            Checker checker = new Checker(
                                    Rules.BOOK, target, Settings.seeded(seed).withoutShrinking());
                            assertThat(checker.isClaimed(rule)).isTrue();
                            RuleResult result = checker.check(rule);
                            assertThat(result.status()).as("seed %d", seed).isEqualTo(Status.VIOLATED);
                            if (seed == 1) {
                                Transcript saved = TranscriptReader.read("", 1, result.counterexample())
                                        .get(0);
                                Replay replayed = Replay.run(Rules.BOOK, saved, target);
                                assertThat(replayed.byRule())
                                        .as("the rule admits its counterexample")
                                        .isTrue();
                                assertThat(replayed.differences())
                                        .as("the counterexample fails again")
                                        .isNotEmpty();
                            }
                        }
                    }
                }));
    }
}

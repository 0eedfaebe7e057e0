package org.namecheck.internal.toy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.namecheck.internal.toy.StackRules.BOOK;
import static org.namecheck.internal.toy.StackRules.COUNTS;
import static org.namecheck.internal.toy.StackRules.LAST_IN;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Replay;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.spec.transcript.Transcript;
import org.namecheck.internal.spec.transcript.TranscriptReader;
import org.namecheck.internal.target.Target;

/** From a rule and a target to a verdict. */
class ToySearchTest {
    @Test
    void aCorrectStackKeepsEveryRuleAndItsExample() {
        try (Target target = ListStack.target(ListStack::new)) {
            for (Rule rule : BOOK.all()) {
                assertThat(check(rule, ListStack::new, 1).status()).isEqualTo(Status.HOLDS);
                Replay example = Replay.run(
                        BOOK, read("# rule: " + rule.id() + "\n" + rule.text().example()), target);
                assertThat(example.byRule()).isTrue();
                assertThat(example.differences()).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void aBugIsFoundAndShrunkToTheShortestCase(long seed) {
        RuleResult result = check(LAST_IN, ListStack.LosesFourth::new, seed);

        assertThat(result.status()).isEqualTo(Status.VIOLATED);
        assertThat(read(result.counterexample()).steps())
                .extracting(step -> step.call().operation().wireName())
                .containsExactly("push", "push", "push", "push", "pop");
    }

    @Test
    void aRuleJudgesOnlyItsOwnReplies() {
        assertThat(check(COUNTS, ListStack.LosesFourth::new, 1).status()).isEqualTo(Status.HOLDS);
    }

    @Test
    void aCounterexampleFailsAgainUntilTheBugIsMended() {
        Transcript saved = read(check(LAST_IN, ListStack.LosesFourth::new, 1).counterexample());

        try (Target buggy = ListStack.target(ListStack.LosesFourth::new);
                Target mended = ListStack.target(ListStack::new)) {
            assertThat(Replay.run(BOOK, saved, buggy).differences()).hasSize(1);
            assertThat(Replay.run(BOOK, saved, mended).differences()).isEmpty();
        }
    }

    @Test
    void theSeedAloneDecidesWhatRuns() {
        assertThat(pushed(7)).isEqualTo(pushed(7)).isNotEqualTo(pushed(8));
        assertThat(check(LAST_IN, ListStack.LosesFourth::new, 7).counterexample())
                .isEqualTo(check(LAST_IN, ListStack.LosesFourth::new, 7).counterexample());
    }

    @Test
    void aRuleIsUnsupportedWithoutTheOperationsThatItNeeds() {
        RuleResult result = check(
                COUNTS,
                () -> new Stacks() {
                    @Override
                    public void push(long value) {}
                },
                1);

        assertThat(result.status()).isEqualTo(Status.UNSUPPORTED);
        assertThat(result.missing()).containsExactly("size");
    }

    @Test
    void aCrashIsAViolation() {
        RuleResult result = check(
                COUNTS,
                () -> new ListStack() {
                    @Override
                    public long size() {
                        throw new StackOverflowError();
                    }
                },
                1);

        assertThat(result.failure().kind()).isEqualTo(Failure.Kind.CRASH);
        assertThat(read(result.counterexample()).steps()).hasSize(1);
    }

    /** Returns every value that a check pushes. */
    private static List<Long> pushed(long seed) {
        List<Long> log = new ArrayList<>();
        check(
                LAST_IN,
                () -> new ListStack() {
                    @Override
                    public void push(long value) {
                        log.add(value);
                        super.push(value);
                    }
                },
                seed);
        return log;
    }

    private static RuleResult check(Rule rule, Supplier<Stacks> stacks, long seed) {
        try (Target target = ListStack.target(stacks)) {
            return new Checker(BOOK, target, Settings.seeded(seed)).check(rule);
        }
    }

    private static Transcript read(String text) {
        return TranscriptReader.read("", 1, text).get(0);
    }
}

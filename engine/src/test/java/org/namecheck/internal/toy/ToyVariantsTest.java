package org.namecheck.internal.toy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.namecheck.internal.toy.StackRules.BOOK;
import static org.namecheck.internal.toy.StackRules.LAST_IN;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.api.Variant;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Replay;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.spec.transcript.Transcript;
import org.namecheck.internal.spec.transcript.TranscriptReader;
import org.namecheck.internal.target.Target;

/** A target's own methods, from its offer to a counterexample. */
class ToyVariantsTest {
    /** Has variants, which are all right. */
    static class Varied extends ListStack {
        @Variant("push")
        public void append(long value) {
            values.add(values.size(), value);
        }

        @Variant("pop")
        public long take() {
            return pop();
        }

        @Variant("tidy")
        public void trim() {}
    }

    static final class TrimReverses extends Varied {
        @Override
        public void trim() {
            Collections.reverse(values);
        }
    }

    @Test
    void correctVariantsAreUsedBesideThePlainCases() {
        RuleResult varied = check(Varied::new, 1);

        assertThat(varied.status()).isEqualTo(Status.HOLDS);
        assertThat(varied.cases()).isGreaterThan(check(ListStack::new, 1).cases() * 3 / 2);
    }

    @Test
    void offeringVariantsLosesNoPlainCase() {
        List<Long> without = new ArrayList<>();
        List<Long> with = new ArrayList<>();
        check(
                () -> new ListStack() {
                    @Override
                    public void push(long value) {
                        without.add(value);
                        super.push(value);
                    }
                },
                1);
        check(
                () -> new Varied() {
                    @Override
                    public void push(long value) {
                        with.add(value);
                        super.push(value);
                    }
                },
                1);

        assertThat(with).containsSubsequence(without);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void onlyTheVariantThatIsNeededStays(long seed) {
        Supplier<Stacks> appendsInFront = () -> new Varied() {
            @Override
            public void append(long value) {
                values.add(0, value);
            }
        };

        assertThat(shown(appendsInFront, seed)).containsExactly("push", "push:append", "pop");
        assertThat(shown(TrimReverses::new, seed)).containsExactly("push", "push", "tidy:trim", "pop");
    }

    @Test
    void someCasesKeepToOneVariantAndSomeMix() {
        List<String> cases = new ArrayList<>();
        check(
                () -> new Varied() {
                    private final StringBuilder pushes = new StringBuilder();

                    @Override
                    public void push(long value) {
                        pushes.append('p');
                        super.push(value);
                    }

                    @Override
                    public void append(long value) {
                        pushes.append('a');
                        super.append(value);
                    }

                    @Override
                    public void close() {
                        cases.add(pushes.toString());
                    }
                },
                1);

        assertThat(cases).filteredOn(pushes -> pushes.matches("a{5,}")).hasSizeGreaterThan(5);
        assertThat(cases).filteredOn(pushes -> pushes.contains("apa")).hasSizeGreaterThan(5);
    }

    @Test
    void aTargetThatLacksTheVariantReplaysThePlainOperation() {
        Transcript saved = read(check(TrimReverses::new, 1).counterexample());

        try (Target buggy = ListStack.target(TrimReverses::new);
                Target plain = ListStack.target(ListStack::new)) {
            assertThat(Replay.run(BOOK, saved, buggy).differences()).hasSize(1);
            Replay replay = Replay.run(BOOK, saved, plain);
            assertThat(replay.byRule()).isTrue();
            assertThat(replay.differences()).isEmpty();
        }
    }

    @Test
    @SuppressWarnings({"UnusedMethod", "EffectivelyPrivate"}) // It is found by reflection.
    void aMethodThatCannotStandInIsRefused() {
        assertThatThrownBy(() -> ListStack.target(() -> new ListStack() {
                    @Variant("pop")
                    public long popAt(int index) {
                        return values.remove(index);
                    }
                }))
                .isInstanceOf(Unavailable.class)
                .hasMessageContaining("popAt must be public, and have the parameters");
    }

    private static List<String> shown(Supplier<Stacks> stacks, long seed) {
        Case shrunk = read(check(stacks, seed).counterexample()).toCase();
        return shrunk.calls().stream().map(call -> call.name()).toList();
    }

    private static RuleResult check(Supplier<Stacks> stacks, long seed) {
        try (Target target = ListStack.target(stacks)) {
            return new Checker(BOOK, target, Settings.seeded(seed)).check(LAST_IN);
        }
    }

    private static Transcript read(String text) {
        return TranscriptReader.read("", 1, text).get(0);
    }
}

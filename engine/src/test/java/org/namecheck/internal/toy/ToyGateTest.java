package org.namecheck.internal.toy;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.namecheck.internal.gate.Agenda;
import org.namecheck.internal.gate.Baseline;
import org.namecheck.internal.gate.TargetExam;
import org.namecheck.internal.results.RunScope;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.target.Target;

/** From verdicts and a baseline to a gate that passes or fails. The baseline accepts the bug in {@code push}. */
class ToyGateTest {
    private static Baseline baseline;

    @BeforeAll
    static void acceptTheBug(@TempDir Path folder) {
        Path file = folder.resolve("baseline");
        exam(ListStack.LosesFourth::new, Baseline.EMPTY, true, 1)
                .accept(Baseline.EMPTY)
                .write(file);
        baseline = Baseline.read(file);
    }

    @Test
    void aKnownFailurePassesOnAnotherSeed() {
        assertThat(statuses(ListStack.LosesFourth::new)).containsExactly("stack.pop.last-in: known failure, passes");
    }

    @Test
    void aNewFailureFails() {
        assertThat(statuses(ListStack.AlsoMiscounts::new))
                .containsExactlyInAnyOrder(
                        "stack.pop.last-in: known failure, passes", "stack.size.counts: new violation, fails");
    }

    @Test
    void aMendedBugLeavesAStaleEntry() {
        assertThat(statuses(ListStack::new)).containsExactly("stack.pop.last-in: stale entry, fails");
    }

    @Test
    void aBugThatIsMetAgainGetsTheSameCaseInFewerRuns() {
        AtomicInteger runs = new AtomicInteger();
        try (Target target = ListStack.target(() -> {
            runs.incrementAndGet();
            return new ListStack.LosesFourth();
        })) {
            Checker checker = new Checker(StackRules.BOOK, target, Settings.seeded(1));
            Rule rule = StackRules.BOOK.get("stack.pop.last-in");
            String first = checker.check(rule).counterexample();
            int firstRuns = runs.getAndSet(0);

            assertThat(checker.check(rule).counterexample()).isNotNull().isEqualTo(first);
            assertThat(runs.get()).isLessThan(firstRuns * 3 / 4);
        }
    }

    private static List<String> statuses(Supplier<Stacks> stacks) {
        return exam(stacks, baseline, false, 2).result().gate().stream()
                .map(status -> status.rule() + ": " + status.kind() + (status.fails() ? ", fails" : ", passes"))
                .toList();
    }

    private static TargetExam exam(Supplier<Stacks> stacks, Baseline against, boolean updating, long seed) {
        try (Target target = ListStack.target(stacks)) {
            Agenda agenda = new Agenda(StackRules.BOOK, seed, RunScope.EVERYTHING, updating);
            TargetExam exam = new TargetExam("toy", target.hello(), List.of(), agenda, against);
            exam.run(target, Duration.ZERO, new TargetExam.Listener() {});
            return exam;
        }
    }
}

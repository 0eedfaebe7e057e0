package org.namecheck.internal.gate;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.namecheck.api.Embedding;
import org.namecheck.api.Implementation;
import org.namecheck.api.Profile;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.reference.table.ChainedTable;
import org.namecheck.internal.reference.table.ReferenceTables;
import org.namecheck.internal.reference.table.StTable;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.results.RunScope;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.Outcome;
import org.namecheck.internal.target.Target;

/** What the gate makes of a target whose bugs come and go. */
class GateTest {
    private static final String RULE = "table.model.core";
    private static final RunScope ONE_RULE = new RunScope(List.of(RULE), null, null, null, null, "baseline");

    /** A key that no generator is likely to draw. */
    private static final long ODD_KEY = 7_340_911_582L;

    private static final String ODD_ENTRY = """
            format: 1
            target: mine
            # A comment.
            known: table.model.core
            fails: wrong reply at lookup
            reason: A reason.
            begin "table"
            init_numtable "t" null
            lookup "t" 7340911582 => null
            end
            """;

    enum Bug {
        /** An overwrite is called an addition, which most cases meet. */
        INSERT_LIES,
        COUNT_IS_WRONG,
        COPY_CRASHES,
        ODD_KEY_IS_FOUND,
        ODD_KEY_CRASHES,
        ODD_KEY_HANGS,
        EVERY_KEY_IS_FOUND,
        NO_PROFILE
    }

    @Test
    void aSavedCaseIsRunThoughNoGeneratorWouldFindIt() {
        TargetResult result = check(baseline(ODD_ENTRY), Bug.ODD_KEY_IS_FOUND);
        assertThat(result.gate())
                .containsExactly(
                        new GateStatus(RULE, GateStatus.Kind.KNOWN_FAILURE, "wrong reply at lookup", "A reason."));
        assertThat(result.rules().get(0).status()).isEqualTo(Status.VIOLATED);
        assertThat(result.rules().get(0).counterexample()).contains(Long.toString(ODD_KEY));
    }

    @Test
    void aKnownHangIsConfirmedByItsSavedCaseAlone() {
        TargetResult result = check(baseline(ODD_ENTRY.replace("wrong reply", "hang")), Bug.ODD_KEY_HANGS);
        assertThat(statuses(result)).containsExactly("known failure: hang at lookup");
        assertThat(result.rules().get(0).cases()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"INSERT_LIES, insert, num_entries", "COUNT_IS_WRONG, num_entries, insert"})
    void aKnownFailureDoesNotHideANewOneBehindIt(Bug accepted, String known, String shown) {
        TargetResult result = check(update(Baseline.EMPTY, accepted), Bug.INSERT_LIES, Bug.COUNT_IS_WRONG);
        assertThat(statuses(result))
                .containsExactly("new violation: wrong reply at " + shown, "known failure: wrong reply at " + known);
    }

    @Test
    void oneUpdateAcceptsEveryWayToFail() {
        Bug[] bugs = {Bug.INSERT_LIES, Bug.COPY_CRASHES, Bug.COUNT_IS_WRONG};
        Baseline accepted = update(Baseline.EMPTY, bugs);
        assertThat(check(accepted, bugs).gate()).hasSize(3).noneMatch(GateStatus::fails);
        assertThat(update(accepted, bugs).text()).isEqualTo(accepted.text());
    }

    @Test
    void aSavedCaseThatFailsInAnotherWayIsNewAndItsEntryStale() {
        assertThat(statuses(check(baseline(ODD_ENTRY), Bug.ODD_KEY_CRASHES)))
                .containsExactly(
                        "new violation: crash at lookup",
                        "stale entry: wrong reply at lookup: its saved case now fails in another way");
        assertThat(update(baseline(ODD_ENTRY), Bug.ODD_KEY_CRASHES).text())
                .contains("# A comment.\nknown: " + RULE + "\n  fails: crash at lookup\n  reason: A reason.\n")
                .doesNotContain("wrong reply");
    }

    @Test
    void aPartialFixGetsANewCaseAndKeepsItsReason() {
        assertThat(statuses(check(baseline(ODD_ENTRY), Bug.EVERY_KEY_IS_FOUND)))
                .containsExactly(
                        "new violation: wrong reply at lookup",
                        "stale entry: wrong reply at lookup: its saved case now passes");
        assertThat(update(baseline(ODD_ENTRY), Bug.EVERY_KEY_IS_FOUND).text())
                .contains("reason: A reason.")
                .doesNotContain(Long.toString(ODD_KEY));
    }

    @Test
    void anIntermittentEntryOutlivesALuckyPass() {
        Baseline baseline = baseline(ODD_ENTRY.replace("reason:", "intermittent: yes\nreason:"));
        assertThat(check(baseline).gate()).isEmpty();
        assertThat(update(baseline).text()).contains("intermittent: yes");
    }

    @Test
    void anEntryWhoseRuleIsGoneIsStaleOnlyWhereTheFilterTakesItIn() {
        Baseline baseline = baseline(ODD_ENTRY.replace(RULE, "table.is-member.gone"));
        assertThat(check(baseline).gate()).isEmpty();

        TargetExam exam = exam(new RunScope(List.of("table.is-*"), null, null, null, null, "b"), baseline, true);
        assertThat(statuses(exam.result())).containsExactly("stale entry: no rule \"table.is-member.gone\"");
        assertThat(exam.accept(baseline).text()).doesNotContain("gone");
    }

    @Test
    void aProfileNoLongerClaimedIsLostUnlessTheRunLeavesItOut() {
        Baseline baseline = baseline("format: 1\ntarget: mine\nsupported: table.bins.follow-size-hint");
        List<String> only = List.of("table.bins.*", "table.is-*");
        RunScope claimed = new RunScope(only, null, null, null, null, "b");
        RunScope core = new RunScope(only, "core", null, null, null, "b");
        assertThat(statuses(exam(claimed, baseline, false, Bug.NO_PROFILE).result()))
                .containsExactly("lost support: needs profile classic");
        assertThat(exam(core, baseline, false, Bug.NO_PROFILE).result().gate()).isEmpty();
    }

    @Test
    void anAcceptedWrongEvaluationHidesNoOtherOfItsRule() {
        RunScope integers = new RunScope(List.of("embedding.eval.integers"), null, 2, null, null, "b");
        Baseline accepted =
                exam(integers, Baseline.EMPTY, true, misreading(" * ")).accept(Baseline.EMPTY);

        assertThat(exam(integers, accepted, false, misreading(" * ")).result().gate())
                .isNotEmpty()
                .noneMatch(GateStatus::fails);
        assertThat(statuses(exam(integers, accepted, false, misreading(" * ", " % "))
                        .result()))
                .contains("new violation: wrong reply at eval_string");
        Baseline both = baseline(exam(integers, accepted, true, misreading(" * ", " % "))
                .accept(accepted)
                .text());
        assertThat(exam(integers, both, false, misreading(" * ", " % "))
                        .result()
                        .gate())
                .noneMatch(GateStatus::fails);
    }

    /** Returns an interpreter that takes those operators for a plus. */
    private static Implementation misreading(String... operators) {

        return Implementation.of("mine", List.of(() -> new Embedding() {
            private final Embedding ruby = References.CLASSIC.components().stream()
                    .map(Supplier::get)
                    .filter(Embedding.class::isInstance)
                    .map(Embedding.class::cast)
                    .findFirst()
                    .orElseThrow();

            @Override
            public void init() {
                ruby.init();
            }

            @Override
            public Outcome evalString(String source) {
                return ruby.evalString(
                        Stream.of(operators).reduce(source, (text, operator) -> text.replace(operator, " + ")));
            }

            @Override
            public void close() {
                ruby.close();
            }
        }));
    }

    @Test
    void aViolationSaysWhenItsRuleIsNewSinceTheBaseline() {
        assertThat(statuses(check(
                        baseline("format: 1\ntarget: mine\nsupported: table.init.starts-empty"), Bug.INSERT_LIES)))
                .containsExactly("new violation: wrong reply at insert; the rule is new since the baseline");
    }

    private static Baseline baseline(String text) {
        return BaselineReader.read("baseline", text);
    }

    private static TargetResult check(Baseline baseline, Bug... bugs) {
        return exam(ONE_RULE, baseline, false, bugs).result();
    }

    private static Baseline update(Baseline baseline, Bug... bugs) {
        TargetExam exam = exam(ONE_RULE, baseline, true, bugs);
        assertThat(exam.acceptedResult().gate()).noneMatch(GateStatus::fails);
        return baseline(exam.accept(baseline).text());
    }

    private static TargetExam exam(RunScope scope, Baseline baseline, boolean updating, Bug... bugs) {
        Implementation mine = Implementation.of("mine", List.of(() -> new BuggyTables(Set.of(bugs))));
        Duration timeout = Set.of(bugs).contains(Bug.ODD_KEY_HANGS) ? Duration.ofSeconds(1) : Settings.DEFAULT_TIMEOUT;
        return exam(scope, baseline, updating, mine, timeout);
    }

    private static TargetExam exam(RunScope scope, Baseline baseline, boolean updating, Implementation mine) {
        return exam(scope, baseline, updating, mine, Settings.DEFAULT_TIMEOUT);
    }

    private static TargetExam exam(
            RunScope scope, Baseline baseline, boolean updating, Implementation mine, Duration timeout) {
        try (Target target = new InProcessTarget(mine, timeout)) {
            TargetExam exam = new TargetExam(
                    "mine", target.hello(), List.of(), new Agenda(Rules.BOOK, 1, scope, updating), baseline);
            exam.run(target, Duration.ZERO, new TargetExam.Listener() {});
            return exam;
        }
    }

    private static List<String> statuses(TargetResult result) {
        return result.gate().stream()
                .map(status -> status.kind() + ": " + status.detail())
                .toList();
    }

    private static final class BuggyTables extends ReferenceTables {
        private final Set<Bug> bugs;

        BuggyTables(Set<Bug> bugs) {
            super(Profile.CLASSIC, ChainedTable::new);
            this.bugs = bugs;
        }

        @Override
        public Set<Profile> profiles() {
            return bugs.contains(Bug.NO_PROFILE) ? Set.of() : super.profiles();
        }

        @Override
        public boolean insert(StTable table, Object key, Object value) {
            boolean present = super.insert(table, key, value);
            return present && !bugs.contains(Bug.INSERT_LIES);
        }

        @Override
        public long numEntries(StTable table) {
            return super.numEntries(table) + (bugs.contains(Bug.COUNT_IS_WRONG) ? 1 : 0);
        }

        @Override
        public StTable copy(StTable table) {
            if (bugs.contains(Bug.COPY_CRASHES)) {
                throw new AssertionError("copy");
            }
            return super.copy(table);
        }

        @Override
        public @Nullable Object lookup(StTable table, Object key) {
            boolean odd = key.equals(ODD_KEY);
            if (odd && bugs.contains(Bug.ODD_KEY_CRASHES)) {
                throw new AssertionError("lookup");
            }
            while (odd && bugs.contains(Bug.ODD_KEY_HANGS) && !Thread.interrupted()) {
                LockSupport.park();
            }
            Object found = super.lookup(table, key);
            return found == null && bugs.contains(odd ? Bug.ODD_KEY_IS_FOUND : Bug.EVERY_KEY_IS_FOUND) ? key : found;
        }
    }
}

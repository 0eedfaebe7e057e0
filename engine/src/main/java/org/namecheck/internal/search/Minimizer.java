package org.namecheck.internal.search;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Race;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.target.Breakdown;
import org.namecheck.internal.target.Outcome;
import org.namecheck.internal.target.Target;

/**
 * Turns a violation into a counterexample: finds the call to blame, shrinks the case, and confirms it on a fresh
 * target. Its allowances count runs, not seconds, so that one seed gives one counterexample on any machine.
 */
final class Minimizer implements Trial.Probe {
    private static final long MAX_CALLS = 3_000_000;
    private static final int MAX_RUNS = 30_000;
    private static final int MAX_RESTARTS = 300;
    private static final int MAX_TIMEOUTS = 8;

    /** So many silences of an {@linkplain Target#impatient impatient} target last about one time-out. */
    private static final int MAX_GUESSES = 40;

    /** The allowance in a hurry: some runs of a long case, and many of a short one. */
    private static final long CALLS_FOR_PATTERN = 100_000;

    private static final int RUNS_FOR_PATTERN = 30;
    private static final int RESTARTS_FOR_PATTERN = 10;

    private final Checker checker;
    private final Rule rule;
    private final Target target;
    private final Allowance allowance;

    private final Predicate<Violation> same;
    private final Consumer<Counterexample> progress;
    private Violation best;
    private boolean alwaysFresh;
    private boolean located;
    private boolean onlyLast;
    private boolean guessing;
    private long mostCalls = MAX_CALLS;
    private long calls;
    private long runs;
    private int timeouts;
    private int guesses;
    private int restartsLeft = MAX_RESTARTS;

    /** Takes the test of whether another violation of the same kind may stand for this one, and who is to
     * hear of each shorter case. */
    Minimizer(
            Checker checker, Rule rule, Violation seen, Predicate<Violation> same, Consumer<Counterexample> progress) {
        this.checker = checker;
        this.progress = progress;
        this.rule = rule;
        this.target = checker.target();
        this.allowance = checker.allowance();

        this.same = same;
        this.best = seen;
    }

    /** Returns a minimizer for variations of a shrunk case, in which an earlier wrong reply may be another bug's. */
    static Minimizer ofLastReply(Checker checker, Rule rule, Violation shrunk) {
        Minimizer minimizer = new Minimizer(checker, rule, shrunk, shrunk::failsLike, soFar -> {});
        minimizer.onlyLast = true;
        minimizer.hurry();
        minimizer.alwaysFresh = rule.startsFresh();
        minimizer.restartsLeft = RESTARTS_FOR_PATTERN;
        return minimizer;
    }

    /** Cuts the allowance to what it takes to tell one bug from another, which in a long case is far less than to shrink it. */
    void hurry() {
        mostCalls = Math.min(
                mostCalls,
                CALLS_FOR_PATTERN + RUNS_FOR_PATTERN * cost(best.trial().prefix(best.lastCall() + 1)));
    }

    /** Takes the test of whether a shrunk case has been met before, and so need not be confirmed. */
    Counterexample minimize(Predicate<Violation> isOld) {
        try {
            return shrinkAndConfirm(isOld);
        } catch (Unavailable e) {
            // The failure was seen, even if the target can no longer be asked about it.
            return counterexample(null, false);
        }
    }

    Violation best() {
        return best;
    }

    /** Returns how many calls it has run. */
    long calls() {
        return calls;
    }

    private Counterexample shrinkAndConfirm(Predicate<Violation> isOld) {
        if (best.kind() != Failure.Kind.HANG) {
            keep(best);
        }
        alwaysFresh = best.is(Breakdown.Blame.ANY_CALL) || best.is(Breakdown.Blame.AT_EXIT) || rule.startsFresh();
        Optional<Counterexample> guessed =
                best.kind() == Failure.Kind.HANG && target.impatient().isPresent()
                        ? guessAndConfirm()
                        : Optional.empty();
        if (guessed.isPresent()) {
            return guessed.get();
        }
        // A new process may take seconds to start, so a plain wrong reply gets one only once it is shrunk.
        boolean plain =
                best.breakdown() == null && !alwaysFresh && !rule.component().outlivesCases();
        if (!(plain && failsAgain(false)) && !failsAgain(true)) {
            return counterexample(false, false);
        }
        keep(best);
        if (best.kind() == Failure.Kind.HANG && !allowance.allowsShrinking()) {
            return counterexample(true, false);
        }
        locate();
        Violation original = best;
        shrink();
        boolean spared = plain && isOld.test(best);
        if (spared) {
            // It counts as run, or the results would depend on which rules came first.
            count(best.trial().prefix(best.lastCall() + 1), 1, true);
        }
        boolean repeats = spared || failsAgain(true);
        if (plain && !spared) {
            checker.experience().noteNewProcess(repeats);
        }
        if (!repeats && !alwaysFresh) {
            // Shrinking leaned on something in the one process: what earlier cases had left, or the seed of its hash.
            keep(original);
            if (plain && !failsAgain(true)) {
                return counterexample(false, false);
            }
            alwaysFresh = true;
            // The user has a case to work on by then, and a JVM takes a third of a second to start.
            restartsLeft = allowance.restartsForSecondTry()
                    / (plain && checker.experience().hasShownAny() ? 10 : 1);
            shrink();
            repeats = failsAgain(true);
        }
        return counterexample(repeats, repeats && !spent());
    }

    /** Shrinks a hang without waiting long for any candidate. Only the result is given the whole time-out. */
    private Optional<Counterexample> guessAndConfirm() {
        Minimizer guesser = new Minimizer(checker, rule, best, same, soFar -> {});
        guesser.guessing = true;
        guesser.alwaysFresh = alwaysFresh;
        if (!guesser.failsAgain(false)) {
            return Optional.empty();
        }
        guesser.locate();
        guesser.shrink();
        runs += guesser.runs;
        Optional<Violation> confirmed = run(guesser.best.trial().prefix(guesser.best.lastCall() + 1), true)
                .filter(again -> again.kind() == Failure.Kind.HANG);
        confirmed.ifPresent(this::keep);
        located = confirmed.isPresent();
        return confirmed.map(hang -> counterexample(true, !guesser.spent()));
    }

    void shrink() {
        Trial shrunk = best.trial().shrinking().shrink(best.trial(), best.lastCall(), this);
        if (!shrunk.calls().equals(best.trial().prefix(best.lastCall() + 1).calls())) {
            // The shrinker went back on its last candidate.
            run(shrunk, alwaysFresh).ifPresent(violation -> best = violation);
        }
        if (!best.isExact() && best.index() < shrunk.calls().size() - 1) {
            locate();
        }
    }

    /**
     * Finds the shortest prefix that still breaks down. It climbs from below in growing steps, because a prefix that
     * passes is cheap and one that hangs costs a time-out.
     */
    private void locate() {
        located = true;
        Trial whole = best.trial();
        int passes = best.is(Breakdown.Blame.ANY_CALL) ? -1 : best.index();
        int fails = whole.calls().size();
        for (int step = 1; !best.isExact() && passes + 1 < fails && !spent(); ) {
            int length = Math.min(passes + step, fails - 1);
            if (failsAt(whole.prefix(length), any -> true) >= 0) {
                fails = length;
                step = 1;
            } else {
                passes = length;
                step *= 2;
            }
        }
    }

    private void keep(Violation violation) {
        best = violation;
        progress.accept(Counterexample.of(rule, best, null, false, runs));
    }

    private boolean failsAgain(boolean fresh) {
        Trial trial = best.trial().prefix(best.lastCall() + 1);
        Optional<Violation> again = run(trial, fresh);
        if (best.kind() != Failure.Kind.HANG
                && again.filter(other -> other.kind() == Failure.Kind.HANG).isPresent()) {
            // One stall says nothing.
            again = run(trial, fresh);
        }
        again = again.filter(other -> other.kind() == best.kind());
        again.ifPresent(violation -> best = violation);
        return again.isPresent();
    }

    /** Returns whether the trial fails too, whatever the allowance. It is not kept. */
    boolean fails(Trial trial) {
        return timeouts + guesses == 0
                && restartsLeft >= 0
                && run(trial, alwaysFresh)
                        .filter(other -> other.kind() == best.kind())
                        .isPresent();
    }

    @Override
    public int failsAt(Trial candidate) {
        return failsAt(candidate, other -> !other.isExact() || same.test(other));
    }

    private int failsAt(Trial candidate, Predicate<Violation> wanted) {
        if (spent()) {
            return -1;
        }
        Optional<Violation> found = run(candidate, alwaysFresh)
                .filter(other -> other.kind() == best.kind())
                .filter(wanted);
        found.ifPresent(this::keep);
        return found.map(violation -> Math.max(violation.lastCall(), 0)).orElse(-1);
    }

    /** Without one field of an argument, a case readily fails by another bug. */
    @Override
    public boolean keepsArguments() {
        return onlyLast;
    }

    @Override
    public void giveUp() {
        calls = Math.max(calls, mostCalls + 1);
    }

    @Override
    public boolean spent() {

        return calls > mostCalls
                || runs > MAX_RUNS
                || restartsLeft < 0
                || guesses >= MAX_GUESSES
                || timeouts >= MAX_TIMEOUTS
                || (timeouts > 0 && !allowance.allowsShrinking());
    }

    private Optional<Violation> run(Trial trial, boolean fresh) {
        boolean isCandidate = !trial.calls().equals(best.trial().calls());
        Target runner = guessing || (isCandidate && best.kind() != Failure.Kind.HANG) ? checker.hasty() : target;
        List<Outcome> outcomes = outcomes(runner, trial, fresh, isCandidate);
        Outcome last = outcomes.get(outcomes.size() - 1);
        if (last.hung() && !runner.equals(target)) {
            guesses++;
        } else if (last.hung()) {
            timeouts++;
            allowance.charge(outcomes);
        }
        count(trial, outcomes.size(), fresh || last.breakdown() != null);
        return Violation.first(onlyLast ? trial.judgingOnlyLast() : trial, outcomes);
    }

    private List<Outcome> outcomes(Target runner, Trial trial, boolean fresh, boolean isCandidate) {
        if (fresh) {
            return runner.runFresh(trial.attempts(false));
        }
        return isCandidate ? checker.experience().run(runner, trial) : runner.run(trial.attempts(false));
    }

    private void count(Trial trial, int times, boolean restarted) {
        runs += times;
        calls += times * cost(trial);
        restartsLeft -= restarted ? 1 : 0;
    }

    /** Each item of a list counts as a call, since a class of a thousand slots takes as long as a thousand calls. */
    private static long cost(Trial trial) {
        long cost = 0;
        for (Call call : trial.calls()) {
            cost += Race.repeats(call.operation())
                    ? Race.of(call).rounds() * trial.calls().size()
                    : 1;
            for (Object argument : call.arguments()) {
                cost += argument instanceof List<?> items ? items.size() : 0;
            }
        }
        return cost;
    }

    private Counterexample counterexample(@Nullable Boolean repeats, boolean minimal) {
        Violation blamed = best;
        if (!best.isExact() && Boolean.TRUE.equals(repeats) && located) {
            // No shorter prefix fails, so the last call is the one.
            blamed = best.blaming(best.lastCall());
        } else if (!best.isExact() && best.kind() != Failure.Kind.CRASH) {
            // Earlier hangs are the clue. A crash keeps its whole case, since any unanswered call may be the cause.
            blamed = best.blaming(allowance.suspect(best));
        }
        if (Boolean.TRUE.equals(repeats)) {
            allowance.blame(blamed);
        }
        return Counterexample.of(rule, blamed, repeats, minimal, runs);
    }
}

package org.namecheck.internal.search;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Mixer;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.target.BadEnd;
import org.namecheck.internal.target.Breakdown;
import org.namecheck.internal.target.Outcome;
import org.namecheck.internal.target.Target;

/**
 * One rule on one target: the saved cases of its known failures, then its small world, then generated cases. Its
 * {@link Goal} says how far it goes once one has failed.
 */
public final class Search {
    /** With fewer distinct cases that met the precondition, a pass is no evidence, unless the rule has no others. */
    public static final int ENOUGH_EVIDENCE = 5;

    /** Cases are sent in batches of up to about this many calls. Batches start small, since most bugs show early. */
    private static final int BATCH_CALLS = 5000;

    /** A crash costs two, as it is run again. A failure that a fresh target does not repeat costs one. */
    private static final int MAX_RESTARTS = 10;

    /** An unlucky seed may seldom meet a precondition, which should not cost a correct target its verdict. */
    private static final int SPARE_ROUNDS = 4;

    /** How many failing cases are run again without what they fail on, and how many calls they may have in all. */
    private static final int MAX_LOOKS_BEHIND = 10;

    private static final int MAX_CALLS_BEHIND = 20_000;

    /** A small world may have a million cases. After this many, ever fewer of them are run again with variants. */
    private static final int ALWAYS_MIXED = 100;

    private record Passed(Trial trial, Outcome outcome) {}

    private final Checker checker;
    private final Rule rule;
    private final Goal goal;
    private final Target target;
    private final Offer offer;
    private final List<String> missing;

    private final Mixer mixer;

    private Random random;
    private SplittableRandom mixing;
    private Repeats repeats = new Repeats();

    private final RandomGenerator<Trial> generator;
    private final Failures failures;
    private final Trimming trimming;

    private int batchCases = 1;
    private int restarts;
    private int looksBehind;
    private int callsBehind;
    private boolean behind;
    private boolean fresh;
    private @Nullable Passed lastRun;
    private boolean stopped;
    private long cases;
    private long met;
    private long operations;
    private long nanos;
    private @Nullable String exhaustive;
    private @Nullable String obstacle;

    /**
     * Prepares the search.
     *
     * @param progress hears of a violation when it is found, and whenever it gets shorter
     */
    public Search(Checker checker, Rule rule, List<KnownFailure> known, Goal goal, Consumer<Evidence> progress) {
        this.checker = checker;
        this.rule = rule;
        this.goal = goal;
        this.failures = new Failures(checker, rule, known, goal, soFar -> progress.accept(evidence(soFar)));
        this.target = checker.target();
        this.fresh = rule.startsFresh();

        this.offer = target.hello().offer(rule.component());
        this.trimming = new Trimming(rule, offer.limits());
        this.missing = rule.missing(offer);
        this.random = checker.settings().randomFor(rule);
        this.mixer = new Mixer(rule, offer);
        this.mixing = new SplittableRandom(checker.settings().randomFor(rule).nextLong());
        this.generator = rule.trials(offer).generator(Math.max(1, rule.tries()));
    }

    /** Returns whether more cases could still find something. */
    public boolean isOpen() {
        return missing.isEmpty() && obstacle == null && !stopped && !failures.areEnough() && restarts < MAX_RESTARTS;
    }

    public boolean runsOn(Target other) {
        return target.equals(other);
    }

    /** Returns how long it has searched. */
    public long nanos() {
        return nanos;
    }

    /** Runs the usual cases. */
    public void run() {
        if (isOpen()) {
            timed(failures::replayKnown);
            cases += failures.found().size();
        }
        explore();
    }

    private int tries() {
        return checker.settings().tries().orElse(rule.tries());
    }

    private void explore() {
        rule.smallWorld(offer).filter(world -> isOpen()).ifPresent(world -> {
            int[] count = {0};
            run(world.trials()
                    .get()
                    .flatMap(trial -> mixing.nextInt(++count[0]) < ALWAYS_MIXED ? andMixed(trial) : Stream.of(trial)));
            if (isOpen() && failures.found().isEmpty()) {
                exhaustive = trimming.claim(count[0], world.bound());
            }
        });
        for (int round = 0; round < (failures.found().isEmpty() ? 1 : goal.rounds(rule)); round++) {
            generate(tries());
        }
        for (int round = 0; round < SPARE_ROUNDS && wantsEvidence(); round++) {
            generate(tries());
        }
        if (exhaustive == null
                && rule.isLong()
                && trimming.spoilt() > 0
                && failures.found().isEmpty()) {
            exhaustive = trimming.claim(cases, "generated cases");
        }
    }

    /** A number of tries that the user has set is kept to. */
    private boolean wantsEvidence() {
        return checker.settings().tries().isEmpty() && failures.found().isEmpty() && lacksEvidence();
    }

    private boolean lacksEvidence() {
        return met < neededEvidence();
    }

    private int neededEvidence() {
        return hasRunAll() ? 1 : ENOUGH_EVIDENCE;
    }

    /** Runs the usual cases again where each batch has a process of its own, to find one that makes it end badly. */
    public void traceExit() {
        fresh = true;
        repeats = new Repeats();
        batchCases = 1;
        random = checker.settings().randomFor(rule);
        mixing = new SplittableRandom(checker.settings().randomFor(rule).nextLong());
        explore();
    }

    public boolean hasTracedExit() {
        return failures.found().stream().anyMatch(seen -> seen.violation().is(Breakdown.Blame.AT_EXIT));
    }

    /** Files a bad end that no case causes alone under the last case that ran. Returns false if there is none. */
    public boolean blame(BadEnd end) {
        Optional<Violation> seen =
                Optional.ofNullable(lastRun).flatMap(last -> Violation.of(last.trial(), end.after(last.outcome())));
        seen.ifPresent(violation -> failures.add(Counterexample.of(rule, violation, false, false, 0)));
        return seen.isPresent();
    }

    /** Runs a few more cases: few, so that a deadline is not overrun by much. */
    public void deepen() {
        stopped |= hasRunAll();
        generate(Math.max(1, rule.tries() / 4));
    }

    /** Runs that many more cases from the rule's random stream. */
    public void generate(int count) {
        if (isOpen() && rule.tries() > 0) {
            run(repeats.without(() -> generator.next(random).value(), rule.isRace())
                    .limit(count)
                    .flatMap(this::andMixed));
        }
    }

    private Stream<Trial> andMixed(Trial plain) {
        return mixer.cases(plain, mixing.nextLong()).stream();
    }

    public void run(Stream<Trial> trials) {
        // A race needs both cores.
        Iterator<Trial> rest =
                checker.writesAhead() && !rule.isRace() ? new Ahead(trials.iterator(), BATCH_CALLS) : trials.iterator();
        List<Trial> batch = new ArrayList<>();
        timed(() -> {
            while (isOpen() && (!batch.isEmpty() || rest.hasNext())) {
                for (int calls = 0; batch.size() < batchCases && calls < BATCH_CALLS && rest.hasNext(); ) {
                    Trial trial = rest.next();
                    batch.add(trial);
                    calls += trial.calls().size() + 2;
                }
                // A case that is about the start of a process must not come behind another.
                batchCases = rule.startsFresh() ? 1 : Math.min(batchCases * 4, BATCH_CALLS);
                batch.subList(0, runBatch(batch)).clear();
            }
        });
    }

    public Evidence evidence() {
        return evidence(failures.found());
    }

    private Evidence evidence(List<Counterexample> found) {
        String note = failures.stall().orElse(obstacle);
        List<String> missing = this.missing;
        if (!missing.isEmpty()) {
            note = rule.exemption(offer).orElse(null);
        } else if (note == null && found.isEmpty() && lacksEvidence() && met + trimming.spoilt() >= neededEvidence()) {
            missing = List.of("cases past " + String.join(", ", trimming.causes()));
            note = "it needs " + missing.get(0);
        } else if (note == null && lacksEvidence()) {
            note = "only %d of %d cases met the rule's precondition, and %d are needed; raise --tries"
                    .formatted(met, cases, ENOUGH_EVIDENCE);
        }
        return new Evidence(
                rule.id(),
                cases,
                met,
                operations,
                nanos / 1_000_000,
                exhaustive,
                missing,
                note,
                found,
                failures.refuted());
    }

    /** Returns whether the rule has no other cases than those that have run. */
    private boolean hasRunAll() {
        return rule.tries() == 0 ? exhaustive != null : repeats.hasRunDry();
    }

    private void timed(Runnable work) {
        long start = System.nanoTime();
        try {
            work.run();
        } catch (Unavailable e) {
            obstacle = e.getMessage();
        } finally {
            nanos += System.nanoTime() - start;
        }
    }

    /** Returns how many of the trials are done with. Those behind a breakdown have not run. */
    private int runBatch(List<Trial> batch) {
        List<Case> toRun = batch.stream().map(Trial::toRun).toList();
        obstacle = checker.allowance().refusal(toRun).orElse(null);
        if (obstacle != null) {
            return 0;
        }
        Target runner =
                checker.allowance().waits() ? target : target.impatient().orElse(target);
        List<Outcome> outcomes = fresh ? runner.runFresh(toRun) : runner.run(toRun);
        if (outcomes.get(outcomes.size() - 1).hung()
                && target.impatient().isPresent()
                && !checker.allowance().waitsInTurn()) {
            obstacle = "a case went unanswered, and was not waited for; mend the hang that another rule has found";
            return 0;
        }
        checker.allowance().charge(outcomes);
        Breakdown last = outcomes.get(outcomes.size() - 1).breakdown();
        if (last != null
                && last.blame() == Breakdown.Blame.AT_EXIT
                && outcomes.size() > 1
                && !offer.oneCasePerProcess()) {
            // Any of them may be the cause.
            int half = outcomes.size() / 2;
            int done = runBatch(batch.subList(0, half));
            return done < half || !isOpen() ? done : half + runBatch(batch.subList(half, outcomes.size()));
        }
        for (int i = 0; i < outcomes.size() && !failures.areEnough(); i++) {
            Trial trial = batch.get(i);
            if (!behind) {
                cases++;
                trimming.note(trial);
                met += trimming.isEvidence(trial) ? 1 : 0;
            }
            operations += outcomes.get(i).replies().size();
            Outcome outcome = outcomes.get(i);
            Violation.of(trial, outcome).ifPresentOrElse(this::consider, () -> lastRun = new Passed(trial, outcome));
        }
        return outcomes.size();
    }

    private void consider(Violation seen) {
        Optional<Precedent> precedent = failures.consider(seen, cases);
        if (precedent.isPresent()
                && isOpen()
                && !behind
                && looksBehind < MAX_LOOKS_BEHIND
                && callsBehind < MAX_CALLS_BEHIND) {
            looksBehind++;
            callsBehind += seen.trial().calls().size();
            behind = true;
            for (List<Trial> rest = precedent.get().avoidedIn(seen, rule, offer); isOpen() && !rest.isEmpty(); ) {
                rest = rest.subList(runBatch(rest), rest.size());
            }
            behind = false;
        }
        restarts += seen.breakdown() != null ? 2 : precedent.isEmpty() ? 1 : 0;
        if (seen.breakdown() != null) {
            // A crash takes the blame for its whole case, so the calls before it are judged on their own.
            int before = failures.callsBefore(seen);
            if (isOpen() && before > 0 && before < seen.trial().calls().size()) {
                runBatch(List.of(seen.trial().prefix(before)));
            }
        }
    }
}

package org.namecheck.internal.search;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.namecheck.internal.results.FailurePattern;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.target.Outcome;
import org.namecheck.internal.target.Target;

/**
 * What shrinking has shown of one target. One bug breaks many rules, and this spares the later ones most of their runs. On a
 * target that answers one case the same way each time, it changes no result.
 */
public final class Experience {
    private static final int LONGEST_KEPT = 20;
    private static final int MOST_KEPT = 20_000;
    private static final int STEADY = 5;

    private record Confirmed(String component, FailurePattern pattern, Finding.Member member) {}

    private final Map<Case, List<Outcome>> outcomes = new ConcurrentHashMap<>();
    private final List<Confirmed> confirmed = new CopyOnWriteArrayList<>();

    private final AtomicInteger repeated = new AtomicInteger();
    private volatile boolean unsteady;

    Experience() {}

    /** Notes whether a new process gave the wrong reply that the running one had given. */
    void noteNewProcess(boolean agreed) {
        if (agreed) {
            repeated.incrementAndGet();
        } else {
            unsteady = true;
        }
    }

    /** Returns whether new processes have always agreed with the running one, and often enough to take its word. */
    boolean isSteady() {
        return !unsteady && repeated.get() >= STEADY;
    }

    /** Runs a shrinker's candidate, unless it has run before. */
    List<Outcome> run(Target target, Trial candidate) {
        Case one = candidate.toRun();
        if (one.calls().size() > LONGEST_KEPT || one.component().outlivesCases() || candidate.hasThreads()) {
            return target.run(candidate.attempts(true));
        }
        List<Outcome> outcome = outcomes.get(one);
        if (outcome == null) {
            outcome = target.run(List.of(one));
            if (outcome.get(0).breakdown() == null && outcomes.size() < MOST_KEPT) {
                outcomes.put(new Case(one.component(), List.copyOf(one.calls())), outcome);
            }
        }
        return outcome;
    }

    /** Notes a shrunk failure that repeats. */
    void note(Counterexample seen) {
        confirmed.add(of(seen));
    }

    boolean hasShownAny() {
        return !confirmed.isEmpty();
    }

    /** Returns whether a case that repeats has shown the same bug, and would lead their finding. */
    boolean hasShown(Counterexample seen) {
        Confirmed other = of(seen);
        return confirmed.stream()
                .anyMatch(earlier -> earlier.component.equals(other.component)
                        && !other.member.leads(earlier.member)
                        && earlier.pattern.covers(other.pattern));
    }

    private static Confirmed of(Counterexample seen) {
        return new Confirmed(
                seen.rule().component().name(),
                seen.pattern(),
                seen.finding(false).members().get(0));
    }
}

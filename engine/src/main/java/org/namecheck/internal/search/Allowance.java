package org.namecheck.internal.search;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.target.Breakdown;
import org.namecheck.internal.target.Outcome;

/**
 * Bounds what hangs and restarts may cost one target's run. The first few time-outs pay for shrinking, the rest for
 * verdicts. After the last, a rule whose cases use an operation that has hung is inconclusive.
 *
 * <p>Rules that run side by side draw on it in their order, so that each gets what it would get by itself.
 */
public final class Allowance {
    private static final int TOTAL = 60;
    private static final int FOR_SHRINKING = 12;

    /** One to meet a hang, and one to see it again on a fresh process. */
    private static final int FOR_A_VERDICT = 2;

    /** Shrinking with a new process for each candidate is slow, and futile where each process has its own hash seed. */
    private static final List<Integer> SECOND_TRIES = List.of(100, 30, 10);

    private final Set<String> hung;
    private final List<Precedent> breakdowns;
    private final AtomicInteger used;
    private final AtomicInteger secondTries;
    private final CompletableFuture<?> turn;

    Allowance() {
        this(
                ConcurrentHashMap.newKeySet(),
                new CopyOnWriteArrayList<>(),
                new AtomicInteger(),
                new AtomicInteger(),
                CompletableFuture.completedFuture(null));
    }

    private Allowance(
            Set<String> hung,
            List<Precedent> breakdowns,
            AtomicInteger used,
            AtomicInteger secondTries,
            CompletableFuture<?> turn) {
        this.hung = hung;
        this.breakdowns = breakdowns;
        this.used = used;
        this.secondTries = secondTries;
        this.turn = turn;
    }

    /** Returns this allowance for a rule that may draw on it only once the earlier rules have come to that end. */
    Allowance after(CompletableFuture<?> earlier) {
        return new Allowance(hung, breakdowns, used, secondTries, earlier);
    }

    /** Returns the crashes and hangs that earlier rules have shrunk. */
    List<Precedent> breakdowns() {
        turn.join();
        return List.copyOf(breakdowns);
    }

    void remember(Precedent breakdown) {
        turn.join();
        breakdowns.add(breakdown);
    }

    boolean allowsShrinking() {
        turn.join();
        return used.get() < FOR_SHRINKING;
    }

    int restartsForSecondTry() {
        turn.join();
        int earlier = secondTries.getAndIncrement();
        return earlier < SECOND_TRIES.size() ? SECOND_TRIES.get(earlier) : -1;
    }

    /** Counts the time-out that the outcomes have cost, if they have. */
    void charge(List<Outcome> outcomes) {
        Breakdown last = outcomes.get(outcomes.size() - 1).breakdown();
        if (last != null && last.kind() == Failure.Kind.HANG) {
            turn.join();
            used.incrementAndGet();
        }
    }

    void blame(Violation seen) {
        if (seen.kind() == Failure.Kind.HANG) {
            hung.add(seen.trial().toRun().component() + " " + seen.signature().operation());
        }
    }

    /** Returns the first unanswered call whose operation is known to hang, or else the first unanswered call. */
    int suspect(Violation seen) {
        turn.join();
        Case failed = seen.trial().toRun();
        return IntStream.range(Math.max(seen.index(), 0), failed.calls().size())
                .filter(i -> hasHung(failed, failed.calls().get(i).operation().wireName()))
                .findFirst()
                .orElse(seen.index());
    }

    /** Returns why those cases are not to be run, if they are not. */
    Optional<String> refusal(List<Case> cases) {
        // Until then, the rules that are under way cannot spend the rest.
        if (used.get() >= FOR_SHRINKING) {
            turn.join();
        }
        if (used.get() + FOR_A_VERDICT <= TOTAL) {
            return Optional.empty();
        }
        return cases.stream()
                .flatMap(one -> Stream.concat(
                                Stream.of("begin", "end"),
                                one.calls().stream()
                                        .map(call -> call.operation().wireName()))
                        .filter(operation -> hasHung(one, operation)))
                .findFirst()
                .map(operation -> "not run: " + operation + " hangs, and the run's " + TOTAL + " time-outs are spent");
    }

    private boolean hasHung(Case one, String operation) {
        return hung.contains(one.component() + " " + operation);
    }
}

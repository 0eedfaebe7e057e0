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

    /** What all rules have drawn. */
    private static final class Account {
        final Set<String> hung = ConcurrentHashMap.newKeySet();
        final List<Precedent> breakdowns = new CopyOnWriteArrayList<>();
        final AtomicInteger used = new AtomicInteger();
        final AtomicInteger secondTries = new AtomicInteger();
        volatile boolean waits = true;
    }

    private final Account account;
    private final CompletableFuture<?> turn;

    Allowance() {
        this(new Account(), CompletableFuture.completedFuture(null));
    }

    private Allowance(Account account, CompletableFuture<?> turn) {
        this.account = account;
        this.turn = turn;
    }

    /** Returns this allowance for a rule that may draw on it only once the earlier rules have come to that end. */
    Allowance after(CompletableFuture<?> earlier) {
        return new Allowance(account, earlier);
    }

    /** Notes that a hang fails the check. To wait for it again in each rule would take minutes, and change no exit code. */
    void stopWaiting() {
        turn.join();
        account.waits = false;
    }

    /** Returns whether a silent case gets the whole time-out, as far as is known yet. */
    boolean waits() {
        return account.waits;
    }

    /** As {@link #waits}, once the earlier rules have had their say. */
    boolean waitsInTurn() {
        turn.join();
        return waits();
    }

    boolean hasTimedOut() {
        return account.used.get() > 0;
    }

    /** Returns the crashes and hangs that earlier rules have shrunk. */
    List<Precedent> breakdowns() {
        turn.join();
        return List.copyOf(account.breakdowns);
    }

    void remember(Precedent breakdown) {
        turn.join();
        account.breakdowns.add(breakdown);
    }

    boolean allowsShrinking() {
        turn.join();
        return account.used.get() < FOR_SHRINKING;
    }

    int restartsForSecondTry() {
        turn.join();
        int earlier = account.secondTries.getAndIncrement();
        return earlier < SECOND_TRIES.size() ? SECOND_TRIES.get(earlier) : -1;
    }

    /** Counts the time-out that the outcomes have cost, if they have. */
    void charge(List<Outcome> outcomes) {
        if (outcomes.get(outcomes.size() - 1).hung()) {
            turn.join();
            account.used.incrementAndGet();
        }
    }

    void blame(Violation seen) {
        if (seen.kind() == Failure.Kind.HANG) {
            account.hung.add(
                    seen.trial().toRun().component() + " " + seen.signature().operation());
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
        if (account.used.get() >= FOR_SHRINKING) {
            turn.join();
        }
        if (account.used.get() + FOR_A_VERDICT <= TOTAL) {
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
        return account.hung.contains(one.component() + " " + operation);
    }
}

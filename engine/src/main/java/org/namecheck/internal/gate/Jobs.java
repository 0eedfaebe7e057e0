package org.namecheck.internal.gate;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.target.Target;

/**
 * Threads that check rules side by side, each on a target of its own. The first job is the caller's thread. Rules are
 * taken in order, and whatever must not depend on the number of jobs waits for its turn: the end of all earlier rules.
 */
final class Jobs implements AutoCloseable {
    private record Task(Rule rule, CompletableFuture<?> turn, CompletableFuture<?> done) {}

    private final Checker first;
    private final int count;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Target> targets = new ArrayList<>();
    private final List<Task> waiting = new ArrayList<>();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private boolean closed;

    Jobs(Checker first, int count) {
        this.first = first;
        this.count = count;
        targets.add(first.target());
    }

    /**
     * Checks every rule, and returns when all are done.
     *
     * @param inOrder hears of each rule once it and all before it are done
     * @param fewer hears why a job did not start. The others do its work
     */
    void check(List<Rule> rules, BiConsumer<Rule, Checker> check, Consumer<Rule> inOrder, Consumer<String> fewer) {
        CompletableFuture<?> turn = CompletableFuture.completedFuture(null);
        for (Rule rule : rules) {
            Task task = new Task(rule, turn, new CompletableFuture<>());
            waiting.add(task);
            turn = CompletableFuture.allOf(turn, task.done).thenRun(() -> inOrder.accept(rule));
        }
        long shared = rules.stream().filter(this::suitsAnyJob).limit(count).count();
        for (int job = 1; job < shared; job++) {
            threads.execute(() -> {
                try {
                    enlist(first.target().another()).ifPresent(target -> work(target, check));
                } catch (Unavailable e) {
                    fewer.accept("a job is left out, because " + e.getMessage());
                } catch (CancellationException e) {
                    // The work ended before this job's target had started.
                }
            });
        }
        work(first.target(), check);
        await(turn);
    }

    /** Does that with the target of every job, side by side. */
    void withEach(Consumer<Target> action) {
        await(CompletableFuture.allOf(targets().stream()
                .map(target -> CompletableFuture.runAsync(
                        () -> action.accept(target), targets().size() == 1 ? Runnable::run : threads))
                .toArray(CompletableFuture<?>[]::new)));
    }

    synchronized List<Target> targets() {
        return List.copyOf(targets);
    }

    /** Closes the targets that it has started. */
    @Override
    public synchronized void close() {
        closed = true;
        threads.shutdownNow();
        targets.stream().skip(1).forEach(Target::close);
    }

    private synchronized Optional<Target> enlist(Target target) {
        if (closed || waiting.isEmpty()) {
            target.close();
            return Optional.empty();
        }
        targets.add(target);
        return Optional.of(target);
    }

    private void work(Target target, BiConsumer<Rule, Checker> check) {
        for (Optional<Task> next = take(target); next.isPresent(); next = take(target)) {
            Task task = next.get();
            try {
                check.accept(task.rule, first.on(target, task.turn));
                task.done.complete(null);
            } catch (RuntimeException | Error e) {
                abandon(task, e);
            }
        }
    }

    private synchronized Optional<Task> take(Target target) {
        Optional<Task> next = waiting.stream()
                .filter(task -> target.equals(first.target()) || suitsAnyJob(task.rule))
                .findFirst();
        next.ifPresent(waiting::remove);
        return next;
    }

    /** Where state outlives a case, one process must see all cases, or each number of jobs would leave other state. */
    private boolean suitsAnyJob(Rule rule) {
        return !rule.component().outlivesCases()
                && rule.missing(first.target().hello().offer(rule.component())).isEmpty();
    }

    private synchronized void abandon(Task failed, Throwable cause) {
        failure.compareAndSet(null, cause);
        failed.done.completeExceptionally(cause);
        waiting.forEach(task -> task.done.completeExceptionally(cause));
        waiting.clear();
    }

    /** Throws what the first job to fail threw. */
    private void await(CompletableFuture<?> end) {
        try {
            end.join();
        } catch (CompletionException e) {
            Throwable cause = Objects.requireNonNullElse(failure.get(), e.getCause());
            if (cause instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) cause;
        }
    }
}

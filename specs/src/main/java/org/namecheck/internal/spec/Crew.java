package org.namecheck.internal.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Threads that go through prepared rounds in step. They spin between rounds, as waking takes longer than a round. */
public final class Crew {
    /** Where the threads' stacks go when they seem to be stuck, for the thread that waits for them. */
    public static final ThreadLocal<Consumer<String>> LOG = ThreadLocal.withInitial(() -> System.err::print);

    private static final long STUCK_MILLIS = 500;

    /** A thread that is later than this has no core. On a busy machine, to start anew beats waiting for it. */
    private static final long LATE_NANOS = 200_000;

    /** A pause ends after this long, as the others may be waiting for a lock that the paused thread holds. */
    private static final long PAUSE_NANOS = 300_000;

    private static final int CLOSED = 1 << 30;

    /** One run of the threads, on a state of its own. */
    static final class Round {
        final Binding binding;
        final List<List<Call>> threads;
        final Reply[][] replies;

        /** How often each thread has called back. */
        final int[] callbacks;

        private int pausing = -1;
        private int pauseAt;
        private volatile boolean othersMayStart;
        private final AtomicInteger started = new AtomicInteger();
        private final AtomicInteger ended = new AtomicInteger();

        Round(Binding binding, List<List<Call>> threads) {
            this.binding = binding;
            this.threads = threads;
            this.replies = new Reply[threads.size()][];
            this.callbacks = new int[threads.size()];
        }

        /** Has that thread go first, and stop in that one of its callbacks, from 0, while the others run. */
        void pause(int thread, int callback) {
            pausing = thread;
            pauseAt = callback;
        }
    }

    private final List<Round> rounds;
    private final boolean patient;
    private final int size;

    /** Some crews wait ten times as long, in case threads are slow to start on this system. */
    private final long lateNanos = LATE_NANOS * (ThreadLocalRandom.current().nextInt(10) == 0 ? 10 : 1);

    /** How many times a thread has come to the start of a round, and {@link #CLOSED} once no more are to start. */
    private final AtomicInteger arrivals = new AtomicInteger();

    private final AtomicInteger running;
    private final CompletableFuture<Boolean> done = new CompletableFuture<>();

    private Crew(List<Round> rounds, boolean patient) {
        this.rounds = rounds;
        this.patient = patient;
        this.size = rounds.get(0).threads.size();
        this.running = new AtomicInteger(size);
    }

    /** Runs all the rounds, however long the threads must wait for each other. */
    static void runAll(List<Round> rounds) {
        if (!rounds.isEmpty() && !rounds.get(0).threads.isEmpty()) {
            new Crew(rounds, true).run();
        }
    }

    /** Runs rounds for as long as each thread has a core, and returns how many. New threads may be luckier. */
    static int runWhileTogether(List<Round> rounds) {
        return new Crew(rounds, false).run();
    }

    /** Is told whenever the target calls our code, where a thread can be paused. */
    public static void calledBack() {
        if (Thread.currentThread() instanceof Runner runner) {
            runner.calledBack();
        }
    }

    private int run() {
        List<Runner> runners = IntStream.range(0, size).mapToObj(Runner::new).toList();
        runners.forEach(Thread::start);
        try {
            try {
                done.get(STUCK_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                runners.stream().filter(Thread::isAlive).map(Runner::stack).forEach(LOG.get());
                done.get();
            }
            return (arrivals.get() & ~CLOSED) / size;
        } catch (ExecutionException e) {
            // An exception became a reply on its own thread, so this is a crash.
            throw e.getCause() instanceof Error crash ? crash : new AssertionError(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            done.cancel(false);
            runners.forEach(Thread::interrupt);
            throw new CancellationException();
        }
    }

    /** Waits for the others at the start of that round, and returns whether it is to be run. All get one answer. */
    private boolean meet(int round) {
        int all = (round + 1) * size;
        arrivals.updateAndGet(count -> count < CLOSED ? count + 1 : count);
        if (patient) {
            await(() -> arrivals.get() >= all);
            return !done.isDone();
        }
        long start = 0;
        for (int spins = 1; arrivals.get() < all; spins++) {
            if (spins % 1024 == 0) {
                start = start == 0 ? System.nanoTime() : start;
                if (System.nanoTime() - start > lateNanos) {
                    arrivals.updateAndGet(count -> count | CLOSED);
                }
            }
        }
        return (arrivals.get() & ~CLOSED) >= all;
    }

    /** Sleeps between looks, since the awaited thread may need this core. */
    private void await(BooleanSupplier condition) {
        for (int spins = 0; !condition.getAsBoolean() && !done.isDone(); spins++) {
            if (spins > 1000) {
                LockSupport.parkNanos(1);
            }
        }
    }

    private final class Runner extends Thread {
        private final int index;
        private final SplittableRandom random = new SplittableRandom();
        private Round round = rounds.get(0);
        private int callbacks;

        Runner(int index) {
            super("thread " + (index + 1));
            this.index = index;
            // One that hangs cannot be stopped, and must not keep the JVM alive.
            setDaemon(true);
        }

        @Override
        public void run() {
            try {
                for (int i = 0; i < rounds.size() && meet(i); i++) {
                    round = rounds.get(i);
                    if (round.pausing < 0) {
                        stagger();
                        perform();
                    } else {
                        performAroundPause();
                    }
                }
                if (running.decrementAndGet() == 0) {
                    done.complete(true);
                }
            } catch (Throwable crash) {
                // The others are not waited for: they may be waiting for a lock that this one holds.
                done.completeExceptionally(crash);
            }
        }

        /** Waits for up to about a microsecond, so that each round lines the threads up in another way. */
        private void stagger() {
            for (int spins = random.nextInt(1 << random.nextInt(12)); spins > 0 && !round.othersMayStart; ) {
                spins--;
            }
        }

        private void perform() {
            List<Call> calls = round.threads.get(index);
            Reply[] replies = new Reply[calls.size()];
            callbacks = 0;
            for (int i = 0; i < replies.length; i++) {
                replies[i] = round.binding.reply(calls.get(i));
            }
            round.replies[index] = replies;
            round.callbacks[index] = callbacks;
        }

        private void performAroundPause() {
            if (round.pausing != index) {
                await(() -> round.othersMayStart);
                round.started.incrementAndGet();
            }
            perform();
            round.ended.incrementAndGet();
            round.othersMayStart = true;
        }

        private void calledBack() {
            if (callbacks++ == round.pauseAt && round.pausing == index) {
                round.othersMayStart = true;
                await(() -> round.started.get() == size - 1);
                long start = System.nanoTime();
                await(() -> round.ended.get() == size - 1 || System.nanoTime() - start > PAUSE_NANOS);
            }
        }

        /** Only the end of an adapter's log is shown, so the frames of the harness are left out. */
        private String stack() {
            List<String> lines = new ArrayList<>(List.of(getName() + " is " + getState()));
            Stream.of(getStackTrace())
                    .filter(frame -> !frame.getClassName().startsWith(Crew.class.getPackageName()))
                    .limit(8)
                    .forEach(frame -> lines.add("\tat " + frame));
            return String.join("\n", lines) + "\n";
        }
    }
}

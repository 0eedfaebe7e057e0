package org.namecheck.internal.adapters.map;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Tries things on maps that may be broken in any way. Once a few trials have not ended no other is made, so that the
 * offer is soon ready and a rule can show the bug. One is not enough: a trial may do what {@link java.util.Map} leaves
 * undefined, such as a change during a walk.
 */
final class Probe {
    /** A trial takes milliseconds, and gets five seconds. Waits are counted, so a machine that stalls uses up only one. */
    private static final int WAITS = 100;

    private static final int WAIT_MILLIS = 50;

    /** By then the map's classes are loaded. */
    private static final int WAITS_AFTER_A_HANG = 20;

    private static final int MOST_HANGS = 3;

    /**
     * How a trial went.
     *
     * @param made false if it was left out
     * @param passed whether it returned true
     */
    record Result(boolean made, boolean passed, @Nullable Throwable thrown) {
        /** For a trial that was {@link #running}. */
        boolean hung() {
            return made && !passed && thrown == null;
        }

        /** Returns whether it threw what {@link java.util.Map} names for a key or value that may not be stored. */
        boolean wasIneligible() {
            return thrown instanceof ClassCastException || thrown instanceof IllegalArgumentException;
        }

        boolean wasUnsupported() {
            return thrown instanceof UnsupportedOperationException;
        }
    }

    /** Past the first trial, which may load a whole library, one that takes this much CPU time is in an endless loop. */
    private static final Duration SPINNING = Duration.ofSeconds(1);

    private int hangs;
    private boolean warm;

    Result of(BooleanSupplier trial) {
        if (hangs >= MOST_HANGS) {
            return new Result(false, false, null);
        }
        FutureTask<Boolean> task = new FutureTask<>(trial::getAsBoolean);
        Thread thread = new Thread(task, "map probe");
        thread.setDaemon(true);
        thread.start();
        try {
            for (int waits = hangs == 0 ? WAITS : WAITS_AFTER_A_HANG; waits > 0; waits--) {
                thread.join(WAIT_MILLIS);
                if (task.isDone() || (warm && spins(thread))) {
                    break;
                }
            }
            warm = true;
            boolean ended = task.isDone();
            hangs += ended ? 0 : 1;
            return new Result(true, ended && task.get(), null);
        } catch (ExecutionException e) {
            return new Result(true, false, e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** Makes a trial of which only the exception, if any, is of interest. */
    Result running(Runnable trial) {
        return of(() -> {
            trial.run();
            return true;
        });
    }

    @SuppressWarnings("deprecation") // Its successor is not in Java 17.
    private static boolean spins(Thread thread) {
        return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) > SPINNING.toNanos();
    }

    void stop() {
        hangs = MOST_HANGS;
    }
}

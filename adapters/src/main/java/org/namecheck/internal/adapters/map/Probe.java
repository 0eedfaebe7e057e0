package org.namecheck.internal.adapters.map;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Tries things on maps that may be broken in any way. Once a trial has not ended no other is made, so that the offer is
 * soon ready and a rule can show the bug.
 */
final class Probe {
    /** A trial takes milliseconds, and gets five seconds. Waits are counted, so a machine that stalls uses up only one. */
    private static final int WAITS = 100;

    private static final int WAIT_MILLIS = 50;

    /**
     * How a trial went.
     *
     * @param made false if it was left out
     * @param passed whether it returned true
     */
    record Result(boolean made, boolean passed, @Nullable Throwable thrown) {
        /** Returns whether it threw what {@link java.util.Map} names for a key or value that may not be stored. */
        boolean wasIneligible() {
            return thrown instanceof ClassCastException || thrown instanceof IllegalArgumentException;
        }

        boolean wasUnsupported() {
            return thrown instanceof UnsupportedOperationException;
        }
    }

    private boolean stopped;

    Result of(BooleanSupplier trial) {
        if (stopped) {
            return new Result(false, false, null);
        }
        FutureTask<Boolean> task = new FutureTask<>(trial::getAsBoolean);
        Thread thread = new Thread(task, "map probe");
        thread.setDaemon(true);
        thread.start();
        try {
            for (int waits = 0; waits < WAITS && !task.isDone(); waits++) {
                thread.join(WAIT_MILLIS);
            }
            stopped = !task.isDone();
            return new Result(true, !stopped && task.get(), null);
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

    void stop() {
        stopped = true;
    }
}

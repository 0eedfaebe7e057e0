package org.namecheck.internal.reference.embedding.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.namecheck.api.Refusal;

/**
 * The Java threads of one case. Ruby code never runs on the caller's thread, whose stack is of unknown size, and which
 * must stay free to give up.
 */
public final class Host implements AutoCloseable {
    /** Several times what {@link Calls#stackCheck} lets a program use. Pages that are not touched cost nothing. */
    private static final long STACK_BYTES = 64 << 20;

    private final List<Thread> started = new ArrayList<>();
    private final ExecutorService main = Executors.newSingleThreadExecutor(this::newThread);

    /** Does the work on Ruby's main thread. If the caller is interrupted, the interpreter is closed. */
    public <T> T run(Supplier<T> work) {
        try {
            return main.submit(work::get).get();
        } catch (InterruptedException e) {
            close();
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted while Ruby code ran");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new Refusal("crashed", "" + e.getCause());
        }
    }

    /** Starts the Java thread of a Ruby thread. */
    synchronized void start(Runnable body) {
        if (main.isShutdown()) {
            throw new CancellationException();
        }
        newThread(body).start();
    }

    /** Abandons whatever runs or sleeps, and returns when every thread has ended. */
    @Override
    public void close() {
        main.shutdownNow();
        boolean interrupted = false;
        for (Thread thread : threads()) {
            thread.interrupt();
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized List<Thread> threads() {
        return List.copyOf(started);
    }

    private synchronized Thread newThread(Runnable body) {
        started.removeIf(thread -> thread.getState() == Thread.State.TERMINATED);
        Thread thread = new Thread(null, body, "namecheck-ruby", STACK_BYTES);
        thread.setDaemon(true);
        started.add(thread);
        return thread;
    }
}

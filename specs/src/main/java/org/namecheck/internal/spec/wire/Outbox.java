package org.namecheck.internal.spec.wire;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/**
 * Gathers replies, since a write for each costs more than most calls do. None waits longer than a moment, so the harness
 * still sees which call hangs.
 */
final class Outbox extends BufferedOutputStream {
    private static final long MOMENT_MILLIS = 10;

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "namecheck-outbox");
        thread.setDaemon(true);
        return thread;
    });

    @SuppressWarnings("FutureReturnValueIgnored") // The thread that serves meets a broken pipe too.
    Outbox(OutputStream out) {
        super(out);
        timer.scheduleWithFixedDelay(this::send, MOMENT_MILLIS, MOMENT_MILLIS, MILLISECONDS);
    }

    /** Leaves the bytes for {@link #send}. */
    @Override
    public void flush() {}

    void send() {
        try {
            super.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        timer.shutdown();
        send();
        super.close();
    }
}

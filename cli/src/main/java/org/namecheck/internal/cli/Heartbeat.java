package org.namecheck.internal.cli;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Says every ten seconds what a check is doing, so that a slow target is not taken for a dead one. */
final class Heartbeat implements AutoCloseable {
    private static final Duration PERIOD = Duration.ofSeconds(10);

    private final Terminal terminal;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private volatile String work = "";
    private String lastWork = "";
    private boolean advised;
    private volatile boolean isLong;

    Heartbeat(Terminal terminal) {
        this(terminal, PERIOD);
    }

    Heartbeat(Terminal terminal, Duration period) {
        this.terminal = terminal;
        var unused =
                timer.scheduleWithFixedDelay(this::beat, period.toMillis(), period.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Takes words on the work, and whether a limit on the length of a case would shorten it. */
    void doing(String what, boolean longCases) {
        isLong = longCases;
        work = what;
        terminal.progress("  " + what);
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }

    private void beat() {
        String now = work;
        if (!now.isEmpty()) {
            terminal.aside("  " + now);
        }
        if (now.equals(lastWork) && isLong && !advised) {
            advised = true;
            terminal.aside(
                    "  This rule's cases are long. To cut them on every machine alike, add --limit calls=10000.");
        }
        lastWork = now;
    }
}

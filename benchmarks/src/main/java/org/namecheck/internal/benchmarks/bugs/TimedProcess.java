package org.namecheck.internal.benchmarks.bugs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.namecheck.internal.spec.wire.Launch;

/** A process whose lines on stdout are timed from its start. */
final class TimedProcess implements AutoCloseable {
    record Line(double seconds, String text) {}

    private final long start = System.nanoTime();
    private final Path log;
    private final Process process;
    private volatile boolean stopped;

    /** Starts the process, with its stderr going to the log. */
    TimedProcess(Launch launch, Path log) throws IOException {
        this.log = log;
        this.process =
                new ProcessBuilder(launch.command()).redirectError(log.toFile()).start();
    }

    /** Reads on. If the reader is not done within the limit, the process is stopped, which ends the lines. */
    <T> T read(Duration limit, Function<Stream<Line>, T> reader) {
        var alarm = CompletableFuture.runAsync(
                this::close, CompletableFuture.delayedExecutor(limit.toNanos(), NANOSECONDS));
        try {
            return reader.apply(process.inputReader(UTF_8)
                    .lines()
                    .map(text -> new Line((System.nanoTime() - start) / 1e9, text)));
        } finally {
            alarm.cancel(false);
        }
    }

    /** For when the lines have ended: a tool that broke down must not pass for one that found nothing. */
    void requireCleanEnd() throws InterruptedException {
        requireEndWithAtMost(0);
    }

    /** Returns when it printed such a line. If it ends without one, its status may be that or less. */
    Optional<Double> secondsUntil(Predicate<String> wanted, Duration limit, int status) throws InterruptedException {
        Optional<Line> found = read(
                limit, lines -> lines.filter(line -> wanted.test(line.text())).findFirst());
        if (found.isEmpty()) {
            requireEndWithAtMost(status);
        }
        return found.map(Line::seconds);
    }

    private void requireEndWithAtMost(int status) throws InterruptedException {
        if (process.waitFor() > status && !stopped) {
            throw new IllegalStateException("a process ended with status " + process.exitValue() + "; see " + log);
        }
    }

    /** Stops the process, and the adapters that it started. */
    @Override
    public void close() {
        stopped = true;
        List<ProcessHandle> adapters = process.descendants().toList();
        process.toHandle().destroyForcibly();
        adapters.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }
}

package org.namecheck.internal.target;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.spec.wire.Launch;

/** An adapter's process, with everything that it starts. None of it outlives {@link #kill} or this JVM. */
final class AdapterProcess {
    private static final Set<AdapterProcess> RUNNING = ConcurrentHashMap.newKeySet();

    /**
     * In a session of its own, the adapter and its orphans can be killed as one group, and Ctrl-C at the terminal does
     * not reach it and pass for a crash. Without {@code setsid}, as on macOS, only its descendants can be found.
     */
    static final Path SETSID = Path.of("/usr/bin/setsid");

    private static final Map<Integer, String> SIGNALS =
            Map.of(4, "SIGILL", 7, "SIGBUS", 6, "SIGABRT", 8, "SIGFPE", 9, "SIGKILL", 11, "SIGSEGV", 15, "SIGTERM");

    /** AddressSanitizer ends its report with a map of memory, which would push the cause out of the lines shown. */
    private static final Pattern SHADOW_MAP =
            Pattern.compile("(?s)Shadow bytes around the buggy address:.{0,4000}?(?===\\d+==ABORTING)");

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(AdapterProcess::killAll));
    }

    private static final Reaper REAPER = new Reaper();
    private static boolean shuttingDown;

    private final boolean ownGroup = Files.isExecutable(SETSID);
    private final Process process;
    private final Set<ProcessHandle> descendants = new HashSet<>();
    private final LogTail log = new LogTail();
    private final Future<?> logReader;

    AdapterProcess(Launch launch, ExecutorService workers) {
        ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(launch.command()));
        if (ownGroup) {
            builder.command().add(0, SETSID.toString());
        }
        synchronized (RUNNING) {
            if (shuttingDown) {
                throw new Unavailable("the run was interrupted");
            }
            try {
                process = builder.start();
            } catch (IOException e) {
                throw new Unavailable("the adapter did not start: " + e.getMessage());
            }
            RUNNING.add(this);
            tellReaper();
        }
        logReader = workers.submit(() -> process.getErrorStream().transferTo(log));
    }

    OutputStream stdin() {
        return process.getOutputStream();
    }

    InputStream stdout() {
        return process.getInputStream();
    }

    /** Returns the end of what the adapter has logged. */
    String stderr() {
        try {
            // Its last words may still be on their way.
            logReader.get(process.isAlive() ? 0 : 500, TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException e) {
            // What has arrived will do.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return SHADOW_MAP.matcher(log.toString()).replaceAll("");
    }

    OptionalInt status() {
        return process.isAlive() ? OptionalInt.empty() : OptionalInt.of(process.exitValue());
    }

    /** Returns how the adapter ended, if it has. */
    Optional<String> ending() {
        if (process.isAlive()) {
            return Optional.empty();
        }
        String signal = SIGNALS.get(process.exitValue() - 128);
        return Optional.of(
                "the adapter exited with status " + process.exitValue() + (signal == null ? "" : " (" + signal + ")"));
    }

    void awaitExit(Duration patience) {
        await(process, patience);
    }

    /** Remembers what the adapter has started so far. Once it has exited, they can no longer be found through it. */
    synchronized void noteDescendants() {
        process.descendants().forEach(descendants::add);
    }

    void kill() {
        killTree();
        synchronized (RUNNING) {
            if (RUNNING.remove(this)) {
                tellReaper();
            }
        }
    }

    private void tellReaper() {
        if (ownGroup) {
            REAPER.guard(RUNNING.stream().map(adapter -> adapter.process.pid()).toList());
        }
    }

    private synchronized void killTree() {
        if (!RUNNING.contains(this)) {
            return;
        }
        noteDescendants();
        if (ownGroup) {
            killGroup();
        }
        // Through the handle, because Process.destroy would wait for a writer that is blocked on the pipe.
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        await(process, Duration.ofSeconds(2));
    }

    private static void killAll() {
        synchronized (RUNNING) {
            shuttingDown = true;
            RUNNING.forEach(AdapterProcess::kill);
        }
    }

    private void killGroup() {
        try {
            Process kill = new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + process.pid())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            await(kill, Duration.ofSeconds(2));
        } catch (IOException e) {
            // The descendants are still killed one by one.
        }
    }

    private static void await(Process process, Duration patience) {
        try {
            process.waitFor(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

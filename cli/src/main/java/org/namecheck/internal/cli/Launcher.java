package org.namecheck.internal.cli;

import java.util.Optional;

/** This JVM's side of the {@code namecheck} script, which waits for it in order to tell its failures from a verdict. */
final class Launcher {
    private static final Optional<Long> PID = Optional.ofNullable(Long.getLong("namecheck.launcher"));

    /** What the script turns into {@link Exit#FAILED}. It takes a plain 1 for the JVM's own failure. */
    private static final int VIOLATION = 101;

    private Launcher() {}

    /** Makes this JVM die with the script, which cannot pass SIGKILL on. */
    @SuppressWarnings("FutureReturnValueIgnored") // After a halt there is nothing to look at.
    static void follow() {
        PID.flatMap(ProcessHandle::of)
                .ifPresent(script ->
                        script.onExit().thenRun(() -> Runtime.getRuntime().halt(Exit.NO_VERDICT)));
    }

    /** Returns the status with which the JVM must end, for the user to see that exit code. */
    static int status(int exit) {
        return exit == Exit.FAILED && PID.isPresent() ? VIOLATION : exit;
    }
}

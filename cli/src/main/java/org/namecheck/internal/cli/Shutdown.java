package org.namecheck.internal.cli;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.target.BadEnd;
import org.namecheck.internal.target.Outcome;
import org.namecheck.internal.target.Target;

/**
 * Ctrl-C and SIGTERM. The JVM then runs its hooks while the check goes on, and one of them kills the adapters. Whatever
 * a target does after that is our doing, and must not become a verdict. The exit code is the JVM's: 130 or 143.
 */
final class Shutdown implements AutoCloseable {
    private static final Thread NO_HOOK = new Thread(() -> {});

    private final Thread hook;

    /** Has that run if the JVM is stopped before {@link #close}. */
    Shutdown(Runnable lastAct) {
        hook = new Thread(lastAct, "keep-results");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Throws {@link CancellationException} if the JVM is stopping. */
    static void check() {
        // Hooks start in any order, so a flag set by ours could come too late. The list is closed before any starts.
        if (!remove(NO_HOOK)) {
            throw new CancellationException();
        }
    }

    /** Returns a target that gives no outcome once the JVM is stopping. */
    static Target guarding(Target target) {
        return new Target() {
            @Override
            public Hello hello() {
                return target.hello();
            }

            @Override
            public Target another() {
                return guarding(guarded(target::another));
            }

            @Override
            public Optional<Target> impatient() {
                return guarded(target::impatient).map(Shutdown::guarding);
            }

            @Override
            public List<Outcome> run(List<Case> cases) {
                return guarded(() -> target.run(cases));
            }

            @Override
            public List<Outcome> runFresh(List<Case> cases) {
                return guarded(() -> target.runFresh(cases));
            }

            @Override
            public Optional<BadEnd> finish() {
                return guarded(target::finish);
            }

            @Override
            public void close() {
                target.close();
            }
        };
    }

    /** Does that, unless the JVM is stopping, and drops its result or failure if the JVM began to meanwhile. */
    static <T> T guarded(Supplier<T> action) {
        check();
        try {
            return action.get();
        } finally {
            check();
        }
    }

    @Override
    public void close() {
        remove(hook);
    }

    /** Returns false if it is too late. */
    private static boolean remove(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
            return true;
        } catch (IllegalStateException stopping) {
            return false;
        }
    }
}

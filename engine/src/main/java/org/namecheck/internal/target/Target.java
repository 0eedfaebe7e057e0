package org.namecheck.internal.target;

import java.util.List;
import java.util.Optional;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.wire.Hello;

/** Runs cases. It outlives a crash or a hang of what it runs, and starts that again. */
public interface Target extends AutoCloseable {
    Hello hello();

    /** Starts a second target like this one, which shares no process with it, or throws {@link Unavailable}. */
    Target another();

    /**
     * Returns a view of this target that gives up on a silent case after a small part of the time-out, if a case that hangs
     * can be killed. Such a silence is a guess, and never a verdict. The view need not be closed.
     */
    default Optional<Target> impatient() {
        return Optional.empty();
    }

    /**
     * Runs the cases in order, and stops after the first that breaks down.
     *
     * @throws Unavailable if the implementation cannot be started again
     */
    List<Outcome> run(List<Case> cases);

    /** As {@link #run}, where no earlier case can have left a trace. A process that ends badly is the last case's breakdown. */
    List<Outcome> runFresh(List<Case> cases);

    /** Lets the process that {@link #run} uses come to its end, and returns what was wrong with that. */
    default Optional<BadEnd> finish() {
        return Optional.empty();
    }

    @Override
    void close();
}

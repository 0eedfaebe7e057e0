package org.namecheck.internal.reference.embedding.runtime;

/**
 * The interpreter cannot go on as real Ruby would: the program has left the subset or passed a limit. No {@code rescue}
 * or {@code ensure} sees it, since a program that carried on could give a wrong answer.
 */
public final class Abort extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The name of the error's class, as the host is told it. */
    public final String raised;

    Abort(String raised, String message) {
        super(message, null, false, false);
        this.raised = raised;
    }

    static Abort exhausted(String message) {
        return new Abort("NoMemoryError", message);
    }
}

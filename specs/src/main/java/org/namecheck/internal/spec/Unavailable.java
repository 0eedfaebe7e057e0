package org.namecheck.internal.spec;

/** A target cannot be started. The message says why and what to do, and the command ends with exit code 3. */
public final class Unavailable extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Unavailable(String message) {
        super(message);
    }
}

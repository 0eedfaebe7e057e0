package org.namecheck.internal.spec;

/** A piece of text or a value is not what the protocol asks for. The catcher knows where it came from. */
public final class Malformed extends Exception {
    private static final long serialVersionUID = 1;

    public Malformed(String cause) {
        super(cause, null, false, false);
    }

    /** Returns what is wrong, as a phrase. */
    public String reason() {
        return String.valueOf(getMessage());
    }
}

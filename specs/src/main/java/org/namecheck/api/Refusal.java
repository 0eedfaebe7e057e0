package org.namecheck.api;

/** An operation's error reply, such as {@code unbound}. It is an answer, not a crash. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The error's kind. */
    private final String kind;

    /** Makes the error of that kind. Each operation's documentation lists its kinds. */
    public Refusal(String kind) {
        this(kind, "");
    }

    /** Makes the error of that kind, with a message that reports show and rules ignore. */
    public Refusal(String kind, String message) {
        super(message, null, false, false);
        this.kind = kind;
    }

    /** Returns the error's kind. */
    public String kind() {
        return kind;
    }

    static Refusal unsupported() {
        return new Refusal("unsupported");
    }
}

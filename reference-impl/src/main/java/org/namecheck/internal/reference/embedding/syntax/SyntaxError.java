package org.namecheck.internal.reference.embedding.syntax;

import static java.util.Objects.requireNonNull;

/** Source that is not Ruby, or is Ruby that this interpreter does not know. The message names the line. */
public final class SyntaxError extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final String OUTSIDE = " is outside the subset";

    SyntaxError(int line, String problem) {
        super("line " + line + ": " + problem, null, false, false);
    }

    /** Returns the error for a construct that real Ruby may well accept. */
    public static SyntaxError outside(int line, String construct) {
        return new SyntaxError(line, construct + OUTSIDE);
    }

    /** Returns whether the fault may lie with the subset, not with the source. */
    public boolean isOutsideSubset() {
        return getMessage().endsWith(OUTSIDE);
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}

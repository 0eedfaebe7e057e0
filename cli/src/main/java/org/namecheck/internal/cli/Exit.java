package org.namecheck.internal.cli;

import org.namecheck.internal.results.Conclusion;

/** The exit codes, which are a contract. */
final class Exit {
    static final int OK = 0;

    /** A violation, a difference, a regression or a stale baseline. It outranks {@link #NO_VERDICT}. */
    static final int FAILED = 1;

    static final int USAGE = 2;
    static final int NO_VERDICT = 3;

    private Exit() {}

    static int of(Conclusion conclusion) {
        return of(conclusion == Conclusion.FAILED, conclusion == Conclusion.NO_VERDICT);
    }

    static int of(boolean failed, boolean noVerdict) {
        if (failed) {
            return FAILED;
        }
        return noVerdict ? NO_VERDICT : OK;
    }
}

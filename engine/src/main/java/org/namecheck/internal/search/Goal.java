package org.namecheck.internal.search;

import org.namecheck.internal.rules.Rule;

/** How far a search goes once a case has failed. A failure that a baseline accepts is always passed over. */
public enum Goal {
    /** No further. */
    FIRST_FAILURE,
    /** On behind a wrong reply, for as long as that is cheap. */
    FINDINGS,
    /** On behind any failure, to make a baseline. */
    EVERY_FAILURE;

    /** An update looks further than a check, so that a check with another seed seldom meets an old bug in a new way. */
    int rounds(Rule rule) {
        if (this != EVERY_FAILURE) {
            return 1;
        }
        return rule.isLong() ? 3 : 8;
    }
}

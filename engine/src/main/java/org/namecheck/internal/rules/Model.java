package org.namecheck.internal.rules;

import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Limit;

/** The state of one case as the spec sees it. A model never sees the reference. */
public interface Model {
    /**
     * Performs the call and returns what the target should reply.
     *
     * @throws Undefined if the spec does not define the call here, as with a handle that was never made. The state
     *     must then be as it was, because the call is dropped and the case goes on
     */
    Expected apply(Call call);

    /** Returns whether the handle that a call of {@code tidy} names is there. That call is never applied. */
    default boolean mayTidy(Call call) {
        return true;
    }

    /**
     * Returns the size that the call would bring about, such as the entries of its table, and changes nothing. It may
     * be too high but never too low, and is 0 if the call adds nothing. The strings in a call are measured elsewhere.
     *
     * @throws Undefined only where {@link #apply} would
     */
    default long sizeAfter(Call call, Limit limit) {
        return 0;
    }
}

package org.namecheck.internal.repro;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;

/**
 * A call, and what a program asserts of its reply. Every implementation that the rule accepts passes it.
 *
 * @param line where the call stands in its file
 * @param value what the reply is compared with
 */
record Assertion(int line, Call call, Kind kind, @Nullable Object value) {
    enum Kind {
        /** Only that the call returns. */
        NONE,
        EQUAL,
        /** The same items in any order. */
        UNORDERED,
        /** Anything but this wrong reply: what is left when the right ones are too many to write. */
        NOT,
        /** Of threads: in many runs, never these replies together. */
        OUTCOME,
        /** Any error. */
        ERROR,
        /** An error of this kind, where one of another kind was received. */
        ERROR_KIND;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }
}

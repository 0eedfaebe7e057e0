package org.namecheck.internal.results;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How a counterexample fails.
 *
 * @param operation the name of the operation that failed; {@code begin} and {@code end} can, too
 * @param line the line of that operation in the counterexample, from 1
 * @param expected one right reply in transcript notation, or empty
 * @param received the wrong reply, or what happened in its place
 * @param explanation plain text of any number of lines, or empty
 * @param stderr the end of what the target logged
 * @param repeats whether the counterexample failed again on a fresh target; null if no time-out was left to try
 * @param minimal false if shrinking stopped at its allowance
 * @param shrinkRuns how many cases were run to shrink and confirm it
 * @param breaks the rule whose statement the counterexample contradicts, if it has shrunk out of its own
 */
public record Failure(
        Kind kind,
        String operation,
        int line,
        String expected,
        String received,
        String explanation,
        @Nullable Diagram diagram,
        String stderr,
        @Nullable Boolean repeats,
        boolean minimal,
        long shrinkRuns,
        @Nullable String breaks) {
    public Failure {
        Fields.required("kind", kind);
        Fields.required("operation", operation);
        expected = Fields.orEmpty(expected);
        received = Fields.orEmpty(received);
        explanation = Fields.orEmpty(explanation);
        stderr = Fields.orEmpty(stderr);
    }

    /** Returns the words that go before the statement of the rule that it breaks, if that is not its own. */
    public String shownUnder() {
        return breaks == null ? "" : "Shrunk, the case is about " + breaks + ": ";
    }

    public enum Kind {
        WRONG_REPLY,
        CRASH,
        HANG;

        /** Returns the kind that {@link #toString} spells so. */
        public static Kind named(String words) {
            return valueOf(words.replaceAll("\\s+", "_").toUpperCase(Locale.ROOT));
        }

        /** Returns the word that introduces {@link Failure#received}. */
        public String label() {
            return this == WRONG_REPLY ? "received" : toString();
        }

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }
}

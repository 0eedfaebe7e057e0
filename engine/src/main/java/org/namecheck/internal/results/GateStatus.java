package org.namecheck.internal.results;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/**
 * How a rule stands against the baseline. A rule can have several, such as a known failure and a new violation, and a
 * stale entry can name a rule that has no verdict.
 *
 * @param detail one line of plain text, such as {@code wrong reply at delete} or {@code needs shift}
 * @param reason what people wrote in the baseline's entry, or empty
 */
public record GateStatus(String rule, Kind kind, String detail, String reason) {
    /** Stands for the rule in the stale entry of a baseline that names none of the targets. */
    public static final String WHOLE_FILE = "baseline";

    public GateStatus {
        Fields.required("rule", rule);
        Fields.required("kind", kind);
        detail = Fields.orEmpty(detail);
        reason = Fields.orEmpty(reason);
    }

    public enum Kind {
        /** It fails as the baseline says. Cases that meet this failure end there, so the rule guards less. */
        KNOWN_FAILURE,
        NEW_VIOLATION,
        /** The baseline lists the rule as supported, and the target no longer has what it needs. */
        LOST_SUPPORT,
        /** The entry's saved case now passes, or its rule does not exist. */
        STALE_ENTRY;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** Returns whether this fails the gate. */
    public boolean fails() {
        return kind != Kind.KNOWN_FAILURE;
    }
}

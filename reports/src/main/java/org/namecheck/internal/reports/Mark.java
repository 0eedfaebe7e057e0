package org.namecheck.internal.reports;

import java.util.Locale;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.results.RuleResult;

/** What a reader is told of one rule on one target: its status, as the baseline qualifies it. Worst first. */
enum Mark {
    VIOLATED("✕", "The rule fails, and no baseline accepts that."),
    LOST_SUPPORT("↓", "The baseline lists the rule as supported, and the target no longer has what it needs."),
    STALE_ENTRY("!", "The baseline lists a failure that is gone. An update of the baseline drops the entry."),
    INCONCLUSIVE("?", "The run gave too little evidence for a verdict."),
    KNOWN_FAILURE(
            "⚑",
            "It fails as the baseline says. Cases end where they meet that failure, so the rule guards less than one that holds."),
    HOLDS("✓", "No case that was run broke the rule. That is evidence, not proof."),
    UNSUPPORTED("–", "Not checked: the target lacks something that the rule needs. This is not a pass."),
    DOES_NOT_APPLY("∅", "Not checked: the rule is one system's policy, and the target says that it has another.");

    private final String sign;
    private final String meaning;

    Mark(String sign, String meaning) {
        this.sign = sign;
        this.meaning = meaning;
    }

    static Mark of(GateStatus.Kind kind) {
        return switch (kind) {
            case KNOWN_FAILURE -> KNOWN_FAILURE;
            case NEW_VIOLATION -> VIOLATED;
            case LOST_SUPPORT -> LOST_SUPPORT;
            case STALE_ENTRY -> STALE_ENTRY;
        };
    }

    static Mark of(RuleResult result) {
        return switch (result.status()) {
            case HOLDS -> HOLDS;
            case VIOLATED -> VIOLATED;
            case UNSUPPORTED -> result.note() == null ? UNSUPPORTED : DOES_NOT_APPLY;
            case INCONCLUSIVE -> INCONCLUSIVE;
        };
    }

    /** Returns a sign that tells it from the others without colour. */
    String sign() {
        return sign;
    }

    String meaning() {
        return meaning;
    }

    /** Returns its class in the style sheet. */
    String style() {
        return toString().replace(' ', '-');
    }

    /** Returns whether it keeps a run from passing. */
    boolean needsAttention() {
        return compareTo(KNOWN_FAILURE) < 0;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}

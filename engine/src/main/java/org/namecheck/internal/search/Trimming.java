package org.namecheck.internal.search;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.Limit;
import org.namecheck.internal.spec.Limits;

/** What a target's limits have taken from the cases of one rule. */
final class Trimming {
    private final Rule rule;
    private final Limits limits;
    private final Set<Limit> causes = EnumSet.noneOf(Limit.class);
    private long trimmed;
    private long spoilt;

    Trimming(Rule rule, Limits limits) {
        this.rule = rule;
        this.limits = limits;
    }

    /** A long case is about its size, so what is left of it is run and judged, but proves nothing. */
    boolean isEvidence(Trial trial) {
        return trial.meetsPrecondition()
                && !(rule.isLong()
                        && (trial.trimmedBy().contains(Limit.CALLS)
                                || trial.trimmedBy().contains(Limit.ENTRIES)));
    }

    void note(Trial ran) {
        if (!ran.trimmedBy().isEmpty()) {
            causes.addAll(ran.trimmedBy());
            trimmed++;
            spoilt += isEvidence(ran) ? 0 : 1;
        }
    }

    /** Returns how many cases were trimmed, and then were no evidence. */
    long spoilt() {
        return spoilt;
    }

    /** Returns the limits that have trimmed a case, such as {@code calls=1000}. */
    List<String> causes() {
        return limits.settings(causes);
    }

    /** Returns the claim for a small world of that many cases, if those are all that have been noted. */
    String claim(long cases, String bound) {
        return trimmed == 0
                ? String.format(Locale.ROOT, "all %,d %s", cases, bound)
                : String.format(
                        Locale.ROOT,
                        "%,d %s, %,d of them cut down to %s",
                        cases,
                        bound,
                        trimmed,
                        String.join(", ", causes()));
    }
}

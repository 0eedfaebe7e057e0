package org.namecheck.internal.reports;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.results.CatalogEntry;
import org.namecheck.internal.spec.RuleText;

/** A rule's text as templates show it. The fields that end in {@code Html} are markup made by {@link Prose}. */
record RuleView(
        String statementHtml,
        String reasonHtml,
        String sourceHtml,
        String hintHtml,
        String example,
        List<CatalogEntry.CaughtFault> faults) {

    static @Nullable RuleView of(@Nullable CatalogEntry entry) {
        if (entry == null) {
            return null;
        }
        RuleText text = entry.text();
        return new RuleView(
                Prose.html(text.statement()),
                Prose.html(text.reason()),
                Prose.html(text.source()),
                Prose.html(text.hint()),
                text.example().stripTrailing(),
                entry.faults());
    }
}

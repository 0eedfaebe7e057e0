package org.namecheck.internal.reports;

import java.util.Locale;

/** What {@code --format} can name. */
public enum Format {
    /** {@code results.json}, which is not written here, because every other format is rendered from it. */
    JSON,
    /** {@code counterexamples/}. The documents refer to those files, so each format below brings this one with it. */
    COUNTEREXAMPLES,
    /** {@code index.html}. */
    HTML,
    /** {@code allure/index.html} and {@code allure-results/}. */
    ALLURE,
    /** {@code junit.xml}. */
    JUNIT,
    /** {@code summary.md}. */
    MARKDOWN,
    /** {@code badge.svg}. */
    BADGE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

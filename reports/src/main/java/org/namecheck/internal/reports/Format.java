package org.namecheck.internal.reports;

import java.util.Locale;
import org.namecheck.internal.results.ResultsFile;

/** What {@code --format} can name. */
public enum Format {
    /** {@code results.json}, which is not written here, because every other format is rendered from it. */
    JSON(ResultsFile.NAME),
    /** {@code counterexamples/}. The documents refer to those files, so each format below brings this one with it. */
    COUNTEREXAMPLES("counterexamples"),
    HTML("index.html"),
    /** The page, and {@code allure-results/} with it. */
    ALLURE("allure/index.html"),
    JUNIT("junit.xml"),
    MARKDOWN("summary.md"),
    BADGE("badge.svg");

    private final String path;

    Format(String path) {
        this.path = path;
    }

    /** Returns where it goes, relative to the report's folder. */
    public String path() {
        return path;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

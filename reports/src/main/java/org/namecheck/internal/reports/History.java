package org.namecheck.internal.reports;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.ResultsFile;

/** Earlier runs, latest first, from which the trend is drawn. */
public record History(List<Results> runs) {
    public static final History NONE = new History(List.of());

    /**
     * Reads an earlier report, given as its folder or its {@code results.json}. Call it before anything is written,
     * since that may be the folder that the new report replaces. Throws {@link BadInput} if it is no report.
     */
    public static History read(Path report) {
        return new History(List.of(ResultsFile.read(Files.isDirectory(report) ? report.resolve("results.json") : report)));
    }
}

package org.namecheck.internal.reports;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.namecheck.internal.results.ResultsFile;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.TextFile;

/**
 * Earlier runs, from which Allure's trend is drawn. The latest is an earlier report's {@code results.json}. Those before
 * it are in the {@code trend.json} beside that, which holds only numbers and fixed words, so nothing in it can be markup.
 */
public final class History {
    public static final History NONE = new History(List.of());

    static final String FILE = "trend.json";

    /** Allure draws twenty runs, the present one included. */
    private static final int KEPT = 19;

    /**
     * One earlier run.
     *
     * @param number its place in the series, from 1
     * @param time when it ended, in milliseconds since 1970
     * @param categories by {@link AllureCase#uuid}; the first release wrote them under another name
     */
    record Run(
            long number,
            long time,
            long millis,
            @JsonAlias("findings") Map<String, AllureCategory> categories) {
        Run {
            categories = new TreeMap<>(Map.copyOf(categories));
        }
    }

    private final List<Run> runs;

    private History(List<Run> runs) {
        this.runs = runs;
    }

    /**
     * Reads an earlier report, given as its folder or its {@code results.json}. Call it before anything is written,
     * since that may be the folder that the new report replaces. Throws {@link BadInput} if it is no report.
     */
    public static History read(Path report) {
        Path file = Files.isDirectory(report) ? report.resolve(ResultsFile.NAME) : report;
        List<AllureCase> cases = AllureCase.all(ResultsFile.read(file), Commands.USUAL);
        List<Run> before = trend(file.resolveSibling(FILE));
        Run latest = new Run(
                before.isEmpty() ? 1 : before.get(0).number() + 1,
                file.toFile().lastModified(),
                cases.stream().mapToLong(AllureCase::millis).sum(),
                cases.stream()
                        .collect(Collectors.toMap(AllureCase::uuid, AllureCase::category, (first, second) -> first)));
        return new History(
                Stream.concat(Stream.of(latest), before.stream()).limit(KEPT).toList());
    }

    /** Returns the runs, latest first. */
    List<Run> runs() {
        return runs;
    }

    private static List<Run> trend(Path file) {
        if (!Files.exists(file)) {
            return List.of();
        }
        String refusal = "not the trend of a Namecheck report; remove it to start a new trend";
        try {
            Run[] runs = new JsonMapper().readValue(TextFile.read(file), Run[].class);
            if (runs == null || Arrays.asList(runs).contains(null)) {
                throw new BadInput(file + ": " + refusal);
            }
            return List.of(runs);
        } catch (JsonProcessingException e) {
            throw new BadInput(
                    file.toString(),
                    e.getLocation() == null ? 1 : e.getLocation().getLineNr(),
                    refusal);
        }
    }
}

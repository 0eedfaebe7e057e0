package org.namecheck.internal.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.reports.Commands;
import org.namecheck.internal.reports.Format;
import org.namecheck.internal.reports.History;
import org.namecheck.internal.reports.Reports;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.ResultsFile;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.spec.BadInput;
import picocli.CommandLine.Option;

/** The options that say where results and reports go, and the writing of them. */
final class OutputOptions {

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where results and reports go. Default: namecheck-report.")
    private Path out = Commands.USUAL.out();

    @Option(
            names = "--format",
            paramLabel = "NAME",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            description = "What to write besides results.json, of: ${COMPLETION-CANDIDATES}. Default: all.")
    private List<Format> formats = new ArrayList<>();

    @Option(
            names = "--history",
            paramLabel = "PATH",
            description = "An earlier report's folder or results.json, for the trend.")
    private @Nullable Path historyPath;

    @Option(names = "--verbose", description = "List each rule, and show every finding in full.")
    private boolean verbose;

    private History history = History.NONE;

    /** Refuses now what would otherwise fail after a long run, and reads the history before it can be overwritten. */
    void prepare() {
        if (historyPath != null) {
            history = History.read(historyPath);
        }
        requireWritable(out.resolve(ResultsFile.NAME));
        Reports.inTheWay(formats(), out).ifPresent(file -> {
            throw new BadInput(file + ": would be replaced, and is not known to be Namecheck's;"
                    + " move it, or give another --out");
        });
    }

    /** Gets the reports ready on another core while the rules run. */
    void warmUp() {
        Reports.warmUp(formats());
    }

    /** Throws {@link BadInput} unless the file can be replaced, which takes the right to make another beside it. */
    static void requireWritable(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInput(file + ": cannot write: it is a directory");
        }
        try {
            Path real = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            Path folder = requireNonNull(real.getParent());
            Files.delete(Files.createTempFile(Files.createDirectories(folder), ".namecheck", ".tmp"));
        } catch (IOException e) {
            throw BadInput.of(file, "write", e);
        }
    }

    /** The results go first, since all else can be rendered from them again. */
    void write(Results results) {
        ResultsFile.write(results, out.resolve(ResultsFile.NAME));
        Reports.write(results, formats(), out, history);
    }

    boolean verbose() {
        return verbose;
    }

    /** Returns where a finding's counterexample is written within the report, if it is. */
    Optional<String> counterexample(TargetResult target, Finding finding) {
        return Reports.writesCounterexamples(formats())
                ? Optional.of(Reports.counterexample(target, finding))
                : Optional.empty();
    }

    /** Returns what to open first. */
    Path mainFile() {
        return formats().contains(Format.HTML) ? out.resolve(Format.HTML.path()) : out;
    }

    Commands commands() {
        return new Commands(out);
    }

    private Set<Format> formats() {
        return formats.isEmpty() ? EnumSet.allOf(Format.class) : EnumSet.copyOf(formats);
    }
}

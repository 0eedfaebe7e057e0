package org.namecheck.internal.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.namecheck.internal.results.Merge;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.ResultsFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code namecheck report}. */
@Command(
        name = "report",
        description = "Merge the results of shards and targets, and render them. Exits as one check of them all would.",
        footerHeading = "%nExample:%n",
        footer = "  namecheck report shard-1 shard-2 shard-3 --out namecheck-report")
final class ReportCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "RESULTS",
            description = "A results.json, or the directory that holds one.")
    private List<Path> files = new ArrayList<>();

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Override
    int run(Terminal terminal) {
        Results results = Merge.of(files.stream()
                .map(file -> new Merge.Part(file.toString(), ResultsFile.read(file)))
                .toList());
        output.prepare();
        terminal.line("seed " + results.seed());
        new ResultsPrinter(terminal, output).print(results, "");
        output.write(results);
        return Exit.of(results.conclusion());
    }
}

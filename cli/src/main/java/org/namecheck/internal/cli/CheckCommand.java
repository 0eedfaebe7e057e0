package org.namecheck.internal.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.gate.Agenda;
import org.namecheck.internal.gate.Baseline;
import org.namecheck.internal.results.Conclusion;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Limits;
import org.namecheck.internal.suite.Rules;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code namecheck check}. */
@Command(
        name = "check",
        description = "Check targets against the rules.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  namecheck check --exec ./adapter --only 'table.*'",
            "  namecheck check --exec ./adapter --baseline namecheck.baseline --update-baseline",
            "  namecheck check --exec ./adapter --baseline namecheck.baseline --budget 10m --shard 1/3"
        })
final class CheckCommand extends Subcommand {
    private static final int MAX_JOBS = 32;

    @Mixin
    private TargetOptions targets = new TargetOptions();

    @Mixin
    private PlanOptions planned = new PlanOptions();

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "Pass if the targets fail just as this file says, and support what it lists.")
    private @Nullable Path baselineFile;

    @Option(
            names = "--update-baseline",
            description = "Make the baseline say what this run finds. Reasons and comments are kept.")
    private boolean update;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "Check that many rules side by side, each job with its own adapter. The results are the same."
                    + " Default: one for each core, up to 4, with --target; otherwise 1.")
    private @Nullable Integer jobs;

    @Option(
            names = "--limit",
            paramLabel = "NAME=N",
            description =
                    "Keep cases within a size, as in calls=5000. The names are calls, entries, name_bytes, locals,"
                            + " parameters and nesting.")
    private List<String> limits = new ArrayList<>();

    @Option(names = "--coverage", description = "Show which functions and lines of your own C or Java code never ran.")
    private boolean measuresCoverage;

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Spec
    private @Nullable CommandSpec command;

    private @Nullable Integer exit;

    /** Loads the rules on another core, while this one reads the command line. */
    static void loadRules() {
        Thread loader = new Thread(() -> Rules.BOOK.all(), "rule loader");
        loader.setDaemon(true);
        loader.start();
    }

    @Override
    int run(Terminal terminal) {
        if (update && baselineFile == null) {
            throw new BadInput("--update-baseline needs --baseline FILE");
        }
        if (jobs != null && (jobs < 1 || jobs > MAX_JOBS)) {
            throw new BadInput("--jobs takes a number from 1 to " + MAX_JOBS);
        }
        try (HeadStart start = new HeadStart(targets.choices(), !measuresCoverage)) {
            return check(start.choices(), terminal);
        }
    }

    private int check(List<TargetChoice> choices, Terminal terminal) {
        Agenda plan = planned.plan(baselineFile, update, otherArguments());
        Baseline baseline = baselineFile == null ? null : readBaseline(baselineFile);
        output.prepare();

        if (update) {
            OutputOptions.requireWritable(requireNonNull(baselineFile));
        }
        Progress progress = new Progress(terminal, System::nanoTime);
        CheckRun run = new CheckRun(
                plan,
                baseline,
                Limits.parse("--limit", limits),
                jobs == null ? OptionalInt.empty() : OptionalInt.of(jobs),
                new CheckPrinter(terminal, progress, plan, output));
        try (progress;
                CoverageRun coverage = measuresCoverage ? new CoverageRun(targets.choice()) : null;
                Shutdown shutdown = new Shutdown(() -> {
                    progress.close();
                    concludeEarly(run, terminal);
                })) {
            terminal.line("Namecheck " + Results.VERSION + ", seed " + plan.seed()
                    + (plan.scope().shard() == null
                            ? ""
                            : ", shard " + plan.scope().shard()));
            run.check(coverage == null ? choices : List.of(coverage.counting(targets.timeout())));
            progress.close();
            if (coverage != null) {
                coverage.print(terminal);
            }
            return conclude(run, terminal);
        } catch (CancellationException stopping) {
            return Exit.NO_VERDICT;
        }
    }

    private Baseline readBaseline(Path file) {
        if (Files.notExists(file)) {
            if (update) {
                return Baseline.EMPTY;
            }
            throw new BadInput(file + ": no such baseline; add --update-baseline to make it");
        }
        return Baseline.read(file);
    }

    private void concludeEarly(CheckRun run, Terminal terminal) {
        try {
            conclude(run, terminal);
        } catch (BadInput e) {
            terminal.error(String.valueOf(e.getMessage()));
        }
    }

    /** Runs once. A signal that comes meanwhile waits here until the files are whole. */
    private synchronized int conclude(CheckRun run, Terminal terminal) {
        if (exit == null) {
            exit = Exit.USAGE;
            exit = Exit.of(printAndSave(run, terminal).conclusion());
        }
        return exit;
    }

    private Results printAndSave(CheckRun run, Terminal terminal) {
        Results results = run.results();
        ResultsPrinter printer = new ResultsPrinter(terminal, output);
        String note = "";
        if (update && results.complete()) {
            printer.changes(results);
            try {
                note = updateBaseline(run, requireNonNull(baselineFile))
                        ? "Updated " + baselineFile + ". Give each new entry a reason, and commit it."
                        : baselineFile + " is unchanged.";
                results = run.acceptedResults();
            } catch (BadInput e) {
                output.write(results);
                throw e;
            }
        } else if (update) {
            terminal.error("the baseline is not updated, because the run did not finish");
        } else if (baselineFile != null && run.unlisted() > 0 && results.conclusion() != Conclusion.FAILED) {
            note = "The baseline does not list " + Terminal.count(run.unlisted(), "supported rule")
                    + ", so a loss would go unseen. Add --update-baseline.";
        }
        printer.print(results, note);
        output.write(results);
        return results;
    }

    /** Returns whether it changed. It is read again, since someone may have edited it during a long run. */
    private boolean updateBaseline(CheckRun run, Path file) {
        Baseline old = readBaseline(file);
        Baseline updated = run.accept(old);
        boolean changed = !updated.text().equals(old.text());
        if (changed) {
            updated.write(file);
        }
        return changed;
    }

    private List<String> otherArguments() {
        return Stream.of("--timeout", "--limit")
                .flatMap(option -> requireNonNull(command).findOption(option).originalStringValues().stream()
                        .flatMap(value -> Stream.of(option, value)))
                .toList();
    }
}

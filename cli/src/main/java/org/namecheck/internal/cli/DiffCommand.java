package org.namecheck.internal.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.namecheck.internal.gate.Comparison;
import org.namecheck.internal.results.Conclusion;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.ResultsFile;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code namecheck diff}. */
@Command(
        name = "diff",
        description = "Compare two results. Exits 1 if a rule got worse or a target is gone.",
        footerHeading = "%nExample:%n",
        footer = "  namecheck diff main/results.json namecheck-report/results.json")
final class DiffCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "OLD", description = "A results.json, or the directory that holds one.")
    private Path oldFile = Path.of("");

    @Parameters(index = "1", paramLabel = "NEW", description = "The later one.")
    private Path newFile = Path.of("");

    @Override
    int run(Terminal terminal) {
        Results earlier = ResultsFile.read(oldFile);
        Results later = ResultsFile.read(newFile);
        List<Comparison> comparisons = Comparison.of(earlier, later);
        if (comparisons.isEmpty()) {
            throw new BadInput(oldFile + " and " + newFile + " have no target in common");
        }
        if (!earlier.namecheck().equals(later.namecheck())) {
            terminal.line("The versions of Namecheck differ (" + version(earlier) + " and " + version(later) + ").");
        }
        comparisons.forEach(comparison -> print(terminal, comparison));
        List<TargetResult> gone = printUnpaired(
                terminal,
                oldFile,
                earlier,
                comparisons.stream().map(Comparison::before).toList());
        List<TargetResult> added = printUnpaired(
                terminal,
                newFile,
                later,
                comparisons.stream().map(Comparison::after).toList());
        if (earlier.seed() != later.seed()) {
            terminal.line("The seeds differ (" + earlier.seed() + " and " + later.seed()
                    + "), so a rare failure may show in only one run.");
        }
        if (!later.complete()) {
            terminal.error(newFile + " is incomplete");
        }
        return Exit.of(
                comparisons.stream().anyMatch(comparison -> comparison.count(Comparison.Trend.WORSE) > 0)
                        || (!gone.isEmpty() && later.complete())
                        || added.stream().anyMatch(target -> target.count(Status.VIOLATED) > 0),
                !later.complete()
                        || added.stream().anyMatch(target -> later.conclusion(target) == Conclusion.NO_VERDICT)
                        || comparisons.stream().anyMatch(DiffCommand::lacksVerdict));
    }

    private static String version(Results results) {
        return results.namecheck().isEmpty() ? "one before 2.0.0" : results.namecheck();
    }

    private static boolean lacksVerdict(Comparison comparison) {
        return comparison.count(Comparison.Trend.UNKNOWN) > 0 || comparison.compared() == 0;
    }

    private static void print(Terminal terminal, Comparison comparison) {
        String before = Printable.line(comparison.before().name(), 200);
        String after = Printable.line(comparison.after().name(), 200);
        String counts = Stream.of(Comparison.Trend.values())
                .filter(trend -> comparison.count(trend) > 0)
                .map(trend -> comparison.count(trend) + " " + word(trend) + ", ")
                .collect(joining());
        terminal.line(
                Terminal.Style.BOLD,
                (before.equals(after) ? after : before + " -> " + after) + ": ",
                counts + (comparison.compared() - comparison.changes().size()) + " unchanged"
                        + (comparison.leftOut() == 0 ? "" : ", " + comparison.leftOut() + " left out of one run")
                        + (comparison.added().isEmpty()
                                ? ""
                                : ", " + Terminal.count(comparison.added().size(), "new rule")));
        for (Comparison.Change change : comparison.changes()) {
            Terminal.Style style = switch (change.trend()) {
                case WORSE -> Terminal.Style.RED;
                case UNKNOWN, UNPROVEN -> Terminal.Style.YELLOW;
                case BETTER -> Terminal.Style.GREEN;
            };
            terminal.line(
                    style,
                    "  %-8s".formatted(word(change.trend())),
                    Printable.line(" %-48s %s -> %s".formatted(change.rule(), change.before(), change.after()), 400));
        }
        comparison.added().forEach(rule -> terminal.line("  new rule %-48s %s".formatted(rule.id(), rule.status())));
        if (comparison.after().error() != null) {
            terminal.error(after + ": " + comparison.after().error());
        }
    }

    private static List<TargetResult> printUnpaired(
            Terminal terminal, Path file, Results run, List<TargetResult> paired) {
        List<TargetResult> unpaired = run.targets().stream()
                .filter(target -> !paired.contains(target))
                .toList();
        unpaired.forEach(target -> terminal.line(
                Terminal.Style.BOLD,
                Printable.line(target.name(), 200) + ": ",
                "only in " + file + ", with " + Terminal.count(target.count(Status.VIOLATED), "violation")));
        return unpaired;
    }

    private static String word(Comparison.Trend trend) {
        return trend.name().toLowerCase(Locale.ROOT);
    }
}

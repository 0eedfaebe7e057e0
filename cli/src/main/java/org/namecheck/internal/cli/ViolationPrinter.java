package org.namecheck.internal.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.reports.Commands;
import org.namecheck.internal.reports.Legend;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.Listing;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.RuleText;

/** Shows one finding: its rule, the shrunk case with the wrong reply marked, the hint, and what to run next. */
record ViolationPrinter(Terminal terminal, OutputOptions output, TargetResult target, Finding finding) {
    private static final int RULES_SHOWN = 3;
    private static final int LINE_LIMIT = 400;
    private static final int LOG_LINES = 15;
    private static final int FEWEST_CASE_LINES = 20;
    private static final int FEWEST_NOTE_LINES = 4;
    private static final String CONTINUED = " ".repeat(8);

    /** Takes how many lines it may fill. The explanation and the log give way first, and then the case. */
    void print(RuleText broken, int room) {
        Terminal counter = Terminal.counter();
        new ViolationPrinter(counter, output, target, finding).print(broken, List.of(), List.of(), List.of());
        int left = output.verbose() ? Integer.MAX_VALUE : room - counter.lines();
        Failure failure = finding.failure();
        List<String> explanation = failure.explanation()
                .lines()
                // The threads of a race stand in columns, which wrapping would jumble.
                .flatMap(line -> line.contains(" | ")
                        ? Stream.of("  " + Printable.line(line, LINE_LIMIT))
                        : rows(Stream.of(line), "  ", "    ").stream())
                .toList();
        List<String> logged = failure.stderr().stripTrailing().lines().toList();
        List<String> log = rows(logged.stream().skip(Math.max(0, logged.size() - LOG_LINES)), "    | ", "    |   ");
        if (!log.isEmpty()) {
            log.add(0, "  The end of its stderr:");
        }
        int reserved = Math.min(explanation.size(), FEWEST_NOTE_LINES) + Math.min(log.size(), FEWEST_NOTE_LINES);
        List<String> listing = shortened(listing(), Math.max(FEWEST_CASE_LINES, left - reserved));
        left -= listing.size();
        log = shortened(log, Math.max(FEWEST_NOTE_LINES, left - Math.min(explanation.size(), left / 2)));
        print(broken, listing, shortened(explanation, Math.max(FEWEST_NOTE_LINES, left - log.size())), log);
    }

    private void print(RuleText broken, List<String> listing, List<String> explanation, List<String> log) {
        Failure failure = finding.failure();
        boolean repeats = !Boolean.FALSE.equals(failure.repeats());
        terminal.line("");
        terminal.fitted(Terminal.Style.RED, finding.rule(), " is violated by " + target.name());
        terminal.paragraph(2, broken.statement());
        terminal.line("");
        boolean wrong = false;
        for (String row : listing) {
            wrong = row.startsWith(CONTINUED) ? wrong : row.startsWith("  >") || row.startsWith("    #");
            terminal.line(wrong ? Terminal.Style.RED : Terminal.Style.PLAIN, row, "");
        }
        terminal.line("");
        explanation.forEach(terminal::line);
        terminal.paragraph(2, Legend.of(finding.counterexample()));
        if (!repeats) {
            terminal.paragraph(
                    2,
                    "This failure did not repeat on a fresh target, so it will not replay alone. It depends on a race, or on"
                            + " something that an earlier case left, such as an interned name. Mend the other failures first.");
        } else if (!failure.minimal()) {
            terminal.paragraph(2, "Shrinking stopped at its allowance, so a shorter case may fail too.");
        }
        log.forEach(terminal::line);
        terminal.paragraph(2, "If this fails: " + broken.hint());
        List<String> others = finding.rules().stream()
                .filter(rule -> !rule.equals(finding.rule()))
                .toList();
        if (!others.isEmpty()) {
            int shown = output.verbose() ? others.size() : Math.min(others.size(), RULES_SHOWN);
            terminal.paragraph(
                    2,
                    "Probably for the same cause, it also fails " + String.join(", ", others.subList(0, shown))
                            + (others.size() > shown
                                    ? " and " + Terminal.count(others.size() - shown, "more rule")
                                    : "")
                            + ".");
        }
        output.counterexample(target, finding)
                .filter(file -> repeats)
                .ifPresentOrElse(
                        this::commands,
                        () -> terminal.line(
                                "  Read on: " + Commands.of(List.of(), Stream.of("explain", finding.rule()))));
    }

    /** A command stays on one line however long it is, so that it can be copied. */
    private void commands(String file) {
        Commands commands = output.commands();
        terminal.line("  Replay: " + commands.replay(target, file));
        Commands.repro(target.variables(), target.arguments(), commands.out().resolve(file))
                .filter(any -> output.verbose())
                .ifPresent(command -> terminal.line("  As a program: " + command));
    }

    private List<String> listing() {
        return rows(
                Listing.of(finding.counterexample(), finding.failure())
                        .excerpt()
                        .lines()
                        .filter(line -> !line.startsWith("  # rule: ")),
                "  ",
                CONTINUED);
    }

    /** Returns the lines cut into rows that fit the terminal. */
    private static List<String> rows(Stream<String> lines, String first, String further) {
        List<String> rows = new ArrayList<>();
        lines.forEach(line -> rows.addAll(Terminal.wrap(first, further, Printable.line(line, LINE_LIMIT))));
        return rows;
    }

    /** Leaves out a stretch of the middle, and never the marked row or the one after it. */
    private static List<String> shortened(List<String> rows, int most) {
        if (rows.size() <= most) {
            return rows;
        }
        int marked =
                rows.stream().takeWhile(row -> !row.startsWith("  >")).toList().size();
        int head = Math.max(1, most / 4);
        int from = Math.max(head, Math.min(marked, rows.size() - (most - head - 1)));
        int to = Math.min(rows.size(), from + most - head - 1);
        List<String> kept = new ArrayList<>(rows.subList(0, head));
        kept.addAll(rows.subList(from, to));
        kept.add(from > head ? head : kept.size(), "    ... the report has the rest");
        return kept;
    }
}

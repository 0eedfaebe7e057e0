package org.namecheck.internal.cli;

import java.util.stream.Stream;
import org.namecheck.internal.reports.Commands;
import org.namecheck.internal.smoke.Diagnosis;
import org.namecheck.internal.smoke.Mistake;
import org.namecheck.internal.smoke.Smoke;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.suite.Rules;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code namecheck smoke}. */
@Command(name = "smoke", description = "Find the mistakes in an adapter's wiring, and name their cures.")
final class SmokeCommand extends Subcommand {
    private static final int DOUBTS_SHOWN = 5;
    private static final int LINE_LIMIT = 240;

    @Mixin
    private TargetOptions targets = new TargetOptions();

    @Override
    int run(Terminal terminal) {
        TargetChoice choice = targets.choice();

        Diagnosis diagnosis = Smoke.test(Rules.BOOK, choice.served(), targets.timeout());
        Hello hello = diagnosis.hello();
        if (hello != null) {
            terminal.line(
                    Terminal.Style.BOLD,
                    Printable.line((hello.name() + " " + hello.version()).strip(), LINE_LIMIT),
                    "");
        }
        diagnosis.components().forEach(tried -> print(terminal, tried));
        diagnosis.mistakes().forEach(mistake -> print(terminal, mistake));
        terminal.line("");
        long mistakes = diagnosis.mistakes().stream()
                .filter(mistake -> !mistake.isHarmless())
                .count();
        if (mistakes > 0) {
            terminal.line(
                    Terminal.Style.RED,
                    Terminal.count(mistakes, "mistake"),
                    " in the wiring. Mend and run smoke again: one can hide another.");
            return Exit.FAILED;
        }
        terminal.line(
                Terminal.Style.GREEN,
                "The wiring is right.",
                " For the verdict: "
                        + Commands.of(
                                choice.variables().get(),
                                Stream.concat(Stream.of("check"), choice.arguments().stream())));
        return Exit.OK;
    }

    private static void print(Terminal terminal, Diagnosis.Tried tried) {
        terminal.line("  " + tried.component() + ": ran " + Terminal.count(tried.examples(), "example"));
        if (!tried.untried().isEmpty()) {
            terminal.paragraph(
                    4, "Not tried, as their examples need more than is offered: " + String.join(", ", tried.untried()));
        }
        if (!tried.doubts().isEmpty()) {
            terminal.line(
                    Terminal.Style.YELLOW,
                    "    " + Terminal.count(tried.doubts().size(), "example") + " got a well-formed but wrong answer.",
                    " That is conformance, not wiring:");
            tried.doubts().entrySet().stream()
                    .limit(DOUBTS_SHOWN)
                    .forEach(doubt -> terminal.line(
                            "      " + doubt.getKey() + ": " + Printable.line(doubt.getValue(), LINE_LIMIT)));
            if (tried.doubts().size() > DOUBTS_SHOWN) {
                terminal.line("      and " + (tried.doubts().size() - DOUBTS_SHOWN) + " more");
            }
        }
    }

    private static void print(Terminal terminal, Mistake mistake) {
        terminal.line("");
        terminal.line(
                mistake.isHarmless() ? Terminal.Style.YELLOW : Terminal.Style.RED,
                (mistake.isHarmless() ? "Warning: " : "Mistake: ")
                        + mistake.kind().title(),
                "");
        terminal.line("  " + Printable.line(mistake.seen(), 2 * LINE_LIMIT));
        mistake.exchange().forEach(line -> terminal.line("    " + Printable.line(line, LINE_LIMIT)));
        terminal.log(2, mistake.stderr());
        terminal.paragraph(2, "Cure: " + mistake.kind().cure());
    }
}

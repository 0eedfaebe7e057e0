package org.namecheck.internal.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.reports.Commands;
import org.namecheck.internal.search.Replay;
import org.namecheck.internal.search.Violation;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.Specs;
import org.namecheck.internal.spec.transcript.Transcript;
import org.namecheck.internal.spec.transcript.TranscriptReader;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.BadEnd;
import org.namecheck.internal.target.Target;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code namecheck replay}. */
@Command(
        name = "replay",
        description = "Run transcripts and show each difference.",
        footer = {"%nExample:", "  namecheck replay namecheck-report/counterexamples/cruby/*.txt --target cruby"})
final class ReplayCommand extends Subcommand {
    private static final int LINE_LIMIT = 2000;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A counterexample, a recording, or cases of your own.")
    private List<Path> files = new ArrayList<>();

    @Mixin
    private TargetOptions targets = new TargetOptions();

    @Option(
            names = "--under",
            paramLabel = "TOOL",
            description =
                    "Judge nothing, and run the adapter under gdb or valgrind; or with java, wait for a debugger on port 5005.")
    private @Nullable Debugger debugger;

    @Override
    int run(Terminal terminal) {
        List<Transcript> cases =
                files.stream().flatMap(file -> read(file).stream()).toList();
        if (debugger != null) {
            return Exit.of(
                    !debugger.run(
                            targets.choice().served(),
                            cases.stream().map(Transcript::toCase).toList()),
                    false);
        }
        int differing = 0;
        int skipped = 0;
        try (Target target = targets.choice().open()) {
            for (Transcript transcript : cases) {
                terminal.progress(transcript.file() + ":" + transcript.line());
                Replay replay = Replay.run(Rules.BOOK, transcript, target);
                print(terminal, replay.ran(), replay);
                skipped += replay.missing().isEmpty() ? 0 : 1;
                differing += replay.differences().isEmpty() ? 0 : 1;
            }
            Optional<BadEnd> end = target.finish();
            if (end.isPresent()) {
                terminal.line(
                        Terminal.Style.RED,
                        end.get().isViolation() ? "crash: " : "warning: ",
                        Printable.line(end.get().cause(), LINE_LIMIT));
                terminal.log(2, end.get().stderr());
                differing = Math.max(differing, end.get().isViolation() ? 1 : 0);
            }
        }
        terminal.line(Terminal.count(cases.size() - skipped, "case") + " replayed, "
                + (differing == 0 ? "no difference" : differing + " with differences")
                + (skipped == 0 ? "" : "; " + skipped + " not run"));
        if (differing > 0 && cases.size() == 1) {
            Commands.repro(List.of(), targets.choice().arguments(), files.get(0))
                    .ifPresent(command -> terminal.line("As a program: " + command));
        }
        return Exit.of(differing > 0, skipped > 0);
    }

    private static List<Transcript> read(Path file) {
        List<Transcript> cases = TranscriptReader.read(file);
        if (cases.isEmpty()) {
            throw new BadInput(file + ": holds no case");
        }
        return cases;
    }

    private static void print(Terminal terminal, Transcript transcript, Replay replay) {
        String place = transcript.file() + ":" + transcript.line() + ": ";
        if (!replay.missing().isEmpty()) {
            terminal.line(place + "not run: the target does not offer " + String.join(", ", replay.missing()));
            return;
        }
        String rule = transcript.rule();
        if (rule != null && !replay.byRule()) {
            String why = Specs.find(rule).isPresent() ? rule + " does not admit this case" : Specs.noSuchRule(rule);
            terminal.line(place + "judged by its => values alone: " + why);
        }
        for (Violation difference : replay.differences()) {
            int line = difference
                    .call()
                    .map(call -> transcript.steps().get(difference.index()).line())
                    .orElse(transcript.line());
            terminal.line(
                    Terminal.Style.RED,
                    transcript.file() + ":" + line + ": ",
                    Printable.line(
                            difference
                                    .call()
                                    .map(Call::toString)
                                    .orElse(difference.signature().operation()),
                            LINE_LIMIT));
            if (!difference.expected().isEmpty()) {
                terminal.line("  expected: " + Printable.line(difference.expected(), LINE_LIMIT));
            }
            terminal.line("  " + difference.kind().label() + ": " + Printable.line(difference.received(), LINE_LIMIT));
            String explanation = difference.isExact()
                    ? difference.objection().explanation()
                    : "the cause may lie in a later line of this case";
            explanation.lines().forEach(text -> terminal.line("  " + Printable.line(text, LINE_LIMIT)));
            if (rule != null && replay.byRule()) {
                terminal.paragraph(2, rule + ": " + Specs.rule(rule).statement());
            }
            if (difference.breakdown() != null) {
                terminal.log(2, difference.outcome().stderr().get());
            }
        }
    }
}

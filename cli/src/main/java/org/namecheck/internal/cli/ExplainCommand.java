package org.namecheck.internal.cli;

import java.util.List;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.faults.Faults;
import org.namecheck.internal.spec.RuleText;
import org.namecheck.internal.spec.Specs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code namecheck explain}. */
@Command(
        name = "explain",
        description = "Show one rule: its reason, source, example and the faults it catches.",
        footer = {"%nExample:", "  namecheck explain table.growth.keeps-entries"})
final class ExplainCommand extends Subcommand {
    @Parameters(
            paramLabel = "RULE",
            completionCandidates = CompletionCommand.RuleIds.class,
            description = "An id that 'namecheck rules' lists.")
    private String id = "";

    @Override
    int run(Terminal terminal) {
        RuleText rule = Specs.rule(id);
        terminal.line(Terminal.Style.BOLD, rule.id(), " (" + rule.profile() + ")");
        for (String text : List.of(
                rule.statement(),
                "Why: " + rule.reason(),
                "Source: " + rule.source(),
                "If this fails: " + rule.hint())) {
            terminal.line("");
            terminal.paragraph(2, text);
        }
        terminal.line("\n  Example:");
        terminal.line(rule.example().indent(4) + "\n  Known to catch:");
        for (Fault fault : Faults.aimedAt(rule.id())) {
            terminal.line("    " + Fault.PREFIX + fault.name());
            terminal.paragraph(6, fault.description());
        }
        return Exit.OK;
    }
}

package org.namecheck.internal.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.results.Conclusion;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.RunScope;
import org.namecheck.internal.results.Signature;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.results.Unlock;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.spec.Printable;

/** Shows what a run came to: first what changed and the command that mends it, then counterexamples, then totals. */
final class ResultsPrinter {
    /** A few findings are shown in full, and the reports have them all. */
    private static final int FINDINGS_SHOWN = 5;

    private static final int LINES_SHOWN = 20;
    private static final int NAME_LIMIT = 200;

    private final Terminal terminal;
    private final OutputOptions output;

    ResultsPrinter(Terminal terminal, OutputOptions output) {
        this.terminal = terminal;
        this.output = output;
    }

    /**
     * Shows all that needs a look.
     *
     * @param arguments what a check needs to run alike, besides what the results hold
     * @param unlisted how many supported rules the baseline does not list
     */
    void findings(Results results, List<String> arguments, int unlisted) {
        boolean changed = changes(results);
        if (unlisted > 0 && !changed) {
            terminal.line("");
            terminal.line("The baseline does not list " + Terminal.count(unlisted, "supported rule")
                    + ", so a loss would go unseen.");
        }
        if (changed || unlisted > 0) {
            terminal.line(changed ? "Mend the target or, to accept this, run:" : "To add what is missing, run:");
            terminal.line("  " + updateCommand(results, arguments));
        }
        results.targets().forEach(target -> violations(results, target));
        if (results.complete() && results.scope().shard() == null) {
            results.targets().forEach(this::unlocks);
        }
    }

    /** Lists how each target differs from the baseline, and returns whether any does. */
    boolean changes(Results results) {
        boolean changed = false;
        for (TargetResult target : results.targets()) {
            if (target.gate().stream().anyMatch(GateStatus::fails)) {
                changed = true;
                terminal.line("");
                terminal.line(Terminal.Style.BOLD, name(target), " differs from the baseline:");
                for (GateStatus.Kind kind : List.of(
                        GateStatus.Kind.NEW_VIOLATION, GateStatus.Kind.LOST_SUPPORT, GateStatus.Kind.STALE_ENTRY)) {
                    list(
                            Terminal.Style.RED,
                            kind.toString(),
                            target.statuses(kind).stream()
                                    .map(status -> row(status.rule(), status.detail()))
                                    .toList());
                }
            }
        }
        return changed;
    }

    void updated(Path baseline, boolean changed) {
        terminal.line("");
        terminal.line(
                changed
                        ? "Updated " + baseline + ". Give each new entry a reason, and commit it."
                        : baseline + " is unchanged.");
    }

    void totals(Results results) {
        terminal.line("");
        results.targets().forEach(target -> totals(results, target));
        if (!results.complete()) {
            terminal.error("interrupted: the results are incomplete");
        } else if (results.scope().baseline() != null && results.conclusion() == Conclusion.PASSED) {
            terminal.line(Terminal.Style.GREEN, "The gate passes.", "");
        }
    }

    void written() {
        terminal.line("Report: " + output.mainFile());
    }

    private void totals(Results results, TargetResult target) {
        if (target.error() != null) {
            terminal.error(name(target) + ": " + target.error());
            return;
        }
        long known = target.count(Status.VIOLATED) - target.newViolations().size();
        Set<String> begun = begun(target);
        Map<Status, Long> counts = target.rules().stream()
                .filter(rule -> begun.contains(rule.component()))
                .collect(Collectors.groupingBy(RuleResult::status, Collectors.counting()));
        String totals = Stream.of(Status.values())
                .filter(status -> status == Status.HOLDS || counts.containsKey(status))
                .map(status -> counts.getOrDefault(status, 0L) + " " + (status == Status.HOLDS ? "hold" : status)
                        + (status == Status.VIOLATED && known > 0 ? " (" + known + " known)" : ""))
                .collect(joining(", "));
        String others = target.rules().stream()
                .map(RuleResult::component)
                .filter(component -> !begun.contains(component))
                .distinct()
                .collect(joining(", "));
        totals += others.isEmpty() ? "" : "; nothing supported in " + others;
        if (results.scope().budgetMillis() != null) {
            totals += "; "
                    + Terminal.count(
                            target.rules().stream().mapToLong(RuleResult::cases).sum(), "case");
        }
        if (results.complete()
                && target.count(Status.UNSUPPORTED) == target.rules().size()) {
            totals += "; no rule applied";
        }
        totals += target.limits().isEmpty() ? "" : "; " + target.withinLimits();
        terminal.line(Terminal.Style.BOLD, name(target) + ": ", totals);
        list(
                Terminal.Style.YELLOW,
                "inconclusive",
                target.rules().stream()
                        .filter(rule -> rule.status() == Status.INCONCLUSIVE)
                        .map(rule -> row(rule.id(), Objects.toString(rule.note(), "")))
                        .toList());
    }

    private void violations(Results results, TargetResult target) {
        List<Finding> findings = target.newFindings();
        if (!findings.isEmpty()) {
            terminal.line("");
            terminal.line(Terminal.Style.BOLD, name(target) + ": ", Finding.headline(findings));
        }
        List<Finding> shown = findings.stream()
                .filter(finding -> results.describe(finding.rule()).isPresent())
                .limit(FINDINGS_SHOWN)
                .toList();
        shown.forEach(finding -> new ViolationPrinter(terminal)
                .print(
                        target,
                        results.describe(finding.rule()).orElseThrow().text(),
                        finding,
                        output.counterexample(target, finding)));
        List<String> rest = target.newViolations().stream()
                .filter(rule ->
                        shown.stream().noneMatch(finding -> finding.rules().contains(rule.id())))
                .map(rule -> row(
                        rule.id(),
                        rule.failure() == null ? "" : Signature.of(rule).toString()))
                .toList();
        if (!rest.isEmpty()) {
            terminal.line("");
            terminal.line(
                    name(target) + " violates " + Terminal.count(rest.size(), shown.isEmpty() ? "rule" : "more rule")
                            + "; see the report, or check one with --only:");
            list(Terminal.Style.RED, "violated", rest);
        }
    }

    /** Returns the components of which some rule is supported. */
    private static Set<String> begun(TargetResult target) {
        return target.rules().stream()
                .filter(rule -> rule.status() != Status.UNSUPPORTED)
                .map(RuleResult::component)
                .collect(Collectors.toSet());
    }

    private void unlocks(TargetResult target) {
        List<Unlock> steps = Unlock.next(target);
        if (!steps.isEmpty()) {
            terminal.line("");
            terminal.line("What " + name(target) + " could offer next:");
            for (Unlock step : steps) {
                String needs = step.component() + ": " + String.join(", ", step.needs());
                terminal.line("  " + row(needs, "would unlock " + step.gain()));
            }
        }
    }

    private void list(Terminal.Style style, String label, List<String> rows) {
        rows.stream().limit(LINES_SHOWN).forEach(row -> terminal.line(style, "  %-14s".formatted(label), " " + row));
        if (rows.size() > LINES_SHOWN) {
            terminal.line(Terminal.Style.FAINT, "  ... and " + (rows.size() - LINES_SHOWN) + " more in the report", "");
        }
    }

    private static String row(String subject, String detail) {
        return Printable.line("%-48s %s".formatted(subject, detail).strip(), 300);
    }

    private static String name(TargetResult target) {
        return Printable.line(target.name(), NAME_LIMIT);
    }

    /** Returns the check that finds the same again. The seed is spelt out, as it may have been picked at random. */
    private String updateCommand(Results results, List<String> arguments) {
        RunScope scope = results.scope();
        List<String> words = new ArrayList<>(List.of(ViolationPrinter.program(), "check"));
        results.targets().forEach(target -> words.addAll(target.arguments()));
        words.addAll(arguments);
        BiConsumer<String, @Nullable Object> option = (name, value) -> {
            if (value != null) {
                words.addAll(List.of(name, value.toString()));
            }
        };
        scope.only().forEach(glob -> option.accept("--only", glob));
        option.accept("--profile", scope.profile());
        option.accept("--seed", results.seed() == Settings.DEFAULT_SEED ? null : results.seed());
        option.accept("--tries", scope.tries());
        option.accept(
                "--budget",
                scope.budgetMillis() == null ? null : Math.floorDiv(scope.budgetMillis() + 999, 1000) + "s");
        option.accept("--shard", scope.shard());
        option.accept("--baseline", scope.baseline());
        words.addAll(output.arguments());
        words.add("--update-baseline");
        return Printable.command(
                results.targets().stream()
                        .flatMap(target -> target.variables().stream())
                        .distinct()
                        .toList(),
                words);
    }
}

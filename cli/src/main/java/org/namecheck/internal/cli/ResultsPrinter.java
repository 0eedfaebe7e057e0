package org.namecheck.internal.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.namecheck.internal.reports.Claim;
import org.namecheck.internal.reports.Headline;
import org.namecheck.internal.reports.Tally;
import org.namecheck.internal.results.Conclusion;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Signature;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.results.Unlock;
import org.namecheck.internal.spec.Printable;

/** Shows what a run came to: its findings, how it differs from the baseline, its totals, and last the verdict. */
record ResultsPrinter(Terminal terminal, OutputOptions output) {
    /** The most lines of a run with one finding. */
    private static final int SCREENFUL = 80;

    private static final int FINDINGS_SHOWN = 3;
    private static final int ROWS_SHOWN = 5;
    private static final int NAME_LIMIT = 60;

    /** Shows it all. Takes a sentence about the baseline, or the empty string. */
    void print(Results results, String note) {
        Terminal counter = Terminal.counter();
        new ResultsPrinter(counter, output).conclude(results, note);
        int room = SCREENFUL - terminal.lines() - counter.lines();
        int shown = 0;
        for (TargetResult target : results.targets()) {
            List<Finding> inFull = target.newFindings().stream()
                    .filter(finding -> results.describe(finding.rule()).isPresent())
                    .limit(output.verbose() ? Integer.MAX_VALUE : FINDINGS_SHOWN - shown)
                    .toList();
            for (Finding finding : inFull) {
                new ViolationPrinter(terminal, output, target, finding)
                        .print(results.describe(finding.rule()).orElseThrow().text(), room);
                shown++;
            }
            rest(target, inFull);
        }
        conclude(results, note);
    }

    /** Lists how each target differs from the baseline. */
    void changes(Results results) {
        for (TargetResult target : results.targets()) {
            if (target.gate().stream().anyMatch(GateStatus::fails)) {
                terminal.line("");
                terminal.line(Terminal.Style.BOLD, name(target), " differs from the baseline:");
                Stream.of(GateStatus.Kind.NEW_VIOLATION, GateStatus.Kind.LOST_SUPPORT, GateStatus.Kind.STALE_ENTRY)
                        .forEach(kind ->
                                list(kind.toString(), target.statuses(kind), GateStatus::rule, GateStatus::detail));
            }
        }
    }

    /** Lists the violations whose cases only the report shows. */
    private void rest(TargetResult target, List<Finding> shown) {
        List<RuleResult> rest = target.newViolations().stream()
                .filter(rule ->
                        shown.stream().noneMatch(finding -> finding.rules().contains(rule.id())))
                .toList();
        int hidden = target.newFindings().size() - shown.size();
        if (hidden > 0 || !rest.isEmpty()) {
            terminal.line("");
            terminal.paragraph(
                    0,
                    "Not shown: "
                            + (hidden > 0 ? Terminal.count(hidden, "finding") : Terminal.count(rest.size(), "case"))
                            + " of " + name(target) + ". See the report"
                            + (hidden > 0 && !output.verbose() ? ", or add --verbose." : "."));
            list("violated", rest, RuleResult::id, rule -> rule.failure() == null ? "" : Signature.of(rule) + "");
        }
    }

    private void conclude(Results results, String note) {
        changes(results);
        List<String> accept = output.commands().accept(results);
        if (!accept.isEmpty()) {
            terminal.line("Fix the target, or accept this change in the baseline with:");
            accept.forEach(command -> terminal.line("  " + command));
        }
        terminal.line("");
        results.targets().forEach(target -> totals(results, target));
        terminal.line("");
        if (!note.isEmpty()) {
            terminal.paragraph(0, note);
        }
        if (!results.complete()) {
            terminal.error("interrupted: the results are incomplete");
        }
        terminal.line("Report: " + output.mainFile());
        terminal.line(
                switch (results.conclusion()) {
                    case PASSED -> Terminal.Style.GREEN;
                    case FAILED -> Terminal.Style.RED;
                    case NO_VERDICT -> Terminal.Style.YELLOW;
                },
                (results.scope().baseline() == null ? "The check " : "The gate ")
                        + (results.conclusion() == Conclusion.NO_VERDICT ? "has " : "") + Headline.of(results) + ".",
                "");
    }

    /** One or two targets get a line for each component, and more get a line each. */
    private void totals(Results results, TargetResult target) {
        int targets = results.targets().size();
        if (target.error() != null) {
            terminal.error(name(target) + ": " + target.error());
        } else if (targets > 2 && !output.verbose()) {
            terminal.fitted(Terminal.Style.BOLD, name(target) + ": ", Tally.of(results, target, any -> true) + "");
        } else {
            long cases = target.rules().stream().mapToLong(RuleResult::cases).sum();
            terminal.fitted(
                    Terminal.Style.BOLD,
                    (name(target) + " " + Printable.line(target.version())).strip(),
                    ": " + Terminal.count(cases, "case")
                            + (target.limits().isEmpty() ? "" : ", " + target.withinLimits()));
            List<String> begun = components(target, true);
            begun.forEach(component -> terminal.fitted(
                    Terminal.Style.PLAIN,
                    "  %-10s ".formatted(component),
                    Tally.of(results, target, component::equals) + claim(new Claim(results, target), component)));
            unchecked(results, target, targets == 1 ? ROWS_SHOWN + 1 : 2);
        }
        list(
                "inconclusive",
                target.rules().stream()
                        .filter(rule -> rule.status() == Status.INCONCLUSIVE)
                        .toList(),
                RuleResult::id,
                rule -> Objects.toString(rule.note(), ""));
    }

    private static String claim(Claim claim, String component) {
        List<String> profiles = claim.profiles(component);
        if (!profiles.isEmpty()) {
            return "; conforms (" + String.join(", ", profiles) + ")";
        }
        return claim.lacks(component).isEmpty() || claim.results().isPartial()
                ? ""
                : "; to conform it needs " + String.join(", ", claim.lacks(component));
    }

    /** Gives each reason once, and what the target could offer next. A part of a run does not know that. */
    private void unchecked(Results results, TargetResult target, int most) {
        List<String> rows = new ArrayList<>();
        List<String> others = components(target, false);
        if (!others.isEmpty()) {
            rows.add("nothing supported in " + String.join(", ", others) + ": "
                    + Tally.of(results, target, others::contains));
        }
        List<String> uncalled = target.terms().uncalled();
        if (!uncalled.isEmpty()) {
            rows.add("public methods that were not tested (" + uncalled.size() + "): " + String.join(", ", uncalled));
        }
        grouped(
                        target.rules().stream()
                                .filter(rule -> rule.status() == Status.UNSUPPORTED && rule.note() != null)
                                .toList(),
                        RuleResult::note)
                .forEach((reason, rules) -> rows.add(Terminal.count(rules.size(), "rule")
                        + (rules.size() == 1 ? " does" : " do") + " not apply: " + reason));
        if (results.complete() && results.scope().shard() == null) {
            Unlock.next(target)
                    .forEach(step -> rows.add(step.component() + ": " + String.join(", ", step.needs())
                            + " would unlock " + step.gain()));
        }
        int shown = output.verbose() ? rows.size() : Math.min(most, rows.size());
        if (shown > 0) {
            terminal.line("  Not checked" + (shown < rows.size() ? ", in part (--verbose has it all):" : ":"));
        }
        for (String row : rows.subList(0, shown)) {
            if (output.verbose()) {
                terminal.paragraph(4, Printable.line(row, 2000));
            } else {
                terminal.fitted(Terminal.Style.PLAIN, "    ", row);
            }
        }
    }

    /** Returns the components of which some rule is supported, or else the others. */
    private static List<String> components(TargetResult target, boolean begun) {
        Map<String, List<RuleResult>> rules = grouped(target.rules(), RuleResult::component);
        rules.values().removeIf(all -> all.stream().allMatch(rule -> rule.status() == Status.UNSUPPORTED) == begun);
        return List.copyOf(rules.keySet());
    }

    /** Rules with one cause share a row. */
    private <T> void list(String label, List<T> items, Function<T, String> rule, Function<T, String> cause) {
        Map<String, List<T>> causes = grouped(items, cause);
        int most = output.verbose() ? causes.size() : ROWS_SHOWN;
        Terminal.Style style = label.equals("inconclusive") ? Terminal.Style.YELLOW : Terminal.Style.RED;
        causes.entrySet().stream().limit(most).forEach(alike -> {
            List<String> rules = alike.getValue().stream().map(rule).toList();
            String subject = output.verbose() || rules.size() == 1
                    ? String.join(", ", rules)
                    : rules.get(0) + " and " + (rules.size() - 1) + " more";
            terminal.wrapped(style, "  %-14s ".formatted(label), Printable.line(subject + "  " + alike.getKey(), 2000));
        });
        if (causes.size() > most) {
            terminal.line(Terminal.Style.FAINT, "  ... and more in the report", "");
        }
    }

    private static <T> Map<String, List<T>> grouped(List<T> items, Function<T, String> key) {
        return items.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    private static String name(TargetResult target) {
        return Printable.line(target.name(), NAME_LIMIT);
    }
}

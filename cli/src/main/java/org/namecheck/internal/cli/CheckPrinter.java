package org.namecheck.internal.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.gate.Agenda;
import org.namecheck.internal.gate.Baseline;
import org.namecheck.internal.gate.TargetExam;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Signature;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.search.Counterexample;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.wire.Hello;

/** Shows a check as it goes: its progress, and each finding or, if asked, each rule. */
final class CheckPrinter implements TargetExam.Listener {
    /** More would push the first case off the screen. Later findings show beside the bar. */
    private static final int MOST_ANNOUNCED = 6;

    private final Terminal terminal;
    private final Progress progress;
    private final Agenda plan;
    private final OutputOptions output;
    private final List<Finding> findings = new ArrayList<>();
    private final Set<String> announced = new HashSet<>();
    private String target = "";
    private Set<String> offered = Set.of();
    private boolean warm;

    CheckPrinter(Terminal terminal, Progress progress, Agenda plan, OutputOptions output) {
        this.terminal = terminal;
        this.progress = progress;
        this.plan = plan;
        this.output = output;
    }

    /** Introduces a target. Takes the name that it gave, which an earlier target may have taken. */
    void target(TargetResult target, String given, @Nullable Baseline baseline) {
        offered = target.terms().components().keySet();
        findings.clear();
        String name = Printable.line(target.name(), 200);
        this.target = name;
        if (output.verbose()) {
            terminal.line("");
            terminal.line(Terminal.Style.BOLD, (name + " " + Printable.line(target.version(), 200)).strip(), "");
        }
        if (!given.equals(target.name())) {
            warn("an earlier target is called " + Printable.line(given, 200) + " too, so this one is " + name);
        }
        target.warnings().forEach(warning -> warn(name + ": " + warning));
        if (baseline != null
                && !baseline.targets().isEmpty()
                && !baseline.targets().contains(target.name())) {
            warn("the baseline has nothing yet on " + name + ", only on "
                    + Printable.line(String.join(", ", baseline.targets()), 200));
        }
    }

    /** Starts the bar on the rules that the target will be given. */
    void expect(Hello hello, Duration budget) {
        progress.begin(
                target,
                plan.rules().stream()
                        .filter(rule ->
                                rule.missing(hello.offer(rule.component())).isEmpty())
                        .filter(rule -> plan.scope().profile() != null
                                || hello.offer(rule.component())
                                        .claims(rule.text().profile()))
                        .toList(),
                budget);
    }

    @Override
    public void starting(Rule rule) {
        progress.doing(rule.id(), rule.isLong());
    }

    @Override
    public void deepening() {
        progress.doing("searching deeper", false);
    }

    @Override
    public void verdict(RuleResult result) {
        progress.done(result.id());
        // Any sooner, this would delay the first verdict.
        if (!warm) {
            warm = true;
            output.warmUp();
        }
        if (!output.verbose() || !offered.contains(result.component())) {
            return;
        }
        Terminal.Style style = switch (result.status()) {
            case HOLDS -> Terminal.Style.GREEN;
            case VIOLATED -> Terminal.Style.RED;
            case UNSUPPORTED -> Terminal.Style.FAINT;
            case INCONCLUSIVE -> Terminal.Style.YELLOW;
        };
        String status = result.status().toString();
        terminal.line(
                style,
                "  %-12s".formatted(result.status() == Status.VIOLATED ? status.toUpperCase(Locale.ROOT) : status),
                " %-48s %s".formatted(result.id(), evidence(result)));
    }

    @Override
    public void shrinking(Counterexample soFar) {
        String rule = soFar.rule().id();
        String text = "shrinking " + rule + ": "
                + Terminal.count(soFar.violation().trial().calls().size(), "operation") + " after "
                + Terminal.count(soFar.runs(), "run");
        progress.doing(text, false);
        // Only a shrunk case shows whether a later violation is another bug.
        if (announced.isEmpty()) {
            announce(rule, soFar.signature().kind());
        }
    }

    @Override
    public void found(Finding alone) {
        if (findings.stream().noneMatch(alone::isSameBug)) {
            announce(alone.rule(), alone.failure().kind());
        }
        findings.add(alone);
    }

    private void announce(String rule, Failure.Kind how) {
        if (output.verbose() || !announced.add(target + " " + rule)) {
            return;
        }
        if (announced.size() <= MOST_ANNOUNCED) {
            terminal.fitted(Terminal.Style.RED, "VIOLATED ", rule + " on " + target + ": " + how);
        } else {
            progress.note("VIOLATED " + rule);
        }
    }

    @Override
    public void warning(String text) {
        warn(target + ": " + Printable.line(text, 400));
    }

    private void warn(String text) {
        terminal.wrapped(Terminal.Style.YELLOW, "warning: ", text);
    }

    private static String evidence(RuleResult result) {
        if (result.failure() != null) {
            // It is announced before it is shrunk, and the call that causes a breakdown may not be known yet.
            return (result.failure().kind() == Failure.Kind.WRONG_REPLY
                            ? Signature.of(result)
                            : result.failure().kind())
                    + ", in case " + result.cases();
        }
        if (result.status() == Status.UNSUPPORTED) {
            return result.lack();
        }
        if (result.note() != null) {
            return result.note();
        }
        return Terminal.count(result.cases(), "case")
                + (result.exhaustive() == null ? "" : ", with " + result.exhaustive());
    }
}

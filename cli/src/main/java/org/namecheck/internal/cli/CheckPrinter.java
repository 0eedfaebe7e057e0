package org.namecheck.internal.cli;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.gate.Agenda;
import org.namecheck.internal.gate.Baseline;
import org.namecheck.internal.gate.TargetExam;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Signature;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.search.Counterexample;
import org.namecheck.internal.spec.Printable;

/** Shows a check as it goes. With a baseline it shows only progress, so that the output can lead with what changed. */
final class CheckPrinter implements TargetExam.Listener {

    private final Terminal terminal;
    private final boolean listsVerdicts;
    private String target = "";
    private final Set<String> announced = new HashSet<>();
    private Runnable atFirstVerdict;
    private final Heartbeat heartbeat;
    private Set<String> offered = Set.of();

    /** Takes what to do at the first verdict: work that would have delayed it. */
    CheckPrinter(Terminal terminal, Heartbeat heartbeat, Agenda plan, Runnable atFirstVerdict) {
        this.heartbeat = heartbeat;
        this.atFirstVerdict = atFirstVerdict;
        this.terminal = terminal;
        this.listsVerdicts = plan.scope().baseline() == null;
    }

    /**
     * Introduces a target.
     *
     * @param given the name that it goes by, which an earlier target may have taken
     * @param components those that it offers; the rules of others get no line
     */
    void target(TargetResult target, String given, Set<String> components, @Nullable Baseline baseline) {
        offered = components;
        String name = Printable.line(target.name(), 200);
        this.target = name;
        if (listsVerdicts) {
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

    void uncalled(List<String> methods) {
        if (listsVerdicts && !methods.isEmpty()) {
            terminal.paragraph(
                    2,
                    "Never called, and so not checked (" + methods.size() + "): "
                            + Printable.line(String.join(", ", methods), 1500));
        }
    }

    @Override
    public void starting(Rule rule, int done, int total) {
        heartbeat.doing("[%d/%d] %s".formatted(done + 1, total, rule.id()), rule.isLong());
    }

    @Override
    public void deepening(Duration left) {
        heartbeat.doing("searching deeper, " + left.toSeconds() + " s left", false);
    }

    @Override
    public void verdict(RuleResult result) {
        atFirstVerdict.run();
        atFirstVerdict = () -> {};
        if (!listsVerdicts || !offered.contains(result.component())) {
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
        if (announced.add(target + rule) && !listsVerdicts) {
            terminal.aside(target + " violates " + rule);
        }
        heartbeat.doing(text, false);
    }

    @Override
    public void warning(String text) {
        warn(target + ": " + Printable.line(text, 400));
    }

    private void warn(String text) {
        terminal.line(Terminal.Style.YELLOW, "warning: ", text);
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

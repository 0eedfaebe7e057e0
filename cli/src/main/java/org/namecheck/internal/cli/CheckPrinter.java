package org.namecheck.internal.cli;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.stream.Stream;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.spec.Printable;

/** Shows a check as it goes: a line for each verdict, and the totals of each target. */
final class CheckPrinter {
    private final Terminal terminal;

    CheckPrinter(Terminal terminal) {
        this.terminal = terminal;
    }

    void target(String name, String version) {
        terminal.line("");
        terminal.line(Terminal.Style.BOLD, Printable.line(name + " " + version, 200).strip(), "");
    }

    void starting(String rule, int done, int total) {
        terminal.progress("  [%d/%d] %s".formatted(done + 1, total, rule));
    }

    void verdict(RuleResult result) {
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

    void summary(TargetResult target) {
        String name = Printable.line(target.name(), 200);
        if (target.error() != null) {
            terminal.error(name + ": " + target.error());
            return;
        }
        String totals = Stream.of(Status.values())
                .filter(status -> status == Status.HOLDS || target.count(status) > 0)
                .map(status -> target.count(status) + " " + (status == Status.HOLDS ? "hold" : status))
                .collect(joining(", "));
        boolean nothing = target.count(Status.UNSUPPORTED) == target.rules().size();
        terminal.line("");
        terminal.line(Terminal.Style.BOLD, name + ": ", totals + (nothing ? "; no rule applied" : ""));
    }

    private static String evidence(RuleResult result) {
        Failure failure = result.failure();
        if (failure != null) {
            return failure.kind() + " at " + failure.operation() + ", in case " + result.cases();
        }
        if (result.status() == Status.UNSUPPORTED) {
            return "needs " + String.join(", ", result.missing());
        }
        if (result.note() != null) {
            return result.note();
        }
        return Terminal.count(result.cases(), "case") + (result.exhaustive() == null ? "" : ", with " + result.exhaustive());
    }
}

package org.namecheck.internal.reports;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.spec.Printable;

/**
 * {@code summary.md}, for a pull request or a job summary. Text from the results appears only as code, where Markdown,
 * HTML and a forge's own mentions and links all lose their meaning.
 */
final class Summary {
    /** GitHub refuses a comment of more than 65,536 characters. */
    private static final int LIMIT = 60_000;

    private static final int COUNTEREXAMPLES = 10;
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private final StringBuilder text = new StringBuilder();
    private boolean cut;

    private Summary() {}

    static String of(Results results) {
        return new Summary().write(results);
    }

    private String write(Results results) {
        List<Verdict> verdicts = Verdict.all(results);
        String sign = switch (results.conclusion()) {
            case PASSED -> "✅";
            case FAILED -> "❌";
            case NO_VERDICT -> "⚠️";
        };
        add("## " + sign + " Namecheck: " + Wording.of(results.conclusion()) + "\n\n");
        List<FindingView> findings = FindingView.all(results);
        if (!findings.isEmpty()) {
            add("**" + FindingView.headline(results) + ".**\n\n");
        }
        findings.stream()
                .filter(each -> !each.finding().known())
                .limit(COUNTEREXAMPLES)
                .forEach(each -> fold(each.verdict(), " breaks " + each.breaks()));
        add((findings.isEmpty() ? "" : "\n") + Tally.of(verdicts) + ". Run with "
                + code(String.join(" ", Wording.options(results))) + ".\n\n");
        add("| Target | Result | Hold | Violated | Known failures | Unsupported | Inconclusive |\n");
        add("|---|---|--:|--:|--:|--:|--:|\n");
        results.targets().forEach(target -> add(row(target, results)));
        for (Problem problem : Problem.all(results)) {
            add("\n### " + code(problem.target().name()) + " " + problem.what() + "\n\n"
                    + block(problem.detail()
                            .lines()
                            .limit(20)
                            .map(line -> Printable.line(line, 300))
                            .collect(joining("\n"))));
        }
        list(verdicts, Mark.VIOLATED, results.scope().baseline() == null ? "Violations" : "New violations");
        list(verdicts, Mark.LOST_SUPPORT, "Lost support");
        list(verdicts, Mark.STALE_ENTRY, "Stale baseline entries");
        list(verdicts, Mark.INCONCLUSIVE, "Inconclusive");
        list(verdicts, Mark.KNOWN_FAILURE, "Known failures");
        list(verdicts, Mark.DOES_NOT_APPLY, "Rules that do not apply");
        counterexamples(verdicts.stream()
                .filter(verdict -> findings.stream().noneMatch(each -> each.explains(verdict)))
                .toList());
        return text + (cut ? "\nThis summary is cut short. `index.html` has everything.\n" : "");
    }

    private static String row(TargetResult target, Results results) {
        Tally tally = Tally.of(Verdict.on(target, results));
        return Stream.of(
                        code((target.name() + " " + target.version()).strip()).replace("|", "\\|"),
                        Wording.of(results.conclusion(target))
                                + (target.limits().isEmpty()
                                        ? ""
                                        : " " + code(target.withinLimits()).replace("|", "\\|")),
                        tally.held(),
                        tally.count(Mark.VIOLATED::equals),
                        tally.count(Mark.KNOWN_FAILURE::equals),
                        tally.count(mark -> mark.isUnchecked() || mark == Mark.LOST_SUPPORT),
                        tally.count(Mark.INCONCLUSIVE::equals))
                .map(Object::toString)
                .collect(joining(" | ", "| ", " |\n"));
    }

    private void list(List<Verdict> verdicts, Mark mark, String title) {
        List<Verdict> listed =
                verdicts.stream().filter(verdict -> verdict.mark() == mark).toList();
        if (!listed.isEmpty()) {
            add("\n### " + title + "\n\n" + (mark == Mark.VIOLATED ? "" : mark.meaning() + "\n\n"));
        }
        for (Verdict verdict : listed) {
            String reasons = verdict.statuses().stream()
                    .filter(status ->
                            Mark.of(status.kind()) == mark && !status.reason().isBlank())
                    .map(status -> ". Reason: " + code(status.reason()))
                    .collect(joining());
            add("- " + code(verdict.id()) + " on " + code(verdict.target().name())
                    + (verdict.cause().isBlank() ? "" : ": " + code(verdict.cause())) + reasons + "\n");
        }
    }

    private void counterexamples(List<Verdict> verdicts) {
        List<Verdict> violated = verdicts.stream()
                .filter(verdict -> verdict.mark() == Mark.VIOLATED
                        && !verdict.counterexample().isEmpty())
                .sorted(Comparator.comparingInt(
                        verdict -> verdict.counterexample().length()))
                .toList();
        if (!violated.isEmpty()) {
            add("\n### "
                    + (violated.size() > COUNTEREXAMPLES
                            ? "The " + COUNTEREXAMPLES + " shortest counterexamples"
                            : "Counterexamples")
                    + "\n");
        }
        violated.stream().limit(COUNTEREXAMPLES).forEach(verdict -> fold(verdict, ""));
    }

    private void fold(Verdict verdict, String note) {
        String body = String.join("\n\n", verdict.statement(), verdict.listing().excerpt(), verdict.commands())
                .stripLeading();
        add("\n<details><summary><code>" + inHtml(verdict.id()) + "</code> on <code>"
                + inHtml(verdict.target().name()) + "</code>" + note + "</summary>\n\n" + block(body)
                + "\n</details>\n");
    }

    /** Adds a whole piece or, once the limit is reached, nothing, so that no fence is left open. */
    private void add(String piece) {
        if (!cut && text.length() + piece.length() <= LIMIT) {
            text.append(piece);
        } else {
            cut = true;
        }
    }

    private static String inHtml(String text) {
        return Markup.escape(Printable.line(text, 200));
    }

    private static String code(String text) {
        String line = Printable.line(text, 200);
        String fence = fence(line, 1);
        String padding = line.isEmpty() || line.contains("`") ? " " : "";
        return fence + padding + line + padding + fence;
    }

    private static String block(String text) {
        String fence = fence(text, 3);
        return fence + "text\n" + Printable.text(text) + "\n" + fence + "\n";
    }

    private static String fence(String text, int least) {
        int longest = BACKTICKS
                .matcher(text)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        return "`".repeat(Math.max(least, longest + 1));
    }
}

package org.namecheck.internal.reports;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.namecheck.internal.results.Conclusion;
import org.namecheck.internal.results.Results;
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

    static String of(Results results, Commands commands) {
        return new Summary().write(results, commands);
    }

    private String write(Results results, Commands commands) {
        List<Verdict> verdicts = Verdict.all(results, commands);
        String sign = switch (results.conclusion()) {
            case PASSED -> "✅";
            case FAILED -> "❌";
            case NO_VERDICT -> "⚠️";
        };
        add("## " + sign + " Namecheck: " + Wording.of(results.conclusion()) + "\n\n");
        String headline = Headline.of(results);
        add("**" + headline.substring(0, 1).toUpperCase(Locale.ROOT) + headline.substring(1) + ".**\n");
        verdicts.stream().filter(Verdict::isMisnamed).limit(1).forEach(verdict -> add("\n" + verdict.meaning() + "\n"));
        quote("To accept the change, run:", commands.accept(results));
        quote(
                "For release notes:",
                Claim.all(results).stream()
                        .map(Claim::sentence)
                        .filter(each -> !each.isEmpty())
                        .toList());
        List<FindingView> findings = FindingView.all(results, commands);
        findings.stream()
                .filter(each -> !each.finding().known())
                .limit(COUNTEREXAMPLES)
                .forEach(each -> fold(each.verdict(), " breaks " + each.breaks()));
        totals(results, Tally.of(verdicts));
        quote("To repeat the run:", Commands.repeat(results));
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

    private void totals(Results results, Tally all) {
        List<Mark> marks = all.parts().stream().map(Tally.Part::mark).toList();
        add("\n" + all + ". Run by " + code(Wording.suite(results)) + " with "
                + code(String.join(" ", Wording.options(results))) + "."
                + Claim.obstacle(results)
                        .filter(any -> results.conclusion() == Conclusion.PASSED)
                        .map(why -> " It makes no claim to conform, because " + why + ".")
                        .orElse("")
                + "\n\n");
        add(row("Target", "Result", marks.stream())
                + row("---", "---", marks.stream().map(mark -> "--:")));
        for (Claim claim : Claim.all(results)) {
            Tally tally = Tally.of(Verdict.on(claim.target(), results));
            add(row(
                    code(claim.subject()).replace("|", "\\|"),
                    Wording.of(results.conclusion(claim.target())),
                    marks.stream().map(tally::count)));
        }
        add("\n");
        for (Claim claim : Claim.all(results)) {
            Stream.concat(claim.terms().stream(), Stream.of(claim.target().withinLimits()))
                    .filter(line -> !line.isEmpty())
                    .forEach(line -> add("- " + code(claim.target().name()) + ": " + code(line, 1000) + "\n"));
        }
    }

    private static String row(String target, String result, Stream<?> counts) {
        return Stream.concat(Stream.of(target, result), counts.map(Object::toString))
                .collect(joining(" | ", "| ", " |\n"));
    }

    private void quote(String purpose, List<String> lines) {
        if (!lines.isEmpty()) {
            add("\n" + purpose + "\n\n" + block(String.join("\n", lines)));
        }
    }

    private void list(List<Verdict> verdicts, Mark mark, String title) {
        List<Verdict> listed =
                verdicts.stream().filter(verdict -> verdict.mark() == mark).toList();
        if (!listed.isEmpty()) {
            add("\n### " + title + "\n\n"
                    + (mark == Mark.VIOLATED ? "" : listed.get(0).meaning() + "\n\n"));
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
        String body = String.join(
                        "\n\n", verdict.statement(), verdict.listing().excerpt(), verdict.legend(), verdict.commands())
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
        return code(text, 200);
    }

    private static String code(String text, int limit) {
        String line = Printable.line(text, limit);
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

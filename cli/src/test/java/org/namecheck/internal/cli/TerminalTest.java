package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.internal.results.CatalogEntry;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.ResultsFile;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.RunScope;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.results.Terms;
import org.namecheck.internal.spec.Specs;

/** How much a check prints, and in what order. */
class TerminalTest {
    private static final String BUG = "fault:table.insert-keeps-old-value";
    private static final String RULE = "table.insert.overwrites-value";
    private static final String RULES = "table.insert.*,table.copy.*,table.keys.*";

    @TempDir
    Path out;

    @Test
    void aGreenCheckHasALineForEachComponentAndVerboseOneForEachRule() {
        String rules =
                RULE + ",table.tidy.*,symbols.intern.*,modules.make.*,slots.precedence.*,embedding.eval.integers";
        List<String> lines = lines(check("--only", rules).exits(0));
        assertGreen(lines);
        assertThat(String.join("\n", lines))
                .containsSubsequence("  table ", "  symbols ", "  modules ", "  slots ", "  embedding ", "Not checked")
                .doesNotContain(RULE)
                .endsWith("Report: " + out + "\nThe check passed: no rule is violated, in a partial run.");
        assertThat(check("--only", RULE, "--verbose").out()).containsPattern("holds +" + RULE);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 14})
    void aGreenRunWithLongNamesAndManyReasonsStaysShortAndGivesAReasonOnce(int targets) {
        List<RuleResult> rules = new ArrayList<>();
        Specs.rules()
                .forEach(text -> rules.add(
                        rules.size() % 2 == 0
                                ? rule(text.id(), Status.HOLDS, null)
                                : rule(
                                        text.id(),
                                        Status.UNSUPPORTED,
                                        "policy " + rules.size() % 18 + " so".repeat(60))));
        List<TargetResult> all = IntStream.range(0, targets)
                .mapToObj(i -> new TargetResult(
                        i + "name".repeat(50), "1".repeat(200), List.of(), null, List.of(), List.of(), rules))
                .toList();
        List<String> lines = lines(report(RunScope.EVERYTHING, all).exits(0));
        assertGreen(lines);
        assertThat(lines).filteredOn(line -> line.contains("policy 1 ")).hasSize(targets > 2 ? 0 : targets);
    }

    @Test
    void aRedCheckShowsItsCaseAtOnceWithItsNumbersExplainedAndOneCommand() {
        List<String> lines = lines(check("--target", BUG, "--only", RULES).exits(1));
        assertRed(lines);
        assertThat(lines.get(1)).startsWith("VIOLATED table.");
        assertThat(lines.subList(0, 25)).anyMatch(line -> line.startsWith("  > lookup"));
        assertThat(lines).anyMatch(line -> line.contains("insert(table, key, value)"));
        assertThat(lines).filteredOn(line -> line.contains("namecheck ")).hasSize(1);
        assertThat(lines).last().asString().matches("The check failed: 1 finding, which breaks \\d+ rules\\.");
    }

    @Test
    void aFailedGateSaysSoAndWhy() throws IOException {
        Path baseline = Files.writeString(out.resolve("baseline"), """
                format: 1
                target: %s
                supported: table.tidy.changes-nothing
                """.formatted(BUG));
        List<String> lines = lines(check("--target", BUG, "--only", RULE + ",table.tidy.*", "--baseline", baseline)
                .exits(1));
        assertRed(lines);
        assertThat(lines)
                .last()
                .isEqualTo("The gate failed: 1 new finding, which breaks 1 rule; lost support for 1 rule.");
    }

    @Test
    void aHugeFindingInAFailedGateStillFitsAndKeepsItsWrongReply() {
        String calls = IntStream.range(0, 30)
                .mapToObj(i -> "insert \"t\" \"" + "key".repeat(100 + i) + "\" 1\n")
                .collect(Collectors.joining());
        String transcript = "begin \"table\"\n" + calls + "lookup \"t\" 1 => 1\n# received: null\nend\n";
        String noise = ("words ".repeat(90) + "\n").repeat(50) + "last words";
        Failure failure = new Failure(
                Failure.Kind.WRONG_REPLY, "lookup", 32, "1", "null", noise, null, noise, true, false, 9, null);
        List<String> ids =
                Specs.rules().stream().map(text -> text.id()).limit(60).toList();
        TargetResult target = new TargetResult(
                "mine",
                "",
                List.of("--exec", "mine"),
                null,
                List.of(),
                ids.stream()
                        .map(id -> new GateStatus(id, GateStatus.Kind.NEW_VIOLATION, "wrong at " + id.length(), ""))
                        .toList(),
                ids.stream().map(id -> rule(id, Status.VIOLATED, null)).toList(),
                List.of(new Finding(RULE, ids, false, transcript, failure, List.of())),
                List.of(),
                null,
                Terms.UNKNOWN);
        List<String> lines = lines(report(new RunScope(List.of(), null, null, null, null, "b"), List.of(target))
                .exits(1));
        assertRed(lines);
        assertThat(lines).containsSequence("  > lookup \"t\" 1 => 1", "    # received: null");
        assertThat(lines).contains("    | last words");
    }

    @Test
    void theVerdictComesBeforeTheReportsAreWritten() {
        Path badge = out.resolve("badge.svg");
        List<Boolean> written = new ArrayList<>();
        PrintWriter watcher = new PrintWriter(new StringWriter()) {
            @Override
            public void println(String line) {
                if (line.startsWith("The check passed")) {
                    written.add(Files.exists(badge));
                }
            }
        };
        Main.run(watcher, watcher, "check", "--only", RULE, "--format", "badge", "--out", out.toString());
        assertThat(written).containsExactly(false);
        assertThat(badge).exists();
    }

    private static void assertGreen(List<String> lines) {
        assertThat(lines).hasSizeLessThanOrEqualTo(25).allMatch(line -> line.length() <= 100);
    }

    /** A command is never broken, so that it can be copied. */
    private static void assertRed(List<String> lines) {
        assertThat(lines)
                .hasSizeLessThanOrEqualTo(80)
                .allMatch(line -> line.length() <= 100 || line.contains(" namecheck "));
        assertThat(lines.stream().limit(25)).contains("    begin \"table\"");
    }

    private static RuleResult rule(String id, Status status, String note) {
        return new RuleResult(id, status, 9, 9, 9, 9, null, List.of(), note, null, null);
    }

    private Cli report(RunScope scope, List<TargetResult> targets) {
        List<CatalogEntry> catalog = List.of(new CatalogEntry(Specs.rule(RULE), List.of()));
        ResultsFile.write(new Results(Results.FORMAT, 1, true, scope, targets, catalog), out.resolve(ResultsFile.NAME));
        return Cli.run("report", out, "--out", out, "--format", "counterexamples");
    }

    private Cli check(Object... arguments) {
        return Cli.run(
                Stream.concat(Stream.of("check", "--out", out, "--format", "counterexamples"), Stream.of(arguments))
                        .toArray());
    }

    private static List<String> lines(Cli run) {
        return run.out().lines().toList();
    }
}

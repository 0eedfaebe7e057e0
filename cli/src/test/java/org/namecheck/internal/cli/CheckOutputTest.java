package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.namecheck.internal.reports.Reports;
import org.namecheck.internal.results.ResultsFile;
import org.namecheck.internal.results.TargetResult;

/** What {@code check} says, and what it does to the folder that it is given. */
class CheckOutputTest {
    private static final String BUG = "fault:table.is-member-inverted";
    private static final String RULE = "table.is-member.tells-presence";

    @TempDir
    Path out;

    @Test
    void aTypoInHelloIsPointedOutWithWhatItCosts() {
        String adapter = Staged.adapter(
                "reference", "s/\"copy\"/\"cpy\"/", "s/\"symbols\"/\"symbol\"/", "s/\"ops\"/\"storedKeys\":false,&/");
        assertThat(check("--exec", adapter, "--only", "table.copy.*", "--only", RULE)
                        .exits(0)
                        .out())
                .contains("unknown table operation \"cpy\"; did you mean copy?")
                .contains("unknown component \"symbol\"; did you mean symbols?")
                .contains("unknown table flag \"storedKeys\"; did you mean stored_keys?")
                .containsPattern("table: copy +would unlock 5 rules");
    }

    @Test
    void twoTargetsWithOneUnsafeNameKeepTheirOwnResultsInsideTheFolder() throws IOException {
        String adapter = Staged.adapter(BUG, "s|mine|../../x y|");
        assertThat(check("--exec", adapter, "--exec", adapter, "--only", RULE)
                        .exits(1)
                        .out())
                .contains("an earlier target is called ../../x y too");
        assertThat(ResultsFile.read(out).targets())
                .extracting(TargetResult::name)
                .containsExactly("../../x y", "../../x y-2");
        try (Stream<Path> files = Files.walk(out.resolve("counterexamples"))) {
            assertThat(files.filter(file -> file.endsWith(RULE + ".txt"))).hasSize(2);
        }
    }

    @ParameterizedTest
    @CsvSource({"results.json", "index.html", "allure/index.html", "junit.xml", "summary.md", "badge.svg"})
    void someoneElsesFileIsNeverReplaced(String name) throws IOException {
        Path theirs = out.resolve(name);
        Files.createDirectories(theirs.getParent());
        Files.writeString(theirs, "{\"theirs\": 1}");
        assertThat(Cli.run("check", "--only", RULE, "--out", out).exits(2).err())
                .contains(theirs + ": would be replaced");
        assertThat(theirs).hasContent("{\"theirs\": 1}");
    }

    @Test
    void ownFilesAreReplacedAndThoseOfOtherFormatsAreNoObstacle() throws IOException {
        Path theirs = Files.writeString(out.resolve("index.html"), "theirs");
        for (String seed : List.of("1", "2")) {
            Cli.run("check", "--only", RULE, "--seed", seed, "--format", "badge", "--out", out)
                    .exits(0);
        }
        assertThat(ResultsFile.read(out).seed()).isEqualTo(2);
        assertThat(theirs).hasContent("theirs");
    }

    @Test
    void manyViolationsOfOneCauseAreShownAsOneFinding() {
        String printed = check(
                        "--target",
                        "fault:table.insert-keeps-old-value",
                        "--only",
                        "table.insert.*,table.copy.*,table.keys.*")
                .exits(1)
                .out();
        assertThat(printed.lines().filter(line -> line.contains("Replay:"))).hasSize(1);
        int violated = ResultsFile.read(out).targets().get(0).newViolations().size();
        assertThat(printed)
                .contains(
                        "1 finding, which breaks " + violated + " rules", "table.insert.overwrites-value is violated");
    }

    @Test
    void ourStaleCounterexamplesGoAndOtherFilesStay() throws IOException {
        check("--target", BUG, "--only", RULE).exits(1);
        Path ours = out.resolve(Reports.counterexample(BUG, RULE));
        Path theirs = Files.copy(ours, ours.resolveSibling("mine.txt"));
        check("--only", RULE).exits(0);
        assertThat(ours).doesNotExist();
        assertThat(theirs).exists();
    }

    @Test
    void formatJsonWritesNothingElse() {
        Cli run = Cli.run("check", "--target", BUG, "--only", RULE, "--format", "json", "--out", out)
                .exits(1);
        assertThat(out.toFile().list()).containsExactly("results.json");
        assertThat(run.out()).doesNotContain("Replay:");
    }

    @Test
    void aBudgetBuysCasesBeyondTheUsualOnes() {
        check("--only", "table.model.core", "--tries", 1).exits(3);
        check("--only", "table.model.core", "--tries", 1, "--budget", "2s").exits(0);
    }

    @Test
    void aPlaceThatCannotBeWrittenIsRefusedBeforeTheRun() throws IOException {
        Path file = Files.writeString(out.resolve("file"), "mine");
        for (Cli run :
                List.of(Cli.run("check", "--out", file), check("--baseline", file.resolve("b"), "--update-baseline"))) {
            assertThat(run.exits(2).err()).contains(file.toString(), "cannot");
            assertThat(run.out()).isEmpty();
        }
        assertThat(file).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --shard 0/3                           | 1 <= I <= N
            --shard 4/3                           | 1 <= I <= N
            --shard 2                             | as in 1/3
            --budget soon                         | not a time
            --format pdf                          | pdf
            --update-baseline                     | needs --baseline
            --only table.bins.* --profile modern  | matches no rule of the profile modern
            """)
    void wrongUsageIsExplained(String arguments, String message) {
        assertThat(check((Object[]) arguments.split(" ", -1)).exits(2).err()).contains(message);
    }

    private Cli check(Object... arguments) {
        return Cli.run(
                Stream.concat(Stream.of("check", "--out", out, "--format", "counterexamples"), Stream.of(arguments))
                        .toArray());
    }
}

package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.ResultsFile;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.TargetResult;

/** {@code --shard}, {@code report} and {@code diff}. */
class MergeAndDiffTest {
    private static final String BROAD_BUG = "fault:table.delete-cuts-chain";
    private static final String BUG = "fault:table.is-member-inverted";
    private static final String RULE = "table.is-member.tells-presence";

    @TempDir
    Path folder;

    @Test
    void threeShardsMergedAreOneRunAndASeedRepeatsIt() throws IOException {
        List<Object> run = List.of(
                "--target", BROAD_BUG, "--target", BUG, "--only", Cli.quick("table.*"), "--tries", 20, "--seed", 5);
        Path whole = check("whole", run);
        assertThat(ResultsFile.read(whole).targets().get(0).newViolations()).hasSizeGreaterThan(1);
        assertThat(withoutTimes(check("again", run))).isEqualTo(withoutTimes(whole));

        report(check("3", run, "--shard", "3/3"), check("1", run, "--shard", "1/3"), check("2", run, "--shard", "2/3"))
                .exits(1);
        assertThat(withoutTimes(folder.resolve("merged"))).isEqualTo(withoutTimes(whole));
    }

    @Test
    void aMissingRepeatedOrForeignShardIsRefused() {
        List<Object> run = List.of("--only", "table.lookup.*");
        Path first = check("1", run, "--shard", "1/3");
        Path second = check("2", run, "--shard", "2/3");
        Path empty = check("3", run, "--shard", "3/3");
        report(first, second, empty).exits(0);

        assertThat(report(first, empty).exits(2).err()).contains("shard 2/3 of \"reference\" is missing");
        assertThat(report(first, second, second, empty).exits(2).err())
                .contains("shard 2/3 of \"reference\" is repeated");
        assertThat(report(first, check("half", run, "--shard", "2/2")).exits(2).err())
                .contains("not shards of one run");
        assertThat(report(first, second, check("seed", run, "--shard", "3/3", "--seed", 2))
                        .exits(2)
                        .err())
                .contains("has seed 1", "has seed 2");
        Path whole = check("whole", run);
        assertThat(report(whole, whole).exits(2).err()).contains("both hold table.lookup.");
    }

    @Test
    void diffNamesTheRulesThatAnEarlierVersionLackedAndCallsThemNeitherBetterNorWorse() {
        Path now = check("now", List.of("--only", "table.lookup.*"));
        Results all = ResultsFile.read(now);
        TargetResult target = all.targets().get(0);
        List<RuleResult> fewer = target.rules().subList(1, target.rules().size());
        Path then = folder.resolve("then.json");
        ResultsFile.write(
                new Results(
                        1,
                        "",
                        all.seed(),
                        true,
                        all.scope(),
                        List.of(new TargetResult(target.name(), "", List.of(), null, List.of(), List.of(), fewer)),
                        all.catalog().subList(1, all.catalog().size())),
                then);

        assertThat(Cli.run("diff", then, now).exits(0).out())
                .contains("(one before 2.0.0 and " + Results.VERSION + ")", ", 1 new rule\n")
                .containsPattern("new rule " + target.rules().get(0).id() + " +holds")
                .doesNotContain("better");
        Cli.run("diff", now, then).exits(0);
    }

    @Test
    void shardsOfAGateReportEachChangeOnce() throws IOException {
        Path baseline = Files.writeString(
                folder.resolve("baseline"), "format: 1\ntarget: reference\nsupported: table.lookup.finds-inserte\n");
        List<Object> run = List.of("--only", "table.lookup.*", "--baseline", baseline);
        Cli merged = report(check("1", run, "--shard", "1/2"), check("2", run, "--shard", "2/2"))
                .exits(1);
        assertThat(merged.out())
                .containsOnlyOnce("  stale entry")
                .containsIgnoringWhitespaces("did you mean table.lookup.finds-inserted?")
                .doesNotContain("--shard");
    }

    @Test
    void differentTargetsAndRulesAreMerged() {
        report(
                        check("a", List.of("--only", RULE)),
                        check("b", List.of("--only", "table.lookup.finds-inserted")),
                        check("c", List.of("--only", RULE, "--target", BUG)))
                .exits(1);
        Results merged = ResultsFile.read(folder.resolve("merged"));
        assertThat(merged.targets()).extracting(TargetResult::name).containsExactly("reference", BUG);
        assertThat(merged.targets().get(0).rules())
                .extracting(RuleResult::id)
                .containsExactly("table.lookup.finds-inserted", RULE);
    }

    @Test
    void diffFailsOnlyOnWhatGotWorse() {
        Path good = check("good", List.of("--only", RULE, "--only", "table.lookup.*"));
        Path bad = check("bad", List.of("--only", RULE, "--target", BUG));
        assertThat(Cli.run("diff", good, good).exits(0).out()).contains("reference: 3 unchanged");
        assertThat(Cli.run("diff", good, bad).exits(1).out())
                .contains("1 worse", "2 left out of one run", "holds -> violated (wrong reply at is_member)");
        assertThat(Cli.run("diff", bad, good).exits(0).out()).contains("1 better");
        Cli.run("diff", bad, bad).exits(0);
        Cli.run("diff", good, check("thin", List.of("--only", RULE, "--tries", 1, "--only", "table.lookup.*")))
                .exits(3);
        Cli.run("diff", good, check("dead", List.of("--exec", "exit 1"))).exits(3);
    }

    @Test
    void diffSeesThatAProfileIsNoLongerClaimed() {
        List<Object> rules = List.of("--only", "table.bins.*", "--only", RULE);
        Path classic = check("classic", rules);
        Path modern = check("modern", rules, "--target", "reference-modern");
        assertThat(Cli.run("diff", classic, modern).exits(1).out()).contains("holds -> not checked");
        Cli.run("diff", classic, check("core", rules, "--profile", "core")).exits(0);
    }

    private Path check(String name, List<Object> arguments, Object... more) {
        Path out = folder.resolve(name);
        Cli run =
                Cli.run(Stream.of(List.<Object>of("check", "--out", out, "--format", "json"), arguments, List.of(more))
                        .flatMap(List::stream)
                        .toArray());
        assertThat(run.exit()).as(run.err()).isNotEqualTo(Exit.USAGE);
        return out;
    }

    private Cli report(Path... parts) {
        Stream<Object> command = Stream.of("report", "--out", folder.resolve("merged"), "--format", "json");
        return Cli.run(Stream.concat(command, Stream.of(parts)).toArray());
    }

    private static String withoutTimes(Path out) throws IOException {
        return Files.readString(out.resolve(ResultsFile.NAME)).replaceAll("\"millis\": \\d+", "");
    }
}

package org.namecheck.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.namecheck.internal.results.ResultsFile;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.spec.Printable;

/** A team's gate, through the real command line and a real adapter. */
class GateLifeTest {
    private static final String BUG = "fault:table.is-member-inverted";
    private static final String RULE = "table.is-member.tells-presence";
    private static final String OTHER_BUG = "fault:table.insert-answer-inverted";
    private static final String OTHER_RULE = "table.insert.reports-presence";

    @TempDir
    Path folder;

    @Test
    void failAcceptPassRegressLoseAnOperationFixGoStale() throws IOException {
        String buggy = Staged.adapter(BUG);
        assertThat(gate(buggy).exits(2).err()).contains("no such baseline; add --update-baseline");

        Files.writeString(baseline(), "");
        String failed = gate(buggy).exits(1).out();
        assertThat(failed)
                .containsSubsequence(
                        "Replay:",
                        "mine differs from the baseline",
                        "new violation",
                        RULE,
                        "--update-baseline",
                        "The gate failed: ");

        gate(buggy, "--update-baseline").exits(0);
        String accepted = Files.readString(baseline())
                .replace("  reason:\n", "  reason: see bug #12\n")
                .replace("known:", "# Ask before removing.\nknown:");
        Files.writeString(baseline(), accepted);

        assertThat(gate(buggy, "--seed", 7).exits(0).out()).contains("1 known failure", "The gate passed: ");
        assertThat(target().knownFailure(RULE).orElseThrow().reason()).isEqualTo("see bug #12");

        assertThat(gate(Staged.adapter(OTHER_BUG)).exits(1).out()).containsPattern("new violation +" + OTHER_RULE);

        String withoutCopy = Staged.adapter(BUG, "s/\"copy\",//");
        assertThat(gate(withoutCopy).exits(1).out())
                .containsPattern("lost support +table.copy.is-independent +needs copy");
        assertThat(baseline()).hasContent(accepted);
        gate(withoutCopy, "--update-baseline").exits(0);
        assertThat(baseline()).hasContent(accepted.replace("supported: table.copy.is-independent\n", ""));

        String mended = Staged.adapter("reference");
        assertThat(gate(mended).exits(1).out()).containsPattern("stale entry +" + RULE + " .*now passes");
        gate(mended, "--update-baseline").exits(0);
        assertThat(baseline()).content().doesNotContain("known:").contains("supported: table.copy.is-independent");
        gate(mended).exits(0);
    }

    @Test
    void theCommandThatIsPrintedMendsTheGate() throws Exception {
        Path odd = Files.writeString(folder.resolve("it's a $baseline"), "");
        Object[] check = {
            "check",
            "--target",
            BUG,
            "--only",
            "table.is-*",
            "--seed",
            "random",
            "--timeout",
            "20s",
            "--baseline",
            odd,
            "--out",
            folder.resolve("an out"),
            "--format",
            "json"
        };
        String printed = Cli.run(check)
                .exits(1)
                .out()
                .lines()
                .filter(line -> line.endsWith("--update-baseline"))
                .findFirst()
                .orElseThrow();
        assertThat(printed).contains("--timeout 20s").doesNotContain("random");

        String script =
                "namecheck() { " + Printable.command(Staged.namecheck()) + " \"$@\"; };" + printed + " --format json";
        Process shell =
                new ProcessBuilder("sh", "-c", script).redirectErrorStream(true).start();
        assertThat(new String(shell.getInputStream().readAllBytes(), UTF_8)).contains("Updated");
        assertThat(shell.waitFor()).isZero();
        Cli.run(check).exits(0);
    }

    @Test
    void aCrashThatLosesEarlierRepliesIsKnownByItsLastCall() throws IOException {
        Path adapter = Files.writeString(folder.resolve("adapter.sh"), """
                read -r hello
                echo '{"ok":{"protocol":1,"name":"mine","components":{"table":{"ops":["init_numtable","insert","lookup"]}}}}'
                while read -r call; do
                  case $call in
                    *lookup*777000777*) exit 9 ;;
                    *'"end"'*) printf '%b{"ok":null}\\n' "$held"; held= ;;
                    *) held="$held"'{"ok":null}\\n' ;;
                  esac
                done
                """);
        Files.writeString(baseline(), """
                format: 1
                target: mine
                known: table.lookup.misses-absent
                fails: crash at lookup
                begin "table"
                init_numtable "t" null
                lookup "t" 777000777
                end
                """);
        String command = Printable.command(List.of("sh", adapter.toString()));
        check(Stream.of("--exec", command, "--only", "table.lookup.misses-absent", "--tries", 5))
                .exits(0);
        RuleResult known = target().rules().get(0);
        assertThat(known.counterexample()).containsPattern("lookup \"t\" 777000777.*\n# crash: .*status 9");
    }

    @Test
    void anUpdateKeepsOtherTargetsAndRulesThatWereNotRun() throws IOException {
        update("--target", BUG, "--target", OTHER_BUG, "--only", RULE, "--only", OTHER_RULE)
                .exits(0);
        String whole = Files.readString(baseline());
        assertThat(whole).contains("known: " + RULE, "known: " + OTHER_RULE);

        assertThat(update("--target", BUG, "--only", OTHER_RULE).exits(0).out()).contains("is unchanged");
        update("--target", OTHER_BUG, "--only", RULE, "--only", OTHER_RULE, "--shard", "2/2", "--seed", 9)
                .exits(0);
        update("--exec", "exit 1").exits(3);
        assertThat(baseline()).hasContent(whole);
    }

    @Test
    void aMistakeInTheBaselineStopsTheRunAndIsNotOverwritten() throws IOException {
        String text = "format: 1\ntarget: reference\nsuported: table.model.core\n";
        Files.writeString(baseline(), text);
        Cli run = update().exits(2);
        assertThat(run.err()).contains(baseline() + ":3: no key \"suported\"; did you mean supported?");
        assertThat(run.out()).isEmpty();
        assertThat(baseline()).hasContent(text);
    }

    private Cli gate(String adapter, Object... more) {
        return check(
                Stream.of(
                        "--exec", adapter, "--only", RULE, "--only", OTHER_RULE, "--only", "table.copy.is-independent"),
                more);
    }

    private Cli update(Object... more) {
        return check(Stream.of("--update-baseline"), more);
    }

    private Cli check(Stream<Object> arguments, Object... more) {
        Stream<Object> always =
                Stream.of("check", "--baseline", baseline(), "--out", folder, "--format", "counterexamples");
        return Cli.run(
                Stream.concat(Stream.concat(always, arguments), Stream.of(more)).toArray());
    }

    private Path baseline() {
        return folder.resolve("namecheck.baseline");
    }

    private TargetResult target() {
        return ResultsFile.read(folder).targets().get(0);
    }
}

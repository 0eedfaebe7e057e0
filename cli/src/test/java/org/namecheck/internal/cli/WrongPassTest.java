package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Signature;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.transcript.TranscriptReader;

/** Runs in which something is wrong though every reply that the gate looks at is right. */
@Timeout(180)
class WrongPassTest {
    private static final String DELETE = "table.delete.returns-entry";
    private static final String NO_DELETE = "table.lookup.finds-inserted";

    @TempDir
    Path out;

    @Test
    void aSanitizersReportAtExitIsTracedToACaseAndShrunk() throws IOException {
        Runtimes.needProgram("cc");
        Path folder = out.resolve("c");
        Cli.run("init", "c", folder).exits(0);
        Path table = folder.resolve("table.c");
        Files.writeString(
                table,
                Files.readString(table)
                        .replace("    free(entry);\n    table->entry_count--;", "table->entry_count--;"));
        Shell.run(folder, "cc -fsanitize=address -o adapter *.c").exits(0);
        // The status is swallowed, as by a wrapper script.
        String adapter = Printable.command(List.of(folder.resolve("adapter").toString())) + " || true";

        assertThat(check(adapter, DELETE).exits(1).out()).contains("LeakSanitizer");
        RuleResult leak = Cli.result(out, DELETE);
        assertThat(Signature.of(leak)).hasToString("crash at end");
        assertThat(TranscriptReader.read("", 1, leak.counterexample()).get(0).steps())
                .hasSizeLessThanOrEqualTo(3);
        assertThat(Cli.run("smoke", "--exec", adapter).exits(1).out()).contains("LeakSanitizer");
    }

    @Test
    void deathAtExitBreaksOnlyTheRulesWhoseCasesCauseItAndCanBeAccepted() throws IOException {
        check(Staged.broken("leak"), DELETE + "," + NO_DELETE).exits(1);
        assertThat(Cli.result(out, NO_DELETE).status()).isEqualTo(Status.HOLDS);
        assertThat(Cli.result(out, DELETE).failure().received()).contains("SIGABRT");
        Path saved = Files.writeString(
                out.resolve("case.txt"), Cli.result(out, DELETE).counterexample());
        Cli.run("replay", saved, "--exec", Staged.broken("leak")).exits(1);
        Cli.run("replay", saved, "--exec", Staged.broken("right")).exits(0);

        gate(Staged.broken("leak"), DELETE, "--update-baseline").exits(0);
        gate(Staged.broken("leak"), DELETE).exits(0);
    }

    @Test
    void aKnownCrashDoesNotHideABadEnd() {
        gate(Staged.broken("crash-and-leak"), DELETE, "--update-baseline").exits(0);
        assertThat(out.resolve("baseline")).content().contains("crash at delete", "crash at end");
    }

    @Test
    void deathAtExitThatNoCaseCausesAloneIsStillAViolation() {
        assertThat(check(Staged.broken("dies-old"), NO_DELETE, "--tries", 100)
                        .exits(1)
                        .out())
                .contains("SIGABRT", "did not repeat");
    }

    @Test
    void aSignalAtExitIsAViolationAndAnotherStatusAWarning() {
        check(Staged.broken("right") + "; kill -SEGV $$", NO_DELETE).exits(1);
        Cli.run("smoke", "--exec", Staged.broken("right") + "; kill -SEGV $$").exits(1);
        assertThat(check(Staged.broken("right") + "; exit 7", NO_DELETE)
                        .exits(0)
                        .out())
                .contains("warning", "status 7");
        assertThat(Cli.run("smoke", "--exec", Staged.broken("right") + "; exit 7")
                        .exits(0)
                        .out())
                .contains("Warning", "status 7");
    }

    @Test
    void aBaselineNoneOfWhoseTargetsWasCheckedIsNoPass() throws IOException {
        Files.writeString(out.resolve("baseline"), "format: 1\ntarget: broken 0.1\nsupported: " + DELETE);
        assertThat(gate(Staged.broken("right"), DELETE).exits(1).out())
                .contains("only of broken 0.1")
                .doesNotContain("The gate passed");
        Cli.run("report", out, "--format", "json", "--out", out.resolve("again"))
                .exits(1);
    }

    @Test
    void aFailureThatDoesNotRepeatIsNotDroppedBehindAKnownOne() {
        gate(Staged.broken("lies"), "table.model.core", "--update-baseline").exits(0);
        gate(Staged.broken("lies"), "table.model.core").exits(0);
        assertThat(gate(Staged.broken("lies-and-tires"), "table.model.core")
                        .exits(1)
                        .out())
                .contains("new violation", "crash at");
    }

    @Test
    void diffFailsOnATargetThatIsGoneAndOnANewOneWithAViolation() throws IOException {
        Path both = results("both", "a holds", "b holds");
        assertThat(Cli.run("diff", both, results("gone", "a holds")).exits(1).out())
                .contains("b: only in");
        Cli.run("diff", both, results("renamed", "a holds", "c violated")).exits(1);
        Cli.run("diff", both, results("more", "a holds", "b holds", "c violated"))
                .exits(1);
        Cli.run("diff", both, results("better", "a holds", "b holds", "c holds"))
                .exits(0);
    }

    @Test
    void aProfileWithoutRulesIsPointedOut() {
        assertThat(Cli.run(
                                "check",
                                "--only",
                                "slots.precedence.*",
                                "--tries",
                                20,
                                "--profile",
                                "modern",
                                "--format",
                                "json",
                                "--out",
                                out)
                        .out())
                .contains("slots has no modern rules");
    }

    @ParameterizedTest
    @CsvSource({"1h30m, PT1H30M", "10S, PT10S", "1m 500ms, PT1M0.5S"})
    void timesAreTakenAsPeopleTypeThem(String typed, Duration meant) {
        assertThat(Durations.parse(typed)).isEqualTo(meant);
        Cli.run("check", "--timeout", typed + "3").exits(2);
    }

    private Path results(String name, String... targets) throws IOException {
        Stream<Object> listed = Stream.of(targets)
                .map(target -> target.split(" ", 2))
                .map(words ->
                        Json.object("name", words[0], "rules", List.of(Json.object("id", DELETE, "status", words[1]))));
        return Files.writeString(
                out.resolve(name), Json.text(Json.object("format", 1L, "seed", 1L, "targets", listed.toList())));
    }

    private Cli gate(String adapter, String rules, Object... more) {
        return check(
                adapter,
                rules,
                Stream.concat(Stream.of("--baseline", out.resolve("baseline")), Stream.of(more))
                        .toArray());
    }

    private Cli check(String adapter, String rules, Object... more) {
        return Cli.run(Stream.concat(
                        Stream.of("check", "--exec", adapter, "--only", rules, "--format", "json", "--out", out),
                        Stream.of(more))
                .toArray());
    }
}

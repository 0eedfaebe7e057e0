package org.namecheck.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.ResultsFile;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.spec.Printable;

/** A signal or a full disk, met by the command line in a process of its own. */
@Timeout(120)
class CutShortTest {
    private static final String RULE = "table.is-member.tells-presence";
    private static final int TERMINATED = 128 + 15;

    @TempDir
    Path folder;

    @Test
    void aSignalKeepsTheVerdictsSoFarAndTheAdapterThatItKillsHasNotCrashed() throws Exception {
        Process check = start("--exec", Staged.adapter("reference"), "--only", RULE, "--budget", "10m", "--verbose");
        assertThat(check.inputReader(UTF_8).lines().anyMatch(line -> line.contains(RULE)))
                .isTrue();
        List<ProcessHandle> adapter = check.descendants().toList();
        check.toHandle().destroy();

        assertThat(check.waitFor()).isEqualTo(TERMINATED);
        Results results = ResultsFile.read(folder);
        assertThat(results.complete()).isFalse();
        assertThat(results.targets().get(0).rules())
                .extracting(RuleResult::status)
                .containsExactly(Status.HOLDS);
        assertThat(adapter)
                .isNotEmpty()
                .allMatch(process -> process.info().command().isEmpty(), "gone");
        Cli.run("report", folder, "--out", folder.resolve("again"), "--format", "html,markdown,badge")
                .exits(3);
        ConformanceClaimTest.assertNoClaim(folder.resolve("again"), "partial run: no verdict");
    }

    @Test
    void aViolationIsAnnouncedAtOnceAndOutlivesASignalDuringShrinking() throws Exception {
        // Only the first process ever answers, and the signal comes while the second is awaited.
        Path second = folder.resolve("second");
        String once =
                "mkdir %s || { touch %s; exec sleep 600; }; ".formatted(word(folder.resolve("first")), word(second));
        Process check = start("--exec", once + Staged.broken("lies"), "--only", "table.delete.returns-entry");
        await(second, check);
        byte[] soFar = check.getInputStream().readNBytes(check.getInputStream().available());
        check.toHandle().destroy();

        assertThat(check.waitFor()).isEqualTo(TERMINATED);
        assertThat(new String(soFar, UTF_8)).contains("VIOLATED");
        assertThat(Cli.result(folder, "table.delete.returns-entry").counterexample())
                .contains("# received: [0,0]");
    }

    @Test
    void aHungAdapterDoesNotOutliveACheckThatIsKilledOutright() throws Exception {
        Assumptions.assumeTrue(Files.isExecutable(Path.of("/usr/bin/setsid")), "setsid is absent");
        Path pid = folder.resolve("pid");
        Process check = start("--exec", "sleep 1; echo $$ >" + word(pid) + "; exec sleep 600");
        while (check.isAlive() && (!Files.exists(pid) || Files.size(pid) == 0)) {
            Thread.sleep(20);
        }
        ProcessHandle adapter =
                ProcessHandle.of(Long.parseLong(Files.readString(pid).strip())).orElseThrow();
        check.destroyForcibly();

        for (int polls = 0; polls < 500 && adapter.info().command().isPresent(); polls++) {
            Thread.sleep(20);
        }
        assertThat(adapter.info().command()).isEmpty();
    }

    @Test
    void anInterruptedRunUpdatesNoBaseline() throws Exception {
        Path baseline = Files.writeString(folder.resolve("baseline"), "format: 1\n");
        Path started = folder.resolve("started");
        Process check = start(
                "--target",
                "fault:table.is-member-inverted",
                "--exec",
                "touch " + word(started) + "; exec sleep 600",
                "--only",
                RULE,
                "--baseline",
                baseline,
                "--update-baseline");
        await(started, check);
        check.toHandle().destroy();

        assertThat(output(check)).contains("the baseline is not updated", "the results are incomplete");
        assertThat(check.waitFor()).isEqualTo(TERMINATED);
        assertThat(baseline).hasContent("format: 1\n");
        assertThat(ResultsFile.read(folder).targets())
                .singleElement()
                .matches(target -> target.newViolations().size() == 1);
    }

    @Test
    void aWriteThatFailsHalfwayLeavesTheOldFiles() throws Exception {
        Path baseline = Files.writeString(folder.resolve("baseline"), "format: 1\n");
        String old = "{\"format\": 1, \"seed\": 7}";
        Path results = Files.writeString(folder.resolve("results.json"), old);
        // With files limited to one block, a write stops part of the way through, as on a full disk.
        String command = "ulimit -f 1; exec "
                + Printable.command(command(
                        "--only", Cli.quick("table.*"), "--tries", 1, "--baseline", baseline, "--update-baseline"));
        Process check = new ProcessBuilder("sh", "-c", command)
                .redirectErrorStream(true)
                .start();

        assertThat(output(check)).contains("cannot write");
        assertThat(check.waitFor()).isEqualTo(2);
        assertThat(baseline).hasContent("format: 1\n");
        assertThat(results).hasContent(old);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("baseline", "results.json");
    }

    private static void await(Path file, Process check) throws InterruptedException {
        while (!Files.exists(file) && check.isAlive()) {
            Thread.sleep(20);
        }
    }

    private static String word(Path file) {
        return Printable.command(List.of(file.toString()));
    }

    private Process start(Object... arguments) throws IOException {
        return new ProcessBuilder(command(arguments)).redirectErrorStream(true).start();
    }

    private List<String> command(Object... arguments) {
        return Staged.namecheck(
                Stream.concat(Stream.of("check", "--out", folder, "--format", "json"), Stream.of(arguments))
                        .toArray());
    }

    private static String output(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }
}

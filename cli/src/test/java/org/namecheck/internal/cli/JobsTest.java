package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.namecheck.internal.adapters.Workshop;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.TextFile;

/** {@code --jobs}, and runs that share a build cache. */
class JobsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"fault:table.delete-cuts-chain, table.*", "fault:symbols.recent-names-trust-hash, symbols.*"})
    void anyNumberOfJobsGivesTheSameResults(String target, String rules) {
        List<String> results = Stream.of(1, 3)
                .map(jobs -> results(1, "--target", target, "--only", Cli.quick(rules), "--tries", 20, "--jobs", jobs))
                .toList();

        assertThat(results.get(1)).isEqualTo(results.get(0));
    }

    @Test
    void theTimeoutsForShrinkingGoToTheSameRules() {
        List<String> results = Stream.of(1, 4)
                .map(jobs -> results(
                        1,
                        "--exec",
                        Staged.broken("hang", folder.toString()),
                        "--only",
                        "table.delete.*,table.model.core,table.count.*",
                        "--timeout",
                        "400ms",
                        "--jobs",
                        jobs))
                .toList();

        assertThat(results.get(0)).contains("\"minimal\": false");
        assertThat(results.get(1)).isEqualTo(results.get(0));
    }

    @Test
    void eachJobHasAProcessButAnAdapterOfOnesOwnGetsOneUnlessAsked() throws IOException {
        Path starts = folder.resolve("starts");
        String adapter =
                "echo >> " + Printable.command(List.of(starts.toString())) + "; exec " + Staged.broken("sound");

        results(0, "--exec", adapter, "--only", "table.delete.*,table.lookup.*,table.model.core");
        assertThat(starts).content().hasLineCount(1);

        Files.delete(starts);
        results(0, "--exec", adapter, "--only", "table.delete.*,table.lookup.*,table.model.core", "--jobs", 3);
        assertThat(starts).content().hasLineCount(3);
    }

    @Test
    void theOtherJobsDoTheWorkOfOneThatCannotStart() {
        String adapter = "mkdir "
                + Printable.command(List.of(folder.resolve("lock").toString())) + " && exec " + Staged.broken("sound");

        Cli run = check("--exec", adapter, "--only", "table.delete.*,table.lookup.*,table.model.core", "--jobs", 2)
                .exits(0);

        assertThat(run.out()).containsIgnoringWhitespaces("a job is left out", "File exists");
    }

    @Test
    void aNumberOutOfRangeIsRefused() {
        assertThat(check("--jobs", 0).exits(2).err()).contains("--jobs takes a number from 1 to 32");
    }

    @Test
    void twoRunsThatBuildOneThingInOneCacheBothGetIt() {
        Workshop workshop = new Workshop(Map.of("NAMECHECK_CACHE", folder.toString()));
        Phaser bothBuilding = new Phaser(2);
        Supplier<Path> build = () -> workshop.build("shared", List.of(), List.of(), draft -> {
            TextFile.replace(draft.resolve("product"), "whole");
            bothBuilding.arriveAndAwaitAdvance();
        });

        CompletableFuture<Path> other = CompletableFuture.supplyAsync(build, task -> new Thread(task).start());

        assertThat(build.get()).isEqualTo(other.join());
        assertThat(other.join().resolve("product")).hasContent("whole");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    /** Returns the results without their times, and without the adapter's log, which holds a process's history. */
    private String results(int exit, Object... arguments) {
        check(arguments).exits(exit);
        return TextFile.read(folder.resolve("out/results.json")).replaceAll("\"(millis|stderr)\": .*", "");
    }

    private Cli check(Object... arguments) {
        return Cli.run(Stream.concat(
                        Stream.of("check", "--format", "json", "--out", folder.resolve("out")), Stream.of(arguments))
                .toArray());
    }
}

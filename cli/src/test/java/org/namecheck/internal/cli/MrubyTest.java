package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.internal.adapters.Workshop;

/** The adapter to mruby, and what it finds. */
class MrubyTest {
    @TempDir
    Path folder;

    @Test
    void generatedCasesFindTheDuplicateAfterADeleteAndShrinkIt() throws IOException {
        Runtimes.needTarget("mruby");
        String rule = "table.hash.chain-survives-deletion";
        Cli.run("check", "--target", "mruby", "--only", rule, "--out", folder).exits(1);

        // Up to 16 entries a Hash is a plain array, so no shorter case can show the bug.
        Path counterexample = folder.resolve("counterexamples/mruby/" + rule + ".txt");
        List<String> lines = Files.readAllLines(counterexample);
        assertThat(lines).filteredOn(line -> line.startsWith("insert")).hasSize(17 + 1);
        assertThat(lines).filteredOn(line -> line.startsWith("delete")).hasSize(1);
        Cli.run("replay", counterexample, "--target", "mruby").exits(1);
        Cli.run("replay", counterexample, "--target", "jdk").exits(0);
    }

    @ParameterizedTest
    @CsvSource({"mruby, 2", "ruby, 1"})
    void plainRubyConfirmsTheDuplicate(String ruby, String printed) {
        Runtimes.needProgram(ruby);
        Path confirmations = Cli.ROOT.resolve("adapters/confirmations/mruby");
        List<String> command = List.of(ruby, "duplicate-after-delete.rb");
        assertThat(new Workshop(System.getenv()).run(confirmations, command, ruby + " failed"))
                .isEqualToIgnoringNewLines(printed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mruby", "cruby"})
    void symbolsHold(String target) {
        Runtimes.needTarget(target);
        Cli check = Cli.run("check", "--target", target, "--only", "symbols.*", "--out", folder)
                .exits(0);
        assertThat(check.out()).containsPattern("holds +symbols.model.modern");
    }
}

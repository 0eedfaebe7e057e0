package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.spec.TextFile;

/** A bug in a variant of the Python starter, from the wire to a program that shows it. */
class VariantsTest {
    private static final String RULE = "table.lookup.finds-inserted";

    @TempDir
    Path scratch;

    @Test
    void aBugInReserveIsShownReplayedAndReproducedWithIt() throws IOException {
        Runtimes.needProgram("python3");
        Cli.run("init", "python", scratch.resolve("mine")).exits(0);
        Path right = scratch.resolve("mine/adapter.py");
        Path buggy = Files.writeString(
                scratch.resolve("buggy.py"),
                TextFile.read(right)
                        .replace(
                                "< capacity:\n            self.grow()",
                                "< capacity:\n            self.bins.append([])"));
        Path out = scratch.resolve("out");

        Cli.run("check", "--exec", "python3 " + buggy, "--only", RULE, "--out", out, "--format", "json")
                .exits(1);

        RuleResult result = Cli.result(out, RULE);
        assertThat(result.counterexample()).containsOnlyOnce("tidy:reserve \"t\"");
        assertThat(result.failure().breaks()).isEqualTo("table.tidy.changes-nothing");
        Path saved = Files.writeString(scratch.resolve("case.txt"), result.counterexample());
        Cli.run("replay", saved, "--exec", "python3 " + buggy).exits(1);
        Cli.run("replay", saved, "--exec", "python3 " + right).exits(0);
        Cli.run("replay", saved, "--target", "reference").exits(0);
        assertThat(Cli.run("repro", saved, "--language", "wire").exits(0).out())
                .contains("send '[\"tidy:reserve\",\"t\",");
    }

    @Test
    void aShippedTargetsVariantIsWrittenAsItsMethod() throws IOException {
        Path saved = Files.writeString(scratch.resolve("case.txt"), """
                begin "table"
                init_numtable "t" null
                insert:store "t" 1 2
                tidy:Marshal "t" 0
                lookup:fetch "t" 1 => 2
                end
                """);

        assertThat(Cli.run("repro", saved, "--target", "ruby").exits(0).out())
                .contains("t.store(1, 2)", "t = Marshal.load(Marshal.dump(t))", "t.fetch(1, nil)");
    }
}

package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.internal.adapters.ShippedAdapter;
import org.namecheck.internal.adapters.Workshop;
import org.namecheck.internal.results.ResultsFile;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.spec.wire.Launch;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.ProcessTarget;
import org.namecheck.internal.target.Target;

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

    @Test
    void theDuplicateAndTheCrashThatFollowsItEachShowACase() {
        Runtimes.needTarget("mruby");

        Cli check = Cli.run(
                "check",
                "--target",
                "mruby",
                "--only",
                "table.model.core",
                "--format",
                "json",
                "--out",
                folder,
                "--baseline",
                folder.resolve("baseline"),
                "--update-baseline");

        assertThat(check.exits(0).out()).contains("crash at foreach", "wrong reply at insert");
        assertThat(ResultsFile.read(folder).targets().get(0).findings())
                .flatExtracting(finding -> finding.patterns())
                .extracting(
                        pattern -> pattern.kind() + " at " + pattern.observers().get(0))
                .contains("wrong reply at insert", "crash at foreach")
                .doesNotContain("crash at begin");
    }

    @Test
    void theAdapterSuitsAStricterMruby() {
        Runtimes.needTarget("mruby");
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.put("NAMECHECK_CACHE", folder.toString());
        environment.put("CFLAGS", "-O0 -include " + Cli.ROOT.resolve("cli/src/test/resources/strict-mruby.h"));
        Launch launch = ShippedAdapter.find("mruby").orElseThrow().prepare().apply(new Workshop(environment));
        try (Target target = new ProcessTarget(launch, Settings.DEFAULT_TIMEOUT)) {
            Checker checker = new Checker(Rules.BOOK, target, Settings.seeded(1).withoutShrinking());
            assertThat(checker.check(Rules.BOOK.get("table.hash.may-collide")).status())
                    .isEqualTo(Status.HOLDS);
            assertThat(checker.check(Rules.BOOK.get("table.foreach.deletes-when-told"))
                            .status())
                    .isNotIn(Status.HOLDS, Status.VIOLATED);
        }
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
    @CsvSource({
        "folds-negative-literal, false",
        "constant-in-method, false",
        "include-a-class, false",
        "top-level-constant, false",
        "raise-in-growth, false",
        "unused-array, true",
        "raise-a-plain-class, true"
    })
    void aConfirmationGetsWhatItExpectsOnlyWhereTheBugIsAbsent(String name, boolean isNewerThanThisMruby) {
        Runtimes.needProgram("mruby");
        Runtimes.needProgram("ruby");
        Path confirmations = Cli.ROOT.resolve("adapters/confirmations/mruby");
        String right = "expected (.+), got \\1\n";
        assertThat(Shell.run(confirmations, "ruby --disable-gems " + name + ".rb")
                        .output())
                .matches(right);
        String printed =
                Shell.run(confirmations, "mruby " + name + ".rb").exits(0).output();
        assertThat(printed.matches(right)).as(printed).isEqualTo(isNewerThanThisMruby);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mruby", "cruby"})
    void symbolsHold(String target) {
        Runtimes.needTarget(target);
        Cli check = Cli.run("check", "--target", target, "--only", Cli.quick("symbols.*"), "--verbose", "--out", folder)
                .exits(0);
        assertThat(check.out()).containsPattern("holds +symbols.model.modern");
    }
}

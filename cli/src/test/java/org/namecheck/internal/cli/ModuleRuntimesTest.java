package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.namecheck.internal.adapters.Workshop;

/** Guile and Python differ from Gauche where the docs say, and plain programs show each difference. */
class ModuleRuntimesTest {
    @ParameterizedTest
    @CsvSource({
        "guile, modules.import.again",
        "guile, modules.search.hit-not-kept",
        "guile, modules.phantom.own-hides-nothing",
        "python, modules.extend.snapshot"
    })
    void ruleFindsTheDifference(String target, String rule, @TempDir Path out) {
        Runtimes.needTarget(target);
        Cli check = Cli.run("check", "--target", target, "--only", rule, "--format", "json", "--out", out)
                .exits(1);
        assertThat(check.out()).contains(rule + " is violated", "wrong reply");
    }

    @ParameterizedTest
    @CsvSource({
        "guile --no-auto-compile, guile/import-again.scm, b",
        "guile --no-auto-compile, guile/cached-lookup.scm, (a b)",
        "guile --no-auto-compile, guile/export-hides-import.scm, unbound",
        "python3, python/children-follow.py, C B A"
    })
    void plainProgramShowsIt(String runtime, String program, String printed) {
        List<String> command = new ArrayList<>(List.of(runtime.split(" ")));
        Runtimes.needProgram(command.get(0));
        command.add(program);
        String output =
                new Workshop(System.getenv()).run(Cli.ROOT.resolve("adapters/confirmations"), command, "It failed.");
        assertThat(output).isEqualTo(printed + "\n");
    }
}

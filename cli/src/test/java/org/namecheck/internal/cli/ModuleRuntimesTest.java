package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.namecheck.internal.adapters.Workshop;

/** Other module systems differ from Gauche or have bugs where the docs say, and plain programs show each. */
class ModuleRuntimesTest {
    @ParameterizedTest
    @CsvSource({
        "guile, modules.import.again",
        "guile, modules.search.hit-not-kept",
        "guile, modules.phantom.own-hides-nothing",
        "python, modules.extend.snapshot"
    })
    void differenceOfDesignIsNoViolation(String target, String rule, @TempDir Path out) {
        Runtimes.needTarget(target);
        Cli check = Cli.run(
                        "check",
                        "--target",
                        target,
                        "--only",
                        rule,
                        "--only",
                        "modules.make.exists",
                        "--verbose",
                        "--format",
                        "json",
                        "--out",
                        out)
                .exits(0);
        assertThat(check.out()).containsPattern(rule + " +does not apply");
    }

    @ParameterizedTest
    @CsvSource({
        "guile --no-auto-compile, guile/import-again.scm, b",
        "guile --no-auto-compile, guile/cached-lookup.scm, (a b)",
        "guile --no-auto-compile, guile/export-hides-import.scm, unbound",
        "guile --no-auto-compile, guile/renamed-export.scm, refused",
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

    /** These are for Gauche 0.9.15. A segmentation fault makes the shell's status 139. */
    @ParameterizedTest
    @CsvSource({
        "./phantom-cycle.scm, 139, ''",
        "-r7 ./nested-import.scm, 0, (refused refused refused)",
        "./exports-too-many.scm, 0, ((y) #f)",
        "./exports-too-few.scm, 0, ((x) #t)"
    })
    void plainProgramShowsWhatGaucheDoes(String arguments, int status, String printed) {
        Runtimes.needTarget("gauche");
        Shell gosh = Shell.run(
                Cli.ROOT.resolve("adapters/confirmations/gauche"), "ulimit -c 0; \"${GOSH:-gosh}\" " + arguments);
        assertThat(gosh.exits(status).output()).contains(printed);
    }

    @ParameterizedTest
    @CsvSource({
        "renamed-reexport.scm, refused",
        "import-copies-value.scm, (0 1)",
        "many-declarations.scm, (loaded refused)"
    })
    void plainProgramShowsTheBugOfMitScheme(String program, String printed) {
        Runtimes.needTarget("mit-scheme");
        List<String> command =
                List.of("mit-scheme", "--quiet", "--no-init-file", "--load", program, "--eval", "(exit)");
        String output = new Workshop(System.getenv())
                .run(Cli.ROOT.resolve("adapters/confirmations/mit-scheme"), command, "It failed.");
        assertThat(output).isEqualTo(printed + "\n");
    }
}

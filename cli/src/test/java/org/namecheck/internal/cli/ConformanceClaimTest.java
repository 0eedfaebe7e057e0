package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.spec.Printable;

/** Real runs of an interner that conforms. Each differs from the one that earns the claim in one way. */
class ConformanceClaimTest {
    private static final String GREEN = "#2e7d32";
    private static final String RULE = "symbols.intern.same-name";

    @TempDir
    static Path folder;

    private static Path whole;

    @BeforeAll
    static void checkItAll() {
        whole = check("whole", interner("right"));
    }

    @Test
    void aWholeRunConformsAndEveryReportNamesItsTerms() throws IOException {
        assertThat(whole.resolve("badge.svg")).content().contains(GREEN, "mine conforms: symbols (core)");
        assertThat(whole.resolve("summary.md"))
                .content()
                .contains(
                        "mine conforms to Namecheck " + Results.VERSION
                                + " for symbols (core), within calls=50 for symbols, with seed 1.",
                        " --seed 1 --profile core --limit calls=50\n");
        for (String report : List.of("index.html", "summary.md", "badge.svg", "junit.xml")) {
            assertThat(Files.readString(whole.resolve(report)).replace("&#x3D;", "="))
                    .contains(Results.VERSION, "symbols (core)", "calls=50")
                    .containsIgnoringCase("seed 1");
        }
    }

    @Test
    void aRunWithOnlyDoesNotEvenIfItIsMergedWithAWholeOne() {
        assertNoClaim(check("one", interner("right"), "--only", RULE), "partial run");
        Path other = folder.resolve("other");
        Cli.run("check", "--only", RULE, "--format", "json", "--out", other).exits(0);
        Cli.run("report", whole, other, "--out", other, "--format", "html,markdown,badge")
                .exits(0);
        assertNoClaim(other, "partial run");
    }

    @Test
    void aRunWithABaselinesFailuresDoesNot() {
        Path baseline = folder.resolve("baseline");
        assertNoClaim(check("known", interner("broken"), "--baseline", baseline, "--update-baseline"), "known failure");
    }

    /** Asserts that the report has neither the green badge nor the sentence, and that the badge says why. */
    static void assertNoClaim(Path report, String why) {
        assertThat(report.resolve("badge.svg")).content().contains(why).doesNotContain(GREEN, "conforms");
        assertThat(report.resolve("summary.md")).content().doesNotContain("conforms to");
        assertThat(report.resolve("index.html")).content().doesNotContain("conforms to Namecheck");
    }

    private static String interner(String mode) {
        return Printable.command(List.of(
                Runtimes.python(),
                "-S",
                Cli.ROOT.resolve("cli/src/test/resources/interner.py").toString(),
                mode));
    }

    private static Path check(String name, String adapter, Object... more) {
        Path out = folder.resolve(name);
        Stream<Object> always = Stream.of(
                "check",
                "--exec",
                adapter,
                "--profile",
                "core",
                "--limit",
                "calls=50",
                "--out",
                out,
                "--format",
                "html,markdown,badge,junit");
        Cli.run(Stream.concat(always, Stream.of(more)).toArray()).exits(0);
        return out;
    }
}

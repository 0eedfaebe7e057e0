package org.namecheck.internal.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.namecheck.internal.adapters.ShippedAdapter;
import org.namecheck.internal.repro.Language;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.RuleText;
import org.namecheck.internal.spec.Specs;
import org.namecheck.internal.spec.TextFile;

/**
 * The programs that {@code repro} writes, run on the real runtimes. With {@code REPRO_ALL} set, every known failure and
 * every rule's example is run, which takes minutes.
 */
final class ReproTest {
    private static final boolean ALL = System.getenv("REPRO_ALL") != null;
    private static final Path BASELINES = Path.of(System.getProperty("namecheck.root"), "adapters/baselines");
    private static final Pattern KNOWN =
            Pattern.compile("(?m)^known: (.*)\n(?:  \\w.*\n)*?  reason: (.*)\n(?:  \\w.*\n)*((?:    .*\n)++)");

    /** For each language, the runtimes on which a program may be expected to pass. */
    private static final Map<Language, List<String>> SOUND = Map.of(
            Language.RUBY,
            List.of("ruby", "cruby"),
            Language.C,
            List.of("cruby"),
            Language.JAVA,
            List.of("jdk"),
            Language.LISP,
            List.of("sbcl", "clisp", "ecl"),
            Language.SCHEME,
            List.of("mit-scheme", "guile"));

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> aKnownBugFailsOnItsRuntimeAndPassesOnASoundOne() {
        Set<String> bugs = new HashSet<>();
        return ShippedAdapter.all().stream()
                .map(ShippedAdapter::name)
                .flatMap(target -> KNOWN.matcher(baseline(target))
                        .results()
                        .filter(known -> bugs.add(target + known.group(2)) || ALL)
                        // These start a JVM for each step.
                        .limit(ALL || !List.of("abcl", "jruby").contains(target) ? Long.MAX_VALUE : 2)
                        .map(known -> dynamicTest(target + " " + known.group(1), () -> reproduce(target, known))));
    }

    private void reproduce(String target, MatchResult known) throws IOException {
        Path file = write("# rule: " + known.group(1) + "\n" + known.group(3));
        String program =
                Cli.run("repro", file.toString(), "--target", target).exits(0).out();
        Reproduction own = Stream.of(Language.values())
                .flatMap(language -> Reproduction.of(file, target, language).stream())
                .filter(each -> each.program().equals(program))
                .findFirst()
                .orElseThrow();
        Shell failed = own.run(folder);
        assertThat(failed.exit()).as("%s%n%s", program, failed.output()).isNotIn(0, 99, 126, 127);
        if (!known.group(3).matches("(?s).*# (crash|hang|received: (error|the line)).*")) {
            assertThat(failed.output()).as(program).containsPattern("expected|wrong|lacks|too often|failed|ssertion");
        }
        SOUND.getOrDefault(own.language(), List.of()).stream()
                .filter(sound -> !sound.equals(target)
                        && baseline(sound)
                                .contains("supported: " + known.group(1).split("\\.", 2)[0]))
                .flatMap(sound -> Reproduction.of(file, sound, own.language()).stream())
                .filter(sound -> Cli.run("replay", file, "--target", sound.target(), "--timeout", "60s")
                                .exit()
                        == Exit.OK)
                .findFirst()
                .ifPresentOrElse(
                        this::assertPasses,
                        () -> System.out.println("no sound runtime for " + target + " " + known.group(1)));
    }

    /** The examples that hold there are taken, longest first, as long as each brings an operation that is new. */
    @ParameterizedTest
    @CsvSource({
        "cruby, C",
        "ruby, RUBY",
        "mruby, RUBY",
        "mruby, C",
        "jdk, JAVA",
        "sbcl, LISP",
        "gauche, SCHEME",
        "guile, SCHEME",
        "mit-scheme, SCHEME",
        "python, WIRE"
    })
    void theRulesExamplesPassOnARuntimeWhereTheyHold(String target, Language language) throws IOException {
        String baseline = baseline(target);
        Set<String> met = new HashSet<>();
        List<RuleText> rules = Specs.rules().stream()
                .filter(rule -> baseline.contains("supported: " + rule.id() + "\n")
                        && !baseline.contains("known: " + rule.id())
                        && !baseline.contains("also: " + rule.id()))
                .sorted(Comparator.comparing(rule -> -operations(rule).size()))
                .toList();
        List<String> failures = new ArrayList<>();
        for (RuleText rule : rules) {
            if (ALL || !met.containsAll(operations(rule))) {
                Reproduction.of(write("# rule: " + rule.id() + "\n" + rule.example()), target, language)
                        .ifPresent(each -> {
                            met.addAll(operations(rule));
                            Shell shell = each.run(folder);
                            // An example may use more than its rule needs.
                            if (shell.exit() != 0
                                    && Cli.run("replay", folder.resolve("case.txt"), "--target", target)
                                                    .exit()
                                            != Exit.NO_VERDICT) {
                                failures.add(rule.id() + ": " + shell.output());
                            }
                        });
            }
        }
        assertThat(met).isNotEmpty();
        assertThat(failures).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"mruby, RUBY", "cruby, C", "jdk, JAVA", "gauche, SCHEME", "mruby, WIRE"})
    void aLongRunIsALoopAndOddTextStaysText(String target, Language language) throws IOException {
        String odd = Json.text("é😀\"\\'#{x}$(y)??/\n\033*/");
        String inserts = IntStream.range(0, 300)
                .mapToObj(i -> "insert \"t\" \"k%d\" %d => false\n".formatted(i, 900 - 3 * i))
                .collect(joining());
        String start = "begin \"table\"\ninit_strtable \"t\" null\n" + inserts + "insert \"t\" " + odd
                + " 1\ndelete \"t\" " + odd + " => [" + odd + ",1]\nlookup \"t\" \"k299\" => ";
        Reproduction right =
                Reproduction.of(write(start + "3\nend\n"), target, language).orElseThrow();
        assertThat(right.program())
                .containsAnyOf("900 - 3 * i", "(+ 900 (* -3 i))")
                .doesNotContain("\033")
                .satisfies(text -> assertThat(text.lines()).hasSizeLessThan(80));
        assertPasses(right);
        new Reproduction(target, language, right.program().replaceAll("900( - 3| \\(\\* -3)", "901$1"))
                .run(folder)
                .exits(1);
    }

    /** The outcome that is marked as wrong is here the only one, so the program meets it at once. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            JAVA | table   | init_numtable "t" null; race 9 [[["lookup","t",1]],[["is_member","t",1]]] [["get_or_insert","t",1,5,1]] | {"ok":null}],[{"ok":false} | 5
            WIRE | symbols | race 9 [[["intern","a","x"]],[["intern","b","x"]]] [["same","a","b"]]                                   | {"ok":1}],[{"ok":1}        | true
            WIRE | symbols | parallel [[["intern","a","x"]],[]]; id2name "a"                                                         | {"ok":0}],[                | "x"
            """)
    void aRaceFailsAtTheOutcomeThatWasSeen(
            Language language, String component, String calls, String threads, String after) throws IOException {
        Path file = write("begin \"%s\"\n%s\n# received: {\"threads\":[[%s]],\"after\":[{\"ok\":%s}]}\nend\n"
                .formatted(component, calls.replace("; ", "\n"), threads, after));

        assertThat(Reproduction.of(file, "jdk", language)
                        .orElseThrow()
                        .run(folder)
                        .exits(1)
                        .output())
                .contains("wrong");
    }

    @Test
    void aProgramSaysAllThatABugReportNeeds() throws IOException {
        String rule = "table.lookup.finds-inserted";
        Cli.run("check", "--target", "fault:table.lookup-reads-only-head", "--only", rule, "--out", folder)
                .exits(1);
        try (Stream<Path> files = Files.walk(folder.resolve("counterexamples"))) {
            Path file = files.filter(path -> path.endsWith(rule + ".txt"))
                    .findFirst()
                    .orElseThrow();
            RuleText text = Specs.rules().stream()
                    .filter(each -> each.id().equals(rule))
                    .findFirst()
                    .orElseThrow();
            assertThat(Cli.run("repro", file, "--language", "ruby").exits(0).out())
                    .contains("# Rule:     " + text.statement(), "# Source:   " + text.source())
                    .containsPattern(
                            "# Seen on:  fault:table.*\n# Step:     lookup .*\n# Expected: \\d+\n# Received: null\n");
        }
    }

    @ParameterizedTest
    @CsvSource({"ruby, RUBY", "mruby, C", "jdk, JAVA", "gauche, SCHEME", "mruby, WIRE"})
    void whatAnAdapterSaidStaysInItsComment(String target, Language language) throws IOException {
        Path file = write("""
                begin "table"
                init_numtable "t" null
                lookup "t" 1 => null
                # received: error "other" (é */ ) \\u000a \\\\u000a evil \033 |# \\
                end
                # found on mine 1.0 */ ??/, with SECRET=path
                """);
        Reproduction reproduction = Reproduction.of(file, target, language).orElseThrow();
        assertThat(reproduction.program()).contains("Seen on:  mine 1.0").doesNotContain("\033", "SECRET");
        assertPasses(reproduction);
    }

    @Test
    void aLanguageThatCannotExpressALineNamesIt() throws IOException {
        Path file = write("begin \"table\"\ninit_numtable \"t\" null\nnum_bins \"t\" => 11\nend\n");
        assertThat(Cli.run("repro", file, "--language", "ruby").exits(2).err())
                .contains("case.txt:3: ruby cannot express this num_bins");
        assertThat(Cli.run("repro", file, "--language", "lisp").exits(2).err())
                .contains("case.txt:1: lisp cannot express a case of table");
        assertThat(Cli.run("repro", file, "--target", "mruby").exits(0).out()).startsWith("#!/bin/sh");
        assertThat(Cli.run("repro", file, "--map", "a.B(); evil").exits(2).err())
                .contains("is not the name of a class");
    }

    @Test
    void anEmbeddingCaseForMrubyRunsOnMruby() throws IOException {
        Path file = write("""
                begin "embedding"
                init
                eval_string "print 1 + 1; RUBY_ENGINE.to_sym" => {"out":"2","value":":mruby"}
                eval_string "puts 3; raise TypeError" => {"out":"3\\n","raised":"TypeError"}
                collect_garbage => {"out":""}
                eval_string "nil" => {"out":"","value":"nil"}
                end
                """);
        String program = Cli.run("repro", file, "--target", "mruby").exits(0).out();
        assertThat(Cli.run("repro", file, "--target", "mruby", "--language", "c")
                        .out())
                .isEqualTo(program);
        assertPasses(new Reproduction("mruby", Language.C, program));
        assertThat(new Reproduction("mruby", Language.C, program.replace("1 + 1", "1 + 2"))
                        .run(folder)
                        .exits(1)
                        .output())
                .contains("expected");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --target=mruby          | ruby | embedding | eval_string "1"                  | use --language c
            --target=mruby          | ruby | symbols   | bytes_to_sym "s" "61" "US-ASCII" | mruby has no encodings
            --target=jruby          | ruby | embedding | init_tail_calls                  | this init_tail_calls
            --target=jruby          | c    | embedding | eval_string "1"                  | for jruby; wire can
            --target=st             | ruby | table     | init_numtable "t" null           | for st; wire can
            --map=java.util.HashMap | ruby | table     | init_numtable "t" null           | in java or wire
            """)
    void aProgramThatWouldNotRunOnItsTargetIsRefused(
            String target, String language, String component, String line, String why) throws IOException {
        Path file = write("begin \"%s\"\n%s\nend\n".formatted(component, line));
        assertThat(Cli.run("repro", file, target, "--language", language)
                        .exits(2)
                        .err())
                .contains(why);
    }

    private static Set<String> operations(RuleText rule) {
        return rule.example().lines().map(line -> line.split(" ", 2)[0]).collect(Collectors.toSet());
    }

    private void assertPasses(Reproduction reproduction) {
        Shell shell = reproduction.run(folder);
        assertThat(shell.exit())
                .as("%s%n%s", reproduction.program(), shell.output())
                .isZero();
    }

    private Path write(String transcript) throws IOException {
        return Files.writeString(folder.resolve("case.txt"), transcript);
    }

    private static String baseline(String target) {
        Path file = BASELINES.resolve(target + ".txt");
        return Files.exists(file) ? TextFile.read(file) : "";
    }
}

package org.namecheck.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.namecheck.internal.results.ResultsFile;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;

class InitTest {
    @TempDir
    Path scratch;

    static Stream<Arguments> bugs() {
        return Stream.of(
                arguments("python", "python3", "adapter.py", "in moving:", "in moving[1:]:"),
                arguments("c", "cc", "table.c", "size_t i = 0; i < old.bin_count", "size_t i = 1; i < old.bin_count"),
                arguments("java", "javac", "Table.java", "moving.forEach(", "moving.stream().skip(1).forEach("));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("bugs")
    void aStarterPassesUntilOneLineIsBroken(String language, String tool, String file, String right, String wrong)
            throws Exception {
        Runtimes.needProgram(tool);
        Path folder = scratch.resolve("it's mine");
        List<String> next = commandsAfterInit(language, folder);
        List<String> build = next.subList(0, next.size() - 2);
        shell(build);
        assertThat(printed(next.get(next.size() - 2)).exits(0).out())
                .contains("The wiring is right")
                .doesNotContain("wrong answer");
        String check = next.get(next.size() - 1) + " --format json --out " + scratch.resolve("report");
        // The tutorials in the docs give each starter a whole check.
        printed(check + " --only '" + Cli.quick("table.*") + "'").exits(0);
        assertThat(results().count(Status.HOLDS)).isGreaterThan(12);

        Path source = folder.resolve(file);
        assertThat(Files.readString(source)).containsOnlyOnce(right);
        Files.writeString(source, Files.readString(source).replace(right, wrong));
        shell(build);
        printed(check + " --only table.growth.keeps-entries").exits(1);
        // The fifth addition grows the table. With the rule's id, begin, init, the question, its reply and end: 11.
        // C's bug loses only the first bin, which the keys of the failing case may not reach until the second growth.
        assertThat(results().rules().get(0).counterexample().lines().count())
                .isBetween(11L, language.equals("c") ? 16L : 11L);
    }

    /** The starter is slow to compile, so one class has both bugs. */
    @Test
    void theCppStarterFindsAWrongVariantAndAMemoryErrorInTheClassThatItIsGiven() throws Exception {
        Runtimes.needProgram("c++");
        String check = checkOf("cpp", "map.hpp", "#define MAP std::unordered_map", """
                template <class... Types> struct Mine : std::unordered_map<Types...> {
                    using Base = std::unordered_map<Types...>;
                    using Base::Base;
                    void merge(Mine &other) { Base::swap(other); }
                    void clear() {
                        const long long *first = this->empty() ? nullptr : &this->begin()->second;
                        Base::clear();
                        if (first) last_cleared = *first;
                    }
                    void extract() = delete;
                    long long last_cleared = 0;
                };
                #define MAP Mine
                """);
        assertThat(shell(List.of("echo '[\"hello\",1]' | \"" + scratch.resolve("it's mine/adapter") + "\"")))
                .contains("try_emplace")
                .doesNotContain("extract");
        printed(check + "'table.insert.*,table.delete.*,table.delete-all.*,table.assign.*,table.swap.*'")
                .exits(0);
        assertThat(results().count(Status.HOLDS)).isGreaterThan(6);
        assertThat(printed(check + "'table.insert-all.*'").exits(1).out()).contains("insert_all:merge");
        assertThat(printed(check + "'table.clear.*'").exits(1).out()).contains("heap-use-after-free");
    }

    @Test
    void theJavascriptStarterPassesAMap() throws Exception {
        Runtimes.needProgram("node");
        String check = checkOf("javascript", "map.mjs", "export default Map;", "export default class extends Map {}");
        printed(check + "'" + Cli.quick("table.*") + "'").exits(0);
        assertThat(results().count(Status.HOLDS)).isGreaterThan(12);
    }

    @Test
    void theJavascriptStarterFindsAPersistentMapThatChangesAnOldVersion() throws Exception {
        Runtimes.needProgram("node");
        String check = checkOf("javascript", "map.mjs", "export default Map;", """
                export default class Versions {
                  constructor(pairs) { this.map = new Map(pairs); }
                  get size() { return this.map.size; }
                  get(key) { return this.map.get(key); }
                  has(key) { return this.map.has(key); }
                  set(key, value) { return new Versions([...this.map, [key, value]]); }
                  delete(key) { this.map.delete(key); return new Versions(this.map); }
                  [Symbol.iterator]() { return this.map.entries(); }
                }
                """);
        printed(check + "'table.insert.*'").exits(0);
        assertThat(results().count(Status.HOLDS)).isPositive();
        assertThat(printed(check + "'table.copy.*'").exits(1).out()).contains("copy \"", "delete \"");
    }

    /** Writes a starter, changes one line and builds it. Returns the command that checks it, up to the rules' ids. */
    private String checkOf(String language, String file, String line, String replacement) throws Exception {
        Path folder = scratch.resolve("it's mine");
        List<String> next = commandsAfterInit(language, folder);
        Path source = folder.resolve(file);
        assertThat(Files.readString(source)).containsOnlyOnce(line);
        Files.writeString(source, Files.readString(source).replace(line, replacement));
        shell(next.subList(0, next.size() - 2));
        return next.get(next.size() - 1) + " --format json --out " + scratch.resolve("report") + " --only ";
    }

    /** Guile refuses both an {@code only} and a {@code rename} of an absent name, so the adapter is made to drop the latter. */
    @Test
    void theSchemeStarterPassesAndIsSentOnlyTheErrorsThatItClaims() throws Exception {
        Runtimes.needProgram("guile");
        Path folder = scratch.resolve("it's mine");
        List<String> lines =
                Cli.run("init", "scheme", folder).exits(0).out().lines().toList();
        String check = lines.get(lines.size() - 1) + " --format json --tries 10 --out " + scratch.resolve("report")
                + " --only ";
        printed(check + "modules.import-set.nested,modules.import-set.shares-locations")
                .exits(0);
        assertThat(results().count(Status.HOLDS)).isEqualTo(2);

        Path source = folder.resolve("adapter.scm");
        String careless = Files.readString(source)
                .replace("export export_as import", "export import") // Guile 3.0.8 refuses a renamed export.
                .replace("checks_import_sets #f", "checks_import_sets #t")
                .replace("`(rename ,set ,@(map (lambda (pair) (map symbol-of pair)) operand))", "set");
        Files.writeString(source, careless);
        printed(check + "modules.import-set.not-exported").exits(1);
        Files.writeString(source, careless.replace("checks_rename #t", "checks_rename #f"));
        printed(check + "modules.import-set.not-exported").exits(0);
        assertThat(results().count(Status.HOLDS)).isOne();
    }

    @Test
    void writesNothingIfAnyFileIsThere() throws IOException {
        Files.writeString(scratch.resolve("README.md"), "mine");
        assertThat(Cli.run("init", "c", scratch).exits(2).err()).contains("README.md exists");
        assertThat(scratch.toFile().list()).containsExactly("README.md");
        assertThat(scratch.resolve("README.md")).hasContent("mine");
    }

    @Test
    void doesNotWriteThroughADanglingLink() throws IOException {
        Files.createSymbolicLink(scratch.resolve("adapter.py"), scratch.resolve("elsewhere"));
        Cli.run("init", "python", scratch).exits(2);
        assertThat(scratch.resolve("elsewhere")).doesNotExist();
    }

    @Test
    void refusesAFileAsItsDirectory() throws IOException {
        Path file = Files.writeString(scratch.resolve("file"), "mine");
        assertThat(Cli.run("init", "python", file).exits(2).err()).contains("cannot write");
    }

    @Test
    void namesTheLanguages() {
        assertThat(Cli.run("init", "rust", scratch).exits(2).err())
                .contains("python, c, cpp, javascript, java and scheme");
    }

    /** Returns the commands that init prints: those that build, then smoke, then check. */
    private static List<String> commandsAfterInit(String language, Path folder) {
        return Cli.run("init", language, folder)
                .exits(0)
                .out()
                .lines()
                .filter(line -> line.startsWith("  "))
                .toList();
    }

    private TargetResult results() {
        return ResultsFile.read(scratch.resolve("report/results.json"))
                .targets()
                .get(0);
    }

    /** Runs a namecheck command as init printed it, split into words by a real shell. */
    private static Cli printed(String command) throws Exception {
        return Cli.run(Stream.of(shell(List.of("printf '%s\\n' " + command)).split("\n"))
                .skip(1)
                .toArray());
    }

    private static String shell(List<String> commands) throws Exception {
        Process shell = new ProcessBuilder("sh", "-ec", String.join("\n", commands))
                .redirectErrorStream(true)
                .start();
        String output = new String(shell.getInputStream().readAllBytes(), UTF_8);
        assertThat(shell.waitFor()).as(output).isZero();
        return output;
    }
}

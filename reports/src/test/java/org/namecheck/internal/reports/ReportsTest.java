package org.namecheck.internal.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.namecheck.internal.reports.Samples.holds;
import static org.namecheck.internal.reports.Samples.target;
import static org.namecheck.internal.reports.Samples.violated;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.namecheck.internal.results.Listing;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.ResultsFile;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.spec.BadInput;

/** What the output folder holds, and what is left alone. */
final class ReportsTest {
    @TempDir
    Path folder;

    @Test
    void anyTwoNamesGetTwoFilesInsideTheFolder() throws IOException {
        List<String> names = List.of(
                "a",
                "A",
                "a b",
                "a-b",
                "a:b",
                "a+b",
                "a/b",
                "a\\b",
                "a.",
                ".",
                "..",
                "../../up",
                "",
                " ",
                "nul",
                "nul.x",
                "é",
                "e\u0301",
                "\ud800",
                "\ud801",
                "\0",
                "-rf",
                "x".repeat(5000),
                "x".repeat(5001));
        Results results = Samples.of(
                names.stream().map(name -> target(name, violated("table.rule"))).toArray(TargetResult[]::new));
        Path out = folder.resolve("deep/in/out");
        Reports.write(results, Set.of(Format.COUNTEREXAMPLES), out, History.NONE);

        assertThat(files(folder).keySet().stream()
                        .filter(name -> !name.endsWith(Folder.LIST))
                        .map(name -> name.toLowerCase(Locale.ROOT)))
                .hasSameSizeAs(names)
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("deep/in/out/counterexamples/[\\w+@][\\w.+@-]*/\\w[\\w.+@-]*\\.txt")
                        && !name.contains("/nul/"));
        assertThat(Reports.counterexample("fault:table.x", "table.y"))
                .isEqualTo("counterexamples/fault+table.x/table.y.txt");
    }

    @Test
    void removesItsOwnStaleFilesAndNoOthers() throws IOException {
        Samples.render(Samples.of(target("one", violated("table.a")), target("two", violated("table.a"))), folder);
        List<String> theirs = List.of("notes.txt", "allure-results/theirs-result.json", "counterexamples/one/mine.txt");
        for (String name : theirs) {
            Files.writeString(folder.resolve(name), "theirs");
        }

        Reports.write(Samples.of(target("one", holds("table.a"))), Set.of(Format.BADGE), folder, History.NONE);
        assertThat(files(folder).keySet())
                .hasSize(6)
                .containsAll(theirs)
                .contains("results.json", "badge.svg", Folder.LIST);
        assertThat(folder.resolve("counterexamples/two")).doesNotExist();

        Reports.write(Samples.of(target("one", violated("table.a"))), Set.of(Format.JSON), folder, History.NONE);
        assertThat(files(folder).keySet()).hasSize(4).containsAll(theirs);
    }

    @Test
    void aDoctoredListRemovesNothingThatIsNotAReportsFile() throws IOException {
        Path out = Files.createDirectories(folder.resolve("out"));
        Path outside = Files.writeString(folder.resolve("outside.txt"), "kept");
        Path inside = Files.writeString(out.resolve("notes.txt"), "kept");
        Files.createSymbolicLink(out.resolve("allure-results"), folder);
        Files.writeString(
                out.resolve(Folder.LIST), "../outside.txt\n" + outside + "\nnotes.txt\nallure-results/outside.txt\n");
        Reports.write(Samples.of(), Set.of(Format.BADGE), out, History.NONE);
        assertThat(outside).exists();
        assertThat(inside).exists();
    }

    @Test
    void aFileInTheWayIsNamed() throws IOException {
        Files.writeString(folder.resolve("allure"), "theirs");
        assertThatThrownBy(() -> Samples.render(Samples.carrying(""), folder))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("allure");
        assertThat(folder.resolve("allure")).hasContent("theirs");
    }

    @Test
    void theSameResultsAtTheSameTimeGiveTheSameFiles() throws IOException {
        Instant now = Instant.ofEpochSecond(1_800_000_000);
        Map<String, String> first =
                Reports.render(Samples.carrying("x"), EnumSet.allOf(Format.class), Commands.USUAL, History.NONE, now);
        Map<String, String> again =
                Reports.render(Samples.carrying("x"), EnumSet.allOf(Format.class), Commands.USUAL, History.NONE, now);
        Map<String, String> later = Reports.render(
                Samples.carrying("x"), EnumSet.allOf(Format.class), Commands.USUAL, History.NONE, now.plusSeconds(60));
        assertThat(later.keySet()).isEqualTo(first.keySet());
        assertThat(first.keySet().stream().filter(name -> !first.get(name).equals(again.get(name))))
                .isEmpty();
        assertThat(first.keySet().stream().filter(name -> !first.get(name).equals(later.get(name))))
                .isNotEmpty()
                .allMatch(name -> name.equals("allure/index.html") || name.endsWith("-result.json"));
    }

    @Test
    void rendersAFileThatHasOnlyTheFieldsOfTheContract() throws IOException {
        Path file = Files.writeString(folder.resolve("theirs.json"), """
                {"format": 1, "seed": 1, "targets": [{"name": "theirs", "rules": [
                  {"id": "table.a.b", "status": "violated", "cases": 12, "operations": 3400, "millis": 80, "counterexample": "size => 77"},
                  {"id": "table.a.c", "status": "holds", "cases": 5, "operations": 34, "millis": 8}]}]}""");
        Path out = Samples.render(ResultsFile.read(file), folder.resolve("out"));
        for (String name : List.of("index.html", "junit.xml", "summary.md", "counterexamples/theirs/table.a.b.txt")) {
            assertThat(out.resolve(name)).content(UTF_8).contains(" 77").doesNotContain("met the precondition");
        }
    }

    @Test
    void aLongCounterexampleShowsItsStartAndItsFailureAndLosesNoLine() {
        List<String> lines = IntStream.rangeClosed(1, 5000)
                .mapToObj(i -> "line " + i + "!".repeat(i % 11))
                .toList();
        Listing listing = new Listing(lines, 3000);
        assertThat(listing.excerpt().lines())
                .hasSizeLessThan(50)
                .contains("  line 1!", "> line 3000!!!!!!!!", "  ... 2,975 more lines");
        assertThat(listing.parts().stream()
                        .flatMap(part -> Stream.concat(
                                part.shown().stream().map(Listing.Line::text),
                                part.foldedText().lines())))
                .containsExactlyElementsOf(lines);
    }

    @Test
    void aRegularRunReadsInAFewLines() {
        Stream<String> run =
                IntStream.range(0, 5000).boxed().flatMap(i -> Stream.of("put k" + 3 * i + " 7", "drop " + i));
        assertThat(new Listing(Stream.concat(run, Stream.of("get 1")).toList(), 10_001)
                        .excerpt()
                        .lines()
                        .map(String::strip))
                .containsExactly(
                        "put k0 7",
                        "drop 0",
                        "put k3 7",
                        "drop 1",
                        "... and so on, for 9,994 more lines",
                        "put k14997 7",
                        "drop 4999",
                        "> get 1");
    }

    private static Map<String, Path> files(Path root) throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            return all.filter(Files::isRegularFile)
                    .collect(Collectors.toMap(file -> root.relativize(file).toString(), file -> file));
        }
    }
}

package org.namecheck.internal.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Specs;
import org.namecheck.internal.spec.TextFile;

/** Reading and writing {@code results.json}. */
class ResultsFileTest {
    /** Files that releases have written. They are never changed: what people have stored must go on opening. */
    private static final Path FROZEN =
            Path.of(System.getProperty("namecheck.root"), "properties/src/test/resources/frozen");

    private static final String RULES = "{'format': 1, 'seed': 1,|'targets': [{'name': 'a', 'rules': [|";

    @ParameterizedTest
    @CsvSource({"results-1.json", "results-1-findings.json", "results-1-terms.json", "results-1-diagram.json"})
    void resultsOfTheFirstFormatOpenWhole(String name) throws IOException {
        Path file = FROZEN.resolve(name);
        JsonMapper json = new JsonMapper();
        assertContains(json.readTree(ResultsFile.text(ResultsFile.read(file))), json.readTree(file.toFile()));
    }

    @Test
    void theContractsFieldsAreEnoughAndOthersAreIgnored() {
        Results results = ResultsFile.read(FROZEN.resolve("results-1-contract.json"));
        assertThat(results.complete()).isTrue();
        assertThat(results.conclusion()).isEqualTo(Conclusion.FAILED);
        assertThat(results.targets().get(0).rules())
                .extracting(RuleResult::cases)
                .containsExactly(100L, 12L);

        String text = TextFile.read(FROZEN.resolve("results-1-contract.json"));
        assertThat(ResultsFile.read("file", text.replace(": 1,", ": 1.0,"))).isEqualTo(results);
        assertThat(ResultsFile.read("file", text.replace("{", "{\"later\": [{}], ")))
                .isEqualTo(results);
    }

    @Test
    void aFileSavedOnWindowsReadsTheSame(@TempDir Path folder) throws IOException {
        Path clean = FROZEN.resolve("results-1.json");
        Files.writeString(
                folder.resolve(ResultsFile.NAME),
                "\uFEFF" + TextFile.read(clean).replace("\n", "\r\n"));
        assertThat(ResultsFile.read(folder)).isEqualTo(ResultsFile.read(clean));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "``; :1: expected one JSON object",
                "[]; :1: expected one JSON object",
                "null; : not Namecheck's results",
                "{}; : not Namecheck's results",
                "{'format': 1}; : \"seed\" is missing",
                "{'format': 'new'}; :1: format has the wrong type",
                RULES + "{'id'; :3: not JSON",
                RULES + "null]}]}; :3: targets[0].rules[0] has the wrong type",
                RULES + "{'id': 'a.b.c'}]}]}; :3: targets[0].rules[0]: \"status\" is missing",
                RULES + "{'id': '../c', 'status': 'holds'}]}]}; :3: targets[0].rules[0]: \"../c\" is not a rule's id",
                RULES
                        + "{'id': 'a.b.c', 'status': 'ok'}]}]}; :3: targets[0].rules[0].status is \"ok\", and must be one of [holds,",
                RULES + "]}, {'name': 'a'}]}; :3: the target \"a\" is there twice"
            })
    void aMistakeGetsFileLineAndCause(String text, String message) {
        assertThatThrownBy(
                        () -> ResultsFile.read("file", text.replace('\'', '"').replace('|', '\n')))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("file" + message);
    }

    @Property(seed = "1", tries = 200, edgeCases = EdgeCasesMode.NONE)
    void whatIsWrittenIsRead(@ForAll("results") Results results) {
        String stored = new String(ResultsFile.text(results).getBytes(UTF_8), UTF_8);
        assertThat(ResultsFile.read("file", stored)).isEqualTo(results);
    }

    @Provide
    Arbitrary<Results> results() {
        Arbitrary<RunScope> scopes = Combinators.combine(
                        texts(),
                        maybeText(),
                        Arbitraries.integers().injectNull(0.5),
                        Arbitraries.longs().injectNull(0.5),
                        Arbitraries.of(new Shard(1, 1), new Shard(2, 3)).injectNull(0.5),
                        maybeText())
                .as(RunScope::new);
        Arbitrary<GateStatus> statuses = Combinators.combine(
                        text(), Arbitraries.of(GateStatus.Kind.class), text(), text())
                .as(GateStatus::new);
        Arbitrary<TargetResult> targets = Combinators.combine(
                        text(),
                        text(),
                        texts(),
                        maybeText(),
                        texts(),
                        statuses.list().ofMaxSize(2),
                        rules().list().uniqueElements(RuleResult::id).ofMaxSize(3))
                .as(TargetResult::new);
        Arbitrary<CatalogEntry> catalog = Combinators.combine(
                        Arbitraries.of(Specs.rules()),
                        Combinators.combine(text(), text())
                                .as(CatalogEntry.CaughtFault::new)
                                .list()
                                .ofMaxSize(2))
                .as(CatalogEntry::new);
        return Combinators.combine(
                        Arbitraries.just(Results.FORMAT),
                        Arbitraries.longs(),
                        Arbitraries.of(true, false),
                        scopes,
                        targets.list().uniqueElements(TargetResult::name).ofMaxSize(2),
                        catalog.list().ofMaxSize(2))
                .as(Results::new);
    }

    private static Arbitrary<RuleResult> rules() {
        Arbitrary<Diagram> diagrams = text().map(text -> new Diagram(
                List.of(new Diagram.Node(text, 1, "note", true)), List.of(new Diagram.Edge("a", text, "imports"))));
        Arbitrary<Failure> failures = Combinators.combine(
                        Arbitraries.of(Failure.Kind.class),
                        text().list().ofSize(5),
                        diagrams.injectNull(0.5),
                        Arbitraries.of(true, false).injectNull(0.3),
                        Arbitraries.of(true, false),
                        Arbitraries.integers())
                .as((kind, words, diagram, repeats, minimal, number) -> new Failure(
                        kind,
                        words.get(0),
                        number,
                        words.get(1),
                        words.get(2),
                        words.get(3),
                        diagram,
                        words.get(4),
                        repeats,
                        minimal,
                        number,
                        minimal ? null : words.get(0)));
        return Combinators.combine(
                        Arbitraries.of(Specs.rules()),
                        Arbitraries.of(Status.class),
                        Arbitraries.longs().list().ofSize(4),
                        maybeText(),
                        texts(),
                        maybeText(),
                        maybeText(),
                        failures.injectNull(0.5))
                .as((rule, status, counts, exhaustive, missing, note, counterexample, failure) -> new RuleResult(
                        rule.id(),
                        status,
                        counts.get(0),
                        counts.get(1),
                        counts.get(2),
                        counts.get(3),
                        exhaustive,
                        missing,
                        note,
                        counterexample,
                        failure));
    }

    private static Arbitrary<String> text() {
        return Arbitraries.oneOf(
                Arbitraries.strings().ofMaxLength(8),
                Arbitraries.strings().withChars("a\"\\\n\u0000\uD800\uDC00").ofMaxLength(4));
    }

    private static Arbitrary<String> maybeText() {
        return text().injectNull(0.5);
    }

    private static Arbitrary<List<String>> texts() {
        return text().list().ofMaxSize(2);
    }

    /** A later release may write more fields, but loses none. */
    private static void assertContains(JsonNode now, JsonNode stored) {
        if (stored.isObject()) {
            stored.properties().forEach(field -> assertContains(now.path(field.getKey()), field.getValue()));
        } else if (stored.isArray()) {
            assertThat(now).hasSameSizeAs(stored);
            IntStream.range(0, stored.size()).forEach(i -> assertContains(now.get(i), stored.get(i)));
        } else {
            assertThat((Object) now).isEqualTo(stored);
        }
    }
}

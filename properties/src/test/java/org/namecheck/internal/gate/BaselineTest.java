package org.namecheck.internal.gate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.FailurePattern;
import org.namecheck.internal.results.Signature;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.search.KnownFailure;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Specs;
import org.namecheck.internal.spec.TextFile;
import org.namecheck.internal.spec.transcript.TranscriptReader;
import org.namecheck.internal.suite.Rules;

/** The baseline's syntax. */
class BaselineTest {
    /** Written by the first release. It is never changed: what people have stored must go on opening. */
    private static final Path FROZEN =
            Path.of(System.getProperty("namecheck.root"), "properties/src/test/resources/frozen/baseline-1.txt");

    private static final String ENTRY = "format: 1|target: a|known: table.model.core|";
    private static final String CASE = "begin \"table\"|end|";

    @Test
    void aBaselineOfTheFirstFormatOpensWhole() {
        Baseline baseline = Baseline.read(FROZEN);
        assertThat(baseline.text()).isEqualTo(TextFile.read(FROZEN));
        assertThat(baseline.targets()).containsExactly("mine", "my \"fork\" #2");
        KnownFailure entry = baseline.of("mine").known().get(1);
        assertThat(entry.signature()).isEqualTo(new Signature(Failure.Kind.WRONG_REPLY, "lookup"));
        assertThat(entry.reason())
                .containsExactly("Tables share one array; see bug #12.", "Mended on the naïve branch.");
        assertThat(entry.transcript().steps()).hasSize(4);
    }

    @Test
    void aBaselineOfTheSecondFormatOpensWhole() {
        Path file = FROZEN.resolveSibling("baseline-2.txt");
        Baseline baseline = Baseline.read(file);
        assertThat(baseline.text()).isEqualTo(TextFile.read(file));
        assertThat(baseline.of("mine").known().get(0).patterns()).hasSize(2);
    }

    @TestFactory
    Stream<DynamicTest> aFileAsPeopleSaveItReadsTheSame(@TempDir Path folder) {
        String clean = TextFile.read(FROZEN);
        return Stream.of(
                        Map.entry("CRLF", clean.replace("\n", "\r\n")),
                        Map.entry("byte-order mark", "\uFEFF" + clean),
                        Map.entry("tabs", clean.replace("  ", "\t").replaceAll("(?m)^(\\s*[a-z]+:) ", "$1\t")),
                        Map.entry("indented", clean.indent(3)),
                        Map.entry("not indented", clean.replaceAll("(?m)^ +", "")),
                        Map.entry("trailing spaces", clean.replace("\n", "  \n")),
                        Map.entry("blank lines", clean.replace("\n", "\n\n")),
                        Map.entry("no final newline", clean.strip()),
                        Map.entry("capitals", clean.replace("reason:", "Reason :")))
                .map(variant -> dynamicTest(variant.getKey(), () -> {
                    Path file = Files.writeString(folder.resolve("a baseline"), variant.getValue());
                    assertThat(Baseline.read(file).text()).isEqualTo(clean);
                }));
    }

    @Test
    void aCommentStaysWithWhatItIsAbout() {
        String typed = "format: 1|target: a # ours|supported: z.z.z # last|# first|supported: a.a.a|# the end";
        assertThat(read(typed).text().replace('\n', '|'))
                .isEqualTo("format: 1||# ours|target: a||# first|supported: a.a.a|# last|supported: z.z.z||# the end|");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "target: a; 1: a baseline starts with the line \"format: 2\"",
                "|format: 3|anything; 2: format 3 was written by a newer Namecheck",
                "format: one; 1: the format is a number",
                "format: 1|supported: a.b.c; 2: expected a line such as \"target: NAME\"",
                "format: 1|target:; 2: the target's name is missing",
                "format: 1|target: \"a; 2: not JSON",
                "format: 1|target: a|target: \"a\"; 3: the target \"a\" is already on line 2",
                "format: 1|target: a|supported: a b; 3: expected one rule's id",
                "format: 1|target: a|<<<<<<< HEAD; 3: a merge conflict",
                "format: 1|target: a|reason: late; 3: this belongs to an entry",
                ENTRY + "fails: badly; 4: expected \"wrong reply\"",
                ENTRY + "reason: one|two; 5: expected \"KEY: VALUE\"",
                ENTRY + "intermittent: often; 4: expected yes or no",
                ENTRY + "fails: crash at end; 3: this entry has no case",
                ENTRY + CASE + "; 3: this entry has no line such as",
                ENTRY + "fails: crash at end|begin \"table\"|supported: a.b.c; 5: this case has no end",
                ENTRY + "fails: crash at end|begin \"table\"||insrt \"t\"|end; 7: table has no operation \"insrt\"",
                ENTRY + "fails: crash at end|begin \"slots\"|end; 5: a case of slots cannot break table.model.core",
                ENTRY + "fails: hang at end|" + CASE + "known: table.model.core|fails: hang at end|" + CASE
                        + "; 8: the hang at end of"
            })
    void aMistakeGetsFileLineAndCause(String text, String message) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(BadInput.class).hasMessageStartingWith("file:" + message);
    }

    @Property(seed = "1", tries = 200, edgeCases = EdgeCasesMode.NONE)
    void whatIsWrittenIsRead(@ForAll("targets") List<Expectations> targets, @ForAll("comments") List<String> around) {
        Baseline baseline = new Baseline(around, targets, around);
        Baseline read = BaselineReader.read("file", new String(baseline.text().getBytes(UTF_8), UTF_8));
        assertThat(targets)
                .allSatisfy(target -> assertThat(read.of(target.target())).isEqualTo(target));
        assertThat(read.text()).isEqualTo(baseline.text());
    }

    @Provide
    Arbitrary<List<Expectations>> targets() {
        Arbitrary<String> names = Arbitraries.oneOf(Arbitraries.strings(), awkward("\n\r\u0000\uD800"));
        Arbitrary<Map<String, List<String>>> supported = Arbitraries.maps(
                        Arbitraries.of(Rules.BOOK.all()).map(Rule::id), comments())
                .ofMaxSize(4);
        return Combinators.combine(comments(), names, entries(), supported)
                .as(Expectations::new)
                .list()
                .uniqueElements(Expectations::target)
                .ofMaxSize(3);
    }

    @Provide
    Arbitrary<List<String>> comments() {
        return awkward("").map(text -> ("#" + text).strip()).list().ofMaxSize(2);
    }

    /** Each spec's examples are cases of every shape. */
    private Arbitrary<List<KnownFailure>> entries() {
        Arbitrary<Signature> signatures = Combinators.combine(
                        Arbitraries.of(Failure.Kind.class), Arbitraries.of("begin", "add_direct"))
                .as(Signature::new);
        Arbitrary<List<String>> reasons = awkward("")
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .list()
                .ofMaxSize(3);
        return Combinators.combine(
                        comments(), Arbitraries.of(Specs.rules()), signatures, reasons, Arbitraries.of(true, false))
                .as((comments, rule, signature, reason, intermittent) -> new KnownFailure(
                        comments,
                        rule.id(),
                        signature,
                        reason,
                        intermittent,
                        intermittent ? List.of() : List.of("table.model.core"),
                        intermittent
                                ? List.of(FailurePattern.unrepeatable(signature.kind()))
                                : List.of(FailurePattern.parse(
                                        "crash at a b; after c*10 d.e; with f:odd * [; ending query c; against g.h-i")),
                        TranscriptReader.read("example", 1, rule.example())
                                .get(0)
                                .toString()
                                .lines()
                                .toList()))
                .list()
                .uniqueElements(entry -> entry.rule() + entry.signature())
                .ofMaxSize(3);
    }

    private static Arbitrary<String> awkward(String more) {
        return Arbitraries.strings().withChars("ab #:\"\\\té\u2028" + more).ofMaxLength(8);
    }

    private static Baseline read(String text) {
        return BaselineReader.read("file", text.replace('|', '\n'));
    }
}

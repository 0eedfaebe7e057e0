package org.namecheck.internal.reference.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.namecheck.internal.reference.embedding.runtime.Host;
import org.namecheck.internal.reference.embedding.syntax.Id;
import org.namecheck.internal.reference.embedding.syntax.Parser;
import org.namecheck.internal.reference.embedding.syntax.SyntaxError;
import org.namecheck.internal.reference.symbols.SymbolTable;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;
import org.namecheck.internal.spec.transcript.TranscriptReader;

/** Feeds the reference's parser the recorded programs, with pieces cut out, put in and repeated. */
class MangledSourceTest {
    private static final Pattern PIECE = Pattern.compile("\\w+|[\\s\\S]");
    private static final List<String> PROGRAMS = recordedPrograms();

    /** Replaces {@code cut} pieces by {@code times} copies of the text. */
    record Edit(int place, int cut, String text, int times) {
        String applyTo(String source) {
            List<String> pieces = pieces(source).toList();
            int from = place % (pieces.size() + 1);
            int to = Math.min(from + cut, pieces.size());
            return String.join("", pieces.subList(0, from))
                    + text.repeat(times)
                    + String.join("", pieces.subList(to, pieces.size()));
        }
    }

    @Property(seed = "1", tries = 5000)
    void eachGivesATreeOrASyntaxErrorOnOneOfItsLines(@ForAll("mangled") String source) {
        SymbolTable symbols = new SymbolTable();
        String outcome;
        try (Host host = new Host()) {
            Parser.Program program =
                    host.run(() -> Parser.parse(source, Set.of(), name -> new Id(symbols.intern(name), name), false));
            assertThat(program.tree()).isNotNull();
            outcome = "tree";
        } catch (SyntaxError e) {
            Matcher line = Pattern.compile("line (\\d+): \\S").matcher(e.getMessage());
            assertThat(line.lookingAt()).as(e.getMessage()).isTrue();
            assertThat(Long.parseLong(line.group(1)))
                    .isBetween(1L, 1 + source.chars().filter(c -> c == '\n').count());
            outcome = "error";
        }
        Statistics.collect(outcome);
        Statistics.coverage(seen -> {
            seen.check("tree").percentage(share -> share > 10);
            seen.check("error").percentage(share -> share > 10);
        });
    }

    @Provide
    Arbitrary<String> mangled() {
        Arbitrary<String> text = Arbitraries.oneOf(
                Arbitraries.of(PROGRAMS.stream()
                        .flatMap(MangledSourceTest::pieces)
                        .distinct()
                        .toList()),
                Arbitraries.of(
                        "", "(", "[", "{ ", "\"#{", "'", "\\", "\n", " if ", " do ", "::", "-", "!", "x = ", "def "),
                Arbitraries.strings().ascii().ofMaxLength(3),
                Arbitraries.strings().ofMaxLength(1));
        Arbitrary<Edit> edit = Combinators.combine(
                        Arbitraries.integers().between(0, 1000),
                        Arbitraries.of(0, 0, 1, 1, 2, 5, 1000),
                        text,
                        Arbitraries.of(1, 1, 1, 1, 2, 300))
                .as(Edit::new);
        return Combinators.combine(
                        Arbitraries.of(PROGRAMS), edit.list().ofMinSize(1).ofMaxSize(3))
                .as((program, edits) -> {
                    String source = program;
                    for (Edit next : edits) {
                        source = next.applyTo(source);
                    }
                    return source;
                });
    }

    private static Stream<String> pieces(String source) {
        return PIECE.matcher(source).results().map(MatchResult::group);
    }

    private static List<String> recordedPrograms() {
        Path file = Path.of(System.getProperty("namecheck.root"), "recordings", "embedding-portable.txt");
        return TranscriptReader.read(file).stream()
                .flatMap(recorded -> recorded.toCase().calls().stream())
                .filter(call -> call.operation() == EmbeddingOperation.EVAL_STRING
                        || call.operation() == EmbeddingOperation.RUN)
                .map(call -> call.text(0))
                .toList();
    }
}

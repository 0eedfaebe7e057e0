package org.namecheck.internal.spec.transcript;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.TextFile;

class TranscriptReaderTest {
    private static final String CLEAN = """
            # rule: table.model.core
            begin "table"
            init_strtable "t" null
            insert "t" "é=>" 10 => false
            lookup "t" "x" => error "other"
            end
            """;

    @TempDir
    Path folder;

    static Stream<String> asPeopleSaveIt() {
        return Stream.of(
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                "\uFEFF" + CLEAN,
                CLEAN.replace(" ", "\t"),
                CLEAN.indent(4),
                CLEAN.strip(),
                CLEAN.replace("\n", "  \n"),
                CLEAN.replace(" => ", "=>"),
                CLEAN.replace("10", "10.0"),
                CLEAN.replace("\nend", "\nend => null"));
    }

    @ParameterizedTest
    @MethodSource("asPeopleSaveIt")
    void readsAsTheCleanFileDoes(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("case.txt"), text);
        assertThat(TranscriptReader.read(file)).singleElement().hasToString(CLEAN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            insert "t"        | insrt "t"          | 4: table has no operation "insrt"; did you mean insert?
            "table"           | "tables"           | 2: no component "tables"; did you mean table?
            begin "table"     | begin              | 2: begin takes a component's name
            begin "table"     | # gone             | 3: expected a line such as begin
            "t" null          | "t"                | 3: init_strtable takes 2 arguments (table, size), not 1
            "t" null          | "t" -1             | 3: argument 2 of init_strtable (size) must be an integer from 0
            "t" null          | t null             | 3: not JSON
            => false          | =>                 | 4: expected one JSON value, found 0
            => false          | => [1              | 4: not JSON
            error "other"     | error other        | 5: not JSON
            error "other"     | error 1            | 5: an error's kind is a string
            end               | # gone             | 2: this case has no end
            end               | begin "table"      | 6: the case that begins on line 2 has no end
            """)
    void mistakeGetsFileLineAndCause(String right, String wrong, String message) {
        assertThatThrownBy(() -> TranscriptReader.read("f.txt", 1, CLEAN.replace(right, wrong)))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("f.txt:" + message);
    }

    @Test
    void otherEncodingIsRefusedWithItsLine() throws IOException {
        Path file = Files.writeString(folder.resolve("f.txt"), CLEAN, StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> TranscriptReader.read(file)).hasMessageContaining("f.txt:4: not UTF-8");
    }

    @Test
    void limitsAreEnforced() throws IOException {
        Path file = folder.resolve("huge.txt");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(TextFile.MAX_BYTES + 1L);
        }
        assertThatThrownBy(() -> TranscriptReader.read(file)).hasMessageContaining("limit of 256 MiB");

        IntFunction<String> nested = depth -> CLEAN.replace("false", "[".repeat(depth) + "]".repeat(depth));
        assertThat(TranscriptReader.read("f", 1, nested.apply(Json.MAX_DEPTH))).hasSize(1);
        assertThatThrownBy(() -> TranscriptReader.read("f", 1, nested.apply(Json.MAX_DEPTH + 1)))
                .hasMessageContainingAll("f:4:", "1000");
    }
}

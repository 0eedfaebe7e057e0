package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.internal.spec.Printable;

/** Files that are too large for the heap, and files that are replaced. The heap is small to keep the test cheap. */
class InputFilesTest {
    private static final String RULE = "table.lookup.finds-inserted";
    private static final String BEGIN = "begin \"table\"\ninit_numtable \"t\" null\n";
    private static final String STEP = "lookup \"t\" 1000 => null\n";
    private static final String RESULTS = "{\"format\":1,\"seed\":1,";

    @TempDir
    Path folder;

    static Stream<Arguments> tooLarge() {
        String entry = "format: 1\ntarget: reference\nknown: " + RULE + "\nfails: crash at lookup\n";
        return Stream.of(
                Arguments.of("replay input", 10, BEGIN, STEP, "end\n"),
                Arguments.of("check --only " + RULE + " --baseline input", 10, entry + BEGIN, STEP, "end\n"),
                Arguments.of("report input", 40, RESULTS + "\"more\":\"", "long", "\"}"),
                Arguments.of("diff input input", 10, RESULTS + "\"scope\":{\"only\":[", "\"a\",", "\"a\"]}}"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("tooLarge")
    void aFileTooLargeForTheHeapIsRefused(String command, int mebibytes, String head, String piece, String tail)
            throws IOException {
        write(mebibytes, head, piece, tail);
        assertThat(inSmallHeap(command).exits(2).output()).contains("input: too large for a heap of", "-Xmx");
    }

    @Test
    void aFileThatFitsOpensWhole() throws IOException {
        write(1, BEGIN, STEP, "lookup \"t\" 1 => 7\nend\n");
        assertThat(inSmallHeap("replay input").exits(1).output()).contains("expected: 7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rw-rw-rw-"})
    void aReplacedFileKeepsItsMode(String mode) throws IOException {
        List<Path> files = List.of(
                Files.writeString(folder.resolve("baseline"), "format: 1\n"),
                Files.writeString(folder.resolve("results.json"), RESULTS + "\"complete\":true}"));
        for (Path file : files) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
        }
        Cli.run(
                        "check",
                        "--only",
                        RULE,
                        "--baseline",
                        files.get(0),
                        "--update-baseline",
                        "--format",
                        "json",
                        "--out",
                        folder)
                .exits(0);
        for (Path file : files) {
            assertThat(file).content().contains(RULE);
            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString(mode));
        }
    }

    private void write(int mebibytes, String head, String piece, String tail) throws IOException {
        try (Writer out = Files.newBufferedWriter(folder.resolve("input"))) {
            out.write(head);
            for (int size = 0; size < mebibytes << 20; size += piece.length()) {
                out.write(piece);
            }
            out.write(tail);
        }
    }

    private Shell inSmallHeap(String command) {
        List<String> words = new ArrayList<>(Staged.namecheck());
        words.add(1, "-Xmx64m");
        return Shell.run(folder, Printable.command(words) + " " + command);
    }
}

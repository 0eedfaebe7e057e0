package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.internal.spec.Printable;

/** Each mistake is one edit to the Python starter. */
@Execution(ExecutionMode.CONCURRENT)
class SmokeTest {
    private static final String WRITE = "sys.stdout.write(json.dumps(reply) + \"\\n\")";
    private static final String FLUSH = "sys.stdout.flush()";
    private static final String LOOP = "    for line in sys.stdin.buffer:";
    private static final String COUNT = "return tables[handle].count";
    private static final String CLEAR = "tables.clear()";

    /** Makes a character of each half of a surrogate pair. */
    private static final String HALVES = "json.loads(__import__('re').sub(rb'\\\\u[dD]([89a-fA-F]..)', %s, line))";

    @TempDir
    Path scratch;

    static Stream<Arguments> mistakes() {
        return Stream.of(
                arguments("no flush", "hello comes only once", FLUSH, "pass"),
                arguments("no flush", "reply to end", FLUSH, "if b'hello' in line: " + FLUSH),
                arguments("missing newline", "does not end its line", " + \"\\n\"", ""),
                arguments("missing newline", "share a line", "+ \"\\n\"", "+ '\\n' * (b'begin' not in line)"),
                arguments("debug output on stdout", "starting up", LOOP, "    print('starting up')\n" + LOOP),
                arguments(
                        "debug output on stdout", "added 1", "self.count += 1", "self.count += 1; print('added', key)"),
                arguments("debug output on stdout", "not a reply: 1", "self.count += 1", "self.count += 1; print(key)"),
                arguments("debug output on stdout", "empty line", "\"\\n\"", "'\\n\\n'"),
                arguments("debug output on stdout", "got 4 replies", CLEAR, CLEAR + "; print('{\"ok\":1}')"),
                arguments("debug output on stdout", "bye", "\n    main()", "\n    main(); print('bye')"),
                arguments("debug output on stdout", "\\u001b[2J", LOOP, "    while True: print('\\x1b[2J')\n" + LOOP),
                arguments("misspelt name in hello", "did you mean lookup?", "\"lookup\":", "'look_up':"),
                arguments("misspelt name in hello", "did you mean table?", "\"table\": {", "'tables': {"),
                arguments(
                        "misspelt name in hello", "did you mean modern?", "\"profiles\": []", "'profiles': ['Modern']"),
                arguments(
                        "misspelt name in hello",
                        "did you mean stored_keys?",
                        "\"profiles\": []",
                        "'storedKeys': False"),
                arguments("misspelt name in hello", "did you mean tidy?", "\"tidy\": {", "'tiddy': {"),
                arguments("wrong reply shape in hello", "a variant's name", "\"reserve\":", "'re serve':"),
                arguments(
                        "offered but unsupported",
                        "lists tidy:trim",
                        "name: list(ways)",
                        "name: [*ways] + ['trim'] * (name == 'tidy')"),
                arguments("an operation fails", "num_entries:count never succeeds", "len(list(", "len(("),
                arguments(
                        "too little offered",
                        "also needs init_numtable",
                        "list(OPERATIONS)",
                        "['insert', 'lookup', 'num_entries']"),
                arguments("wrong reply shape in hello", "\"ops\" of \"table\"", "\"ops\":", "'operations':"),
                arguments("wrong reply shape", "JSON, but not a reply", "{\"ok\": HELLO}", "HELLO"),
                arguments("wrong reply shape", "JSON, but not a reply", "{\"ok\": perform", "{'result': perform"),
                arguments("wrong reply shape", "not JSON", "json.dumps(reply)", "str(reply)"),
                arguments("wrong reply shape", "several lines", "json.dumps(reply)", "json.dumps(reply, indent=2)"),
                arguments("wrong reply shape", "begin and end must", "{\"ok\": None}", "{'ok': True}"),
                arguments("wrong reply shape", "insert must be true or false", "return False", "return 0"),
                arguments("wrong reply shape", "must be an integer", COUNT, "return str(tables[handle].count)"),
                arguments(
                        "wrong reply shape",
                        "[key, value] or null",
                        "return [entry.key, entry.value]",
                        "return entry.value"),
                arguments("wrong reply shape", "are mixed up", "append([entry.key,", "append([str(entry.key),"),
                arguments("not UTF-8", "garbled", "json.loads(line)", "json.loads(line.decode('latin-1'))"),
                arguments("surrogate pairs", "lookup", "json.loads(line)", HALVES.formatted("rb'\\\\ufffd'")),
                arguments("surrogate pairs", "foreach", "json.loads(line)", HALVES.formatted("rb'\\\\u4\\1'")),
                arguments("missing reply", "2 requests got 0 replies", WRITE, "if reply != {'ok': None}: " + WRITE),
                arguments("state survives end", "4711", CLEAR, "pass"),
                arguments("offered but unsupported", "lists copy", "list(OPERATIONS)", "[*OPERATIONS, 'copy']"),
                arguments("an operation fails", "TypeError", "def num_entries(handle: str)", "def num_entries()"),
                arguments(
                        "no exit when stdin closes",
                        "still running",
                        "\n    main()",
                        "\n    main(); import time; time.sleep(60)"),
                arguments("exits too early", "| last words", COUNT, "sys.exit('last words')"),
                arguments("no reply", "num_entries", COUNT, "import time; time.sleep(60)"));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("mistakes")
    void namesTheMistakeAndNoOther(String mistake, String detail, String right, String wrong) throws IOException {
        String out = smoke(right, wrong).exits(1).out();
        assertThat(out.lines().filter(line -> line.startsWith("Mistake: ")))
                .as(out)
                .containsExactly("Mistake: " + mistake);
        assertThat(out).contains(detail, "Cure: ");
    }

    @Test
    void findsStateThatNoHandleReaches() throws IOException {
        Cli run = smoke(
                COUNT,
                COUNT + " + (len(seen) > 4)",
                CLEAR,
                CLEAR + "; seen.append(name)",
                "HELLO = {",
                "seen = []\nHELLO = {");
        assertThat(run.exits(1).out()).contains("Mistake: state survives end", "passes in a new process");
    }

    @Test
    void allowsStateWhereEachCaseHasAProcess() throws IOException {
        smoke(CLEAR, "pass", "\"profiles\": []", "'one_case_per_process': True").exits(0);
    }

    @Test
    void allowsFlushingOnlyAfterHelloAndEnd() throws IOException {
        smoke(FLUSH, "if json.loads(line)[0] in ('hello', 'end'): " + FLUSH).exits(0);
    }

    @Test
    void doesNotTakeASlowStartForAMissingFlush() throws IOException {
        smoke(LOOP, "    import time; time.sleep(2.5)\n" + LOOP).exits(0);
    }

    @Test
    void leavesAWrongAnswerToCheck() throws IOException {
        assertThat(smoke(COUNT, COUNT + " + 1").exits(0).out())
                .contains("conformance, not wiring", "table.count.follows-entries: num_entries \"t\" gave 2, not 1");
    }

    @Test
    void leavesToCheckAnOperationThatFailsOnlyAtTimes() throws IOException {
        assertThat(smoke("return entry.value if entry else None", "return entry.value")
                        .exits(0)
                        .out())
                .contains("conformance, not wiring", "AttributeError");
    }

    /** The runtime has a bug that makes a lookup fail. */
    @Test
    void takesNoKnownBugForWiring() {
        Runtimes.needTarget("mit-scheme");
        assertThat(Cli.run("smoke", "--target", "mit-scheme").exits(0).out()).contains("Not an exported name");
    }

    @Test
    void sendsNoExampleThatAFlagRulesOut() throws IOException {
        Path log = scratch.resolve("requests");
        String libraries = Staged.adapter("reference", "s/\"modules\":{/&\"open_modules\":false,/");
        Cli.run("smoke", "--exec", "tee -a " + Printable.command(List.of(log.toString())) + " | " + libraries)
                .exits(0);
        // A library defines no name twice.
        assertThat(Files.readString(log).split("\"end\"", -1))
                .anyMatch(requests -> requests.contains("[\"define\","))
                .noneMatch(
                        Pattern.compile("(?s)(\\[\"define\",[^,]+,[^,]+,).*\\1").asPredicate());
    }

    @Test
    void givesNoVerdictOnAnAdapterThatDoesNotStart() {
        assertThat(Cli.run("smoke", "--exec", "echo no such luck >&2; exit 7")
                        .exits(3)
                        .err())
                .contains("status 7", "no such luck");
    }

    @ParameterizedTest
    @ValueSource(strings = {"reference", "reference-modern"})
    void triesEveryComponentOfAReference(String name) {
        assertThat(Cli.run("smoke", "--target", name).exits(0).out())
                .contains("table: ran", "symbols: ran", "embedding: ran")
                .doesNotContain("wrong answer");
    }

    @Test
    void theAdapterInPerlWorks() {
        Runtimes.needProgram("perl");
        String command = Printable.command(
                List.of("perl", Cli.ROOT.resolve("examples/perl/adapter.pl").toString()));
        assertThat(Cli.run("smoke", "--exec", command).exits(0).out()).doesNotContain("wrong answer", "Not tried");
        Cli.run("check", "--exec", command, "--only", "*.model.core", "--format", "json", "--out", scratch)
                .exits(0);
    }

    /** Smokes the Python starter, with each first text of a pair replaced by the second. */
    private Cli smoke(String... edits) throws IOException {
        Runtimes.needProgram("python3");
        Cli.run("init", "python", scratch).exits(0);
        Path adapter = scratch.resolve("adapter.py");
        for (int i = 0; i < edits.length; i += 2) {
            String source = Files.readString(adapter);
            assertThat(source).containsOnlyOnce(edits[i]);
            Files.writeString(adapter, source.replace(edits[i], edits[i + 1]));
        }
        // -E, because PYTHONUNBUFFERED would flush for it.
        return Cli.run(
                "smoke",
                "--timeout",
                "2s",
                "--exec",
                Printable.command(List.of(Runtimes.python(), "-E", adapter.toString())));
    }
}

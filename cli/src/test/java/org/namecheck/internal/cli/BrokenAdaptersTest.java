package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.spec.transcript.TranscriptReader;

/** Each adapter is right except on {@code delete}, where it breaks the protocol or its process in one way. */
@Timeout(120)
@Execution(ExecutionMode.CONCURRENT)
class BrokenAdaptersTest {
    private static final String TOUCHED = "table.delete.returns-entry";
    private static final String UNTOUCHED = "table.size-hint.changes-no-answer";

    @TempDir
    Path out;

    @BeforeAll
    static void needPython() {
        Runtimes.needProgram("python3");
    }

    @AfterEach
    void noProcessIsLeft() {
        // A killed process may stay listed for a moment.
        assertThat(ProcessHandle.allProcesses()
                        .filter(process ->
                                process.info().commandLine().orElse("").contains(out.toString()))
                        .map(process -> process.onExit().completeOnTimeout(null, 10, TimeUnit.SECONDS))
                        .map(CompletableFuture::join))
                .doesNotContainNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            crash               | crash       | status 139 (SIGSEGV)
            crash-buffered      | crash       | status 139 (SIGSEGV)
            crash-leaving-child | crash       | status 9
            exit                | crash       | status 0
            flood-stderr        | crash       | status 1
            hang                | hang        | no reply for 1.0 s
            hang-buffered       | hang        | no reply for 1.0 s
            too-little          | hang        | no reply for 1.0 s
            print               | wrong reply | "debug: deleting" is not JSON
            endless-line        | wrong reply | limit of 64 MiB
            deep                | wrong reply | nesting depth (1001) exceeds
            wide                | wrong reply | (2000000)
            bad-utf8            | wrong reply | UTF-8
            wrong-shape         | wrong reply | is not a reply
            too-much            | wrong reply | more lines than it got requests
            random              | wrong reply | [0,
            """)
    void endsInAVerdictThatNamesOperationAndCause(String mode, String kind, String cause) {
        Cli check = check(mode).exits(1);

        RuleResult touched = result(TOUCHED);
        assertThat(touched.failure().kind()).hasToString(kind);
        assertThat(touched.failure().operation()).isEqualTo("delete");
        assertThat(touched.failure().received()).contains(cause);
        assertThat(touched.failure().repeats()).isTrue();
        assertThat(touched.failure().stderr().length()).isLessThanOrEqualTo(64 << 10);
        assertThat(TranscriptReader.read("", 1, touched.counterexample()).get(0).steps())
                .hasSizeLessThanOrEqualTo(3);
        assertThat(check.out())
                .containsIgnoringWhitespaces(cause, mode.equals("flood-stderr") ? "| last words" : "| about to delete");
        assertThat(result(UNTOUCHED).status()).isEqualTo(Status.HOLDS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"noisy-crlf", "leave-child", "leave-daemon"})
    void isNoFault(String mode) {
        check(mode).exits(0);
    }

    @Test
    void failureThatDoesNotRepeatIsReportedAsSuch() {
        assertThat(check("tires").exits(1).out()).contains("did not repeat");
        assertThat(result(TOUCHED).failure().repeats()).isFalse();
    }

    @Test
    void crashThatDoesNotRepeatKeepsTheCallsWhoseRepliesWereLost() {
        check("dies-tired-buffered").exits(1);
        assertThat(result(TOUCHED).failure().repeats()).isFalse();
        assertThat(result(TOUCHED).counterexample()).contains("\ndelete ");
    }

    @Test
    void hangIsShrunkFurtherThanAFewTimeoutsCouldPayForAndIsNotWaitedForAgain() {
        Cli.run(
                        "check",
                        "--exec",
                        command("hang-when-full"),
                        "--only",
                        "table.model.core,table.growth.keeps-deletions",
                        "--timeout",
                        "4s",
                        "--format",
                        "json",
                        "--out",
                        out)
                .exits(1);
        RuleResult result = result("table.model.core");
        assertThat(result.failure().received()).isEqualTo("no reply for 4.0 s");
        assertThat(result.counterexample()).contains("insert \"t\" 3 ").doesNotContain("insert \"t\" 4 ");
        assertThat(result("table.growth.keeps-deletions").note()).contains("was not waited for");
    }

    @Test
    void adapterThatNeverReadsHangsAtBegin() {
        Cli.run(
                        "check",
                        "--exec",
                        command("never-reads"),
                        "--only",
                        "table.growth.keeps-deletions",
                        "--timeout",
                        "1s",
                        "--format",
                        "json",
                        "--out",
                        out)
                .exits(1);
        Failure failure = result("table.growth.keeps-deletions").failure();
        assertThat(failure.kind()).isEqualTo(Failure.Kind.HANG);
        assertThat(failure.operation()).isEqualTo("begin");
    }

    @Test
    void knownCrashHidesNoOtherEvenWhenRepliesAreBuffered() {
        gate("crash-buffered", "--update-baseline").exits(0);
        gate("crash-buffered").exits(0);
        assertThat(gate("crash-twice-buffered").exits(1).out()).contains("crash at insert");
    }

    @Test
    void surplusThatWasAcceptedPassesTheGate() {
        gate("too-much", "--update-baseline").exits(0);
        gate("too-much").exits(0);
    }

    private Cli gate(String mode, String... more) {
        Stream<Object> words = Stream.of(
                "check",
                "--exec",
                command(mode),
                "--only",
                TOUCHED,
                "--tries",
                10,
                "--format",
                "json",
                "--out",
                out,
                "--baseline",
                out.resolve("baseline"));
        return Cli.run(Stream.concat(words, Stream.of(more)).toArray());
    }

    @Test
    void controlCharactersStayText() {
        assertThat(check("markup").exits(1).out()).contains("\\u001b").doesNotContain("\033", "\007");
        assertThat(TranscriptReader.read("", 1, result(TOUCHED).counterexample()))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            no-such-program                                | not found
            echo boom >&2; exit 4                          | boom
            echo starting up; cat                          | is not JSON
            echo '{"ok":{"protocol":2}}'; cat              | "protocol" must be 1
            echo '{"ok":{"protocol":1,"name":"x"}}'; cat   | "components" must be an object
            """)
    void adapterThatDoesNotStartGivesNoVerdict(String command, String cause) {
        Cli check = Cli.run("check", "--exec", command, "--format", "json", "--out", out)
                .exits(3);
        assertThat(check.err()).contains(cause);
    }

    private Cli check(String mode) {
        return Cli.run(
                "check",
                "--exec",
                command(mode),
                "--only",
                TOUCHED,
                "--only",
                UNTOUCHED,
                "--timeout",
                mode.matches("hang.*|too-little") ? "1s" : "10s",
                "--format",
                "json",
                "--out",
                out);
    }

    private String command(String mode) {
        return Staged.broken(mode, out.toString());
    }

    private RuleResult result(String rule) {
        return Cli.result(out, rule);
    }
}

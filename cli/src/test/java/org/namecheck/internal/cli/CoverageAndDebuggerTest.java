package org.namecheck.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.namecheck.internal.adapters.Starter;
import org.namecheck.internal.spec.Printable;

@Timeout(180)
class CoverageAndDebuggerTest {
    private static final String NO_DELETE = "table.lookup.finds-inserted";
    private static final String CASE =
            "begin \"table\"\ninit_numtable \"t\" null\ninsert \"t\" 1 1\ndelete \"t\" 1\nend\n";

    @TempDir
    Path folder;

    @Test
    void gcovNamesTheFunctionsThatTheRulesNeverReach() throws IOException {
        Runtimes.needProgram("gcov");
        String adapter = starterInC("--coverage", "");
        assertThat(check("--exec", adapter, "--only", NO_DELETE).out())
                .containsPattern("table.c: \\d+ of \\d+ lines ran\n  Never called: .*table_delete");
        assertThat(check("--exec", adapter, "--only", NO_DELETE + ",table.delete.returns-entry")
                        .out())
                .contains("table.c: ")
                .doesNotContain("table_delete");
        assertThat(check("--exec", starterInC("", ""), "--only", NO_DELETE).err())
                .contains("gcc --coverage");
    }

    @ParameterizedTest
    @CsvSource({"g++, gcov", "clang++, llvm-cov"})
    void cppUnderUsrIsCountedByNameWithItsUnusedTemplates(String compiler, String gcov) throws IOException {
        Runtimes.needProgram(compiler);
        Runtimes.needProgram(gcov);
        Cli.run("init", "c", folder).exits(0);
        Files.writeString(folder.resolve("box.cc"), """
                #include <algorithm>
                template <class T> struct Box {
                  T used(T x) { return std::max(x, x); }
                  // void commented() {
                  void unused(const char *text = "{") const {
                    if (text) { unused(); }
                  }
                };
                int idle(long) { return 0; }
                int once = Box<int>().used(1);
                #line 1 "/usr/src/app/own.cc"
                int own() { return 1; }
                int twice = own();
                """);
        List<String> check =
                Staged.namecheck("check", "--exec", "./adapter", "--coverage", "--only", NO_DELETE, "--format", "json");
        String script = "cc -c *.c; %s --coverage -o adapter box.cc *.o; GCOV=%s %s";
        assertThat(Shell.run(folder, script.formatted(compiler, gcov, Printable.command(check)))
                        .exits(0)
                        .output())
                .contains("/usr/src/app/own.cc: ", "Never called: idle(long)\n", "not counted: unused (line 5)")
                .doesNotContain("/c++/", "commented", " used (");
    }

    @Test
    void ofTheStTargetOnlyTheUsersFileIsCounted() {
        Runtimes.needProgram("gcov");
        Path source = Cli.ROOT.resolve("cli/src/test/resources/st/st.c");
        List<String> check =
                Staged.namecheck("check", "--target", "st", "--coverage", "--only", NO_DELETE, "--format", "json");
        String printed = Shell.run(
                        folder,
                        "ST_C=" + Printable.command(List.of(source.toString())) + " " + Printable.command(check))
                .exits(0)
                .output();
        assertThat(printed)
                .containsPattern("(?s)st/st.c: \\d+ of \\d+ lines ran\n  Never called: .*st_delete")
                .doesNotContain("wire.c");
    }

    @Test
    void jacocoNamesTheMethodsThatTheRulesNeverReach() {
        Cli.run("init", "java", folder).exits(0);
        Shell.run(folder, Printable.command(Starter.JAVA.build(folder).get(0))).exits(0);
        assertThat(check("--classpath", folder, "--only", NO_DELETE).out())
                .contains("MyTables.java: ", "MyTables.delete")
                .doesNotContain("MyTables.insert");
        Cli.run("check", "--coverage", "--out", folder).exits(2);
    }

    @ParameterizedTest
    @CsvSource({"gdb, 0, unlink_entry (", "valgrind, 1, Invalid free()"})
    void aCaseRunsUnderTheTool(String tool, int exit, String shown) throws IOException {
        Runtimes.needProgram(tool);
        List<String> replay = Staged.namecheck(
                "replay",
                Files.writeString(folder.resolve("case.txt"), CASE),
                "--under",
                tool,
                "--exec",
                starterInC("-g", "free(entry);"));
        assertThat(Shell.run(folder, Printable.command(replay)).exits(exit).output())
                .contains(shown);
    }

    @Test
    void aJavaAdapterWaitsForADebugger() throws Exception {
        ProcessBuilder replay = new ProcessBuilder(
                Staged.namecheck("replay", Files.writeString(folder.resolve("case.txt"), CASE), "--under", "java"));
        replay.environment().put("JDWP_PORT", "0");
        Process waiting = replay.start();
        try {
            assertThat(waiting.inputReader(UTF_8).readLine()).startsWith("Listening for transport dt_socket");
        } finally {
            waiting.descendants().forEach(ProcessHandle::destroyForcibly);
            waiting.waitFor();
        }
    }

    /** Builds the starter with those flags, and with that statement before an entry is freed. */
    private String starterInC(String flags, String slip) throws IOException {
        Runtimes.needProgram("cc");
        Path own = Files.createTempDirectory(folder, "c");
        Cli.run("init", "c", own).exits(0);
        Path table = own.resolve("table.c");
        Files.writeString(table, Files.readString(table).replace("free(entry);", slip + "free(entry);"));
        Shell.run(own, "cc " + flags + " -o adapter *.c").exits(0);
        return Printable.command(List.of(own.resolve("adapter").toString()));
    }

    private Cli check(Object... arguments) {
        return Cli.run(Stream.concat(
                                Stream.of("check", "--coverage", "--format", "json", "--out", folder.resolve("out")),
                                Stream.of(arguments))
                        .toArray())
                .exits(0);
    }
}

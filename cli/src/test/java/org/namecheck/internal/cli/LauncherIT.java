package org.namecheck.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.internal.results.ResultsFile;

/** The {@code namecheck} script, in a copy that has only it and the jar. */
@Timeout(180)
class LauncherIT {
    private static final String RULE = "table.is-member.tells-presence";
    private static final String CHECK = "./namecheck check --format json --only " + RULE;

    @TempDir
    static Path clone;

    @TempDir
    Path folder;

    @BeforeAll
    static void startWithACollectorInTheEnvironment() throws IOException {
        copyTo(clone);
        Shell.run(clone, "NAMECHECK_JAVA_OPTS= JAVA_TOOL_OPTIONS=-XX:+UseG1GC " + CHECK + " --map java.util.HashMap")
                .exits(0);
    }

    @Test
    void theFirstRunLeavesOneWholeArchive() {
        assertThat(clone.resolve("cli/target").toFile().listFiles()).hasSize(2).allMatch(file -> file.length() > 0);
    }

    @Test
    void aViolationAndWrongUsageKeepTheirCodes() {
        Shell.run(clone, CHECK + " --target fault:table.is-member-inverted").exits(1);
        Shell.run(clone, "./namecheck chekc <&-").exits(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"NAMECHECK_JAVA_OPTS=-XX:+NoSuch", "JDK_JAVA_OPTIONS=--no-such", "NAMECHECK_JAVA_OPTS=-Xmx1m"})
    void aJvmThatDoesNotStartGivesNoVerdictAndWritesNothingToStdout(String setting) {
        assertThat(Shell.run(clone, setting + " " + CHECK + " >stdout").exits(3).output())
                .contains("no verdict");
        assertThat(clone.resolve("stdout")).isEmptyFile();
    }

    @Test
    void aCorruptJarGivesNoVerdictAndLeavesNoArchive() throws IOException {
        copyTo(folder);
        Shell.run(folder, "echo junk >cli/target/namecheck.jar; " + CHECK).exits(3);
        assertThat(folder.resolve("cli/target").toFile().list()).containsExactly("namecheck.jar");
    }

    /** On macOS the folder of every JDK is called Home. */
    @Test
    void eachJdkHasItsOwnArchive() throws IOException {
        copyTo(folder);
        Files.writeString(folder.resolve("java"), """
                #!/bin/sh
                for option; do
                  case $option in
                    -Xinternalversion) echo "$0" ;;
                    -XX:ArchiveClassesAtExit=*) echo classes >"${option#*=}" ;;
                  esac
                done
                """);
        Shell.run(folder, """
                for jdk in 17 21; do
                  mkdir -p $jdk/Home/bin
                  install java $jdk/Home/bin
                  JAVA_HOME=$PWD/$jdk/Home ./namecheck
                done
                """).exits(0);
        assertThat(folder.resolve("cli/target").toFile().list())
                .filteredOn(name -> name.endsWith(".jsa"))
                .hasSize(2);
    }

    @Test
    void stdinAndStdoutAreTheCommands() {
        assertThat(Shell.run(clone, "echo '[\"hello\",1]' | ./namecheck serve 2>/dev/null")
                        .exits(0)
                        .output())
                .startsWith("{\"ok\":{")
                .hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource({"INT, 130", "TERM, 143"})
    void aSignalEndsItOnlyOnceTheResultsAreWritten(String signal, int exit) throws Exception {
        Process launcher = startLongCheck();
        Shell.run(folder, "kill -" + signal + " " + launcher.pid()).exits(0);
        assertThat(launcher.waitFor()).isEqualTo(exit);
        assertThat(ResultsFile.read(folder).complete()).isFalse();
    }

    @Test
    void javaDoesNotOutliveALauncherThatIsKilledOutright() throws Exception {
        Process launcher = startLongCheck();
        ProcessHandle java = launcher.children().findFirst().orElseThrow();
        launcher.toHandle().destroyForcibly();
        while (java.info().command().isPresent()) {
            Thread.sleep(20);
        }
        assertThat(folder).isEmptyDirectory();
    }

    private Process startLongCheck() throws IOException {
        // A build that runs in the background hands down an ignored SIGINT, which no shell can heed.
        Runtimes.needProgram("perl");
        String script = "$SIG{INT} = 'DEFAULT'; exec qw(" + CHECK + " --verbose --budget 2m --out), @ARGV";
        Process launcher = new ProcessBuilder(List.of("perl", "-e", script, folder.toString()))
                .directory(clone.toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(launcher.inputReader(UTF_8).lines().anyMatch(line -> line.contains(RULE)))
                .isTrue();
        return launcher;
    }

    private static void copyTo(Path root) throws IOException {
        Files.createDirectories(root.resolve("cli/target"));
        for (String file : List.of("namecheck", "cli/target/namecheck.jar")) {
            Files.copy(Cli.ROOT.resolve(file), root.resolve(file));
        }
    }
}

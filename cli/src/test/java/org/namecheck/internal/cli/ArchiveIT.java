package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.spec.Printable;

/** The release archive, unpacked as the GitHub workflow does it. */
class ArchiveIT {
    @TempDir
    Path folder;

    @Test
    void itChecksFromAnotherDirectoryAndEachCommandInItsReportsRunsThere() throws IOException {
        Path archive = Runtimes.needFile(
                Cli.ROOT.resolve("cli/target/namecheck-" + Results.VERSION + ".tar.gz"), "mvn package -Prelease");
        String unpack = Pattern.compile("Unpack Namecheck\n +run: \\|\n((?: {10}.*\n)+)")
                .matcher(Files.readString(Cli.ROOT.resolve("docs/namecheck.yml")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        Shell.run(
                        folder,
                        "mkdir 'a b' work; RUNNER_TEMP=\"$PWD/a b\"; GITHUB_PATH=path; ARCHIVE="
                                + Printable.command(List.of(archive.toString())) + "\n" + unpack)
                .exits(0);
        assertThat(folder.resolve("a b/namecheck/completions/namecheck.bash")).isNotEmptyFile();
        assertThat(folder.resolve("a b/namecheck/docs/conformance.md")).isNotEmptyFile();

        Files.createFile(folder.resolve("work/the baseline"));
        run("namecheck check --target fault:table.is-member-inverted --only 'table.is-*' --baseline 'the baseline'"
                        + " --out \"it's out\"")
                .exits(1);
        List<String> commands = Files.readString(folder.resolve("work/it's out/summary.md"))
                .lines()
                .filter(line -> line.matches("(Replay: )?namecheck .*"))
                .toList();
        String accept = commands.get(0);
        String repeat = commands.get(commands.size() - 1);
        assertThat(run(commands.get(1).replace("Replay: ", "")).exits(1).output())
                .contains("1 with differences");
        run(accept + " --format json").exits(0);
        assertThat(run(repeat + " --format json").exits(0).output()).contains("The gate passed");
    }

    private Shell run(String command) {
        return Shell.run(folder.resolve("work"), "PATH=$(cat ../path):$PATH; " + command);
    }
}

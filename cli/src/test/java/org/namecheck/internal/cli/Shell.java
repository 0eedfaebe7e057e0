package org.namecheck.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** One shell script, run to its end. Its stdout and stderr are read together. */
record Shell(int exit, String output) {
    static Shell run(Path folder, String script) {
        try {
            Path log = Files.createTempFile("namecheck-test", ".log");
            Process shell = new ProcessBuilder("/bin/sh", "-e", "-c", script)
                    .directory(folder.toFile())
                    .redirectInput(new File("/dev/null"))
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            try {
                assertThat(shell.waitFor(5, TimeUnit.MINUTES))
                        .as("%s ends", script)
                        .isTrue();
                return new Shell(shell.exitValue(), new String(Files.readAllBytes(log), UTF_8));
            } finally {
                shell.descendants().forEach(ProcessHandle::destroyForcibly);
                shell.destroyForcibly();
                Files.delete(log);
            }
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    Shell exits(int expected) {
        assertThat(exit).as("exit code of a script that printed:%n%s", output).isEqualTo(expected);
        return this;
    }
}

package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Assumptions;
import org.namecheck.internal.adapters.ShippedAdapter;
import org.namecheck.internal.adapters.Workshop;
import org.namecheck.internal.spec.Unavailable;

/** Skips a test whose runtime is absent, and says so. With {@code CI=true} the absence is a failure. */
final class Runtimes {
    private static final Workshop WORKSHOP = new Workshop(System.getenv());

    private Runtimes() {}

    /** Needs a target that {@code --target} can name. */
    static void needTarget(String name) {
        need(() -> ShippedAdapter.find(name).map(adapter -> adapter.prepare().apply(WORKSHOP)));
    }

    /** Returns a jar in the local Maven repository. */
    static Path needJar(String group, String artifact, String version) {
        Path jar = Path.of(
                System.getProperty("user.home"),
                ".m2/repository",
                group.replace('.', '/'),
                artifact,
                version,
                artifact + "-" + version + ".jar");
        return needFile(jar, "mvn dependency:get -Dartifact=" + String.join(":", group, artifact, version));
    }

    /** Returns a file that the command makes. */
    static Path needFile(Path file, String command) {
        need(() -> Optional.of(file).filter(Files::exists).orElseThrow(() -> new Unavailable("Run: " + command)));
        return file;
    }

    /** Needs a program on the {@code PATH}. */
    static void needProgram(String name) {
        need(() -> WORKSHOP.program(name.toUpperCase(Locale.ROOT), name, "Install it"));
    }

    /** Returns Python itself. What the {@code PATH} has may be a version manager's script, which is slow to start. */
    static String python() {
        needProgram("python3");
        return Python.PATH;
    }

    private static final class Python {
        static final String PATH = Shell.run(Cli.ROOT, "python3 -c 'import sys; print(sys.executable)'")
                .exits(0)
                .output()
                .strip();
    }

    private static void need(Supplier<?> find) {
        try {
            assertThat(find.get()).isNotNull();
        } catch (Unavailable e) {
            if ("true".equals(System.getenv("CI"))) {
                throw e;
            }
            Assumptions.abort(e.getMessage());
        }
    }
}

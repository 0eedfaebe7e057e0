package org.namecheck.internal.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.namecheck.internal.adapters.ShippedAdapter;
import org.namecheck.internal.adapters.Workshop;
import org.namecheck.internal.coverage.Gcov;
import org.namecheck.internal.coverage.Jacoco;
import org.namecheck.internal.coverage.Meter;
import org.namecheck.internal.coverage.SourceCoverage;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.spec.wire.ClassPath;
import org.namecheck.internal.spec.wire.Launch;

/** {@code --coverage}: counts what one target runs during a check, and shows what it never did. */
final class CoverageRun implements AutoCloseable {
    private final TargetChoice choice;
    private final Workshop workshop;
    private final Meter meter;
    private final Supplier<Launch> launcher;
    private final Path folder;

    CoverageRun(TargetChoice choice) {
        this.choice = choice;
        Map<String, String> variables = new HashMap<>(System.getenv());
        variables.merge("CFLAGS", "--coverage -O0", (own, ours) -> own + " " + ours);
        workshop = new Workshop(variables);
        int classPath = choice.arguments().indexOf("--classpath");
        boolean shipped = choice.arguments().equals(List.of("--target", "st"));
        if (classPath < 0 && !shipped && !choice.arguments().get(0).equals("--exec")) {
            throw new BadInput("--coverage counts code of your own: give --exec, --classpath or --target st");
        }
        meter = classPath < 0
                ? new Gcov(workshop, shipped)
                : new Jacoco(ClassPath.parse(choice.arguments().get(classPath + 1)));
        launcher = shipped
                ? () -> ShippedAdapter.find("st").orElseThrow().prepare().apply(workshop)
                : () -> choice.launch().orElseThrow();
        try {
            folder = Files.createTempDirectory("namecheck-coverage");
        } catch (IOException e) {
            throw failed(e);
        }
    }

    /** Returns the target, started so that it counts. */
    TargetChoice counting(Duration timeout) {
        return TargetChoice.process(
                        choice.arguments(),
                        () -> {
                            try {
                                return meter.counting(launcher.get(), folder);
                            } catch (IOException e) {
                                throw failed(e);
                            }
                        },
                        timeout)
                .preparedBy(workshop);
    }

    /** The verdicts stand whatever goes wrong here. */
    void print(Terminal terminal) {
        terminal.line("");
        try {
            List<SourceCoverage> sources = meter.read(folder);
            if (sources.isEmpty()) {
                terminal.error("no coverage: " + meter.advice());
            }
            sources.stream().filter(source -> source.linesRun() > 0).forEach(source -> print(terminal, source));
            List<String> idle = sources.stream()
                    .filter(source -> source.linesRun() == 0)
                    .map(SourceCoverage::file)
                    .toList();
            if (!idle.isEmpty()) {
                terminal.paragraph(
                        0,
                        "No line ran of " + Terminal.count(idle.size(), "file") + ": "
                                + Printable.line(String.join(", ", idle), 500));
            }
        } catch (IOException | Unavailable e) {
            terminal.error("no coverage: " + e.getMessage());
        }
    }

    @Override
    public void close() {
        try {
            Workshop.discard(folder);
        } catch (IOException e) {
            throw failed(e);
        }
    }

    private static void print(Terminal terminal, SourceCoverage source) {
        terminal.line(
                Terminal.Style.BOLD,
                Printable.line(source.file()) + ": ",
                source.linesRun() + " of " + Terminal.count(source.lines().size(), "line") + " ran");
        if (!source.idleFunctions().isEmpty()) {
            terminal.paragraph(2, "Never called: " + String.join(", ", source.idleFunctions()));
        }
        if (!source.idleLines().isEmpty()) {
            terminal.paragraph(2, "Lines never run: " + source.idleLines());
        }
        if (!source.uncompiled().isEmpty()) {
            terminal.paragraph(
                    2, "Never instantiated or compiled, so not counted: " + String.join(", ", source.uncompiled()));
        }
    }

    private static BadInput failed(IOException e) {
        return BadInput.of(Path.of(System.getProperty("java.io.tmpdir")), "keep coverage counts there", e);
    }
}

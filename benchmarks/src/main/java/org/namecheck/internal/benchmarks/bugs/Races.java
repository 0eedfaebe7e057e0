package org.namecheck.internal.benchmarks.bugs;

import com.google.common.math.Quantiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.namecheck.internal.benchmarks.bugs.TimedProcess.Line;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.spec.wire.Launch;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.ProcessTarget;
import org.namecheck.internal.target.Target;

/** The rules about threads, and Lincheck, on each real race, as a Markdown table. */
public final class Races {
    private static final int RUNS = 10;
    private static final Duration LIMIT = Duration.ofMinutes(10);

    /** Lincheck's own release. The later one that the mutants use refuses to instrument a large method. */
    private static final List<String> ASM = Stream.of("asm", "asm-tree", "asm-commons")
            .map(name -> "org.ow2.asm:" + name + ":9.9.1")
            .toList();

    private Races() {}

    /** Runs the races that those words name, or all. */
    public static void run(List<String> words) throws IOException, InterruptedException {
        List<RealBug> bugs =
                RealBug.namedBy(words).stream().filter(RealBug::race).toList();
        Releases releases = Releases.inTarget();
        releases.fetchJars(bugs);
        releases.fetch(ASM.stream());
        Path logs = Files.createDirectories(releases.folder().resolve("races"));
        System.out.println("| Race | Namecheck | Median | The fixed release | Lincheck |\n|---|---|---|---|---|");
        for (RealBug bug : bugs) {
            Launch buggy = releases.launch(bug, bug.buggy());
            List<Double> times = new ArrayList<>();
            for (int seed = 1; seed <= RUNS; seed++) {
                seconds(namecheck(buggy, seed), logs.resolve(bug.name() + "-" + seed + ".log"))
                        .ifPresent(times::add);
            }
            Optional<Double> alarm =
                    seconds(namecheck(releases.launch(bug, bug.fixed()), 1), logs.resolve(bug.name() + "-fixed.log"));
            Optional<Double> lincheck = seconds(lincheck(bug, releases), logs.resolve(bug.name() + "-lincheck.log"));
            System.out.printf(
                    "| %s | %d of %d | %s | %s | %s |%n",
                    bug.name(),
                    times.size(),
                    RUNS,
                    times.isEmpty() ? "" : text(Quantiles.median().compute(times)),
                    alarm.isPresent() ? "fails" : "passes",
                    lincheck.map(Races::text).orElse("missed"));
        }
    }

    private static Launch namecheck(Launch adapter, int seed) {
        return Launch.java("", Races.class.getName(), adapter.script(), Integer.toString(seed))
                .withJvmOption("-XX:TieredStopAtLevel=1");
    }

    private static Launch lincheck(RealBug bug, Releases releases) {
        String glue = bug.glue();
        String classPath = glue == null
                ? releases.jars(bug.buggy()).toString()
                : new Glue(releases, glue, bug.buggy()).compiled().toString();
        // It runs one thread at a time. Told of one core, it hands over without spinning, which is quicker on a busy
        // machine.
        return Launch.java(classPath + File.pathSeparator + releases.jars(ASM), LincheckSearch.class.getName())
                .withJvmOption("-XX:ActiveProcessorCount=1")
                .withJvmOption("-D" + LincheckSearch.MAP_CLASS + "="
                        + (glue == null ? bug.subject() : glue.replace(".java", "")));
    }

    /** Returns how long after its start the JVM told of a failure. */
    private static Optional<Double> seconds(Launch launch, Path log) throws IOException, InterruptedException {
        try (TimedProcess process = new TimedProcess(launch, log)) {
            List<Line> lines = process.read(LIMIT, Stream::toList);
            process.requireCleanEnd();
            return lines.stream()
                    .filter(line -> line.text().equals("failed"))
                    .findFirst()
                    .map(Line::seconds);
        }
    }

    private static String text(double seconds) {
        return String.format(Locale.ROOT, "%.1f s", seconds);
    }

    /** Namecheck's JVM. It takes the adapter's command and a seed. */
    public static void main(String[] arguments) {
        try (Target target = new ProcessTarget(Launch.shell(arguments[0]), Settings.DEFAULT_TIMEOUT)) {
            Settings settings = Settings.seeded(Long.parseLong(arguments[1])).withoutShrinking();
            Checker checker = new Checker(Rules.BOOK, target, settings);
            Rules.BOOK.all().stream()
                    .filter(Rule::isRace)
                    .flatMap(rule -> checker.search(rule).found().stream())
                    .findFirst()
                    .ifPresent(found -> {
                        System.out.println("failed");
                        System.err.println(found.transcript() + found.failure().explanation());
                    });
        }
    }
}

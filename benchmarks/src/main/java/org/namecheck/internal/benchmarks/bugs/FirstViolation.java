package org.namecheck.internal.benchmarks.bugs;

import com.google.common.math.Quantiles;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.namecheck.internal.benchmarks.bugs.TimedProcess.Line;
import org.namecheck.internal.spec.wire.Launch;

/** How long a user waits for the first violation on each real bug that can be expressed, against the wait for the version. */
public final class FirstViolation {
    private static final Duration LIMIT = Duration.ofMinutes(5);

    private FirstViolation() {}

    /** Runs the bugs that those words name, or all. */
    public static void run(List<String> words) throws IOException, InterruptedException {
        List<RealBug> bugs = RealBug.namedBy(words).stream()
                .filter(bug -> bug.inexpressible() == null)
                .toList();
        Releases releases = Releases.inTarget();
        releases.fetchJars(bugs);

        List<Double> versions = new ArrayList<>();
        List<Double> checks = new ArrayList<>();
        for (RealBug bug : bugs) {
            double version = secondsUntil("", List.of("--version"), releases);
            double check = secondsUntil("VIOLATED", check(bug, releases), releases);
            System.out.printf(Locale.ROOT, "%-24s %6.2f s; --version %.2f s%n", bug.name(), check, version);
            versions.add(version);
            checks.add(check);
        }
        double check = Quantiles.median().compute(checks);
        double version = Quantiles.median().compute(versions);
        System.out.printf(
                Locale.ROOT,
                "medians of %d bugs: first violation %.2f s, --version %.2f s; ratio %.1f%n",
                bugs.size(),
                check,
                version,
                check / version);
    }

    private static List<String> check(RealBug bug, Releases releases) {
        Stream<String> target = bug.calls() == null && bug.isJavaClass()
                ? Stream.of(
                        "--map",
                        bug.subject(),
                        "--classpath",
                        releases.jars(bug.buggy()).toString())
                : Stream.of("--exec", releases.launch(bug, bug.buggy()).script());
        return Stream.concat(
                        Stream.of(
                                "check",
                                "--out",
                                releases.folder().resolve("report").toString()),
                        target)
                .toList();
    }

    /** The wait for a line that never comes is infinite, so it counts against the median. */
    private static double secondsUntil(String word, List<String> arguments, Releases releases)
            throws IOException, InterruptedException {
        Launch launch = new Launch(
                Stream.concat(Stream.of("./namecheck"), arguments.stream()).toList());
        try (TimedProcess process = new TimedProcess(launch, releases.folder().resolve("first-violation.log"))) {
            Optional<Line> found = process.read(
                    LIMIT,
                    lines -> lines.filter(line -> line.text().contains(word)).findFirst());
            if (found.isEmpty()) {
                process.requireCleanEnd();
            }
            return found.map(Line::seconds).orElse(Double.POSITIVE_INFINITY);
        }
    }
}

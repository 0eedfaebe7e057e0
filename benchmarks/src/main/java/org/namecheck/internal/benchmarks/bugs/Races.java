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
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.namecheck.internal.spec.wire.Launch;

/** A default check, the same on Lincheck, and Lincheck alone, on each real race, as a Markdown table. */
public final class Races {
    private static final int RUNS = 10;

    /** All rules would take a quarter of an hour on Lincheck. */
    private static final List<String> ON_LINCHECK = List.of("--lincheck", "--only=*.parallel.nothing-lost");

    private static final int RUNS_ON_LINCHECK = 3;
    private static final Duration LIMIT = Duration.ofSeconds(90);

    /** These releases have other bugs too, which must not count. So each rule's verdict is asked for, by --verbose. */
    private static final Predicate<String> TELLS_OF_RACE =
            Pattern.compile("^ +VIOLATED +\\w+\\.parallel\\.").asPredicate();

    private final RealBug bug;
    private final Releases releases;
    private final Path logs;

    private Races(RealBug bug, Releases releases) throws IOException {
        this.bug = bug;
        this.releases = releases;
        this.logs = Files.createDirectories(releases.folder().resolve("races"));
    }

    /** Runs the races that those words name, or all. */
    public static void run(List<String> words) throws IOException, InterruptedException {
        List<RealBug> bugs =
                RealBug.namedBy(words).stream().filter(RealBug::race).toList();
        Releases releases = Releases.inTarget();
        releases.fetchJars(bugs);
        releases.fetch(LincheckJars.ASM.stream());
        System.out.println("| Race | Namecheck | The fixed release | Namecheck on Lincheck | Lincheck |");
        System.out.println("|---|---|---|---|---|");
        for (RealBug bug : bugs) {
            System.out.println(new Races(bug, releases).row());
        }
    }

    private String row() throws IOException, InterruptedException {
        String buggy = classPath(bug.buggy());
        String withLincheck = buggy + File.pathSeparator + LincheckJars.with(releases.jars(LincheckJars.ASM));
        List<Double> times = catches(buggy, List.of(), RUNS, "default");
        return "| %s | %s | %s | %s | %s |"
                .formatted(
                        bug.name(),
                        text(times, RUNS),
                        catches(classPath(bug.fixed()), List.of(), 1, "fixed").isEmpty() ? "no race" : "fails",
                        times.size() < RUNS
                                ? text(
                                        catches(withLincheck, ON_LINCHECK, RUNS_ON_LINCHECK, "on-lincheck"),
                                        RUNS_ON_LINCHECK)
                                : "",
                        secondsOfLincheck(buggy).map(Races::text).orElse("missed"));
    }

    /** Checks on one seed after another, and returns the time of each run that told of a race. */
    private List<Double> catches(String classPath, List<String> options, int runs, String name)
            throws IOException, InterruptedException {
        List<Double> times = new ArrayList<>();
        for (int seed = 1; seed <= runs; seed++) {
            TimedCheck.ofMap(logs.resolve(bug.name() + "-" + name + "-" + seed), mapClass(), classPath, seed)
                    .with(List.of("--verbose"))
                    .with(options)
                    .secondsUntil(TELLS_OF_RACE, LIMIT)
                    .ifPresent(times::add);
        }
        return times;
    }

    private Launch lincheck(String classPath) {
        // It runs one thread at a time. Told of one core, it hands over without spinning, which is quicker on a busy
        // machine.
        return Launch.java(
                        classPath + File.pathSeparator + releases.jars(LincheckJars.ASM),
                        LincheckSearch.class.getName())
                .withJvmOption("-XX:ActiveProcessorCount=1")
                .withJvmOption("-D" + LincheckSearch.MAP_CLASS + "=" + mapClass());
    }

    private String classPath(List<String> release) {
        String glue = bug.glue();
        return (glue == null ? releases.jars(release) : new Glue(releases, glue, release).compiled()).toString();
    }

    private String mapClass() {
        String glue = bug.glue();
        return glue == null ? bug.subject() : glue.replace(".java", "");
    }

    private Optional<Double> secondsOfLincheck(String classPath) throws IOException, InterruptedException {
        try (TimedProcess process = new TimedProcess(lincheck(classPath), logs.resolve(bug.name() + "-lincheck.log"))) {
            return process.secondsUntil("failed"::equals, LIMIT, 0);
        }
    }

    private static String text(List<Double> times, int runs) {
        return times.size() + " of " + runs
                + (times.isEmpty() ? "" : ", " + text(Quantiles.median().compute(times)));
    }

    private static String text(double seconds) {
        return String.format(Locale.ROOT, "%.1f s", seconds);
    }
}

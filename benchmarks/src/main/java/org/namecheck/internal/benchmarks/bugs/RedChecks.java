package org.namecheck.internal.benchmarks.bugs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import org.namecheck.internal.benchmarks.bugs.Mutator.Mutant;
import org.namecheck.internal.spec.wire.ClassPath;

/** How long the whole check of each mutant takes to its verdict, against that of the map as it is. */
record RedChecks(Mutator mutator, String map, ClassPath jars, Path folder) {
    /** A check that takes this many times as long is stopped. */
    private static final int MOST = 3;

    private record Run(double seconds, boolean hung) {}

    void print(List<Mutant> caught) throws IOException, InterruptedException {
        double plain = run(folder, Duration.ofMinutes(5)).seconds;
        System.out.printf(Locale.ROOT, "%s as it is: %.1f s%n", map, plain);
        for (Mutant mutant : caught) {
            Path own = folder.resolve(Integer.toString(caught.indexOf(mutant) + 1));
            mutator.write(mutant, own.resolve("classes"));
            Run run = run(own, Duration.ofMillis((long) (MOST * plain * 1000)));
            String ratio = Double.isFinite(run.seconds)
                    ? String.format(Locale.ROOT, "%.1f", run.seconds / plain)
                    : "over " + MOST;
            System.out.println("  " + mutant.description() + ": " + ratio + (run.hung ? ", hangs" : ""));
        }
    }

    private Run run(Path own, Duration limit) throws IOException, InterruptedException {
        AtomicBoolean hung = new AtomicBoolean();
        String classPath = own.equals(folder) ? jars.toString() : own.resolve("classes") + File.pathSeparator + jars;
        double seconds = TimedCheck.ofMap(own.resolve("report"), map, classPath, 1)
                .secondsUntil(
                        line -> {
                            hung.compareAndSet(false, line.endsWith(": hang"));
                            return line.startsWith("Report: ");
                        },
                        limit)
                .orElse(Double.POSITIVE_INFINITY);
        return new Run(seconds, hung.get());
    }
}

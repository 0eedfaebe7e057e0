package org.namecheck.internal.benchmarks.bugs;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.namecheck.internal.benchmarks.bugs.Mutator.Mutant;
import org.namecheck.internal.spec.wire.ClassPath;

/** How long the whole check of each mutant takes to its verdict, against that of the map as it is. */
record RedChecks(Mutator mutator, String map, ClassPath jars, Path folder) {
    /** A check that takes this many times as long is stopped, as any with a hang is. */
    private static final int MOST = 3;

    void print(List<Mutant> caught) throws IOException, InterruptedException {
        double plain = seconds(jars.toString(), Duration.ofMinutes(5)).orElseThrow();
        System.out.printf(Locale.ROOT, "%s as it is: %.1f s%n", map, plain);
        for (Mutant mutant : caught) {
            Path jar = folder.resolve(caught.indexOf(mutant) + 1 + ".jar");
            mutator.write(mutant, Files.copy(jars.entries().get(0).toPath(), jar, REPLACE_EXISTING));
            String ratio = seconds(jar + File.pathSeparator + jars, Duration.ofMillis((long) (MOST * plain * 1000)))
                    .map(seconds -> String.format(Locale.ROOT, "%.1f", seconds / plain))
                    .orElse("over " + MOST);
            System.out.println("  " + mutant.description() + ": " + ratio);
        }
    }

    private Optional<Double> seconds(String classPath, Duration limit) throws IOException, InterruptedException {
        return TimedCheck.ofMap(folder.resolve("report"), map, classPath, 1)
                .secondsUntil(line -> line.startsWith("Report: "), limit);
    }
}

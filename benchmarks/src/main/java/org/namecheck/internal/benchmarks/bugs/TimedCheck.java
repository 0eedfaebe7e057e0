package org.namecheck.internal.benchmarks.bugs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.namecheck.internal.spec.wire.Launch;

/** {@code ./namecheck check} as a user runs it, with its report and its log in that folder. */
record TimedCheck(Path folder, List<String> options) {
    TimedCheck with(List<String> more) {
        return new TimedCheck(
                folder, Stream.concat(options.stream(), more.stream()).toList());
    }

    static TimedCheck ofMap(Path folder, String map, Object classPath, long seed) {
        return new TimedCheck(folder, List.of("--map=" + map, "--classpath=" + classPath, "--seed=" + seed));
    }

    /** Returns how long after its start it printed such a line, and stops it there. */
    Optional<Double> secondsUntil(Predicate<String> wanted, Duration limit) throws IOException, InterruptedException {
        Launch check = new Launch(Stream.concat(Stream.of("./namecheck", "check", "--out=" + folder), options.stream())
                .toList());
        try (TimedProcess process =
                new TimedProcess(check, Files.createDirectories(folder).resolve("check.log"))) {
            return process.secondsUntil(wanted, limit, 1);
        }
    }
}

package org.namecheck.internal.benchmarks;

import java.io.IOException;
import java.util.List;

/** Whole checks from the command line, against those of the last release, which is built from the git history. */
final class LastRelease {
    private static final String COMMIT = "b494612";

    private record Check(String options, int exit) {}

    private static final List<Check> CHECKS = List.of(
            new Check("--target reference", 0),
            new Check("--target cruby", 0),
            new Check("--map java.util.HashMap", 0),
            new Check("--exec \"python3 $OLD/starter/adapter.py\"", 0),
            new Check("--exec \"python3 $OLD/starter/broken.py\"", 1));

    private LastRelease() {}

    static void run() throws Exception {
        shell("mkdir -p $OLD && git archive " + COMMIT + " | tar -x -C $OLD", 0);
        shell("rm -rf $OLD/starter && ./namecheck init python $OLD/starter", 0);
        // The broken table loses an entry whenever it grows.
        shell("sed 's/in moving:/in moving[1:]:/' $OLD/starter/adapter.py >$OLD/starter/broken.py", 0);
        for (Check check : CHECKS) {
            // The first round builds the jars and the adapters.
            double[] rates = Rates.measure(
                    Rates.WALL,
                    1,
                    3,
                    () -> shell("$OLD/namecheck check --out $OLD/old-report " + check.options, check.exit),
                    () -> shell("./namecheck check --out $OLD/new-report " + check.options, check.exit));
            Rates.print(
                    "check %s: %.2f s, and %.2f s at %s; ratio %.2f",
                    check.options, 1 / rates[1], 1 / rates[0], COMMIT, rates[0] / rates[1]);
        }
    }

    private static long shell(String script, int exit) throws IOException, InterruptedException {
        ProcessBuilder shell = new ProcessBuilder("/bin/sh", "-c", script)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        shell.environment().put("OLD", "target/last-release");
        shell.environment().put("NAMECHECK_JAVA_OPTS", "-Xmx512m");
        if (shell.start().waitFor() != exit) {
            throw new IllegalStateException("this did not exit with " + exit + ": " + script);
        }
        return 1;
    }
}

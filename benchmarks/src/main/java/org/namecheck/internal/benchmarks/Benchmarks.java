package org.namecheck.internal.benchmarks;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.namecheck.internal.benchmarks.bugs.Mutants;
import org.namecheck.internal.benchmarks.bugs.Peers;
import org.namecheck.internal.benchmarks.bugs.Races;
import org.namecheck.internal.benchmarks.bugs.RealBugs;
import org.namecheck.internal.benchmarks.pairs.TwoConditions;

/** Runs the benchmark that its argument names. */
public final class Benchmarks {
    private interface Benchmark {
        void run() throws Exception;
    }

    /** The words after its name are its own: they choose among the real bugs, or give seeds. */
    private interface WithWords {
        void run(List<String> words) throws Exception;
    }

    private static final Map<String, Benchmark> BY_NAME = new TreeMap<>(Map.ofEntries(
            entry("in-process", InProcessSpeed::run),
            entry("pipe", PipeSpeed::run),
            entry("last-release", LastRelease::run),
            entry("shrinking", ShrinkingRuns::run),
            entry("scaling", Scaling::run),
            entry("reference", ReferenceSpeed::run),
            entry("slot-memory", () -> SlotMemory.main(new String[0]))));

    private static final Map<String, WithWords> WITH_WORDS = new TreeMap<>(Map.ofEntries(
            entry("real-bugs", RealBugs::run),
            entry("mutants", Mutants::run),
            entry("peers", Peers::run),
            entry("races", Races::run),
            entry("findings", FaultPairs::run),
            entry("two-conditions", words -> TwoConditions.main(words.toArray(String[]::new)))));

    private Benchmarks() {}

    public static void main(String[] arguments) throws Exception {
        Benchmark benchmark = arguments.length == 1 ? BY_NAME.get(arguments[0]) : null;
        WithWords withWords = arguments.length > 0 ? WITH_WORDS.get(arguments[0]) : null;
        if (withWords != null) {
            withWords.run(List.of(arguments).subList(1, arguments.length));
        } else if (benchmark == null) {
            System.err.println("name one benchmark: " + String.join(", ", WITH_WORDS.keySet()) + ", "
                    + String.join(", ", BY_NAME.keySet()));
            System.exit(2);
        } else {
            benchmark.run();
        }
    }
}

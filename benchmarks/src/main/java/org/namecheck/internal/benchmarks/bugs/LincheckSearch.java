package org.namecheck.internal.benchmarks.bugs;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jetbrains.lincheck.datastructures.IntGen;
import org.jetbrains.lincheck.datastructures.ModelCheckingOptions;
import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Param;
import org.jspecify.annotations.Nullable;

/**
 * Lincheck's JVM in {@link Races}: its model checker, on the methods of one key that Namecheck races.
 * A size and a walk are left out, since they need not be linearizable.
 */
@Param(name = "key", gen = IntGen.class)
@Param(name = "value", gen = IntGen.class)
public final class LincheckSearch {
    static final String MAP_CLASS = "namecheck.map";

    /** For each scenario. With the default, ten times as many, it gets through too few scenarios to catch a race in time. */
    private static final int SCHEDULES = 1000;

    /** Its search is bounded by this and not by the clock, so that a busy machine costs it no catch. */
    private static final Duration CPU_TIME = Duration.ofSeconds(45);

    private final Map<Long, Long> map;

    @SuppressWarnings("unchecked")
    public LincheckSearch() throws ReflectiveOperationException {
        map = (Map<Long, Long>) Class.forName(System.getProperty(MAP_CLASS))
                .asSubclass(Map.class)
                .getConstructor()
                .newInstance();
    }

    /** Prints a line if it finds a failure, and leaves the failure on stderr. */
    public static void main(String[] arguments) {
        var unused = Executors.newSingleThreadScheduledExecutor(Attempt.DAEMONS)
                .scheduleAtFixedRate(LincheckSearch::endIfSpent, 1, 1, TimeUnit.SECONDS);
        try {
            new ModelCheckingOptions()
                    .invocationsPerIteration(SCHEDULES)
                    .minimizeFailedScenario(false)
                    .check(LincheckSearch.class);
        } catch (AssertionError failure) {
            System.out.println("failed");
            System.err.println(failure.getMessage());
        }
    }

    @SuppressWarnings("SystemExitOutsideMain") // Lincheck has no other way to be stopped.
    private static void endIfSpent() {
        if (ProcessHandle.current().info().totalCpuDuration().orElseThrow().compareTo(CPU_TIME) > 0) {
            System.exit(0);
        }
    }

    @Operation
    public @Nullable Long get(@Param(name = "key") int key) {
        return map.get((long) key);
    }

    @Operation
    public boolean containsKey(@Param(name = "key") int key) {
        return map.containsKey((long) key);
    }

    @Operation
    public @Nullable Long put(@Param(name = "key") int key, @Param(name = "value") int value) {
        return map.put((long) key, (long) value);
    }

    @Operation
    public @Nullable Long putIfAbsent(@Param(name = "key") int key, @Param(name = "value") int value) {
        return map.putIfAbsent((long) key, (long) value);
    }

    @Operation
    public Long computeIfAbsent(@Param(name = "key") int key, @Param(name = "value") int value) {
        return map.computeIfAbsent((long) key, any -> (long) value);
    }

    @Operation
    public @Nullable Long replace(@Param(name = "key") int key, @Param(name = "value") int value) {
        return map.replace((long) key, (long) value);
    }

    @Operation
    public boolean replaceIf(
            @Param(name = "key") int key, @Param(name = "value") int old, @Param(name = "value") int value) {
        return map.replace((long) key, (long) old, (long) value);
    }

    @Operation
    public @Nullable Long remove(@Param(name = "key") int key) {
        return map.remove((long) key);
    }

    @Operation
    public boolean removeIf(@Param(name = "key") int key, @Param(name = "value") int old) {
        return map.remove((long) key, (long) old);
    }

    /** It stores a sum, so that the result shows what the function was given, or removes the entry. */
    @Operation
    public @Nullable Long compute(@Param(name = "key") int key, @Param(name = "value") int value) {
        return map.compute((long) key, (any, old) -> value == 0 ? null : value + (old == null ? 0 : old));
    }

    @Operation
    public Long merge(@Param(name = "key") int key, @Param(name = "value") int value) {
        return map.merge((long) key, (long) value, Long::sum);
    }
}

package org.namecheck.internal.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.reference.modules.ReferenceModules;
import org.namecheck.internal.reference.modules.Site;
import org.namecheck.internal.reference.table.ChainedTable;
import org.namecheck.internal.reference.table.KeyType;
import org.namecheck.internal.reference.table.OrderedTable;
import org.namecheck.internal.reference.table.StTable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The reference beside its peers, under JMH. */
public class ReferenceSpeed {
    /** A million random keys, and the same keys in another order for lookups. */
    @State(Scope.Benchmark)
    public static class Keys {
        final Long[] inserted =
                new SplittableRandom(1).longs(1_000_000, 0, 1L << 31).boxed().toArray(Long[]::new);
        final Long[] sought = inserted.clone();

        public Keys() {
            Collections.shuffle(Arrays.asList(sought), new Random(2));
        }
    }

    @State(Scope.Benchmark)
    public static class Filled extends Keys {
        final Map<Object, Object> map = new ReferenceSpeed().insertLinkedHashMap(this);
        final StTable ordered = new ReferenceSpeed().insertOrdered(this);
        final StTable chained = new ReferenceSpeed().insertChained(this);
    }

    /** A name that only the oldest of 20 imports exports. */
    @State(Scope.Benchmark)
    public static class Imports {
        final ReferenceModules modules = new ReferenceModules();
        final Site site;

        public Imports() {
            modules.makeModule("user");
            for (int i = 0; i < 20; i++) {
                modules.makeModule("m" + i);
                modules.define("m" + i, "x" + i, i);
                modules.export("m" + i, "x" + i);
                modules.importModule("user", "m" + i);
            }
            site = modules.identifier("user", "x0");
        }
    }

    static void run() throws RunnerException {
        Map<String, Double> scores = new HashMap<>();
        for (RunResult result : new Runner(new OptionsBuilder()
                        .include(ReferenceSpeed.class.getName())
                        .forks(3)
                        .jvmArgs("-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch")
                        .warmupIterations(3)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(5)
                        .measurementTime(TimeValue.seconds(1))
                        .verbosity(VerboseMode.SILENT)
                        .shouldFailOnError(true)
                        .build())
                .run()) {
            var primary = result.getPrimaryResult();
            scores.put(primary.getLabel(), primary.getScore());
            Rates.print(
                    "%-22s %,16.1f ± %,.1f a second", primary.getLabel(), primary.getScore(), primary.getScoreError());
        }
        BiConsumer<String, String> compare = (ours, peer) -> Rates.print(
                "%s / %s: %.2f", ours, peer, requireNonNull(scores.get(ours)) / requireNonNull(scores.get(peer)));
        for (String job : List.of("insert", "lookup")) {
            compare.accept(job + "Ordered", job + "LinkedHashMap");
            compare.accept(job + "Chained", job + "LinkedHashMap");
        }
        compare.accept("resolvedSite", "searchOfImports");
    }

    @Benchmark
    public Map<Object, Object> insertLinkedHashMap(Keys keys) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Long key : keys.inserted) {
            map.put(key, key);
        }
        return map;
    }

    @Benchmark
    public StTable insertOrdered(Keys keys) {
        return fill(new OrderedTable(KeyType.NUMBER, 0), keys);
    }

    @Benchmark
    public StTable insertChained(Keys keys) {
        return fill(new ChainedTable(KeyType.NUMBER, 0), keys);
    }

    @Benchmark
    public int lookupLinkedHashMap(Filled filled) {
        return hits(filled, filled.map::get);
    }

    @Benchmark
    public int lookupOrdered(Filled filled) {
        return hits(filled, filled.ordered::lookup);
    }

    @Benchmark
    public int lookupChained(Filled filled) {
        return hits(filled, filled.chained::lookup);
    }

    @Benchmark
    public long resolvedSite(Imports imports) {
        return imports.modules.globalRef(imports.site);
    }

    @Benchmark
    public @Nullable Object searchOfImports(Imports imports) {
        return imports.modules.findBinding("user", "x0", false);
    }

    private static StTable fill(StTable table, Keys keys) {
        for (Long key : keys.inserted) {
            table.insert(key, key);
        }
        return table;
    }

    private interface Lookup {
        @Nullable
        Object find(Object key);
    }

    private static int hits(Keys keys, Lookup table) {
        int hits = 0;
        for (Long key : keys.sought) {
            hits += table.find(key) == null ? 0 : 1;
        }
        return hits;
    }
}

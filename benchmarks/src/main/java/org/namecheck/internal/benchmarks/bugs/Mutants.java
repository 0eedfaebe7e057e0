package org.namecheck.internal.benchmarks.bugs;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import junit.framework.TestCase;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.state.ActionChain;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.adapters.map.MapImplementation;
import org.namecheck.internal.benchmarks.Jqwik;
import org.namecheck.internal.benchmarks.bugs.Mutator.Mutant;
import org.namecheck.internal.gate.Agenda;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.Target;

/** Namecheck, Guava's map suite and a jqwik chain on mechanical mutants of real maps, as a Markdown table. */
public final class Mutants {
    private static final int USUAL_SAMPLE = 20;
    private static final String TIMED = "timed";

    private static final String COMMONS = "org.apache.commons:commons-collections4:4.6.0";
    private static final Map<String, List<String>> MAPS = new TreeMap<>(Map.of(
            "org.apache.commons.collections4.map.LinkedMap", List.of(COMMONS),
            "org.apache.commons.collections4.map.Flat3Map", List.of(COMMONS),
            "org.eclipse.collections.impl.map.mutable.UnifiedMap",
                    List.of(
                            "org.eclipse.collections:eclipse-collections:13.0.0",
                            "org.eclipse.collections:eclipse-collections-api:13.0.0"),
            "it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap", List.of("it.unimi.dsi:fastutil-core:8.5.19"),
            "org.jctools.maps.NonBlockingHashMap", List.of("org.jctools:jctools-core:4.0.7")));

    /** Who caught a mutant. Namecheck's {@code map} rules, which are Guava's testers, run only if no other rule did. */
    private record Verdict(boolean tableRules, boolean mapRules, boolean guava, boolean chain) {
        boolean namecheck() {
            return tableRules || mapRules;
        }

        boolean peers() {
            return guava || chain;
        }
    }

    private final Mutator mutator;
    private final MapFeatures chained;
    private final GuavaSuite suite;

    /** The tests and rules that the map passes as it is. No other can tell a mutant from it. */
    private final List<TestCase> tests;

    private final List<Rule> rules;
    private final List<BitSet> linesRun = new ArrayList<>();

    private Mutants(Mutator mutator) throws ClassNotFoundException {
        this.mutator = mutator;
        MapFeatures features = MapFeatures.of(new MapClass(mutator.load(null)));
        rules = check(
                mutator.load(null),
                Agenda.inOrderOfWork(Rules.BOOK.all()),
                status -> status == Status.HOLDS,
                Long.MAX_VALUE);
        linesRun.add(Lines.run());
        suite = new GuavaSuite(features, new MapClass(mutator.load(null)));
        tests = suite.tests().stream().filter(Mutants::passes).toList();
        linesRun.add(Lines.run());
        // As a user would, the chain does without null values if the map gets those wrong.
        boolean holds = Chains.hold(new MapClass(mutator.load(null)), features);
        chained = holds ? features : features.without(MapTrait.ALLOWS_NULL_VALUES);
        if (!holds && !Chains.hold(new MapClass(mutator.load(null)), chained)) {
            throw new IllegalStateException("the chain fails the map as it is");
        }
        linesRun.add(Lines.run());
    }

    /** A word is the number of mutants of each map, a part of the name of a map to run, or {@code timed}. */
    public static void run(List<String> words) throws IOException, ClassNotFoundException, InterruptedException {
        int sample = words.stream()
                .filter(word -> word.matches("\\d{1,5}"))
                .mapToInt(Integer::parseInt)
                .findFirst()
                .orElse(USUAL_SAMPLE);
        List<String> names =
                words.stream().filter(word -> !word.matches("\\d+|" + TIMED)).toList();
        Releases releases = Releases.inTarget();
        releases.fetch(MAPS.values().stream().flatMap(List::stream));
        System.out.println(
                "| Map | Mutants | Namecheck | Only by its `map` rules | Guava's suite | `ActionChain` | By a peer"
                        + " | Of those, Namecheck | Lines | Run by Namecheck, Guava, the chain |\n" + "|---".repeat(10)
                        + "|");
        List<Verdict> all = new ArrayList<>();
        for (Map.Entry<String, List<String>> map : MAPS.entrySet()) {
            if (names.isEmpty() || names.stream().anyMatch(map.getKey()::contains)) {
                Mutants mutants = new Mutants(new Mutator(MapClass.urls(releases.jars(map.getValue())), map.getKey()));
                List<Mutant> drawn = mutants.draw(sample);
                List<Verdict> verdicts = mutants.judgeAll(drawn);
                print(
                        map.getKey().replaceFirst(".*\\.", ""),
                        verdicts,
                        mutants.mutator.lines() + " | "
                                + mutants.linesRun.stream()
                                        .map(BitSet::cardinality)
                                        .toList()
                                        .toString()
                                        .replaceAll("[\\[\\]]", ""));
                all.addAll(verdicts);
                if (words.contains(TIMED)) {
                    Path folder = releases.folder().resolve("mutants/" + map.getKey());
                    new RedChecks(mutants.mutator, map.getKey(), releases.jars(map.getValue()), folder)
                            .print(drawn.stream()
                                    .filter(mutant ->
                                            verdicts.get(drawn.indexOf(mutant)).namecheck())
                                    .toList());
                }
            }
        }
        print("All", all, " | ");
    }

    /** Draws from the lines that some tool runs, since none can catch a mutant elsewhere. */
    private List<Mutant> draw(int sample) {
        List<Mutant> reached = new ArrayList<>(mutator.mutants());
        Collections.shuffle(reached, new Random(1));
        reached.removeIf(mutant -> linesRun.stream().noneMatch(lines -> lines.get(mutant.line())));
        return reached.subList(0, Math.min(sample, reached.size()));
    }

    private List<Verdict> judgeAll(List<Mutant> drawn) throws ClassNotFoundException {
        List<Verdict> verdicts = new ArrayList<>();
        for (Mutant mutant : drawn) {
            Verdict verdict = judge(mutant);
            System.err.println(mutant.description() + ": " + verdict);
            verdicts.add(verdict);
        }
        return verdicts;
    }

    private Verdict judge(Mutant mutant) throws ClassNotFoundException {
        boolean byTable = violates(mutant, "table");
        boolean byMap = !byTable && violates(mutant, "map");
        suite.use(new MapClass(mutator.load(mutant)));
        boolean byGuava = !tests.stream().allMatch(Mutants::passes);
        return new Verdict(byTable, byMap, byGuava, !Chains.hold(new MapClass(mutator.load(mutant)), chained));
    }

    /** A mutant that gets no verdict, or that only loses a feature, counts as missed. */
    private boolean violates(Mutant mutant, String component) throws ClassNotFoundException {
        List<Rule> own = rules.stream()
                .filter(rule -> rule.component().name().equals(component))
                .toList();
        try {
            return !check(mutator.load(mutant), own, status -> status == Status.VIOLATED, 1)
                    .isEmpty();
        } catch (Unavailable e) {
            System.err.println("  no verdict: " + e.getMessage());
            return false;
        }
    }

    private static List<Rule> check(Class<?> type, List<Rule> rules, Predicate<Status> wanted, long most) {
        // Lines ends a hang, so the clock need not.
        try (Target target = new InProcessTarget(MapImplementation.of(type), Duration.ofMinutes(5))) {
            Checker checker = new Checker(
                    Rules.BOOK, target, Settings.seeded(Settings.DEFAULT_SEED).withoutShrinking());
            return rules.stream()
                    .filter(rule -> checker.isClaimed(rule)
                            && wanted.test(checker.check(rule).status()))
                    .limit(most)
                    .toList();
        }
    }

    private static boolean passes(TestCase test) {
        try {
            test.runBare();
            return true;
        } catch (Throwable e) {
            return false;
        }
    }

    private static void print(String name, List<Verdict> verdicts, String lines) {
        List<String> counts = Stream.<Predicate<Verdict>>of(
                        any -> true,
                        Verdict::namecheck,
                        Verdict::mapRules,
                        Verdict::guava,
                        Verdict::chain,
                        Verdict::peers,
                        verdict -> verdict.peers() && verdict.namecheck())
                .map(counted -> Long.toString(verdicts.stream().filter(counted).count()))
                .toList();
        System.out.println("| " + name + " | " + String.join(" | ", counts) + " | " + lines + " |");
    }

    /** The chains of {@link ChainSearch}, on one seed and without shrinking. */
    static final class Chains {
        // jqwik makes the instances, so only a static field can pass anything in.
        private static @Nullable MapClass type;
        private static @Nullable MapFeatures features;

        static boolean hold(MapClass given, MapFeatures itsFeatures) {
            type = given;
            features = itsFeatures;
            return Jqwik.holds(Chains.class);
        }

        @Property(seed = "1", shrinking = ShrinkingMode.OFF)
        void agreesWithModel(@ForAll("chains") ActionChain<MapPair> chain) {
            try {
                chain.run();
            } catch (OutOfMemoryError e) {
                throw new AssertionError(e);
            }
        }

        @Provide
        Arbitrary<ActionChain<MapPair>> chains() {
            return Arbitraries.of(ChainSearch.SHORT, ChainSearch.LONG)
                    .flatMap(length ->
                            ChainSearch.chains(requireNonNull(type), requireNonNull(features), length, step -> {}));
        }
    }
}

package org.namecheck.internal.benchmarks.bugs;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.state.Action;
import net.jqwik.api.state.ActionChain;
import net.jqwik.api.state.ActionChainArbitrary;
import net.jqwik.api.state.Transformer;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.benchmarks.Jqwik;
import org.namecheck.internal.benchmarks.bugs.MapPair.Step;

/** jqwik's JVM in {@link Peers}: a plain {@link ActionChain} against the JDK's map, on one random seed after another. */
final class ChainSearch {
    /** jqwik's default length, which it shrinks quickly. Seeds take turns at this and at {@link #LONG}. */
    static final int SHORT = 32;

    /** Long enough to make a map grow several times. */
    static final int LONG = 200;

    private static final double NULLS = 0.05;

    private static final ScheduledExecutorService ALARMS = Executors.newSingleThreadScheduledExecutor(Attempt.DAEMONS);

    // jqwik makes the instances, so only a static field can pass anything in or out.
    private static @Nullable MapReleases given;
    private static int length = SHORT;
    private static int shortest = Integer.MAX_VALUE;

    private final MapReleases releases = requireNonNull(given);
    private final MapFeatures features = releases.features();

    /** Those of the chain that is running, to be taken again on the fixed release. */
    private final List<Step> steps = new ArrayList<>();

    public static void main(String[] arguments) {
        given = MapReleases.parse(arguments);
        while (Jqwik.holds(ChainSearch.class)) {
            System.err.println("a seed's chains of " + length + " actions found nothing");
            length = length == SHORT ? LONG : SHORT;
        }
        exit("the property failed");
    }

    @Property(shrinking = ShrinkingMode.FULL)
    void agreesWithModel(@ForAll("chains") ActionChain<MapPair> chain) {
        steps.clear();
        var alarm = ALARMS.schedule(this::hangs, Attempt.HANG.toNanos(), NANOSECONDS);
        try {
            chain.run();
        } catch (RuntimeException | Error e) {
            alarm.cancel(false);
            // A failure that both releases have is passed over, in shrinking too.
            if (passesOnFixed(e.getCause() == null ? e.toString() : e.getCause().toString())) {
                throw new AssertionError(e);
            }
        } finally {
            alarm.cancel(false);
        }
    }

    @Provide
    Arbitrary<ActionChain<MapPair>> chains() {
        return chains(releases.buggy(), features, length, steps::add);
    }

    static Arbitrary<ActionChain<MapPair>> chains(MapClass type, MapFeatures features, int length, Consumer<Step> log) {
        Arbitrary<Object> keys = withNulls(
                features,
                MapTrait.ALLOWS_NULL_KEYS,
                Arbitraries.oneOf(
                        features.keys().between(-8, 8), features.keys().any()));
        Arbitrary<Object> values = withNulls(
                features, MapTrait.ALLOWS_NULL_VALUES, features.values().between(0, 9));
        ActionChainArbitrary<MapPair> chains = ActionChain.startWith(() -> MapPair.empty(type, features.traits()));
        for (MapAction action : features.actions()) {
            Arbitrary<Transformer<MapPair>> transformers = Combinators.combine(keys, values)
                    .as((key, value) -> transformer(new Step(action, key, value), log));
            chains = chains.withAction(action.weight(), (Action.Independent<MapPair>) () -> transformers);
        }
        return chains.withMaxTransformations(length);
    }

    private static Arbitrary<Object> withNulls(MapFeatures features, MapTrait allowed, Arbitrary<Object> numbers) {
        return features.traits().contains(allowed) ? numbers.injectNull(NULLS) : numbers;
    }

    private static Transformer<MapPair> transformer(Step step, Consumer<Step> log) {
        return pair -> {
            log.accept(step);
            pair.take(step);
            return pair;
        };
    }

    /** Tries the steps on the fixed release, and prints them if they pass and are the fewest so far. */
    private boolean passesOnFixed(String failure) {
        boolean passes = MapPair.replay(releases.fixed(), features.traits(), List.copyOf(steps))
                .passes();
        if (passes && steps.size() < shortest) {
            shortest = steps.size();
            new Witness(shortest, steps + ": " + failure).print();
        } else if (!passes) {
            System.err.println("both releases fail at step " + steps.size() + ", " + steps.get(steps.size() - 1));
        }
        return passes;
    }

    /** jqwik's thread is lost, so a hang is not shrunk. */
    private void hangs() {
        passesOnFixed("a hang");
        exit("a chain hung");
    }

    /** An end without a case is a breakdown, since the time was not used up. */
    private static void exit(String why) {
        System.err.println(why);
        System.exit(shortest == Integer.MAX_VALUE ? 1 : 0);
    }
}

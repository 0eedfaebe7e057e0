package org.namecheck.internal.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.Tidy;
import org.namecheck.internal.spec.transcript.Transcript;

/**
 * A rule whose cases a {@link Stress} mechanism writes, and which a component's general rule judges.
 *
 * @param bound describes the fixed cases; see {@link Rule.SmallWorld}
 * @param about tells whether the calls up to a failure still hold what the rule is about
 */
record StressRule(
        String id,
        ModelRule<?> general,
        String bound,
        Function<Offer, Stream<Recipe>> fixed,
        int tries,
        Function<Dice, Recipe> generator,
        Predicate<List<Call>> about,
        boolean startsFresh)
        implements Rule {
    /** A greater size is only searched roughly, since each try is slow. */
    private static final int EXACT = 10_000;

    /** A case, as the way to write it at its own size or a smaller one. One seed makes the same choices at each. */
    record Recipe(int size, long seed, BiFunction<Dice, Integer, List<Call>> writer) {
        Recipe(int size, BiFunction<Dice, Integer, List<Call>> writer) {
            this(size, 0, writer);
        }

        Recipe seeded(long other) {
            return new Recipe(size, other, writer);
        }
    }

    @Override
    public List<Capability> needed() {
        return general.needed();
    }

    @Override
    public Arbitrary<Trial> trials(Offer offer) {
        return Dealer.trials(
                offer, dice -> trial(generator.apply(dice).seeded(dice.longBetween(0, Parameter.MAX_INTEGER)), offer));
    }

    @Override
    public Optional<SmallWorld> smallWorld(Offer offer) {
        return Optional.of(new SmallWorld(
                        bound,
                        () -> fixed.apply(offer)
                                .map(recipe -> trial(recipe, offer))
                                .filter(trial -> !trial.calls().isEmpty()
                                        || !trial.trimmedBy().isEmpty())))
                .filter(world -> !bound.isEmpty());
    }

    @Override
    public Optional<Trial> admit(List<Call> calls, Offer offer) {
        return general.admit(calls, offer).map(trial -> own(trial, trial.shrinking()));
    }

    @Override
    public Optional<Trial> judging(Transcript transcript, Offer offer) {
        return general.judging(transcript, offer).map(trial -> own(trial, trial.shrinking()));
    }

    private Trial trial(Recipe recipe, Offer offer) {
        IntFunction<Trial> sized = size -> {
            Trial plain = general.admitting(offer).apply(recipe.writer.apply(Dice.seeded(recipe.seed, offer), size));
            return own(plain, plain.shrinking());
        };
        Trial whole = sized.apply(recipe.size);
        return own(whole, (failing, index, probe) -> {
            Trial best = failing;
            int at = index;
            for (int passes = 0, fails = recipe.size;
                    fails - passes > (fails > EXACT ? fails / 16 : 1) && !probe.spent(); ) {
                int size = (passes + fails) / 2;
                Trial candidate = sized.apply(size);
                int failure = probe.failsAt(candidate);
                if (failure < 0) {
                    passes = size;
                } else {
                    fails = size;
                    best = candidate;
                    at = failure;
                }
            }
            Trial shrunk = whole.shrinking().shrink(best, at, probe);
            return own(shrunk, shrunk.shrinking());
        });
    }

    private Trial own(Trial trial, Trial.Shrinking shrinking) {
        return new Trial(
                trial.toRun(),
                trial.expected(),
                trial.meetsPrecondition(),
                index -> !trial.calls().get(index).isTidy()
                        && about.test(Tidy.leftOut(trial.calls().subList(0, index + 1))),
                shrinking,
                trial.trimmedBy());
    }
}

package org.namecheck.internal.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Offer;

/** Generates one rule's cases by writing drafts, and shrinks a long one by writing it anew. */
final class Author implements RandomGenerator<Trial> {
    /** A case of no more calls is left to the shrinker of calls. */
    private static final int SHORT = 60;

    /** So many cases are written in search of one that is evidence for the rule. */
    private static final int ATTEMPTS = 10;

    /** A greater size is only searched roughly, since each try is slow. */
    private static final int EXACT = 10_000;

    /**
     * How a rule's cases are written.
     *
     * @param large the choices of the cases that end a run. They cost too much to have one for each pair of choices
     */
    record Recipe(Setting setting, Consumer<Draft> writer, Function<Offer, List<Map<String, Object>>> large) {}

    final Pairs pairs = new Pairs();

    private final ModelRule<?> rule;
    private final Recipe recipe;
    private final Offer offer;
    private final List<Map<String, Object>> large;
    private int count;

    Author(ModelRule<?> rule, Recipe recipe, Offer offer) {
        this.rule = rule;
        this.recipe = recipe;
        this.offer = offer;
        this.large = recipe.large.apply(offer);
    }

    @Override
    public Shrinkable<Trial> next(Random random) {
        int number = count++ % rule.tries();
        int left = rule.tries() - 1 - number;
        for (int attempt = 1; ; attempt++) {
            long seed = random.nextLong();
            boolean isLarge = left < large.size();
            Draft draft = write(
                    seed, number, isLarge ? null : pairs, isLarge ? large.get(left) : Map.of(), Integer.MAX_VALUE);
            if (draft.isEvidence() || isLarge || attempt == ATTEMPTS) {
                return Shrinkable.unshrinkable(rewritable(draft, seed));
            }
        }
    }

    private Trial rewritable(Draft draft, long seed) {
        Trial trial = draft.trial();
        Choices choices = draft.choices;
        Trial.Shrinking ofCalls = trial.shrinking();
        return new Trial(
                trial.toRun(),
                trial.expected(),
                trial.meetsPrecondition(),
                trial.about(),
                (failing, index, probe) ->
                        new Rewriting(seed, choices.number, failing, index, probe).shrink(choices, ofCalls),
                trial.trimmedBy());
    }

    private Draft write(long seed, int number, @Nullable Pairs toCover, Map<String, Object> taken, int limit) {
        Dice dice = new Dice(seed, offer);
        Draft draft = new Draft(rule, recipe.setting, dice, new Choices(number, dice, toCover, taken, limit));
        recipe.writer.accept(draft);
        return draft;
    }

    /** The search for the plainest choices, and then the smallest size, with which one case still fails. */
    private final class Rewriting {
        private final long seed;
        private final int number;
        private final Trial.Probe probe;
        private Trial best;
        private int failure;

        Rewriting(long seed, int number, Trial failing, int index, Trial.Probe probe) {
            this.number = number;
            this.seed = seed;
            this.best = failing;
            this.failure = index;
            this.probe = probe;
        }

        Trial shrink(Choices choices, Trial.Shrinking ofCalls) {
            Map<String, Object> taken = choices.taken;
            for (String choice : choices.taken.keySet()) {
                Map<String, Object> plainer = new HashMap<>(taken);
                plainer.put(choice, Choices.PLAINEST);
                taken = fails(plainer, choices.greatest) ? plainer : taken;
            }
            for (int passes = 0, fails = choices.greatest; fails - passes > (fails > EXACT ? fails / 16 : 1); ) {
                int limit = (passes + fails) / 2;
                if (fails(taken, limit)) {
                    fails = limit;
                } else {
                    passes = limit;
                }
            }
            return ofCalls.shrink(best, failure, probe);
        }

        private boolean fails(Map<String, Object> taken, int limit) {
            if (failure < SHORT || probe.spent()) {
                return false;
            }
            Trial candidate = write(seed, number, null, taken, limit).trial();
            int index = probe.failsAt(candidate);
            if (index >= 0 && index <= failure) {
                best = candidate;
                failure = index;
            }
            return index >= 0;
        }
    }
}

package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.namecheck.api.Profile;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Limit;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.Tidy;

/**
 * Mixes a target's variants, and calls of {@link Tidy}, into a trial that any rule has written. No reply may change, so
 * this needs no model.
 */
public final class Mixer {
    /** Tidying may cost as much as a whole case, so a case has few such calls, however long it is. */
    private static final int MOST_TIDIES = 8;

    private static final int CAPACITY_BITS = 12;

    private final Rule rule;
    private final Offer offer;
    private final Tidy tidy;

    public Mixer(Rule rule, Offer offer) {
        this.rule = rule;
        this.offer = offer;
        this.tidy = rule.component().tidy();
    }

    /** Returns the trial as the seed mixes it, or nothing if no variant finds a place in it. */
    public Optional<Trial> mixed(Trial plain, long seed) {
        if (offer.variants().isEmpty()) {
            return Optional.empty();
        }
        List<Call> calls = mixed(plain.calls(), seed);
        Trial.Shrinking shrinking = new MixShrinker(rule, offer, plain, simpler -> mixed(simpler, seed));
        return calls.stream().allMatch(Call::isPlain) ? Optional.empty() : Optional.of(plain.mixedAs(calls, shrinking));
    }

    /**
     * In half of the cases each operation keeps to one variant, as a bug may need many calls of it. In the others each
     * call has a choice of its own, as a bug may need two variants to meet.
     */
    private List<Call> mixed(List<Call> plain, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        SplittableRandom forTidies = random.split();
        boolean throughout = random.nextBoolean();
        Map<Operation, String> kept = new HashMap<>();
        List<Call> calls = new ArrayList<>(plain);
        int first = firstToMix(plain);
        for (int i = first; i < calls.size(); i++) {
            Call call = calls.get(i);
            List<String> names = offer.variants().of(call.operation());
            if (!names.isEmpty() && throughout) {
                calls.set(i, call.by(kept.computeIfAbsent(call.operation(), unchosen -> pick(names, random))));
            } else if (!names.isEmpty() && random.nextInt(names.size() + 1) > 0) {
                calls.set(i, call.by(pick(names, random)));
            }
        }
        // The classic profile fixes the order of a table's bins, which a correct reserve changes.
        boolean mayTidy = offer.has(tidy) && rule.text().profile() != Profile.CLASSIC;
        if (mayTidy && (calls.equals(plain) || forTidies.nextBoolean())) {
            addTidies(calls, first, forTidies);
        }
        return calls;
    }

    /** A variant need not hash as often as the plain operation does, nor leave as many bins. */
    private static int firstToMix(List<Call> calls) {
        int end = calls.size();
        while (end > 0 && !calls.get(end - 1).operation().looksInside()) {
            end--;
        }
        // The call after such an operation may be the one that it watches.
        return end == 0 ? 0 : end + 1;
    }

    private void addTidies(List<Call> calls, int first, SplittableRandom random) {
        List<Integer> places = IntStream.range(first, calls.size())
                .filter(i -> mayComeBefore(calls.get(i)))
                .boxed()
                .toList();
        long room = places.isEmpty() ? 0 : offer.limits().of(Limit.CALLS) - calls.size();
        int[] chosen = IntStream.generate(() -> pick(places, random))
                .limit(Math.max(0, Math.min(room, 1 + random.nextInt(MOST_TIDIES))))
                .sorted()
                .toArray();
        for (int i = chosen.length - 1; i >= 0; i--) {
            Call next = calls.get(chosen[i]);
            long capacity = Math.min(
                    random.nextInt(1 << random.nextInt(CAPACITY_BITS + 1)),
                    offer.limits().of(Limit.ENTRIES));
            Call call = tidy.parameters().isEmpty() ? tidy.call() : tidy.call(next.value(0), capacity);
            calls.add(chosen[i], call.by(pick(offer.variants().of(tidy), random)));
        }
    }

    /** What the next call starts with is sure to be there. */
    private boolean mayComeBefore(Call next) {
        List<Parameter> own = tidy.parameters();
        List<Parameter> others = next.operation().parameters();
        return next.operation().mayFollowTidy()
                && (own.isEmpty() || (!others.isEmpty() && others.get(0).equals(own.get(0))));
    }

    private static <T> T pick(List<T> choices, SplittableRandom random) {
        return choices.get(random.nextInt(choices.size()));
    }
}

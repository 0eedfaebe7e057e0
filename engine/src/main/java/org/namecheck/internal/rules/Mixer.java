package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.List;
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
    private static final int MOST_TIDIES = 4;

    private static final int TIDIES_OF_OWN_RULE = 24;

    private static final int CAPACITY_BITS = 12;

    /** A longer case is run again only on some seeds: one of five times this length, on one seed in five. */
    private static final int ALWAYS_AGAIN = 20_000;

    private final Rule rule;
    private final Offer offer;
    private final Tidy tidy;

    public Mixer(Rule rule, Offer offer) {
        this.rule = rule;
        this.offer = offer;
        this.tidy = rule.component().tidy();
    }

    /**
     * Returns what to run for a trial: itself, and then itself as the seed mixes it, if a variant finds a place. So to
     * offer variants loses no case. Only the first counts as evidence. The {@link TidyRule} runs only the second.
     */
    public List<Trial> cases(Trial plain, long seed) {
        boolean spared = Math.floorMod(seed, plain.calls().size() + 1) > ALWAYS_AGAIN;
        if (offer.variants().isEmpty() || rule.isRace() || spared) {
            return List.of(plain);
        }
        List<Call> calls = mixed(plain.calls(), seed);
        Trial.Shrinking shrinking = new MixShrinker(rule, offer, plain, simpler -> mixed(simpler, seed));
        if (rule instanceof TidyRule) {
            return List.of(plain.mixedAs(
                    calls,
                    plain.meetsPrecondition() && calls.size() > plain.calls().size(),
                    shrinking));
        }
        return calls.stream().allMatch(Call::isPlain)
                ? List.of(plain)
                : List.of(plain, plain.mixedAs(calls, false, shrinking));
    }

    /** Returns the trial with one variant in every place that it can take, or nothing if it has none. */
    public Optional<Trial> throughout(Trial plain, Operation operation, String variant) {
        int first = firstToMix(plain.calls());
        List<Call> calls = new ArrayList<>(plain.calls().subList(0, first));
        for (Call call : plain.calls().subList(first, plain.calls().size())) {
            if (operation.equals(tidy) && mayTidy() && mayComeBefore(call)) {
                calls.add(tidyBefore(call, 0).by(variant));
            }
            calls.add(call.operation().equals(operation) ? call.by(variant) : call);
        }
        return Optional.of(plain.mixedAs(calls, false, Trial.Shrinking.NONE))
                .filter(mixed -> !calls.equals(plain.calls()));
    }

    /**
     * In half of the cases each operation keeps to one variant, as a bug may need many calls of it. In the others each
     * call has a choice of its own, as a bug may need two variants to meet.
     */
    private List<Call> mixed(List<Call> plain, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        SplittableRandom forTidies = random.split();
        boolean throughout = random.nextBoolean();
        List<Call> calls = new ArrayList<>(plain);
        int first = firstToMix(plain);
        for (int i = first; i < calls.size(); i++) {
            Call call = calls.get(i);
            List<String> names = offer.variants().of(call.operation());
            if (!names.isEmpty() && throughout) {
                // The choice must not depend on the other calls, which shrinking takes away.
                calls.set(
                        i,
                        call.by(pick(
                                names, new SplittableRandom(seed + call.name().hashCode()))));
            } else if (!names.isEmpty() && random.nextInt(names.size() + 1) > 0) {
                calls.set(i, call.by(pick(names, random)));
            }
        }
        if (mayTidy() && (rule instanceof TidyRule || forTidies.nextBoolean())) {
            addTidies(calls, first, forTidies);
        }
        return calls;
    }

    /** The classic profile fixes the order of a table's bins, which a correct reserve changes. */
    private boolean mayTidy() {
        return offer.has(tidy) && rule.text().profile() != Profile.CLASSIC;
    }

    /** A variant need not hash as often as the plain operation does, nor leave as many bins. */
    private static int firstToMix(List<Call> calls) {
        int end = calls.size();
        while (end > 0 && !calls.get(end - 1).operation().looksInside()) {
            end--;
        }
        // The call after such an operation may be the one that it watches.
        return end == 0 ? 0 : Math.min(end + 1, calls.size());
    }

    private void addTidies(List<Call> calls, int first, SplittableRandom random) {
        List<Integer> places = IntStream.range(first, calls.size())
                .filter(i -> mayComeBefore(calls.get(i)))
                .boxed()
                .toList();
        long room = places.isEmpty() ? 0 : offer.limits().of(Limit.CALLS) - calls.size();
        int[] chosen = IntStream.generate(() -> pick(places, random))
                .limit(Math.max(
                        0,
                        Math.min(
                                room, 1 + random.nextInt(rule instanceof TidyRule ? TIDIES_OF_OWN_RULE : MOST_TIDIES))))
                .sorted()
                .toArray();
        for (int i = chosen.length - 1; i >= 0; i--) {
            Call next = calls.get(chosen[i]);
            long capacity = Math.min(
                    random.nextInt(1 << random.nextInt(CAPACITY_BITS + 1)),
                    offer.limits().of(Limit.ENTRIES));
            calls.add(
                    chosen[i],
                    tidyBefore(next, capacity).by(pick(offer.variants().of(tidy), random)));
        }
    }

    private Call tidyBefore(Call next, long capacity) {
        return tidy.parameters().isEmpty() ? tidy.call() : tidy.call(next.value(0), capacity);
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

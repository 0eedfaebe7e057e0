package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Shrinkable;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.Offer;

/**
 * The random choices of a generator, which one seed fixes. Keys, values, names and sizes are {@linkplain #draw drawn}
 * from jqwik's arbitraries. The other methods put a sequence together.
 */
public final class Dice {
    private static final Map<List<Integer>, Sort<Integer>> SIZES = new ConcurrentHashMap<>();

    private final SplittableRandom random;
    private final Offer offer;
    private @Nullable Random forJqwik;

    Dice(long seed, Offer offer) {
        this.random = new SplittableRandom(seed);
        this.offer = offer;
    }

    /** Returns an arbitrary of what the generator makes with new dice each time. */
    static <T> Arbitrary<T> rolling(Offer offer, Function<Dice, T> generator) {
        return Arbitraries.fromGenerator(
                random -> Shrinkable.unshrinkable(generator.apply(new Dice(random.nextLong(), offer))));
    }

    public Offer offer() {
        return offer;
    }

    Random random() {
        if (forJqwik == null) {
            forJqwik = new Unlocked();
        }
        return forJqwik;
    }

    /** Returns a value of the sort, which is one of its edge cases one time in five. */
    public <T> T draw(Sort<T> sort) {
        return sort.next(random());
    }

    /** Returns that many different values, in the order in which they came. */
    public <T> List<T> distinct(int count, Supplier<? extends T> next) {
        Set<T> values = new LinkedHashSet<>();
        while (values.size() < count) {
            values.add(next.get());
        }
        return List.copyOf(values);
    }

    /** Returns whether the target offers that operation or flag. */
    public boolean offers(Capability capability) {
        return offer.has(capability);
    }

    /** Returns a number from 0 to {@code bound - 1}. */
    public int below(int bound) {
        return random.nextInt(bound);
    }

    /** Returns a number from min to max, both included. */
    public int between(int min, int max) {
        return (int) longBetween(min, max);
    }

    public long longBetween(long min, long max) {
        return random.nextLong(min, max + 1);
    }

    /** Draws one of {@link Sort#sizes}. The bounds must be constants. */
    public int size(int min, int max) {
        return draw(SIZES.computeIfAbsent(List.of(min, max), bounds -> Sort.sizes(min, max)));
    }

    public boolean oneIn(int times) {
        return below(times) == 0;
    }

    /** Returns a number from min to max, with each order of magnitude equally likely. */
    public int skewed(int min, int max) {
        return Math.min(max, min - 1 + (int) Math.pow(max - min + 2.0, random.nextDouble()));
    }

    /** Returns true that many times in a hundred. */
    public boolean percent(int chance) {
        return random.nextInt(100) < chance;
    }

    public <T> T pick(List<? extends T> choices) {
        return choices.get(below(choices.size()));
    }

    @SafeVarargs
    public final <T> T oneOf(T... choices) {
        return choices[below(choices.length)];
    }

    /** Returns the items in a random order, in a new list. */
    public <T> List<T> shuffled(Collection<? extends T> items) {
        return some(items.size(), items);
    }

    /** Returns up to {@code count} of the items, in a random order, in a new list. */
    public <T> List<T> some(int count, Collection<? extends T> items) {
        List<T> all = new ArrayList<>(items);
        int taken = Math.min(count, all.size());
        for (int i = 0; i < taken; i++) {
            Collections.swap(all, i, i + below(all.size() - i));
        }
        all.subList(taken, all.size()).clear();
        return all;
    }

    /** This stream in the type that jqwik wants, without the cost of making it safe for threads. */
    private final class Unlocked extends Random {
        private static final long serialVersionUID = 1;

        Unlocked() {
            super(0);
        }

        @Override
        protected int next(int bits) {
            return random.nextInt() >>> (32 - bits);
        }
    }
}

package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import net.jqwik.api.Arbitrary;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.Offer;

/**
 * The random choices of a generator, which one seed fixes. Keys, values, names and sizes are {@linkplain #draw drawn}
 * from arbitraries. The other methods put a sequence together.
 */
public final class Dice {
    private final SplittableRandom random;
    private final Offer offer;
    private final @Nullable Dealer dealer;
    private final Random forJqwik = new Unlocked();

    Dice(long seed, Offer offer, @Nullable Dealer dealer) {
        this.random = new SplittableRandom(seed);
        this.offer = offer;
        this.dealer = dealer;
    }

    /** Returns dice for a small world that shares a generator's code and makes no choice. */
    public static Dice unused() {
        return new Dice(0, Offer.NOTHING, null);
    }

    /** Returns dice that make the same choices whenever they are given that seed. */
    static Dice seeded(long seed, Offer offer) {
        return new Dice(seed, offer, null);
    }

    public Offer offer() {
        return offer;
    }

    /** Returns the dice whose {@link #random} that is, or new ones for a stream of jqwik's own. */
    static Dice behind(Random random) {
        return random instanceof Unlocked ours ? ours.dice() : new Dice(random.nextLong(), Offer.NOTHING, null);
    }

    Random random() {
        return forJqwik;
    }

    /** Returns a value of the arbitrary. The rule's cases will meet all its edge cases: see {@link Dealer}. */
    public <T> T draw(Arbitrary<T> arbitrary) {
        return dealer == null ? arbitrary.generator(1000).next(forJqwik).value() : dealer.draw(arbitrary, this);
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

    /**
     * Draws a {@linkplain #skewed skewed} size. Its edge cases are the bounds, the last power of two between them and
     * the number after that. The bounds must be constants.
     */
    public int size(int min, int max) {
        int power = Math.max(min, Integer.highestOneBit(max - 1));
        return draw(new DiceArbitrary<>(new Range(min, max), List.of(min, max, power, Math.min(max, power + 1))));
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

    private record Range(int min, int max) implements Function<Dice, Integer> {
        @Override
        public Integer apply(Dice dice) {
            return dice.skewed(min, max);
        }
    }

    /** This stream in the type that jqwik wants, without the cost of making it safe for threads. */
    private final class Unlocked extends Random {
        private static final long serialVersionUID = 1;

        Unlocked() {
            super(0);
        }

        Dice dice() {
            return Dice.this;
        }

        @Override
        protected int next(int bits) {
            return random.nextInt() >>> (32 - bits);
        }
    }
}

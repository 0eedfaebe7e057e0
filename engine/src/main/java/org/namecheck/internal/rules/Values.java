package org.namecheck.internal.rules;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.RandomDistribution;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Parameter;

/**
 * The values that one case stores. In most cases they count from 1, so that a read tells which write it saw. In some
 * they are all equal or take turns, so that a write may change nothing.
 */
public final class Values {
    /** Where a byte, a short, an int or a tagged integer of 31 or 32 bits ends, and the wire's limit. */
    private static final List<Long> LIMITS = Stream.of(8, 16, 29, 30, 31, 32, 53)
            .flatMap(bits -> Stream.of((1L << bits) - 1, Math.min(1L << bits, Parameter.MAX_INTEGER)))
            .toList();

    /** Values that a narrow field would cut short, or that a runtime may take for "nothing". */
    public static final Sort<Long> AWKWARD = Sort.oneOf(
                    Arbitraries.just(0L),
                    Arbitraries.longs()
                            .between(Integer.MIN_VALUE, Integer.MAX_VALUE)
                            .withDistribution(RandomDistribution.uniform()),
                    Arbitraries.longs()
                            .between(-Parameter.MAX_INTEGER, Parameter.MAX_INTEGER)
                            .withDistribution(RandomDistribution.uniform()))
            .withEdges(
                    Stream.concat(Stream.of(-1L, -(1L << 31), -(1L << 31) - 1, -Parameter.MAX_INTEGER), LIMITS.stream())
                            .toList());

    private static final int NEVER = Integer.MAX_VALUE;
    private static final Sort<Integer> PERIODS = Sort.among(NEVER).withEdges(1, 2);

    private final Dice dice;
    private final @Nullable Sort<Long> others;
    private final int period;

    /** A narrow form may have to be widened late, by any operation. */
    private final int plainAtFirst;

    private int count;

    public Values(Dice dice) {
        this(dice, null);
    }

    /** Draws half the values from the others. Few rules do, so that one narrow field does not break them all. */
    Values(Dice dice, @Nullable Sort<Long> others) {
        this.dice = dice;
        this.others = others;
        this.plainAtFirst = dice.oneIn(2) ? 0 : dice.skewed(1, 30);
        this.period = dice.draw(PERIODS);
    }

    public long next() {
        return others != null && count >= plainAtFirst && dice.oneIn(2) ? dice.draw(others) : 1 + count++ % period;
    }
}

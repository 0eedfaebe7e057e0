package org.namecheck.internal.rules;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCases;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;
import org.jspecify.annotations.Nullable;

/**
 * The values of one sort, such as keys or names: a jqwik arbitrary that any thread may draw from.
 *
 * <p>jqwik's {@code oneOf}, {@code list} and {@code flatMap} keep the generators of their parts in one global store, which
 * is open only to jqwik's own thread. They do not if a part says that it cannot be memoized, as a sort does. So build
 * sorts from numbers and constants with {@code map}, {@code filter} and {@code combine}, and give the other combinators
 * only sorts. A mistake in that throws {@code OutsideJqwikException} in the first test that draws from it.
 */
@SuppressWarnings("varargs") // Each array is only read.
public final class Sort<T> implements Arbitrary<T> {
    private static final int SIZE = 1000;
    private static final int MOST_EDGES = 50;

    /** With a size this small, jqwik gives an edge case as often as it ever does: one time in five. */
    private static final int OFTEN = 1;

    private final Arbitrary<T> arbitrary;
    private final IntFunction<EdgeCases<T>> edgeCases;

    // Made at the first draw. Two threads may each make one, and either will do.
    private volatile @Nullable RandomGenerator<T> plain;
    private volatile @Nullable RandomGenerator<T> withEdges;

    private Sort(Arbitrary<T> arbitrary, IntFunction<EdgeCases<T>> edgeCases) {
        this.edgeCases = edgeCases;
        this.arbitrary = arbitrary;
    }

    public static <T> Sort<T> of(Arbitrary<T> arbitrary) {
        return new Sort<>(arbitrary, arbitrary::edgeCases);
    }

    public static <T> Sort<T> among(List<T> values) {
        return of(Arbitraries.of(values)).withEdges(List.of());
    }

    @SafeVarargs
    public static <T> Sort<T> among(T... values) {
        return among(List.of(values));
    }

    @SafeVarargs
    public static <T> Sort<T> oneOf(Arbitrary<T>... kinds) {
        return of(Arbitraries.oneOf(Stream.of(kinds).map(Sort::of).toList()));
    }

    /** Returns strings that are one value of each part, in that order. */
    @SafeVarargs
    public static Sort<String> joined(Arbitrary<String>... parts) {
        return of(Combinators.combine(List.of(parts)).as(values -> String.join("", values)));
    }

    /** Returns strings of that many pieces. */
    public static Sort<String> repeated(Sort<String> pieces, int fewest, int most) {
        return of(pieces.list()
                .ofMinSize(fewest)
                .ofMaxSize(most)
                .withSizeDistribution(RandomDistribution.uniform())
                .map(values -> String.join("", values)));
    }

    /** Returns numbers of any order of magnitude. The edge cases are the bounds, the last power of two and the next. */
    public static Sort<Integer> sizes(int min, int max) {
        int power = Math.max(min, Integer.highestOneBit(max - 1));
        return of(Arbitraries.integers()
                        .between(0, SIZE - 1)
                        .withDistribution(RandomDistribution.uniform())
                        .map(step -> min - 1 + (int) Math.pow(max - min + 2.0, (double) step / SIZE)))
                .withEdges(min, max, power, Math.min(max, power + 1));
    }

    /** Returns this sort with just those edge cases. */
    @SafeVarargs
    public final Sort<T> withEdges(T... edges) {
        return withEdges(List.of(edges));
    }

    public Sort<T> withEdges(List<T> edges) {
        return new Sort<>(
                arbitrary,
                most -> EdgeCases.fromSuppliers(edges.stream()
                        .limit(most)
                        .<Supplier<Shrinkable<T>>>map(edge -> () -> Shrinkable.unshrinkable(edge))
                        .toList()));
    }

    T next(Random random) {
        RandomGenerator<T> generator = withEdges;
        if (generator == null) {
            generator = generator(SIZE).withEdgeCases(OFTEN, edgeCases(MOST_EDGES));
            withEdges = generator;
        }
        return generator.next(random).value();
    }

    @Override
    public RandomGenerator<T> generator(int size) {
        RandomGenerator<T> generator = plain;
        if (generator == null) {
            generator = arbitrary.generator(SIZE);
            plain = generator;
        }
        return generator;
    }

    @Override
    public EdgeCases<T> edgeCases(int most) {
        return edgeCases.apply(most);
    }

    @Override
    public boolean isGeneratorMemoizable() {
        return false;
    }
}

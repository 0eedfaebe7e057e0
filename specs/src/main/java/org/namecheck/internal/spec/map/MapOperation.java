package org.namecheck.internal.spec.map;

import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.spec.Binding;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Declaration;
import org.namecheck.internal.spec.Flag;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.Shape;

/** The one operation of {@link MapContract}. */
public enum MapOperation implements Operation {
    TEST;

    /** The suite of every map. Each other one has the name of the flag that offers it. */
    public static final String GENERAL = "general";

    /** Guava's sizes: none, one and several. */
    public static final List<Long> SIZES = List.of(0L, 1L, 3L);

    public static final Flag SORTED = Flag.optOut("sorted", "the map is not sorted");
    public static final Flag CONCURRENT = Flag.optOut("concurrent", "the map is no ConcurrentMap");
    public static final Flag FAILS_FAST = Flag.optOut("fails_fast", "its iterators do not fail fast");

    public static final ComponentType<?> COMPONENT = ComponentType.of(
                    "map", values(), MapContract.class, MapOperation::bind)
            .withFlags(SORTED, CONCURRENT, FAILS_FAST);

    private static final List<String> SUITES = List.of(GENERAL, SORTED.wireName(), FAILS_FAST.wireName());

    private static final Declaration DECLARATION = Declaration.query(
                    new Parameter("suite", "one of " + SUITES, suite -> suite != null && SUITES.contains(suite)),
                    Parameter.text("tester"),
                    new Parameter("size", "one of " + SIZES, size -> size != null && SIZES.contains(size)))
            .replies(Shape.list("a list of failures", Shape.STRING));

    @Override
    public Declaration declaration() {
        return DECLARATION;
    }

    @Override
    public List<? extends Capability> alsoNeeds(Call call) {
        return Stream.of(SORTED, FAILS_FAST)
                .filter(flag -> flag.wireName().equals(call.text(0)))
                .toList();
    }

    /** So that a known failure of one tester does not stand for that of another. */
    @Override
    public Stream<String> constructs(Call call) {
        return Stream.of(call.text(1));
    }

    /** A tester's name is not one that the map stores. */
    @Override
    public long nameBytes(Call call) {
        return 0;
    }

    private static Binding bind(MapContract contract) {
        return call -> contract.test(call.text(0), call.text(1), (int) call.integer(2));
    }
}

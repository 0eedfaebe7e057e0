package org.namecheck.internal.benchmarks.bugs;

import static com.google.common.base.Preconditions.checkState;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.benchmarks.bugs.MapPair.Step;

/**
 * What a user would find out about a map before testing it, here by trying small maps of the fixed release.
 *
 * @param actions those on which it agrees with the model. Any other would end nearly every chain on both releases
 */
record MapFeatures(NumberType keys, NumberType values, List<MapTrait> traits, List<MapAction> actions) {
    static MapFeatures of(MapClass fixed) {
        for (NumberType keys : NumberType.values()) {
            for (NumberType values : NumberType.values()) {
                Attempt put = () -> fixed.empty().put(keys.box(1), values.box(1));
                if (put.passes()) {
                    return of(fixed, keys, values);
                }
            }
        }
        throw new IllegalStateException("the map takes no numbers");
    }

    MapFeatures without(MapTrait trait) {
        return new MapFeatures(
                keys, values, traits.stream().filter(each -> each != trait).toList(), actions);
    }

    private static MapFeatures of(MapClass fixed, NumberType keys, NumberType values) {
        List<MapTrait> traits = Stream.of(MapTrait.values())
                .filter(trait -> {
                    Attempt probe = () -> checkState(trait.showsIn(fixed.empty(), keys, values));
                    return probe.passes();
                })
                .toList();
        List<Step> fill = IntStream.rangeClosed(1, 5)
                .mapToObj(i -> new Step(MapAction.PUT_IGNORING_RESULT, keys.box(i), values.box(i)))
                .toList();
        // An entry that is there, a key that is there with another value, and a key that is not.
        List<MapAction> actions = Stream.of(MapAction.values())
                .filter(action -> Stream.of(List.of(1, 1), List.of(1, 9), List.of(9, 9))
                        .map(entry -> new Step(action, keys.box(entry.get(0)), values.box(entry.get(1))))
                        .map(step -> Stream.concat(fill.stream(), Stream.of(step, step))
                                .toList())
                        .allMatch(steps -> MapPair.replay(fixed, traits, steps).passes()))
                .toList();
        return new MapFeatures(keys, values, traits, actions);
    }
}

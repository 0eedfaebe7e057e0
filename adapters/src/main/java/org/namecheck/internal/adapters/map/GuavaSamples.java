package org.namecheck.internal.adapters.map;

import com.google.common.collect.testing.SampleElements;
import com.google.common.collect.testing.TestMapGenerator;
import com.google.common.collect.testing.TestSortedMapGenerator;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.stream.LongStream;

/** Makes the maps that Guava's testers ask for. It holds every sample, so a weak map loses none. */
@SuppressWarnings({"unchecked", "JdkObsolete"})
class GuavaSamples implements TestMapGenerator<Object, Object> {
    private final MapTraits traits;

    /** Five samples, with two more on either side of them for the ranges of a sorted map. */
    final List<Map.Entry<Object, Object>> entries = new ArrayList<>();

    /** Values are small, since a tester may tell them apart by identity, and boxing shares only the small ones. */
    GuavaSamples(MapTraits traits) {
        this.traits = traits;
        LongStream.rangeClosed(1, 9)
                .forEach(number -> entries.add(new AbstractMap.SimpleImmutableEntry<>(
                        traits.keys.box(number), traits.values.box(10 + number))));
    }

    @Override
    public SampleElements<Map.Entry<Object, Object>> samples() {
        // Not in their order, or a map that sorts them would pass for one that keeps them as they came.
        return new SampleElements<>(entries.get(3), entries.get(2), entries.get(4), entries.get(5), entries.get(6));
    }

    @Override
    public Map<Object, Object> create(Object... given) {
        Map<Object, Object> map = traits.maker.make(OptionalInt.empty(), MapMaker.NATURAL);
        for (Object entry : given) {
            map.put(((Map.Entry<?, ?>) entry).getKey(), ((Map.Entry<?, ?>) entry).getValue());
        }
        return map;
    }

    @Override
    public Map.Entry<Object, Object>[] createArray(int length) {
        return (Map.Entry<Object, Object>[]) new Map.Entry<?, ?>[length];
    }

    @Override
    public Object[] createKeyArray(int length) {
        return new Object[length];
    }

    @Override
    public Object[] createValueArray(int length) {
        return new Object[length];
    }

    @Override
    public Iterable<Map.Entry<Object, Object>> order(List<Map.Entry<Object, Object>> inserted) {
        return inserted;
    }

    /** For a map that is in the order of its comparator. */
    static final class Sorted extends GuavaSamples implements TestSortedMapGenerator<Object, Object> {
        private final Comparator<Map.Entry<Object, Object>> byKey;

        Sorted(MapTraits traits) {
            super(traits);
            Comparator<Object> own = (Comparator<Object>) create().comparator();
            byKey = Map.Entry.comparingByKey(
                    own == null ? (one, other) -> ((Comparable<Object>) one).compareTo(other) : own);
            entries.sort(byKey);
        }

        @Override
        public SortedMap<Object, Object> create(Object... given) {
            return (SortedMap<Object, Object>) super.create(given);
        }

        @Override
        public Iterable<Map.Entry<Object, Object>> order(List<Map.Entry<Object, Object>> inserted) {
            return new ArrayList<>(inserted.stream().sorted(byKey).toList());
        }

        @Override
        public Map.Entry<Object, Object> belowSamplesLesser() {
            return entries.get(0);
        }

        @Override
        public Map.Entry<Object, Object> belowSamplesGreater() {
            return entries.get(1);
        }

        @Override
        public Map.Entry<Object, Object> aboveSamplesLesser() {
            return entries.get(7);
        }

        @Override
        public Map.Entry<Object, Object> aboveSamplesGreater() {
            return entries.get(8);
        }
    }
}

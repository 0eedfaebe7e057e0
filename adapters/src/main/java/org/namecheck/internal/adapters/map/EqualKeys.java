package org.namecheck.internal.adapters.map;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.namecheck.api.Tables.HashType;
import org.namecheck.internal.spec.table.TableOperation;

/** Finds out which of two equal keys a map keeps. That may differ with its size, with collisions, and between methods. */
record EqualKeys(MapTraits traits) {
    /** Keys are equal if they differ by a multiple of this, which is more than any map here holds. */
    private static final long STEP = 1000;

    private record Residues(int hashes) implements HashType {
        @Override
        public int hash(Object key) {
            return (int) ((Long) key % STEP % hashes);
        }

        @Override
        public boolean equal(Object a, Object b) {
            return (Long) a % STEP == (Long) b % STEP;
        }
    }

    /** Returns whether a stored key always stays, and a removed one never comes back. */
    boolean keepsFirst() {
        return LongStream.of(1, 2, 3, 5, 12, 70)
                .allMatch(size ->
                        Stream.of(new Residues(1), new Residues((int) STEP)).allMatch(type -> keepsFirst(size, type)));
    }

    private boolean keepsFirst(long size, HashType type) {
        MapTable table = traits.alone().initTable(OptionalInt.empty(), type);
        Map<Object, Object> map = table.map();
        Object value = table.value(1L);
        List<Consumer<Object>> stores = new ArrayList<>(List.of(key -> map.put(key, value)));
        if (traits.has(TableOperation.UPDATE)) {
            stores.add(key -> map.compute(key, (any, old) -> value));
        }
        if (traits.has(TableOperation.ADD_TO)) {
            stores.add(key -> map.merge(key, value, (old, any) -> value));
        }
        traits.variants.values().stream()
                .filter(variant -> variant.operation() == TableOperation.INSERT)
                .forEach(variant -> stores.add(key -> {
                    Object unused = variant.body().apply(table, new Object[] {table, table.plainKey(key), 1L});
                }));
        // The keys are kept here, in case the map holds them weakly.
        List<Object> first = keys(table, 0, size);
        List<Object> second = keys(table, STEP, size);
        first.forEach(stores.get(0));
        stores.forEach(second::forEach);
        if (!showsOnly(table, first)) {
            return false;
        }
        for (int i = 0; i < size && traits.has(TableOperation.DELETE); i++) {
            map.remove(first.get(i));
            map.put(second.get(i), value);
        }
        return !traits.has(TableOperation.DELETE) || showsOnly(table, second);
    }

    private static List<Object> keys(MapTable table, long after, long count) {
        return LongStream.rangeClosed(after + 1, after + count)
                .mapToObj(table::key)
                .toList();
    }

    private static boolean showsOnly(MapTable table, List<Object> keys) {
        List<Object> plain = keys.stream().map(table::plainKey).toList();
        Iterator<Object> walk = table.map().keySet().iterator();
        return keys.stream().allMatch(any -> plain.contains(table.plainKey(walk.next())));
    }
}

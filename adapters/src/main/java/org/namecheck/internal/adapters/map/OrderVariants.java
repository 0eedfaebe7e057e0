package org.namecheck.internal.adapters.map;

import static java.util.Objects.requireNonNull;
import static org.namecheck.internal.adapters.map.MapVariant.delete;
import static org.namecheck.internal.adapters.map.MapVariant.expect;
import static org.namecheck.internal.adapters.map.MapVariant.gaveOld;
import static org.namecheck.internal.adapters.map.MapVariant.insert;
import static org.namecheck.internal.adapters.map.MapVariant.isMember;
import static org.namecheck.internal.adapters.map.MapVariant.lookup;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.table.Visits;

/** The methods of sorted, navigable and sequenced maps, as variants. */
@SuppressWarnings({"JdkObsolete", "unchecked"})
final class OrderVariants {
    private OrderVariants() {}

    static List<MapVariant> of(MapTraits traits) {
        List<MapVariant> all = new ArrayList<>();
        if (traits.isSorted) {
            all.addAll(sorted());
        }
        if (traits.isSorted && NavigableMap.class.isAssignableFrom(traits.type)) {
            all.addAll(navigable("", table -> table));
            all.addAll(navigable("descendingMap.", OrderVariants::descending));
            all.addAll(backwards("descendingMap", OrderVariants::descending));
        } else if (traits.isSequenced) {
            all.addAll(backwards(
                    "reversed",
                    table -> table.with((Map<Object, Object>) requireNonNull(Sequenced.call(table, "reversed")))));
        }
        if (traits.isSequenced && !traits.isSorted) {
            all.addAll(Sequenced.variants());
        }
        return all;
    }

    private static List<MapVariant> sorted() {
        List<MapVariant> all =
                new ArrayList<>(through("tailMap", (table, key) -> sorted(table).tailMap(key)));
        all.add(isMember("firstKey", (table, key) -> {
                    SortedMap<Object, Object> tail = sorted(table).tailMap(key);
                    return !tail.isEmpty() && table.isSame(tail.firstKey(), key);
                })
                .walking());
        all.add(isMember("headMap", (table, key) -> {
                    SortedMap<Object, Object> map = sorted(table);
                    expect(false, map.headMap(key).containsKey(key), "containsKey of a headMap's bound");
                    expect(
                            map.size(),
                            map.headMap(key).size() + map.tailMap(key).size(),
                            "size of headMap and tailMap");
                    return map.containsKey(key);
                })
                .walking());
        all.add(ViewVariants.listing(View.KEYS, "comparator", OrderVariants::keysInOrder));
        return all;
    }

    private static List<@Nullable Object> keysInOrder(MapTable table) {
        SortedMap<Object, Object> map = sorted(table);
        Visits<Object> visits = table.visits();
        map.keySet().forEach(visits::add);
        List<Object> keys = visits.list();
        for (int i = 1; i < keys.size(); i++) {
            if (compare(table, keys.get(i - 1), keys.get(i)) >= 0) {
                throw new IllegalStateException("keySet gave " + keys.get(i - 1) + " before " + keys.get(i));
            }
        }
        if (!keys.isEmpty()) {
            expect(keys.get(0), map.firstKey(), "firstKey");
            expect(keys.get(keys.size() - 1), map.lastKey(), "lastKey");
        }
        return View.KEYS.list(table, keys, MapTables::iterate);
    }

    /** A descending map is navigable too, so it gets the same variants. */
    private static List<MapVariant> navigable(String prefix, UnaryOperator<MapTable> view) {
        List<MapVariant> all = new ArrayList<>(
                through("subMap", (table, key) -> navigable(table).subMap(key, true, key, true)));
        all.addAll(through("headMap", (table, key) -> navigable(table).headMap(key, true)));
        all.add(lookup(
                "ceilingEntry",
                (table, key) -> valueIfSame(table, navigable(table).ceilingEntry(key), key)));
        all.add(lookup(
                "floorEntry",
                (table, key) -> valueIfSame(table, navigable(table).floorEntry(key), key)));
        all.add(isMember("neighbours", OrderVariants::liesBetweenNeighbours));
        all.add(delete("pollFirstEntry", (table, key, old) -> {
            NavigableMap<Object, Object> map = navigable(table);
            return old != null
                    && table.isSame(
                            keyOf((table.isSame(keyOf(map.firstEntry()), key) ? map : map.tailMap(key, true))
                                    .pollFirstEntry()),
                            key);
        }));
        all.add(delete("pollLastEntry", (table, key, old) -> {
            NavigableMap<Object, Object> map = navigable(table);
            return old != null
                    && table.isSame(
                            keyOf((table.isSame(keyOf(map.lastEntry()), key) ? map : map.headMap(key, true))
                                    .pollLastEntry()),
                            key);
        }));
        all.add(delete("subMap.clear", (table, key, old) -> {
            navigable(table).subMap(key, true, key, true).clear();
            return old != null;
        }));
        all.add(delete(
                "navigableKeySet.pollFirst",
                (table, key, old) -> table.isSame(
                        navigable(table)
                                .navigableKeySet()
                                .subSet(key, true, key, true)
                                .pollFirst(),
                        key)));
        return all.stream()
                .map(plain -> new MapVariant(
                        plain.operation(),
                        prefix + plain.name(),
                        (table, given) -> plain.body().apply(view.apply(table), given)))
                .toList();
    }

    /** The keys next to a key are on their own sides of it, and only the key itself may lie between them. */
    private static boolean liesBetweenNeighbours(MapTable table, Object key) {
        NavigableMap<Object, Object> map = navigable(table);
        NavigableSet<Object> keys = map.navigableKeySet();
        Object lower = map.lowerKey(key);
        Object higher = map.higherKey(key);
        expect(true, lower == null || compare(table, lower, key) < 0, "lowerKey < key");
        expect(true, higher == null || compare(table, higher, key) > 0, "higherKey > key");
        Object ceiling = lower == null ? keyOf(map.firstEntry()) : map.higherKey(lower);
        Object floor = higher == null ? keyOf(map.lastEntry()) : map.lowerKey(higher);
        boolean found = table.isSame(ceiling, key);
        expect(found ? key : higher, ceiling, "the key after lowerKey");
        expect(found ? key : lower, floor, "the key before higherKey");
        expect(ceiling, map.ceilingKey(key), "ceilingKey");
        expect(floor, map.floorKey(key), "floorKey");
        expect(lower, keyOf(map.lowerEntry(key)), "lowerEntry");
        expect(higher, keyOf(map.higherEntry(key)), "higherEntry");
        expect(ceiling, keys.ceiling(key), "navigableKeySet().ceiling");
        expect(floor, keys.floor(key), "navigableKeySet().floor");
        expect(lower, keyOf(map.headMap(key, false).lastEntry()), "lastEntry of headMap");
        expect(higher, keyOf(map.tailMap(key, false).firstEntry()), "firstEntry of tailMap");
        return found;
    }

    /** Returns the keyed operations, done on a view whose range has the key. */
    private static List<MapVariant> through(String name, BiFunction<MapTable, Object, Map<Object, Object>> view) {
        return List.of(
                lookup(name, (table, key) -> view.apply(table, key).get(key)),
                insert(
                        name,
                        (table, key, value, old) ->
                                expect(old, view.apply(table, key).put(key, value), name + ".put")),
                delete(
                        name,
                        (table, key, old) -> gaveOld(old, view.apply(table, key).remove(key), name + ".remove")));
    }

    /** Returns the operations on a view that has all the entries, last first. */
    private static List<MapVariant> backwards(String name, UnaryOperator<MapTable> view) {
        List<MapVariant> all = new ArrayList<>(List.of(
                lookup(name, (table, key) -> view.apply(table).map().get(key)),
                delete(
                        name,
                        (table, key, old) ->
                                gaveOld(old, view.apply(table).map().remove(key), name + ".remove")),
                MapVariant.clear(name, table -> view.apply(table).map().clear()),
                MapVariant.numEntries(name, table -> view.apply(table).map().size())
                        .walking()));
        for (View items : View.values()) {
            all.add(ViewVariants.listing(items, name, table -> {
                List<@Nullable Object> listed =
                        items.list(table, items.of(view.apply(table).map()), MapTables::iterate);
                Collections.reverse(listed);
                expect(
                        true,
                        listed.equals(items.list(table, items.of(table.map()), MapTables::iterate)),
                        "whether it is the reverse");
                return listed;
            }));
        }
        return all;
    }

    private static int compare(MapTable table, Object one, Object other) {
        Comparator<Object> order = (Comparator<Object>) sorted(table).comparator();
        return order == null ? ((Comparable<Object>) one).compareTo(other) : order.compare(one, other);
    }

    private static @Nullable Object valueIfSame(MapTable table, Map.@Nullable Entry<Object, Object> entry, Object key) {
        return entry != null && table.isSame(entry.getKey(), key) ? entry.getValue() : null;
    }

    static @Nullable Object keyOf(Map.@Nullable Entry<?, ?> entry) {
        return entry == null ? null : entry.getKey();
    }

    private static MapTable descending(MapTable table) {
        return table.with(navigable(table).descendingMap());
    }

    private static SortedMap<Object, Object> sorted(MapTable table) {
        return (SortedMap<Object, Object>) table.map();
    }

    private static NavigableMap<Object, Object> navigable(MapTable table) {
        return (NavigableMap<Object, Object>) table.map();
    }
}

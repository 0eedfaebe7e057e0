package org.namecheck.internal.adapters.map;

import static org.namecheck.internal.spec.table.TableOperation.DELETE_ALL;
import static org.namecheck.internal.spec.table.TableOperation.INSERT_ALL;
import static org.namecheck.internal.spec.table.TableOperation.READ_IN_WALK;
import static org.namecheck.internal.spec.table.TableOperation.SAME_ENTRIES;
import static org.namecheck.internal.spec.table.TableOperation.SELF_OPERANDS;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.namecheck.api.BulkTables;

/** The operations on many entries that {@link Map} has, and what a map's callbacks may do. */
@SuppressWarnings("JdkObsolete") // A SortedMap need be no NavigableMap.
abstract class BulkMaps implements BulkTables<MapTable> {
    @Override
    public void insertAll(MapTable table, MapTable other) {
        table.map().putAll(other.map());
    }

    @Override
    public void deleteAll(MapTable table, List<Object> keys) {
        table.map().keySet().removeAll(held(table, keys));
    }

    @Override
    public boolean sameEntries(MapTable table, MapTable other) {
        return table.map().equals(other.map());
    }

    /**
     * Under a strategy, what a set of keys holds and what {@code equals} means is the library's choice. An {@code equals}
     * that is plainly wrong would fail every long case. And {@code putAll} is undefined if its argument changes meanwhile.
     */
    static void findOperations(MapTraits traits) {
        boolean natural = !traits.maker.takesStrategy();
        traits.hasIf(
                traits.supports(map -> map.putAll(Map.of(traits.keys.box(2L), traits.values.box(2L)))), INSERT_ALL);
        traits.hasIf(
                natural && traits.supports(map -> map.keySet().removeAll(Set.of(traits.keys.box(1L)))), DELETE_ALL);
        traits.hasIf(natural && traits.passes(MethodVariants::equalsCopy), SAME_ENTRIES);
        traits.hasIf(false, SELF_OPERANDS);
        traits.hasIf(traits.passes(BulkMaps::mayBeReadInWalk), READ_IN_WALK);
    }

    static List<MapVariant> variantsOf(MapTraits traits) {
        List<MapVariant> all = new ArrayList<>(List.of(
                deleting("removeIf", (map, keys) -> map.keySet().removeIf(keys::contains)),
                deleting("retainAll", (map, keys) -> {
                    Set<Object> others = new HashSet<>(map.keySet());
                    others.removeAll(keys);
                    map.keySet().retainAll(others);
                })));
        if (traits.isSorted) {
            all.add(deleting("ranges", (map, keys) -> clearRanges((SortedMap<Object, Object>) map, keys)));
        }
        return all;
    }

    private static MapVariant deleting(String name, BiConsumer<Map<Object, Object>, Set<Object>> delete) {
        return MapVariant.action(
                        DELETE_ALL, name, (table, given) -> delete.accept(table.map(), held(table, (List<?>) given[1])))
                .walking();
    }

    /** Removes each run of those keys through a view of its range. */
    private static void clearRanges(SortedMap<Object, Object> map, Set<Object> keys) {
        Object first = null;
        for (Object key : List.copyOf(map.keySet())) {
            if (first == null && keys.contains(key)) {
                first = key;
            } else if (first != null && !keys.contains(key)) {
                map.subMap(first, key).clear();
                first = null;
            }
        }
        if (first != null) {
            map.tailMap(first).clear();
        }
    }

    /** A map may be in the order of access, or have one iterator that it hands out again and again. */
    private static boolean mayBeReadInWalk(MapTable table) {
        Map<Object, Object> map = table.map();
        int visits = 0;
        for (Map.Entry<Object, Object> entry : map.entrySet()) {
            if (++visits > map.size() || map.get(entry.getKey()) == null) {
                return false;
            }
            Stream.of(map.entrySet(), map.keySet(), map.values())
                    .forEach(view -> view.iterator().forEachRemaining(any -> {}));
        }
        return visits == map.size();
    }

    private static Set<Object> held(MapTable table, List<?> keys) {
        return keys.stream().map(table::key).collect(Collectors.toSet());
    }
}

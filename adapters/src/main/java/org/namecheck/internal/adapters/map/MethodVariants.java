package org.namecheck.internal.adapters.map;

import static java.util.Objects.requireNonNull;
import static org.namecheck.internal.adapters.map.MapVariant.delete;
import static org.namecheck.internal.adapters.map.MapVariant.expect;
import static org.namecheck.internal.adapters.map.MapVariant.gaveOld;
import static org.namecheck.internal.adapters.map.MapVariant.insert;
import static org.namecheck.internal.adapters.map.MapVariant.lookup;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.table.TableOperation;

/** The methods of {@link Map} itself, which are also those of a {@code ConcurrentMap}, as variants. */
final class MethodVariants {
    private MethodVariants() {}

    static List<MapVariant> of(MapTraits traits) {
        List<MapVariant> all = new ArrayList<>(List.of(
                lookup("getOrDefault", (table, key) -> {
                    Object found = requireNonNull(table.map().getOrDefault(key, table.marker()), "a null value");
                    return found.equals(table.marker()) ? null : found;
                }),
                lookup("computeIfAbsent", (table, key) -> table.map().computeIfAbsent(key, any -> null)),
                lookup("computeIfPresent", MethodVariants::storeAgain),
                MapVariant.numEntries("isEmpty", table -> {
                    expect(table.map().size() == 0, table.map().isEmpty(), "isEmpty");
                    return table.map().size();
                }),
                MapVariant.copy("putAll", MapTable::copiedByPutAll)));
        all.addAll(stores());
        all.addAll(removals());
        // Many maps get nulls or equality wrong at any size. That fails a rule of its own, and need not fail all
        // others.
        overNull().stream()
                .filter(variant -> traits.takesNullValues && traits.passes(table -> overwrites(table, variant)))
                .forEach(all::add);
        if (traits.takesNullKeys) {
            all.add(delete("then_null_key", MethodVariants::replaceByNullKey));
        }
        // Under a strategy, what equals and hashCode mean is the library's choice.
        if (!traits.maker.takesStrategy() && traits.passes(MethodVariants::equalsCopy)) {
            all.add(MapVariant.tidy("equals", (table, any) -> equalsCopy(table)));
        }
        return all;
    }

    /** That is no lookup where it may put an equal key in the place of the stored one. */
    private static @Nullable Object storeAgain(MapTable table, Object key) {
        boolean mayReplaceKey =
                table.init() == TableOperation.INIT_TABLE && !table.traits().has(TableOperation.KEEPS_FIRST_KEY);
        return mayReplaceKey ? table.map().get(key) : table.map().computeIfPresent(key, (any, old) -> old);
    }

    private static List<MapVariant> stores() {
        return List.of(
                insert(
                        "put",
                        (table, key, value, old) -> expect(old, table.map().put(key, value), "put")),
                insert("putAll", (table, key, value, old) -> table.map().putAll(Collections.singletonMap(key, value))),
                insert("putIfAbsent", (table, key, value, old) -> {
                    if (gaveOld(old, table.map().putIfAbsent(key, value), "putIfAbsent")) {
                        putOver(old, table, key, value);
                    }
                }),
                insert("replace", (table, key, value, old) -> {
                    if (!gaveOld(old, table.map().replace(key, value), "replace")) {
                        putOver(null, table, key, value);
                    }
                }),
                insert("replace.if_equal", (table, key, value, old) -> {
                    expect(false, table.map().replace(key, table.marker(), value), "replace of another value");
                    if (old == null) {
                        putOver(null, table, key, value);
                    } else {
                        expect(true, table.map().replace(key, old, value), "replace");
                    }
                }),
                insert("computeIfAbsent", (table, key, value, old) -> {
                    expect(
                            old == null ? value : old,
                            table.map().computeIfAbsent(key, any -> value),
                            "computeIfAbsent");
                    if (old != null) {
                        putOver(old, table, key, value);
                    }
                }),
                insert("computeIfPresent", (table, key, value, old) -> {
                    Object result = table.map().computeIfPresent(key, giving(value, old));
                    if (!gaveOld(old == null ? null : value, result, "computeIfPresent")) {
                        putOver(null, table, key, value);
                    }
                }),
                insert(
                        "compute",
                        (table, key, value, old) ->
                                expect(value, table.map().compute(key, giving(value, old)), "compute")),
                insert("merge", MethodVariants::merge));
    }

    private static List<MapVariant> removals() {
        return List.of(
                delete("remove.if_equal", (table, key, old) -> {
                    expect(false, table.map().remove(key, table.marker()), "remove of another value");
                    return old != null && table.map().remove(key, old);
                }),
                delete(
                        "compute",
                        (table, key, old) -> gone(old, table.map().compute(key, giving(null, old)), "compute")),
                delete(
                        "computeIfPresent",
                        (table, key, old) ->
                                gone(old, table.map().computeIfPresent(key, giving(null, old)), "computeIfPresent")),
                delete(
                        "merge",
                        (table, key, old) ->
                                old != null && gone(old, table.map().merge(key, old, (one, other) -> null), "merge")));
    }

    /** A key whose value is null is there, but these methods treat it as absent. */
    private static List<MapVariant> overNull() {
        return List.of(
                overNull("putIfAbsent", (table, key, value, old) -> table.map().putIfAbsent(key, value)),
                overNull(
                        "computeIfAbsent",
                        (table, key, value, old) -> table.map().computeIfAbsent(key, any -> value)),
                overNull("merge", MethodVariants::merge),
                delete(
                        "null_value",
                        (table, key, old) -> old != null
                                && gaveOld(old, table.map().put(key, null), "put")
                                && gone(old, table.map().remove(key), "remove of a null value")));
    }

    private static boolean overwrites(MapTable table, MapVariant variant) {
        Object unused = variant.body().apply(table, new Object[] {table, 1L, 2L});
        return !Long.valueOf(1).equals(table.owner().lookup(table, 1L))
                && table.map().containsKey(table.key(1L)) == (table.owner().lookup(table, 1L) != null);
    }

    static MapVariant overNull(String name, MapVariant.Store store) {
        return insert(name + ".over_null", (table, key, value, old) -> {
            putOver(old, table, key, null);
            expect(true, table.map().containsKey(key), "containsKey of a key whose value is null");
            store.store(table, key, value, null);
        });
    }

    /** Null takes the place of a key that has gone, so the map never holds more than the case lets it. */
    private static boolean replaceByNullKey(MapTable table, Object key, @Nullable Object old) {
        Map<Object, Object> map = table.map();
        if (gaveOld(old, map.remove(key), "remove")) {
            expect(null, map.put(null, old), "put of the key null");
            expect(old, map.get(null), "get of the key null");
            expect(old, map.remove(null), "remove of the key null");
        }
        return old != null;
    }

    static boolean equalsCopy(MapTable table) {
        Map<Object, Object> map = table.map();
        Map<Object, Object> copy = new HashMap<>();
        map.forEach(copy::put);
        expect(true, map.equals(copy), "equals with a copy");
        expect(true, map.keySet().equals(copy.keySet()), "keySet().equals with a copy");
        expect(true, map.entrySet().equals(copy.entrySet()), "entrySet().equals with a copy");
        expect(copy.hashCode(), map.hashCode(), "hashCode");
        expect(copy.keySet().hashCode(), map.keySet().hashCode(), "keySet().hashCode");
        expect(copy.hashCode(), map.entrySet().hashCode(), "entrySet().hashCode");
        copy.entrySet().stream().findAny().ifPresent(entry -> {
            entry.setValue(table.marker());
            expect(false, map.equals(copy), "equals with a copy in which one value differs");
        });
        return true;
    }

    private static void merge(MapTable table, Object key, Object value, @Nullable Object old) {
        Object result = table.map().merge(key, value, (first, second) -> {
            expect(old, first, "merge, to its function,");
            return second;
        });
        expect(value, result, "merge");
    }

    private static void putOver(@Nullable Object old, MapTable table, Object key, @Nullable Object value) {
        expect(old, table.map().put(key, value), "the next put");
    }

    private static BiFunction<Object, @Nullable Object, @Nullable Object> giving(
            @Nullable Object result, @Nullable Object old) {
        return (key, handed) -> {
            expect(old, handed, "the map, to the function,");
            return result;
        };
    }

    private static boolean gone(@Nullable Object old, @Nullable Object result, String what) {
        expect(null, result, what);
        return old != null;
    }
}

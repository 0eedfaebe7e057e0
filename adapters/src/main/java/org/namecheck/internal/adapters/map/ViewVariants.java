package org.namecheck.internal.adapters.map;

import static org.namecheck.internal.adapters.map.MapVariant.expect;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH_WITH_REPLACE;
import static org.namecheck.internal.spec.table.TableOperation.HAS_VALUE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables;
import org.namecheck.internal.spec.table.TableOperation;
import org.namecheck.internal.spec.table.Visits;

/** The methods of a map's views, of their iterators and spliterators, and of its entries, as variants. */
final class ViewVariants {
    /** How often a spliterator and its parts are split. */
    private static final int SPLITS = 4;

    /** Removes one item from a view of the table, and returns whether the view said that it did. */
    private interface Removal {
        boolean remove(MapTable table, Collection<Object> items, Object item);
    }

    private ViewVariants() {}

    static List<MapVariant> of(MapTraits traits) {
        List<MapVariant> all = new ArrayList<>(queries());
        all.addAll(walks());
        for (View view : View.values()) {
            all.addAll(removals(view));
            all.addAll(listings(view, traits));
            all.add(MapVariant.clear(view.method, table -> view.of(table.map()).clear()));
            all.add(MapVariant.numEntries(view.method, table -> {
                Collection<Object> items = table.owner().firstView(table, view);
                expect(items.size() == 0, items.isEmpty(), view.method + "().isEmpty");
                return items.size();
            }));
        }
        // Entries that have no equals fail a rule of map, and would here hide every other bug of the table. Under a
        // strategy, what equals and hashCode mean is the library's choice.
        if (traits.maker.takesStrategy() || !traits.passes(ViewVariants::hasComparableEntries)) {
            all.removeIf(variant -> variant.fullName().matches("(delete|is_member):entrySet.*|insert:setValue"));
        }
        return all;
    }

    private static boolean hasComparableEntries(MapTable table) {
        Map.Entry<Object, Object> entry = table.map().entrySet().iterator().next();
        Map.Entry<Object, Object> copy = Map.entry(entry.getKey(), entry.getValue());
        return entry.equals(copy) && entry.hashCode() == copy.hashCode();
    }

    private static List<MapVariant> queries() {
        return List.of(
                MapVariant.isMember(
                        "keySet.containsAll",
                        (table, key) -> table.map().keySet().containsAll(List.of(key))),
                MapVariant.isMember("entrySet.contains", (table, key) -> {
                            Set<Map.Entry<Object, Object>> entries = table.map().entrySet();
                            expect(
                                    false,
                                    entries.contains(Map.entry(key, table.marker())),
                                    "contains of another value");
                            Object value = table.map().get(key);
                            return value != null && entries.contains(Map.entry(stored(table, key), value));
                        })
                        .walking(),
                new MapVariant(
                        HAS_VALUE,
                        "values.contains",
                        (table, given) -> table.map().values().contains(table.value(given[1]))),
                new MapVariant(
                        HAS_VALUE,
                        "values.containsAll",
                        (table, given) -> table.map().values().containsAll(List.of(table.value(given[1])))));
    }

    private static List<MapVariant> removals(View view) {
        return List.of(
                removal(view, "remove", (table, items, item) -> items.remove(item)),
                removal(view, "removeIf", (table, items, item) -> items.removeIf(each -> each.equals(item))),
                removal(view, "removeAll", (table, items, item) -> items.removeAll(Set.of(item))),
                removal(view, "retainAll", (table, items, item) -> {
                    Set<Object> others = new HashSet<>();
                    table.map().forEach((key, value) -> others.add(view.item(key, value)));
                    others.remove(item);
                    return items.retainAll(others);
                }),
                removal(view, "iterator", (table, items, item) -> {
                    Visits<Object> visits = table.visits();
                    for (Iterator<Object> walk = items.iterator(); walk.hasNext(); visits.add(item)) {
                        if (item.equals(walk.next())) {
                            walk.remove();
                            return true;
                        }
                    }
                    return false;
                }));
    }

    /** Other keys may have the same value, so one that is to go by its value is first given the marker. */
    private static MapVariant removal(View view, String name, Removal removal) {
        return MapVariant.delete(view.method + "." + name, (table, key, old) -> {
                    if (view == View.VALUES && old != null) {
                        table.map().put(key, table.marker());
                    }
                    Object value = view == View.VALUES || old == null ? table.marker() : old;
                    return removal.remove(table, view.of(table.map()), view.item(stored(table, key), value));
                })
                .walking();
    }

    /** A view may ask the collection that it is given, which knows nothing of the map's strategy. */
    private static Object stored(MapTable table, Object key) {
        return table.traits().maker.takesStrategy()
                ? View.KEYS.list(table, table.map().keySet(), Collection::forEach).stream()
                        .map(table::key)
                        .filter(held -> table.isSame(held, key))
                        .findFirst()
                        .orElse(key)
                : key;
    }

    private static List<MapVariant> listings(View view, MapTraits traits) {
        List<MapVariant> all = new ArrayList<>(List.of(
                listing(
                        view,
                        "first_view",
                        table -> view.list(table, table.owner().firstView(table, view), MapTables::iterate)),
                walking(view, "stream", (items, action) -> items.stream().forEachOrdered(action)),
                walking(view, "tryAdvance", ViewVariants::advance),
                walking(view, "next.forEachRemaining", (items, action) -> {
                    Iterator<Object> walk = items.iterator();
                    for (int half = items.size() / 2; half > 0; half--) {
                        action.accept(walk.next());
                    }
                    walk.forEachRemaining(action);
                    expect(false, walk.hasNext(), "hasNext after forEachRemaining");
                })));
        if (view != View.ENTRIES || !traits.reusesEntries) {
            boolean ordered = traits.has(TableOperation.INSERTION_ORDER);
            all.add(walking(view, "trySplit", (items, action) -> split(items.spliterator(), SPLITS, ordered, action)));
            all.add(walking(
                    view,
                    "toArray.short",
                    (items, action) ->
                            Arrays.asList(items.toArray(new Object[0])).forEach(action)));
            all.add(walking(view, "toArray.long", ViewVariants::fillLongArray));
        }
        return all;
    }

    private static MapVariant walking(View view, String name, View.Walk walk) {
        return listing(view, name, table -> view.list(table, view.of(table.map()), walk));
    }

    /** Returns a variant of the operation that lists the view. That of the entries has no limit. */
    static MapVariant listing(View view, String name, Function<MapTable, List<@Nullable Object>> list) {
        return new MapVariant(
                view.listing,
                name,
                (table, given) -> list.apply(table).stream()
                        .limit(view == View.ENTRIES ? Long.MAX_VALUE : (Integer) given[2])
                        .toList());
    }

    private static void advance(Collection<Object> items, Consumer<Object> action) {
        Spliterator<Object> walk = items.spliterator();
        long promised = walk.getExactSizeIfKnown();
        long count = 0;
        while (count <= items.size() && walk.tryAdvance(action)) {
            count++;
        }
        expect(count, promised < 0 ? count : promised, "getExactSizeIfKnown");
    }

    /** Only a spliterator that says it is ordered has to split off what comes first. */
    private static void split(Spliterator<Object> walk, int depth, boolean ordered, Consumer<Object> action) {
        boolean maySplit = depth > 0 && (!ordered || walk.hasCharacteristics(Spliterator.ORDERED));
        Spliterator<Object> first = maySplit ? walk.trySplit() : null;
        if (first != null) {
            split(first, depth - 1, ordered, action);
            split(walk, depth - 1, ordered, action);
        } else if (walk.tryAdvance(action)) {
            walk.forEachRemaining(action);
        }
    }

    private static void fillLongArray(Collection<Object> items, Consumer<Object> action) {
        Object[] array = Collections.nCopies(items.size() + 1, "spare").toArray(new Object[0]);
        items.toArray(array);
        expect(null, array[items.size()], "toArray, after the last item,");
        Arrays.asList(array).subList(0, items.size()).forEach(action);
    }

    private static List<MapVariant> walks() {
        return List.of(
                foreach("keySet", (table, visitor) -> {
                    // In a map that is in the order of access, a lookup would end the walk.
                    Map<Object, Object> values = new HashMap<>();
                    table.map().forEach((key, value) -> values.put(table.plainKey(key), value));
                    MapTables.visit(
                            table.map().keySet().iterator(),
                            key -> table.plain(key, values.get(table.plainKey(key))),
                            visitor);
                }),
                foreach("hasNext.remove", (table, visitor) -> {
                    Iterator<Map.Entry<Object, Object>> walk =
                            table.map().entrySet().iterator();
                    MapTables.visit(walk, table::plain, (key, value) -> {
                        boolean unused = walk.hasNext();
                        return visitor.visit(key, value);
                    });
                }),
                replacing("setValue", MapTables::iterate),
                replacing("forEach.setValue", Collection::forEach),
                MapVariant.insert("setValue", ViewVariants::setValue).walking());
    }

    static MapVariant foreach(String name, BiConsumer<MapTable, Tables.Visitor> walk) {
        return MapVariant.action(FOREACH, name, (table, given) -> walk.accept(table, (Tables.Visitor) given[1]));
    }

    @SuppressWarnings("unchecked")
    private static MapVariant replacing(String name, View.Walk walk) {
        return MapVariant.action(
                FOREACH_WITH_REPLACE,
                name,
                (table, given) -> walk.over(View.ENTRIES.of(table.map()), item -> {
                    Map.Entry<Object, Object> entry = (Map.Entry<Object, Object>) item;
                    Tables.Entry old = table.plain(entry);
                    Object value =
                            ((BiFunction<Object, Object, @Nullable Object>) given[1]).apply(old.key(), old.value());
                    if (value != null) {
                        Object held = table.owner().kept(table.value(value));
                        expect(table.value(old.value()), entry.setValue(held), "setValue");
                        expect(held, entry.getValue(), "getValue after setValue");
                    }
                }));
    }

    private static void setValue(MapTable table, Object key, Object value, @Nullable Object old) {
        Visits<Object> visits = table.visits();
        for (Map.Entry<Object, Object> entry : table.map().entrySet()) {
            visits.add(key);
            if (table.isSame(entry.getKey(), key)) {
                Map.Entry<Object, Object> copy = Map.entry(entry.getKey(), entry.getValue());
                expect(true, entry.equals(copy), "Entry.equals");
                expect(copy.hashCode(), entry.hashCode(), "Entry.hashCode");
                expect(old, entry.setValue(value), "setValue");
                return;
            }
        }
        expect(null, table.map().put(key, value), "put of a key that no entry has");
    }
}

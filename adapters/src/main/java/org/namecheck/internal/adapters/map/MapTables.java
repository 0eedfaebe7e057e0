package org.namecheck.internal.adapters.map;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables;
import org.namecheck.internal.spec.Flag;
import org.namecheck.internal.spec.table.PartialTables;
import org.namecheck.internal.spec.table.TableOperation;
import org.namecheck.internal.spec.table.Visits;

/** The {@code table} component over maps. Of several classes, a table is made of the first that takes its keys. */
@SuppressWarnings("JdkObsolete") // fastutil's linked maps are a SortedMap, and no NavigableMap.
final class MapTables implements PartialTables<MapTables.Table> {
    private static final List<TableOperation> MAKING =
            List.of(TableOperation.INIT_NUMTABLE, TableOperation.INIT_STRTABLE, TableOperation.INIT_TABLE);

    /** A map, with the operation that made it, which tells what its keys are. */
    record Table(Map<Object, Object> map, MapTraits traits, TableOperation init, HashType type) {
        Object key(Object key) {
            if (init == TableOperation.INIT_TABLE && !traits.maker.takesStrategy()) {
                return new TypedKey(key, type);
            }
            return init == TableOperation.INIT_STRTABLE ? key : traits.keys.box(key);
        }

        Object value(Object value) {
            return traits.values.box(value);
        }

        Object plainKey(Object held) {
            if (held instanceof TypedKey typed) {
                return typed.key();
            }
            return init == TableOperation.INIT_STRTABLE ? held : requireNonNull(traits.keys.unbox(held), "a null key");
        }

        @Nullable
        Object plainValue(@Nullable Object held) {
            return traits.values.unbox(held);
        }

        Tables.Entry plain(Object key, @Nullable Object value) {
            return new Tables.Entry(plainKey(key), requireNonNull(plainValue(value), "a null value"));
        }
    }

    private final List<MapTraits> classes;

    /** All that was stored, so that a map which holds it weakly loses nothing. */
    private final List<Object> reachable = new ArrayList<>();

    private int walks;

    MapTables(List<MapTraits> classes) {
        this.classes = classes;
    }

    @Override
    public boolean offers(TableOperation operation) {
        return MAKING.contains(operation)
                ? classes.stream().anyMatch(traits -> traits.has(operation))
                : classes.stream().allMatch(traits -> traits.has(operation));
    }

    @Override
    public Map<String, Boolean> offerFlags() {
        return Stream.of(
                        TableOperation.WIDE_INTEGERS,
                        TableOperation.DELETE_IN_WALK,
                        TableOperation.KEEPS_FIRST_KEY,
                        TableOperation.SIZE_HINTS,
                        TableOperation.EMPTY_KEYS,
                        TableOperation.SIGNED_KEYS,
                        TableOperation.ZERO_VALUES,
                        TableOperation.INSERTION_ORDER)
                .collect(toMap(Flag::wireName, flag -> classes.stream().allMatch(traits -> traits.has(flag))));
    }

    @Override
    public boolean storedKeys() {
        return false;
    }

    @Override
    public Table initNumtable(OptionalInt size) {
        return init(TableOperation.INIT_NUMTABLE, size, MapMaker.NATURAL);
    }

    @Override
    public Table initStrtable(OptionalInt size) {
        return init(TableOperation.INIT_STRTABLE, size, MapMaker.NATURAL);
    }

    @Override
    public Table initTable(OptionalInt size, HashType type) {
        return init(TableOperation.INIT_TABLE, size, type);
    }

    private Table init(TableOperation init, OptionalInt size, HashType type) {
        MapTraits traits =
                classes.stream().filter(each -> each.has(init)).findFirst().orElseThrow();
        OptionalInt hint = traits.has(TableOperation.SIZE_HINTS) ? size : OptionalInt.empty();
        return new Table(traits.maker.make(hint, type), traits, init, type);
    }

    @Override
    @SuppressWarnings("unchecked")
    public Table copy(Table table) {
        Map<Object, Object> copy;
        if (table.traits.cloner.isPresent()) {
            copy = (Map<Object, Object>) requireNonNull(call(table.traits.cloner.get(), table));
        } else {
            copy = table.traits.maker.make(OptionalInt.empty(), table.type);
            copy.putAll(table.map);
        }
        return new Table(copy, table.traits, table.init, table.type);
    }

    @Override
    public boolean insert(Table table, Object key, Object value) {
        return table.map.put(kept(table.key(key)), kept(table.value(value))) != null;
    }

    @Override
    public boolean update(Table table, Object key, BiFunction<Object, @Nullable Object, @Nullable Object> function) {
        boolean[] found = {false};
        table.map.compute(kept(table.key(key)), (any, old) -> {
            found[0] = old != null;
            Object value = function.apply(key, table.plainValue(old));
            return value == null ? null : kept(table.value(value));
        });
        return found[0];
    }

    @Override
    public long addTo(Table table, Object key, long amount) {
        Function<@Nullable Object, Long> number = held -> (Long) requireNonNull(table.plainValue(held), "a null value");
        return number.apply(table.map.merge(
                kept(table.key(key)),
                kept(table.value(amount)),
                (old, added) -> kept(table.value(number.apply(old) + number.apply(added)))));
    }

    @Override
    public @Nullable Object lookup(Table table, Object key) {
        return table.plainValue(table.map.get(table.key(key)));
    }

    @Override
    public boolean isMember(Table table, Object key) {
        return table.map.containsKey(table.key(key));
    }

    @Override
    public boolean hasKey(Table table, Object key) {
        return table.map.keySet().contains(table.key(key));
    }

    @Override
    public boolean hasValue(Table table, Object value) {
        return table.map.containsValue(table.value(value));
    }

    @Override
    public long numEntries(Table table) {
        return table.map.size();
    }

    @Override
    public Tables.@Nullable Entry delete(Table table, Object key) {
        Object value = table.plainValue(table.map.remove(table.key(key)));
        return value == null ? null : new Tables.Entry(key, value);
    }

    @Override
    public boolean discard(Table table, Object key) {
        return table.map.keySet().remove(table.key(key));
    }

    @Override
    public boolean discardFirst(Table table) {
        Iterator<Object> keys = table.map.keySet().iterator();
        boolean found = keys.hasNext();
        if (found) {
            MapTraits.removeNext(keys);
        }
        return found;
    }

    @Override
    public Tables.@Nullable Entry shift(Table table) {
        return poll(table, table.traits.removeFirst, SortedMap::firstKey, NavigableMap::pollFirstEntry);
    }

    @Override
    public Tables.@Nullable Entry pop(Table table) {
        return poll(table, table.traits.removeLast, SortedMap::lastKey, NavigableMap::pollLastEntry);
    }

    private static Tables.@Nullable Entry poll(
            Table table,
            Optional<Method> remove,
            Function<SortedMap<Object, Object>, Object> end,
            Function<NavigableMap<Object, Object>, Map.Entry<Object, Object>> poll) {
        if (table.map instanceof NavigableMap<Object, Object> map) {
            Map.Entry<Object, Object> entry = poll.apply(map);
            return entry == null ? null : table.plain(entry.getKey(), entry.getValue());
        }
        return table.map.isEmpty()
                ? null
                : table.plain(end.apply((SortedMap<Object, Object>) table.map), call(remove.orElseThrow(), table));
    }

    @Override
    public void clear(Table table) {
        table.map.clear();
    }

    /** Each view's iterator has its own {@code remove}, so the walks of a case take turns at them. */
    @Override
    public void foreach(Table table, Visitor visitor) {
        if (walks++ % 2 == 1 && table.traits.has(TableOperation.DISCARD_FIRST)) {
            // In a map that is in the order of access, a lookup would end the walk.
            Map<Object, Object> values = new HashMap<>();
            table.map.forEach((key, value) -> values.put(table.plainKey(key), value));
            visit(table.map.keySet().iterator(), key -> table.plain(key, values.get(table.plainKey(key))), visitor);
        } else {
            visit(table.map.entrySet().iterator(), entry -> table.plain(entry.getKey(), entry.getValue()), visitor);
        }
    }

    private static <E> void visit(Iterator<E> iterator, Function<E, Tables.Entry> read, Visitor visitor) {
        Next next = Next.CONTINUE;
        while (next != Next.STOP && iterator.hasNext()) {
            Tables.Entry entry = read.apply(iterator.next());
            next = visitor.visit(entry.key(), entry.value());
            if (next == Next.DELETE) {
                iterator.remove();
            }
        }
    }

    @Override
    public void foreachWithReplace(Table table, BiFunction<Object, Object, @Nullable Object> function) {
        table.map.replaceAll((key, old) -> {
            Tables.Entry entry = table.plain(key, old);
            Object value = function.apply(entry.key(), entry.value());
            return value == null ? old : kept(table.value(value));
        });
    }

    @Override
    public List<?> keys(Table table, int way, int limit) {
        return list(table.map.keySet(), way).limit(limit).map(table::plainKey).toList();
    }

    @Override
    public List<?> values(Table table, int way, int limit) {
        return list(table.map.values(), way).limit(limit).map(table::plainValue).toList();
    }

    /** A map may hand out one entry object again and again, so each is read at once, and none is put in an array. */
    @Override
    public List<Tables.Entry> entries(Table table, int way) {
        Visits<Tables.Entry> entries = new Visits<>(reachable.size());
        if (way % 5 == 4) {
            table.map.forEach((key, value) -> entries.add(table.plain(key, value)));
        } else {
            walk(table.map.entrySet(), way % 5, entry -> entries.add(table.plain(entry.getKey(), entry.getValue())));
        }
        return entries.list();
    }

    private Stream<Object> list(Collection<Object> view, int way) {
        Visits<Object> items = new Visits<>(reachable.size());
        walk(view, way % 5, items::add);
        return items.list().stream();
    }

    @SuppressWarnings("unchecked")
    private static <E> void walk(Collection<E> view, int way, Consumer<E> action) {
        switch (way) {
            case 0 -> {
                for (E item : view) {
                    action.accept(item);
                }
            }
            case 1 -> view.forEach(action);
            case 2 -> view.iterator().forEachRemaining(action);
            case 3 -> view.spliterator().forEachRemaining(action);
            default -> Arrays.asList((E[]) view.toArray()).forEach(action);
        }
    }

    private Object kept(Object stored) {
        reachable.add(stored);
        return stored;
    }

    private static @Nullable Object call(Method method, Table table) {
        return MapMaker.Reflection.result(() -> method.invoke(table.map));
    }
}

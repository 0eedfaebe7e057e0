package org.namecheck.internal.adapters.map;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.AtomicTables;
import org.namecheck.api.BulkTables;
import org.namecheck.api.Tables;
import org.namecheck.internal.spec.Flag;
import org.namecheck.internal.spec.JavaVariant;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.table.PartialTables;
import org.namecheck.internal.spec.table.TableOperation;
import org.namecheck.internal.spec.table.Visits;

/** The {@code table} component over maps. Of several classes, a table is made of the first that takes its keys. */
@SuppressWarnings("JdkObsolete") // fastutil's linked maps are a SortedMap, and no NavigableMap.
final class MapTables extends BulkMaps implements PartialTables<MapTable>, AtomicTables<MapTable>, JavaVariant.Source {
    private static final List<TableOperation> MAKING =
            List.of(TableOperation.INIT_NUMTABLE, TableOperation.INIT_STRTABLE, TableOperation.INIT_TABLE);

    private static final List<View.Walk> WAYS = List.of(
            MapTables::iterate,
            Collection::forEach,
            (items, action) -> items.iterator().forEachRemaining(action),
            (items, action) -> items.spliterator().forEachRemaining(action),
            (items, action) -> Arrays.asList(items.toArray()).forEach(action));

    /**
     * A variant that walks the whole map for one key would make a long case quadratic. So a case may walk this many
     * entries, and {@link #STEPS_PER_CALL} more for each call by a variant. Past that, the plain operation stands in.
     */
    private static final int FIRST_STEPS = 20_000;

    private static final int STEPS_PER_CALL = 4;

    private final List<MapTraits> classes;
    private final List<JavaVariant> variants;

    /** All that was stored, so that a map which holds it weakly loses nothing. */
    private final List<Object> reachable = new ArrayList<>();

    /** The same for the threads of a race. A lock here would keep them apart. */
    private final Map<Thread, List<Object>> reachableByThread = new ConcurrentHashMap<>();

    private final Thread maker = Thread.currentThread();

    private final IdentityHashMap<Map<Object, Object>, Map<View, Collection<Object>>> firstViews =
            new IdentityHashMap<>();
    private long steps = FIRST_STEPS;

    MapTables(List<MapTraits> classes, List<JavaVariant> variants) {
        this.variants = variants;
        this.classes = classes;
    }

    /** Returns the variants of all the classes, in a form that serves every case. */
    static List<JavaVariant> variantsOf(List<MapTraits> classes) {
        Map<String, JavaVariant> all = new LinkedHashMap<>();
        classes.forEach(traits -> traits.variants.forEach((fullName, variant) -> {
            Operation operation = variant.operation();
            Optional<Method> plain = Stream.of(BulkTables.class.getMethods())
                    .filter(method -> method.getName().equals(operation.methodName()))
                    .findFirst();
            all.put(
                    fullName,
                    new JavaVariant(operation.wireName(), variant.name(), given -> vary(fullName, plain, given)));
        }));
        // A variant of one class goes, if another class lacks its operation.
        classes.forEach(traits -> Stream.of(TableOperation.values())
                .filter(operation -> !traits.has(operation))
                .forEach(lacking ->
                        all.values().removeIf(variant -> variant.operation().equals(lacking.wireName()))));
        return List.copyOf(all.values());
    }

    private static @Nullable Object vary(String fullName, Optional<Method> plain, Object[] given) {
        MapTable table = (MapTable) given[0];
        MapVariant variant = table.traits().variants.get(fullName);
        if (variant != null
                && table.owner().affords(variant.walks() ? table.map().size() : 0)) {
            return variant.body().apply(table, given);
        }
        return plain.isEmpty()
                ? null
                : MapMaker.Reflection.result(() -> plain.get().invoke(table.owner(), given));
    }

    /** One walk may go past what is left, so that even the largest map gets some. */
    private boolean affords(int walked) {
        steps += STEPS_PER_CALL;
        boolean affordable = steps > 0 || walked == 0;
        steps -= affordable ? walked : 0;
        return affordable;
    }

    @Override
    public List<JavaVariant> variants() {
        return variants;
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
                        TableOperation.INSERTION_ORDER,
                        TableOperation.SELF_OPERANDS,
                        TableOperation.READ_IN_WALK,
                        TableOperation.WALK_IN_PARALLEL,
                        TableOperation.THROW_IN_CALLBACK)
                .collect(toMap(Flag::wireName, flag -> classes.stream().allMatch(traits -> traits.has(flag))));
    }

    @Override
    public boolean threadSafe() {
        return classes.stream().allMatch(traits -> traits.has(TableOperation.PARALLEL));
    }

    @Override
    public boolean storedKeys() {
        return false;
    }

    @Override
    public MapTable initNumtable(OptionalInt size) {
        return init(TableOperation.INIT_NUMTABLE, size, MapMaker.NATURAL);
    }

    @Override
    public MapTable initStrtable(OptionalInt size) {
        return init(TableOperation.INIT_STRTABLE, size, MapMaker.NATURAL);
    }

    @Override
    public MapTable initTable(OptionalInt size, HashType type) {
        return init(TableOperation.INIT_TABLE, size, type);
    }

    private MapTable init(TableOperation init, OptionalInt size, HashType type) {
        MapTraits traits =
                classes.stream().filter(each -> each.has(init)).findFirst().orElseThrow();
        OptionalInt hint = traits.has(TableOperation.SIZE_HINTS) ? size : OptionalInt.empty();
        return new MapTable(traits.maker.make(hint, type), traits, init, type, this);
    }

    @Override
    @SuppressWarnings("unchecked")
    public MapTable copy(MapTable table) {
        if (table.traits().copier.isPresent()) {
            return table.with(table.traits().copier.get().apply(table.map()));
        } else if (table.traits().cloner.isPresent()) {
            return table.with((Map<Object, Object>)
                    requireNonNull(call(table.traits().cloner.get(), table)));
        }
        return table.copiedByPutAll();
    }

    @Override
    public boolean insert(MapTable table, Object key, Object value) {
        return table.map().put(kept(table.key(key)), kept(table.value(value))) != null;
    }

    @Override
    public boolean update(MapTable table, Object key, BiFunction<Object, @Nullable Object, @Nullable Object> function) {
        boolean[] found = {false};
        table.map().compute(kept(table.key(key)), (any, old) -> {
            found[0] = old != null;
            Object value = function.apply(key, table.plainValue(old));
            return value == null ? null : kept(table.value(value));
        });
        return found[0];
    }

    @Override
    public long addTo(MapTable table, Object key, long amount) {
        Function<@Nullable Object, Long> number = held -> (Long) requireNonNull(table.plainValue(held), "a null value");
        return number.apply(table.map()
                .merge(
                        kept(table.key(key)),
                        kept(table.value(amount)),
                        (old, added) -> kept(table.value(number.apply(old) + number.apply(added)))));
    }

    @Override
    public @Nullable Object exchange(MapTable table, Object key, Object value, boolean onlyIfPresent) {
        Object held = kept(table.key(key));
        Object stored = kept(table.value(value));
        return table.plainValue(
                onlyIfPresent ? table.map().replace(held, stored) : table.map().put(held, stored));
    }

    @Override
    public Object getOrInsert(MapTable table, Object key, Object value, int way) {
        Object held = kept(table.key(key));
        Object stored = kept(table.value(value));
        Object now = way % 2 == 0
                ? Objects.requireNonNullElse(table.map().putIfAbsent(held, stored), stored)
                : table.map().computeIfAbsent(held, any -> stored);
        return requireNonNull(table.plainValue(now), "a null value");
    }

    @Override
    public boolean replaceIf(MapTable table, Object key, Object expected, @Nullable Object value) {
        return value == null
                ? table.map().remove(table.key(key), table.value(expected))
                : table.map().replace(kept(table.key(key)), table.value(expected), kept(table.value(value)));
    }

    @Override
    public @Nullable Object lookup(MapTable table, Object key) {
        return table.plainValue(table.map().get(table.key(key)));
    }

    @Override
    public boolean isMember(MapTable table, Object key) {
        return table.map().containsKey(table.key(key));
    }

    @Override
    public boolean hasKey(MapTable table, Object key) {
        return table.map().keySet().contains(table.key(key));
    }

    @Override
    public boolean hasValue(MapTable table, Object value) {
        return table.map().containsValue(table.value(value));
    }

    @Override
    public long numEntries(MapTable table) {
        return table.map().size();
    }

    @Override
    public Tables.@Nullable Entry delete(MapTable table, Object key) {
        Object value = table.plainValue(table.map().remove(table.key(key)));
        return value == null ? null : new Tables.Entry(key, value);
    }

    @Override
    public boolean discard(MapTable table, Object key) {
        return table.map().keySet().remove(table.key(key));
    }

    @Override
    public boolean discardFirst(MapTable table) {
        Iterator<Object> keys = table.map().keySet().iterator();
        boolean found = keys.hasNext();
        if (found) {
            MapTraits.removeNext(keys);
        }
        return found;
    }

    @Override
    public Tables.@Nullable Entry shift(MapTable table) {
        return poll(
                table, "pollFirstEntry", NavigableMap::pollFirstEntry, table.traits().removeFirst, SortedMap::firstKey);
    }

    @Override
    public Tables.@Nullable Entry pop(MapTable table) {
        return poll(table, "pollLastEntry", NavigableMap::pollLastEntry, table.traits().removeLast, SortedMap::lastKey);
    }

    private static Tables.@Nullable Entry poll(
            MapTable table,
            String name,
            Function<NavigableMap<Object, Object>, Map.Entry<Object, Object>> poll,
            Optional<Method> remove,
            Function<SortedMap<Object, Object>, Object> end) {
        if (remove.isPresent()) {
            return table.map().isEmpty()
                    ? null
                    : table.plain(end.apply((SortedMap<Object, Object>) table.map()), call(remove.get(), table));
        }
        Map.Entry<?, ?> entry = table.map() instanceof NavigableMap<Object, Object> map
                ? poll.apply(map)
                : Sequenced.entry(table, name);
        return entry == null ? null : table.plain(entry);
    }

    @Override
    public void clear(MapTable table) {
        table.map().clear();
    }

    @Override
    public void foreach(MapTable table, Visitor visitor) {
        visit(table.map().entrySet().iterator(), table::plain, visitor);
    }

    static <E> void visit(Iterator<E> iterator, Function<E, Tables.Entry> read, Visitor visitor) {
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
    public void foreachWithReplace(MapTable table, BiFunction<Object, Object, @Nullable Object> function) {
        table.map().replaceAll((key, old) -> {
            Tables.Entry entry = table.plain(key, old);
            Object value = function.apply(entry.key(), entry.value());
            return value == null ? old : kept(table.value(value));
        });
    }

    @Override
    public List<?> keys(MapTable table, int way, int limit) {
        return list(View.KEYS, table, way).limit(limit).toList();
    }

    @Override
    public List<?> values(MapTable table, int way, int limit) {
        return list(View.VALUES, table, way).limit(limit).toList();
    }

    /** A map may hand out one entry object again and again, so none is put in an array. */
    @Override
    public List<Tables.Entry> entries(MapTable table, int way) {
        if (way % WAYS.size() < WAYS.size() - 1) {
            return list(View.ENTRIES, table, way).map(Tables.Entry.class::cast).toList();
        }
        Visits<Tables.Entry> entries = table.visits();
        table.map().forEach((key, value) -> entries.add(table.plain(key, value)));
        return entries.list();
    }

    private static Stream<?> list(View view, MapTable table, int way) {
        return view.list(table, view.of(table.map()), WAYS.get(way % WAYS.size())).stream();
    }

    static void iterate(Collection<Object> items, Consumer<Object> action) {
        for (Object item : items) {
            action.accept(item);
        }
    }

    /** Returns the view as it was first handed out here, which must show every change since. */
    Collection<Object> firstView(MapTable table, View view) {
        return firstViews
                .computeIfAbsent(table.map(), any -> new EnumMap<>(View.class))
                .computeIfAbsent(view, any -> view.of(table.map()));
    }

    Object kept(Object stored) {
        Thread thread = Thread.currentThread();
        (maker.equals(thread) ? reachable : reachableByThread.computeIfAbsent(thread, first -> new ArrayList<>()))
                .add(stored);
        return stored;
    }

    /** Returns a number of entries that no table of this case exceeds. */
    int stored() {
        return reachable.size()
                + reachableByThread.values().stream().mapToInt(List::size).sum();
    }

    private static @Nullable Object call(Method method, MapTable table) {
        return MapMaker.Reflection.result(() -> method.invoke(table.map()));
    }
}

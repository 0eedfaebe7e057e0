package org.namecheck.internal.adapters.map;

import static org.namecheck.internal.spec.table.TableOperation.ADD_TO;
import static org.namecheck.internal.spec.table.TableOperation.CLEAR;
import static org.namecheck.internal.spec.table.TableOperation.COPY;
import static org.namecheck.internal.spec.table.TableOperation.DELETE;
import static org.namecheck.internal.spec.table.TableOperation.DELETE_IN_WALK;
import static org.namecheck.internal.spec.table.TableOperation.DISCARD;
import static org.namecheck.internal.spec.table.TableOperation.DISCARD_FIRST;
import static org.namecheck.internal.spec.table.TableOperation.EMPTY_KEYS;
import static org.namecheck.internal.spec.table.TableOperation.EXCHANGE;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH_WITH_REPLACE;
import static org.namecheck.internal.spec.table.TableOperation.GET_OR_INSERT;
import static org.namecheck.internal.spec.table.TableOperation.HAS_VALUE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_NUMTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_TABLE;
import static org.namecheck.internal.spec.table.TableOperation.INSERTION_ORDER;
import static org.namecheck.internal.spec.table.TableOperation.KEEPS_FIRST_KEY;
import static org.namecheck.internal.spec.table.TableOperation.PARALLEL;
import static org.namecheck.internal.spec.table.TableOperation.POP;
import static org.namecheck.internal.spec.table.TableOperation.RACE;
import static org.namecheck.internal.spec.table.TableOperation.REPLACE_IF;
import static org.namecheck.internal.spec.table.TableOperation.SHIFT;
import static org.namecheck.internal.spec.table.TableOperation.SIGNED_KEYS;
import static org.namecheck.internal.spec.table.TableOperation.SIZE_HINTS;
import static org.namecheck.internal.spec.table.TableOperation.UPDATE;
import static org.namecheck.internal.spec.table.TableOperation.WALK_IN_PARALLEL;
import static org.namecheck.internal.spec.table.TableOperation.WIDE_INTEGERS;
import static org.namecheck.internal.spec.table.TableOperation.ZERO_VALUES;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.Unavailable;

/**
 * What maps of one class can do, found by trying small ones. An operation or a kind of key is lacking only if it is
 * refused with an exception that {@link Map} names for that. Any other failure is left for a rule to find.
 */
@SuppressWarnings("ReturnValueIgnored") // Only what a call throws is of interest.
final class MapTraits {
    /** A value that no case stores, and that is not the usual one to mean "absent". */
    static final long MARKER = -7;

    /** A key that the table of a trial lacks. It has 1, 2 and 3. */
    static final long ABSENT = 9;

    final MapMaker maker;
    final Class<?> type;
    final Boxing keys;
    final Boxing values;
    final Optional<UnaryOperator<Map<Object, Object>>> copier;
    final Optional<Method> cloner;
    final Optional<Method> removeFirst;
    final Optional<Method> removeLast;
    final boolean takesNullKeys;
    final boolean takesNullValues;
    final boolean reusesEntries;
    final boolean spoilsEntries;
    final boolean failsFast;
    final boolean isSorted;
    final boolean isSequenced;
    final List<String> uncalled;

    /** Those that the map does not refuse, by their full names. */
    final Map<String, MapVariant> variants = new LinkedHashMap<>();

    private final Probe probe = new Probe();
    private final Set<Capability> lacking = new HashSet<>();

    MapTraits(MapMaker maker) {
        this(maker, Optional.empty());
    }

    /** @param copier the user's own way to copy a map */
    MapTraits(MapMaker maker, Optional<UnaryOperator<Map<Object, Object>>> copier) {
        this.copier = copier;
        this.maker = maker;
        type = empty().getClass();
        List<Boxing> boxings = boxings();
        keys = boxings.get(0);
        values = boxings.get(1);
        Object key = keys.box(1L);
        Object value = values.box(1L);
        requireUsable(key, value);
        if (probe.of(this::walksWithoutEnd).passed()) {
            probe.stop();
        }
        cloner = method("clone").filter(clone -> supports(map -> MapMaker.Reflection.result(() -> clone.invoke(map))));
        removeFirst = method("removeFirst(Int|Long|Double)?").filter(any -> empty() instanceof SortedMap);
        removeLast = method("removeLast(Int|Long|Double)?").filter(any -> empty() instanceof SortedMap);
        takesNullKeys = passes(table -> holdsAfterPut(table.map(), null, value));
        // ConcurrentMap's methods take a key whose value is null for present, where Map's take it for absent.
        takesNullValues =
                !ConcurrentMap.class.isAssignableFrom(type) && passes(table -> holdsAfterPut(table.map(), key, null));
        reusesEntries = passes(MapTraits::reusesEntries);
        spoilsEntries = !passes(MapTraits::entriesOutliveRemoval);
        // fastutil's linked maps are a SortedMap in name only, and refuse its views.
        isSorted = SortedMap.class.isAssignableFrom(type)
                && supports(map -> ((SortedMap<Object, Object>) map).tailMap(key));
        isSequenced = Sequenced.isImplementedBy(type) && (isSorted || !SortedMap.class.isAssignableFrom(type));
        failsFast = Stream.of(View.values())
                .allMatch(view -> failsFast(view, map -> map.put(keys.box(ABSENT), value))
                        && failsFast(view, map -> map.remove(key))
                        && failsFast(view, Map::clear));
        findOperations(key, value);
        findPolicies(value);
        findSharing(key, value);
        BulkMaps.findOperations(this);
        OwnVariants own = new OwnVariants(this);
        uncalled = own.uncalled();
        findVariants(own.variants());
        hasIf(!has(INIT_TABLE) || probe.of(new EqualKeys(this)::keepsFirst).passed(), KEEPS_FIRST_KEY);
    }

    private void findOperations(Object key, Object value) {
        hasIf(takes("a", "b", value), INIT_STRTABLE);
        TypedKey[] typed = {new TypedKey(1L, MapMaker.NATURAL), new TypedKey(2L, MapMaker.NATURAL)};
        hasIf(maker.takesStrategy() ? keys != Boxing.STRING : takes(typed[0], typed[1], value), INIT_TABLE);
        hasIf(copier.isPresent() || cloner.isPresent() || supports(map -> empty().putAll(map)), COPY);
        hasIf(supports(map -> map.remove(key)), DELETE, UPDATE);
        hasIf(supports(map -> map.compute(key, (any, old) -> value)), UPDATE);
        hasIf(supports(map -> map.merge(key, value, (old, any) -> value)), ADD_TO);
        hasIf(supports(map -> map.containsValue(value)), HAS_VALUE);
        hasIf(supports(map -> map.keySet().remove(key)), DISCARD);
        hasIf(supports(Map::clear), CLEAR);
        hasIf(supports(map -> map.replaceAll((any, old) -> value)), FOREACH_WITH_REPLACE);
        hasIf(supports(map -> removeNext(map.entrySet().iterator())), DELETE_IN_WALK);
        hasIf(supports(map -> removeNext(map.keySet().iterator())), DISCARD_FIRST);
        boolean polls = isSequenced || NavigableMap.class.isAssignableFrom(type);
        hasIf((polls || removeFirst.isPresent()) && supports(map -> alone().shift(tableOf(map))), SHIFT);
        hasIf((polls || removeLast.isPresent()) && supports(map -> alone().pop(tableOf(map))), POP);
    }

    /** What {@link Map} does not promise is claimed only if it is seen to be so. */
    private void findPolicies(Object value) {
        long wide = 1L << 40;
        hasIf(
                keys != Boxing.INTEGER
                        && values != Boxing.INTEGER
                        && takes(keys.box(wide), keys.box(1L), values.box(wide)),
                WIDE_INTEGERS);
        hasIf(takes(keys.box(0L), keys.box(-2L), value), SIGNED_KEYS);
        hasIf(!has(INIT_STRTABLE) || takes("", "a", value), EMPTY_KEYS);
        hasIf(probe.of(this::storesZero).passed(), ZERO_VALUES);
        hasIf(isNamedAsOrdered() && probe.of(this::keepsInsertionOrder).passed(), INSERTION_ORDER);
        hasIf(!isBounded(), SIZE_HINTS);
    }

    /** The JDK's synchronized maps promise as much as a {@link ConcurrentMap} does, except for a walk. */
    @SuppressWarnings("JdkObsolete")
    private void findSharing(Object key, Object value) {
        boolean concurrent = ConcurrentMap.class.isAssignableFrom(type);
        Class<?> wrapper = Collections.synchronizedMap(Map.of()).getClass();
        boolean shared = concurrent || Hashtable.class.isAssignableFrom(type) || wrapper.isAssignableFrom(type);
        hasIf(shared, PARALLEL, RACE);
        hasIf(concurrent && !failsFast, WALK_IN_PARALLEL);
        hasIf(shared && supports(map -> map.replace(key, value)), EXCHANGE);
        hasIf(
                shared
                        && supports(map -> map.putIfAbsent(key, value))
                        && supports(map -> map.computeIfAbsent(keys.box(ABSENT), any -> value)),
                GET_OR_INSERT);
        hasIf(
                shared && supports(map -> map.replace(key, value, value)) && supports(map -> map.remove(key, value)),
                REPLACE_IF);
    }

    private void findVariants(List<MapVariant> own) {
        boolean takesMarker = takes(keys.box(1L), keys.box(2L), values.box(MARKER));
        Stream.of(
                        MethodVariants.of(this),
                        ViewVariants.of(this),
                        OrderVariants.of(this),
                        BulkMaps.variantsOf(this),
                        own)
                .flatMap(List::stream)
                .filter(variant -> has(variant.operation()))
                .filter(variant -> isOffered(variant, takesMarker))
                .forEach(variant -> variants.put(variant.fullName(), variant));
    }

    /** One that hangs is offered, so that a rule shows the hang. */
    private boolean isOffered(MapVariant variant, boolean takesMarker) {
        for (long key : List.of(2L, ABSENT)) {
            Probe.Result trial = probe.running(() -> tryOut(variant, key));
            if (trial.hung()) {
                return true;
            }
            if (!trial.made() || trial.wasUnsupported() || (!takesMarker && trial.wasIneligible())) {
                return false;
            }
        }
        return true;
    }

    private void tryOut(MapVariant variant, long key) {
        MapTable table = smallTable();
        Tables.Visitor visitor = (any, value) -> has(DELETE_IN_WALK) ? Tables.Next.DELETE : Tables.Next.CONTINUE;
        BiFunction<Object, Object, Object> replacement = (any, value) -> key;
        Object[] arguments = switch (variant.operation().wireName()) {
            case "foreach" -> new Object[] {table, visitor};
            case "foreach_with_replace" -> new Object[] {table, replacement};
            case "delete_all" -> new Object[] {table, List.of(key)};
            case "keys", "values", "tidy" -> new Object[] {table, 1, 1};
            default -> new Object[] {table, key, key};
        };
        variant.body().apply(table, arguments);
    }

    /** Returns whether the trial is true of a small table. */
    boolean passes(Predicate<MapTable> trial) {
        return probe.of(() -> trial.test(smallTable())).passed();
    }

    /** Returns the state of a case in which every table is of this class. */
    MapTables alone() {
        return new MapTables(List.of(this), List.of());
    }

    private MapTable tableOf(Map<Object, Object> map) {
        return new MapTable(map, this, INIT_NUMTABLE, MapMaker.NATURAL, alone());
    }

    private MapTable smallTable() {
        MapTable table = tableOf(empty());
        LongStream.rangeClosed(1, 3).forEach(number -> table.owner().insert(table, number, number));
        return table;
    }

    private boolean failsFast(View view, Consumer<Map<Object, Object>> change) {
        Probe.Result result = probe.running(() -> {
            Map<Object, Object> map = smallTable().map();
            Iterator<Object> walk = view.of(map).iterator();
            change.accept(map);
            walk.next();
        });
        return result.thrown() instanceof ConcurrentModificationException;
    }

    /** Guava's testers collect a map's entries, and would not end where a trial has not. */
    boolean suitsGuava() {
        return !reusesEntries && probe.of(() -> true).made();
    }

    private static boolean holdsAfterPut(Map<Object, Object> map, @Nullable Object key, @Nullable Object value) {
        map.put(key, value);
        return map.containsKey(key) && Objects.equals(map.get(key), value);
    }

    private static boolean entriesOutliveRemoval(MapTable table) {
        List<Map.Entry<Object, Object>> removed = new ArrayList<>();
        List<Tables.Entry> before = new ArrayList<>();
        Iterator<Map.Entry<Object, Object>> entries = table.map().entrySet().iterator();
        for (int left = table.map().size(); left > 0; left--) {
            removed.add(entries.next());
            before.add(table.plain(removed.get(removed.size() - 1)));
            entries.remove();
        }
        return removed.stream().map(table::plain).toList().equals(before);
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean reusesEntries(MapTable table) {
        Iterator<?> entries = table.map().entrySet().iterator();
        Object first = entries.next();
        return first == entries.next();
    }

    boolean has(Capability capability) {
        return !lacking.contains(capability);
    }

    static void removeNext(Iterator<?> iterator) {
        iterator.next();
        iterator.remove();
    }

    void hasIf(boolean condition, Capability... capabilities) {
        if (!condition) {
            lacking.addAll(List.of(capabilities));
        }
    }

    private Map<Object, Object> empty() {
        return maker.make(OptionalInt.empty(), MapMaker.NATURAL);
    }

    private Optional<Method> method(String name) {
        return Stream.of(type.getMethods())
                .filter(method ->
                        method.getParameterCount() == 0 && method.getName().matches(name))
                .filter(Method::trySetAccessible)
                .findFirst();
    }

    /** Returns the first classes of key and of value that the map takes. */
    private List<Boxing> boxings() {
        for (Boxing key : Boxing.values()) {
            for (Boxing value : Boxing.values()) {
                if (takes(key.box(1L), key.box(2L), value.box(1L))) {
                    return List.of(key, value);
                }
            }
        }
        throw new Unavailable(type.getName() + " must take keys and values that are Long, Integer, Double or String");
    }

    private void requireUsable(Object key, Object value) {
        Probe.Result first = probe.of(() -> {
            Map<Object, Object> map = empty();
            map.put(key, value);
            return map.containsKey(key);
        });
        if (first.wasUnsupported()) {
            throw new Unavailable(type.getName() + " does not support put");
        }
        if (maker.isForInsiders() && !first.passed()) {
            throw new Unavailable(
                    type.getName() + " is not meant to be built directly: its constructor is for a subclass,"
                            + " a factory or deserialization, and makes a map that cannot store an entry"
                            + (first.thrown() == null
                                    ? ""
                                    : " (" + first.thrown().getClass().getSimpleName() + ")")
                            + "." + MapMaker.OTHER_WAYS);
        }
    }

    private boolean takes(Object key, Object other, Object value) {
        Probe.Result result = probe.running(() -> {
            Map<Object, Object> map = empty();
            map.put(key, value);
            map.put(other, value);
            map.containsKey(key);
            map.remove(key);
        });
        return result.made() && !result.wasIneligible();
    }

    /** An operation that could no longer be tried counts as supported, since it may be the very one that hangs. */
    boolean supports(Consumer<Map<Object, Object>> operation) {
        return !probe.running(() -> operation.accept(filled(OptionalInt.empty(), 1)))
                .wasUnsupported();
    }

    private Map<Object, Object> filled(OptionalInt size, long entries) {
        Map<Object, Object> map = maker.make(size, MapMaker.NATURAL);
        LongStream.rangeClosed(1, entries).forEach(number -> map.put(keys.box(number), values.box(number)));
        return map;
    }

    /** Methods that a map inherits may walk it, and would not return. */
    private boolean walksWithoutEnd() {
        Map<Object, Object> map = filled(OptionalInt.empty(), 1);
        return Stream.of(map.entrySet(), map.keySet(), map.values()).anyMatch(view -> {
            Iterator<?> walk = view.iterator();
            for (int visits = 0; visits < 100 && walk.hasNext(); visits++) {
                walk.next();
            }
            return walk.hasNext();
        });
    }

    /**
     * Returns whether every size that is tried keeps a map from holding what one without a size holds. A size that fails
     * where others work is a bug, which a rule will find.
     */
    private boolean isBounded() {
        long entries = 300;
        Function<OptionalInt, Probe.Result> filling =
                size -> probe.of(() -> filled(size, entries).size() == entries);
        return IntStream.of(5, 16, 50)
                        .mapToObj(OptionalInt::of)
                        .map(filling)
                        .allMatch(sized -> sized.made() && !sized.passed())
                && filling.apply(OptionalInt.empty()).passed();
    }

    /** A primitive map may keep 0 to mean "absent". */
    private boolean storesZero() {
        Map<Object, Object> map = empty();
        Object key = keys.box(1L);
        map.put(key, values.box(0L));
        return map.get(key) != null && map.put(key, values.box(1L)) != null;
    }

    /** Small array maps keep the order too, but do not promise to. */
    private boolean isNamedAsOrdered() {
        return Stream.<Class<?>>iterate(type, each -> each != null, Class::getSuperclass)
                .anyMatch(each -> each.getSimpleName().matches(".*(Linked|Ordered).*"));
    }

    /** A linked map may instead be in the order of access. */
    private boolean keepsInsertionOrder() {
        List<Object> scrambled =
                Stream.of(5L, 70L, 3L, 41L, 9L, 1L, 26L, 18L).map(keys::box).toList();
        Map<Object, Object> map = empty();
        scrambled.forEach(key -> map.put(key, values.box(1L)));
        map.put(scrambled.get(2), values.box(2L));
        boolean found = map.get(scrambled.get(0)) != null;
        Iterator<Object> walk = map.keySet().iterator();
        return found && scrambled.stream().allMatch(key -> key.equals(walk.next()));
    }
}

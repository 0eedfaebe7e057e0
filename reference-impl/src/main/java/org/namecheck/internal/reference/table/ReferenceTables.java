package org.namecheck.internal.reference.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.ExtendedTables;
import org.namecheck.api.Profile;
import org.namecheck.api.Tables;

/** The {@code table} component over either layout. What {@link StTable} lacks is composed from what it has. */
public class ReferenceTables implements ExtendedTables<StTable> {
    /** Makes an empty table from a hash type and a size hint. */
    @FunctionalInterface
    public interface Layout {
        StTable make(HashType type, int size);
    }

    private final Profile profile;
    private final Layout layout;

    public ReferenceTables(Profile profile, Layout layout) {
        this.profile = profile;
        this.layout = layout;
    }

    public static ReferenceTables classic() {
        return new LockedTables(Profile.CLASSIC, ChainedTable::new);
    }

    public static ReferenceTables modern() {
        return new LockedTables(Profile.MODERN, OrderedTable::new);
    }

    @Override
    public Set<Profile> profiles() {
        return Set.of(profile);
    }

    @Override
    public Map<String, Boolean> offerFlags() {
        boolean modern = profile == Profile.MODERN;
        return Map.of("zero_values", true, "insertion_order", modern, "insert_in_walk", modern);
    }

    @Override
    public boolean compareMayInsert() {
        return profile == Profile.MODERN;
    }

    @Override
    public StTable initNumtable(OptionalInt size) {
        return initTable(size, KeyType.NUMBER);
    }

    @Override
    public StTable initStrtable(OptionalInt size) {
        return initTable(size, KeyType.STRING);
    }

    @Override
    public StTable initTable(OptionalInt size, HashType type) {
        return layout.make(type, size.orElse(0));
    }

    @Override
    public boolean insert(StTable table, Object key, Object value) {
        return table.insert(key, value);
    }

    @Override
    public void addDirect(StTable table, Object key, Object value) {
        table.addDirect(key, value);
    }

    @Override
    public @Nullable Object lookup(StTable table, Object key) {
        return table.lookup(key);
    }

    @Override
    public boolean isMember(StTable table, Object key) {
        return table.lookup(key) != null;
    }

    @Override
    public Tables.@Nullable Entry delete(StTable table, Object key) {
        return table.delete(key);
    }

    @Override
    public Tables.@Nullable Entry deleteSafe(StTable table, Object key, Object never) {
        return table.deleteSafe(key, never);
    }

    @Override
    public void cleanupSafe(StTable table, Object never) {
        table.cleanupSafe(never);
    }

    @Override
    public void foreach(StTable table, Visitor visitor) {
        table.foreach(visitor);
    }

    @Override
    public StTable copy(StTable table) {
        return table.copy();
    }

    /** The garbage collector does the work. */
    @Override
    public void free(StTable table) {}

    @Override
    public long numEntries(StTable table) {
        return table.numEntries();
    }

    @Override
    public long numBins(StTable table) {
        return table.numBins();
    }

    @Override
    public StTable initStrcasetable(OptionalInt size) {
        return initTable(size, KeyType.CASELESS);
    }

    @Override
    public @Nullable Object getKey(StTable table, Object key) {
        return table.getKey(key);
    }

    @Override
    public boolean hasKey(StTable table, Object key) {
        return table.getKey(key) != null;
    }

    @Override
    public boolean hasValue(StTable table, Object value) {
        return walked(table, Integer.MAX_VALUE).anyMatch(entry -> entry.value().equals(value));
    }

    @Override
    public boolean insert2(StTable table, Object key, Object value, UnaryOperator<Object> toStore) {
        return table.insert(table.lookup(key) == null ? toStore.apply(key) : key, value);
    }

    @Override
    public boolean update(StTable table, Object key, BiFunction<Object, @Nullable Object, @Nullable Object> function) {
        Object value = function.apply(Objects.requireNonNullElse(table.getKey(key), key), table.lookup(key));
        return value == null ? table.delete(key) != null : table.insert(key, value);
    }

    @Override
    public long addTo(StTable table, Object key, long amount) {
        long sum = amount + (table.lookup(key) instanceof Long old ? old : 0);
        table.insert(key, sum);
        return sum;
    }

    @Override
    public boolean discard(StTable table, Object key) {
        return table.delete(key) != null;
    }

    @Override
    public Tables.@Nullable Entry shift(StTable table) {
        return walked(table, 1)
                .findFirst()
                .map(first -> table.delete(first.key()))
                .orElse(null);
    }

    @Override
    public boolean discardFirst(StTable table) {
        return shift(table) != null;
    }

    @Override
    public Tables.@Nullable Entry pop(StTable table) {
        return walked(table, Integer.MAX_VALUE)
                .reduce((earlier, later) -> later)
                .map(last -> table.delete(last.key()))
                .orElse(null);
    }

    @Override
    public void clear(StTable table) {
        table.clear();
    }

    @Override
    public List<?> keys(StTable table, int way, int limit) {
        return walked(table, limit).map(Entry::key).toList();
    }

    @Override
    public List<?> values(StTable table, int way, int limit) {
        return walked(table, limit).map(Entry::value).toList();
    }

    @Override
    public List<Entry> entries(StTable table, int way) {
        return walked(table, Integer.MAX_VALUE).toList();
    }

    @Override
    public boolean foreachCheck(StTable table, Visitor visitor) {
        return table.foreachCheck(visitor);
    }

    @Override
    public void foreachWithReplace(StTable table, BiFunction<Object, Object, @Nullable Object> function) {
        table.foreach((key, value) -> {
            Object replacement = function.apply(key, value);
            if (replacement != null) {
                table.insert(key, replacement);
            }
            return Next.CONTINUE;
        });
    }

    private static Stream<Entry> walked(StTable table, int limit) {
        List<Entry> entries = new ArrayList<>();
        table.foreach((key, value) ->
                entries.size() < limit && entries.add(new Entry(key, value)) ? Next.CONTINUE : Next.STOP);
        return entries.stream();
    }
}

package org.namecheck.internal.adapters;

import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables;

/**
 * The {@code table} component over a {@link Map} class with the usual constructors and a public {@code clone}. It offers
 * only the operations that a map has. The classes are reached by reflection, so that the build needs none of them.
 */
final class MapTables implements Tables<MapTables.Table> {
    /** A map, and the hash type of its keys unless they are plain numbers or strings. */
    record Table(Map<Object, Object> map, @Nullable HashType type) {
        Object wrap(Object key) {
            return type == null ? key : new Key(key, type);
        }
    }

    private record Key(Object key, HashType type) {
        @Override
        public int hashCode() {
            return type.hash(key);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key that && type.equal(key, that.key);
        }
    }

    private interface Reflection {
        Object call() throws ReflectiveOperationException;
    }

    private final Class<?> numberMap;
    private final Class<?> objectMap;

    MapTables(Class<?> numberMap, Class<?> objectMap) {
        this.numberMap = numberMap;
        this.objectMap = objectMap;
    }

    @Override
    public boolean storedKeys() {
        return false;
    }

    @Override
    public Table initNumtable(OptionalInt size) {
        return new Table(construct(numberMap, size), null);
    }

    @Override
    public Table initStrtable(OptionalInt size) {
        return new Table(construct(objectMap, size), null);
    }

    @Override
    public Table initTable(OptionalInt size, HashType type) {
        return new Table(construct(objectMap, size), type);
    }

    @Override
    public boolean insert(Table table, Object key, Object value) {
        return table.map.put(table.wrap(key), value) != null;
    }

    @Override
    public @Nullable Object lookup(Table table, Object key) {
        return table.map.get(table.wrap(key));
    }

    @Override
    public boolean isMember(Table table, Object key) {
        return table.map.containsKey(table.wrap(key));
    }

    @Override
    public Tables.@Nullable Entry delete(Table table, Object key) {
        Object value = table.map.remove(table.wrap(key));
        return value == null ? null : new Tables.Entry(key, value);
    }

    @Override
    public void foreach(Table table, Visitor visitor) {
        Iterator<Map.Entry<Object, Object>> entries = table.map.entrySet().iterator();
        Next next = Next.CONTINUE;
        while (next != Next.STOP && entries.hasNext()) {
            Map.Entry<Object, Object> entry = entries.next();
            next = visitor.visit(entry.getKey() instanceof Key key ? key.key : entry.getKey(), entry.getValue());
            if (next == Next.DELETE) {
                entries.remove();
            }
        }
    }

    @Override
    public Table copy(Table table) {
        return new Table(map(() -> table.map.getClass().getMethod("clone").invoke(table.map)), table.type);
    }

    @Override
    public long numEntries(Table table) {
        return table.map.size();
    }

    private static Map<Object, Object> construct(Class<?> type, OptionalInt size) {
        return map(() -> size.isEmpty()
                ? type.getConstructor().newInstance()
                : type.getConstructor(int.class).newInstance(size.getAsInt()));
    }

    @SuppressWarnings("unchecked")
    private static Map<Object, Object> map(Reflection reflection) {
        try {
            return (Map<Object, Object>) reflection.call();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(Objects.requireNonNullElse(e.getCause(), e));
        }
    }
}

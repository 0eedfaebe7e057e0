package org.namecheck.internal.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables;
import org.namecheck.internal.spec.Offer;

/** A table as a {@link Map}, with each method on the nearest table operation, so that Guava's suite can reach a fault. */
final class TableMap<T> extends AbstractMap<Object, Object> {
    /** The operations that a map has a use for. */
    static final Offer OPERATIONS = new Offer(
            List.of(
                    "init_numtable",
                    "init_strtable",
                    "insert",
                    "lookup",
                    "is_member",
                    "delete",
                    "foreach",
                    "num_entries"),
            List.of(),
            Map.of());

    private final Tables<T> tables;
    private final Class<?> keyType;
    private final T table;

    TableMap(Tables<T> tables, Class<?> keyType) {
        this.tables = tables;
        this.keyType = keyType;
        this.table = keyType == Long.class
                ? tables.initNumtable(OptionalInt.empty())
                : tables.initStrtable(OptionalInt.empty());
    }

    @Override
    public @Nullable Object put(Object key, Object value) {
        Object old = tables.lookup(table, requireNonNull(key));
        return tables.insert(table, key, requireNonNull(value)) ? old : null;
    }

    @Override
    public @Nullable Object get(Object key) {
        return keyType.isInstance(key) ? tables.lookup(table, key) : null;
    }

    @Override
    public boolean containsKey(Object key) {
        return keyType.isInstance(key) && tables.isMember(table, key);
    }

    @Override
    public @Nullable Object remove(Object key) {
        Tables.Entry removed = keyType.isInstance(key) ? tables.delete(table, key) : null;
        return removed == null ? null : removed.value();
    }

    @Override
    public boolean containsValue(Object sought) {
        boolean[] last = {false};
        tables.foreach(table, (key, value) -> {
            last[0] = value.equals(sought);
            return last[0] ? Tables.Next.STOP : Tables.Next.CONTINUE;
        });
        return last[0];
    }

    @Override
    public void clear() {
        tables.foreach(table, (key, value) -> Tables.Next.DELETE);
    }

    @Override
    public Set<Map.Entry<Object, Object>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return (int) tables.numEntries(table);
            }

            @Override
            public Iterator<Map.Entry<Object, Object>> iterator() {
                return new Walk();
            }
        };
    }

    /** Goes over the entries as they were when it was made. */
    private final class Walk implements Iterator<Map.Entry<Object, Object>> {
        private final Deque<Map.Entry<Object, Object>> ahead = new ArrayDeque<>();
        private @Nullable Object current;

        Walk() {
            tables.foreach(table, (key, value) -> {
                ahead.add(new SimpleEntry<>(key, value) {
                    @Override
                    public Object setValue(Object changed) {
                        put(key, changed);
                        return super.setValue(changed);
                    }
                });
                return Tables.Next.CONTINUE;
            });
        }

        @Override
        public boolean hasNext() {
            return !ahead.isEmpty();
        }

        @Override
        public Map.Entry<Object, Object> next() {
            Map.Entry<Object, Object> entry = ahead.remove();
            current = entry.getKey();
            return entry;
        }

        @Override
        public void remove() {
            if (current == null) {
                throw new IllegalStateException();
            }
            tables.delete(table, current);
            current = null;
        }
    }
}

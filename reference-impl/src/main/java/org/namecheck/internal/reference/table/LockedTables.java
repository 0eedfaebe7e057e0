package org.namecheck.internal.reference.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.AtomicTables;
import org.namecheck.api.Profile;
import org.namecheck.api.Tables;

/** Tables that threads can share. Ruby's have no lock of their own, and rely on the interpreter's. */
public class LockedTables extends ReferenceBulkTables implements AtomicTables<StTable> {
    public LockedTables(Profile profile, Layout layout) {
        super(profile, layout);
    }

    @Override
    public boolean threadSafe() {
        return true;
    }

    @Override
    public Map<String, Boolean> offerFlags() {
        Map<String, Boolean> flags = new HashMap<>(super.offerFlags());
        flags.put("walk_in_parallel", true);
        return flags;
    }

    protected <R extends @Nullable Object> R locked(StTable table, Supplier<R> action) {
        synchronized (table) {
            return action.get();
        }
    }

    @Override
    public @Nullable Object exchange(StTable table, Object key, Object value, boolean onlyIfPresent) {
        return this.<@Nullable Object>locked(table, () -> {
            Object old = table.lookup(key);
            if (old != null || !onlyIfPresent) {
                table.insert(key, value);
            }
            return old;
        });
    }

    @Override
    public Object getOrInsert(StTable table, Object key, Object value, int way) {
        return locked(table, () -> {
            Object old = table.lookup(key);
            if (old == null) {
                table.addDirect(key, value);
            }
            return old == null ? value : old;
        });
    }

    @Override
    public boolean replaceIf(StTable table, Object key, Object expected, @Nullable Object value) {
        return locked(
                table, () -> expected.equals(table.lookup(key)) && super.update(table, key, (same, old) -> value));
    }

    @Override
    public boolean insert(StTable table, Object key, Object value) {
        return locked(table, () -> super.insert(table, key, value));
    }

    @Override
    public @Nullable Object lookup(StTable table, Object key) {
        return this.<@Nullable Object>locked(table, () -> super.lookup(table, key));
    }

    @Override
    public boolean isMember(StTable table, Object key) {
        return locked(table, () -> super.isMember(table, key));
    }

    @Override
    public Tables.@Nullable Entry delete(StTable table, Object key) {
        return this.<Tables.@Nullable Entry>locked(table, () -> super.delete(table, key));
    }

    @Override
    public boolean update(StTable table, Object key, BiFunction<Object, @Nullable Object, @Nullable Object> function) {
        return locked(table, () -> super.update(table, key, function));
    }

    @Override
    public long addTo(StTable table, Object key, long amount) {
        return locked(table, () -> super.addTo(table, key, amount));
    }

    @Override
    public long numEntries(StTable table) {
        return locked(table, table::numEntries);
    }

    @Override
    public List<Entry> entries(StTable table, int way) {
        return locked(table, () -> super.entries(table, way));
    }

    @Override
    public void foreach(StTable table, Visitor visitor) {
        locked(table, () -> {
            table.foreach(visitor);
            return table;
        });
    }
}

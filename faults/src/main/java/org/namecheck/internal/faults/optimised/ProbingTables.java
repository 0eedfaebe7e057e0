package org.namecheck.internal.faults.optimised;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables;
import org.namecheck.internal.reference.table.KeyType;

/** The {@code table} component over {@link ProbingTable}. */
final class ProbingTables implements Tables<ProbingTable> {
    private final @Nullable TableFault fault;

    ProbingTables(@Nullable TableFault fault) {
        this.fault = fault;
    }

    @Override
    public ProbingTable initNumtable(OptionalInt size) {
        return initTable(size, KeyType.NUMBER);
    }

    @Override
    public ProbingTable initStrtable(OptionalInt size) {
        return initTable(size, KeyType.STRING);
    }

    @Override
    public ProbingTable initTable(OptionalInt size, HashType type) {
        return new ProbingTable(fault, type, size.orElse(0));
    }

    @Override
    public boolean insert(ProbingTable table, Object key, Object value) {
        return table.insert(key, value);
    }

    @Override
    public void addDirect(ProbingTable table, Object key, Object value) {
        table.addDirect(key, value);
    }

    @Override
    public @Nullable Object lookup(ProbingTable table, Object key) {
        return table.lookup(key);
    }

    @Override
    public boolean isMember(ProbingTable table, Object key) {
        return table.lookup(key) != null;
    }

    @Override
    public Tables.@Nullable Entry delete(ProbingTable table, Object key) {
        return table.delete(key, false);
    }

    @Override
    public Tables.@Nullable Entry deleteSafe(ProbingTable table, Object key, Object never) {
        return table.delete(key, true);
    }

    @Override
    public void cleanupSafe(ProbingTable table, Object never) {
        table.cleanup();
    }

    @Override
    public void foreach(ProbingTable table, Visitor visitor) {
        table.foreach(visitor);
    }

    @Override
    public ProbingTable copy(ProbingTable table) {
        return table.copy();
    }

    @Override
    public void free(ProbingTable table) {
        table.free();
    }

    @Override
    public long numEntries(ProbingTable table) {
        return table.size();
    }
}

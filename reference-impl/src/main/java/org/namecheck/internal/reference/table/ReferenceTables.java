package org.namecheck.internal.reference.table;

import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.api.Tables;

/** The {@code table} component over either layout. */
public class ReferenceTables implements Tables<StTable> {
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
        return new ReferenceTables(Profile.CLASSIC, ChainedTable::new);
    }

    public static ReferenceTables modern() {
        return new ReferenceTables(Profile.MODERN, OrderedTable::new);
    }

    @Override
    public Set<Profile> profiles() {
        return Set.of(profile);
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
}

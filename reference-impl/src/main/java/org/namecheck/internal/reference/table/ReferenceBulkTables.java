package org.namecheck.internal.reference.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.namecheck.api.BulkTables;
import org.namecheck.api.Profile;

/** Adds the operations on many entries, each made of those on one. No layout is in flux while it calls back. */
public class ReferenceBulkTables extends ReferenceTables implements BulkTables<StTable> {
    public ReferenceBulkTables(Profile profile, Layout layout) {
        super(profile, layout);
    }

    @Override
    public Map<String, Boolean> offerFlags() {
        Map<String, Boolean> flags = new HashMap<>(super.offerFlags());
        flags.putAll(Map.of("read_in_walk", true, "read_in_search", true, "throw_in_callback", true));
        return flags;
    }

    @Override
    public void insertAll(StTable table, StTable other) {
        entries(other, 0).forEach(entry -> table.insert(entry.key(), entry.value()));
    }

    @Override
    public void deleteAll(StTable table, List<Object> keys) {
        keys.forEach(table::delete);
    }

    @Override
    public void assign(StTable table, StTable other) {
        refill(table, entries(other, 0), key -> key);
    }

    @Override
    public void swap(StTable table, StTable other) {
        List<Entry> own = entries(table, 0);
        assign(table, other);
        refill(other, own, key -> key);
    }

    @Override
    public boolean sameEntries(StTable table, StTable other) {
        return table.numEntries() == other.numEntries()
                && entries(table, 0).stream().allMatch(entry -> entry.value().equals(other.lookup(entry.key())));
    }

    @Override
    public void rehash(StTable table, UnaryOperator<Object> change) {
        refill(table, entries(table, 0), change);
    }

    private static void refill(StTable table, List<Entry> entries, UnaryOperator<Object> change) {
        table.clear();
        entries.forEach(entry -> table.insert(change.apply(entry.key()), entry.value()));
    }
}

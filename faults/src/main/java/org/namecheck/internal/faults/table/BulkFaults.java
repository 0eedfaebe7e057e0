package org.namecheck.internal.faults.table;

import static org.namecheck.internal.faults.table.TableFaults.fault;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.table.OrderedTable;
import org.namecheck.internal.reference.table.ReferenceBulkTables;
import org.namecheck.internal.reference.table.StTable;

/** Faults in the operations on many entries, in copies that share, and in what a callback may do. */
final class BulkFaults {
    private static class Modern extends ReferenceBulkTables {
        Modern() {
            super(Profile.MODERN, OrderedTable::new);
        }
    }

    static final List<Fault> ALL = List.of(
            fault(
                    "insert-all-does-not-search",
                    "insert-all.inserts-each",
                    "Entries from another table are added as if this one were empty.",
                    () -> new Modern() {
                        @Override
                        public void insertAll(StTable table, StTable other) {
                            entries(other, 0).forEach(entry -> table.addDirect(entry.key(), entry.value()));
                        }
                    }),
            fault(
                    "delete-all-stops-at-a-miss",
                    "delete-all.deletes-each",
                    "The first key that is absent ends the loop.",
                    () -> new Modern() {
                        @Override
                        public void deleteAll(StTable table, List<Object> keys) {
                            for (Object key : keys) {
                                if (table.delete(key) == null) {
                                    return;
                                }
                            }
                        }
                    }),
            fault(
                    "assign-to-itself-clears",
                    "assign.replaces-entries",
                    "The table is cleared before the other is read, though they may be one.",
                    () -> new Modern() {
                        @Override
                        public void assign(StTable table, StTable other) {
                            table.clear();
                            insertAll(table, other);
                        }
                    }),
            fault(
                    "swap-skips-an-empty-table",
                    "swap.exchanges-entries",
                    "A table that has no storage yet is not exchanged.",
                    () -> new Modern() {
                        @Override
                        public void swap(StTable table, StTable other) {
                            if (other.numEntries() > 0) {
                                super.swap(table, other);
                            }
                        }
                    }),
            fault(
                    "same-entries-in-order",
                    "same-entries.ignores-layout",
                    "Two tables are compared entry by entry, in the order of a walk.",
                    () -> new Modern() {
                        @Override
                        public boolean sameEntries(StTable table, StTable other) {
                            return entries(table, 0).equals(entries(other, 0));
                        }
                    }),
            fault(
                    "same-entries-ignores-values",
                    "same-entries.ignores-layout",
                    "Only the keys of two tables are compared.",
                    () -> new Modern() {
                        @Override
                        public boolean sameEntries(StTable table, StTable other) {
                            return table.numEntries() == other.numEntries()
                                    && entries(table, 0).stream().allMatch(entry -> isMember(other, entry.key()));
                        }
                    }),
            fault(
                    "second-copy-shares-with-first",
                    "copy.keeps-every-version",
                    "A table that is copied again at the same size hands out its last copy.",
                    () -> new Modern() {
                        private final Map<StTable, StTable> lastCopies = new HashMap<>();

                        @Override
                        public StTable copy(StTable table) {
                            return lastCopies.compute(
                                    table,
                                    (same, last) -> last != null && last.numEntries() == table.numEntries()
                                            ? last
                                            : table.copy());
                        }
                    }),
            fault(
                    "rehash-keeps-equal-keys",
                    "rehash.finds-changed-keys",
                    "Keys that have become equal both stay (jruby/jruby issue 4958).",
                    () -> new Modern() {
                        @Override
                        public void rehash(StTable table, UnaryOperator<Object> change) {
                            List<Entry> old = entries(table, 0);
                            table.clear();
                            old.forEach(entry -> table.addDirect(change.apply(entry.key()), entry.value()));
                        }
                    }),
            fault(
                    "walks-share-a-cursor",
                    "callback.may-read-in-walk",
                    "There is one cursor for all walks, so an inner walk ends the outer one.",
                    () -> new Modern() {
                        private int walks;

                        @Override
                        public void foreach(StTable table, Visitor visitor) {
                            int own = ++walks;
                            table.foreach((key, value) -> walks == own ? visitor.visit(key, value) : Next.STOP);
                        }
                    }),
            fault(
                    "update-uncounts-entry",
                    "callback.may-read-in-search",
                    "The entry is not counted while the function of update runs.",
                    () -> new Modern() {
                        private boolean hiding;

                        @Override
                        public boolean update(
                                StTable table,
                                Object key,
                                BiFunction<Object, @Nullable Object, @Nullable Object> function) {
                            return super.update(table, key, (stored, old) -> {
                                hiding = old != null;
                                try {
                                    return function.apply(stored, old);
                                } finally {
                                    hiding = false;
                                }
                            });
                        }

                        @Override
                        public long numEntries(StTable table) {
                            return table.numEntries() - (hiding ? 1L : 0L);
                        }
                    }),
            fault(
                    "throw-leaves-key-locked",
                    "callback.may-throw",
                    "A key is marked while update runs, and an exception leaves the mark (google/guava issue 2863).",
                    () -> new Modern() {
                        private final Set<Object> busy = new HashSet<>();

                        @Override
                        public boolean update(
                                StTable table,
                                Object key,
                                BiFunction<Object, @Nullable Object, @Nullable Object> function) {
                            if (!busy.add(key)) {
                                throw new IllegalStateException("the key is being updated");
                            }
                            boolean found = super.update(table, key, function);
                            busy.remove(key);
                            return found;
                        }
                    }));

    private BulkFaults() {}
}

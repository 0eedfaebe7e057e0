package org.namecheck.internal.faults.table;

import static org.namecheck.internal.faults.table.TableFaults.ordered;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.table.OrderedTable;

/** Tables that are right, but are not the table of Ruby 3.1. */
final class ModernTableFaults {
    static final List<Fault> ALL = List.of(
            ordered(
                    "overwrite-moves-last",
                    "order.follows-insertion",
                    "Overwriting moves an entry to the end.",
                    (kind, size) -> new OrderedTable(kind, size) {
                        @Override
                        protected void overwrite(int at, Object value) {
                            int hash = entry(at).hash();
                            append(new Stored(hash, remove(at).key(), value));
                        }
                    }),
            ordered(
                    "copy-reverses-order",
                    "order.copy-keeps-insertion",
                    "A copy has its entries in reverse order.",
                    Reversing::new),
            ordered(
                    "hole-is-visited",
                    "tombstones.are-never-seen",
                    "The walk shows a tombstone after a safe deletion, as Ruby 1.7.3 does.",
                    (kind, size) -> new OrderedTable(kind, size) {
                        private @Nullable Object tombstone;

                        @Override
                        public Tables.@Nullable Entry deleteSafe(Object key, Object never) {
                            Tables.Entry entry = super.deleteSafe(key, never);
                            tombstone = entry == null ? tombstone : never;
                            return entry;
                        }

                        @Override
                        public void cleanupSafe(Object never) {
                            tombstone = null;
                        }

                        @Override
                        public void foreach(Tables.Visitor visitor) {
                            if (tombstone != null) {
                                visitor.visit(tombstone, tombstone);
                            }
                            super.foreach(visitor);
                        }
                    }),
            ordered(
                    "cleanup-drops-by-value",
                    "cleanup-safe.ignores-values",
                    "Cleanup drops a live entry whose value is the sentinel, as Ruby 1.7.3 does.",
                    (kind, size) -> new OrderedTable(kind, size) {
                        @Override
                        public void cleanupSafe(Object never) {
                            foreach((key, value) -> value.equals(never) ? Tables.Next.DELETE : Tables.Next.CONTINUE);
                        }
                    }),
            ordered(
                    "insert-hashes-twice",
                    "calls.modern-hashes-once",
                    "Insert is a lookup and then an addition, and each hashes the key.",
                    (kind, size) -> new OrderedTable(kind, size) {
                        @Override
                        public boolean insert(Object key, Object value) {
                            if (lookup(key) != null) {
                                return super.insert(key, value);
                            }
                            addDirect(key, value);
                            return false;
                        }
                    }),
            ordered(
                    "walk-keeps-old-position",
                    "foreach.visits-additions",
                    "After an insert from the callback has closed the holes, the walk goes on from its old position.",
                    (kind, size) -> new OrderedTable(kind, size) {
                        @Override
                        public boolean foreachCheck(Tables.Visitor visitor) {
                            int seen = rebuilds;
                            return super.foreachCheck((key, value) -> {
                                Tables.Next next = visitor.visit(key, value);
                                rebuilds = seen;
                                return next;
                            });
                        }
                    }),
            ordered(
                    "clear-goes-unnoticed",
                    "foreach-check.notices-clear",
                    "Clearing does not count as a rebuild.",
                    (kind, size) -> new OrderedTable(kind, size) {
                        @Override
                        public void clear() {
                            super.clear();
                            rebuilds--;
                        }
                    }),
            ordered(
                    "search-outlives-rebuild",
                    "compare.may-insert",
                    "A search whose compare function has rebuilt the table goes on with the position that it had.",
                    (kind, size) -> new OrderedTable(kind, size) {
                        private boolean searching;

                        @Override
                        protected int find(int hash, Object key) {
                            boolean nested = searching;
                            searching = true;
                            int at = super.find(hash, key);
                            searching = nested;
                            return at;
                        }

                        @Override
                        protected void rebuild() {
                            super.rebuild();
                            rebuilds -= searching ? 1 : 0;
                        }
                    }),
            ordered(
                    "rebuild-rotates-after-walk",
                    "model.modern",
                    "After a walk has deleted entries, the next rebuild puts the first entry last.",
                    (kind, size) -> new OrderedTable(kind, size) {
                        private boolean walked;

                        @Override
                        public void foreach(Tables.Visitor visitor) {
                            int before = numEntries;
                            super.foreach(visitor);
                            walked |= numEntries < before;
                        }

                        @Override
                        protected void rebuild() {
                            super.rebuild();
                            if (walked && numEntries > 1) {
                                walked = false;
                                append(entry(0));
                                remove(0);
                            }
                        }
                    }));

    private ModernTableFaults() {}

    private static final class Reversing extends OrderedTable {
        Reversing(Tables.HashType type, int size) {
            super(type, size);
        }

        @Override
        public OrderedTable copy() {
            Reversing copy = new Reversing(type, 0);
            for (int at = bound - 1; at >= 0; at--) {
                if (!isHole(at)) {
                    copy.append(entry(at));
                }
            }
            return copy;
        }
    }
}

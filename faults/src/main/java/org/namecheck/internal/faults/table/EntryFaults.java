package org.namecheck.internal.faults.table;

import static org.namecheck.internal.faults.table.TableFaults.chained;
import static org.namecheck.internal.faults.table.TableFaults.fault;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.api.Tables;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.table.ChainedTable;
import org.namecheck.internal.reference.table.ReferenceTables;
import org.namecheck.internal.reference.table.StTable;

/** Faults in adding, finding, deleting and visiting entries. */
final class EntryFaults {
    static final List<Fault> ALL = List.of(
            fault(
                    "tables-share-state",
                    "init.starts-empty",
                    "Every numeric table is the same table.",
                    () -> new ReferenceTables(Profile.CLASSIC, ChainedTable::new) {
                        private @Nullable StTable only;

                        @Override
                        public StTable initNumtable(OptionalInt size) {
                            only = only == null ? super.initNumtable(size) : only;
                            return only;
                        }
                    }),
            chained(
                    "lookup-reads-only-head",
                    "lookup.finds-inserted",
                    "Lookup gives up after the first entry of a chain.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        public @Nullable Object lookup(Object key) {
                            Link head = bins[binOf(doHash(key))];
                            return head != null && equal(key, head.key) ? head.record : null;
                        }
                    }),
            chained(
                    "miss-returns-neighbour",
                    "lookup.misses-absent",
                    "A lookup that finds nothing returns the value at the head of the bin.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        public @Nullable Object lookup(Object key) {
                            int hash = doHash(key);
                            Link found = findEntry(hash, key);
                            Link answer = found == null ? bins[binOf(hash)] : found;
                            return answer == null ? null : answer.record;
                        }
                    }),
            chained(
                    "insert-answer-inverted",
                    "insert.reports-presence",
                    "Insert answers true when it added, as the prose of the Ruby Hacking Guide has it.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        public boolean insert(Object key, Object value) {
                            return !super.insert(key, value);
                        }
                    }),
            chained(
                    "insert-keeps-old-value",
                    "insert.overwrites-value",
                    "Insert acts only on absent keys, as the prose of the Ruby Hacking Guide has it.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        public boolean insert(Object key, Object value) {
                            int hash = doHash(key);
                            boolean found = findEntry(hash, key) != null;
                            if (!found) {
                                add(hash, key, value);
                            }
                            return found;
                        }
                    }),
            chained(
                    "insert-replaces-key",
                    "insert.keeps-stored-key",
                    "Overwriting stores the new key too.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        public boolean insert(Object key, Object value) {
                            int hash = doHash(key);
                            Link found = findEntry(hash, key);
                            if (found == null) {
                                add(hash, key, value);
                                return false;
                            }
                            found.key = key;
                            found.record = value;
                            return true;
                        }
                    }),
            chained(
                    "add-direct-drops-chain",
                    "add-direct.adds-entry",
                    "A direct addition does not link to the rest of its chain.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        public void addDirect(Object key, Object value) {
                            int hash = doHash(key);
                            bins[binOf(hash)] = null;
                            add(hash, key, value);
                        }
                    }),
            fault(
                    "is-member-inverted",
                    "is-member.tells-presence",
                    "The membership test answers the opposite.",
                    () -> new ReferenceTables(Profile.CLASSIC, ChainedTable::new) {
                        @Override
                        public boolean isMember(StTable table, Object key) {
                            return !super.isMember(table, key);
                        }
                    }),
            chained(
                    "overwrite-is-counted",
                    "count.follows-entries",
                    "Overwriting a value counts as an addition.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        private int overwrites;

                        @Override
                        public int numEntries() {
                            return super.numEntries() + overwrites;
                        }

                        @Override
                        public boolean insert(Object key, Object value) {
                            boolean found = super.insert(key, value);
                            overwrites += found ? 1 : 0;
                            return found;
                        }
                    }),
            chained(
                    "delete-returns-key-twice",
                    "delete.returns-entry",
                    "Delete hands back the key in place of the value.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        public Tables.@Nullable Entry delete(Object key) {
                            Tables.Entry entry = super.delete(key);
                            return entry == null ? null : new Tables.Entry(entry.key(), entry.key());
                        }
                    }),
            chained(
                    "delete-cuts-chain",
                    "delete.removes-only-its-key",
                    "Deleting from the middle of a chain drops the entries before it.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected void unlink(int bin, @Nullable Link previous, Link link) {
                            super.unlink(bin, null, link);
                        }
                    }),
            chained(
                    "delete-returns-given-key",
                    "delete.returns-stored-key",
                    "Delete leaves the caller's key where the stored one belongs.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        public Tables.@Nullable Entry delete(Object key) {
                            Tables.Entry entry = super.delete(key);
                            return entry == null ? null : new Tables.Entry(key, entry.value());
                        }
                    }),
            chained(
                    "delete-safe-meets-tombstone",
                    "delete-safe.returns-entry",
                    "Safe deletion does not skip tombstones, and finds a key again by its hash (Ruby's ChangeLog, 2000-03-22).",
                    (kind, size) -> new ChainedTable(kind, size) {
                        private int lastHash;

                        @Override
                        protected int doHash(Object key) {
                            lastHash = super.doHash(key);
                            return lastHash;
                        }

                        @Override
                        public Tables.@Nullable Entry deleteSafe(Object key, Object never) {
                            Tables.Entry entry = super.deleteSafe(key, never);
                            return entry == null && findEntry(lastHash, never) != null
                                    ? new Tables.Entry(never, never)
                                    : entry;
                        }
                    }),
            chained(
                    "delete-safe-marks-neighbour",
                    "delete-safe.removes-only-its-key",
                    "Safe deletion marks the next entry of the chain (Ruby's ChangeLog, 1999-07-07).",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected void bury(Link link, Object never) {
                            super.bury(link.next == null ? link : link.next, never);
                        }
                    }),
            chained(
                    "tombstone-is-counted",
                    "delete-safe.counts-at-once",
                    "The count falls only at cleanup.",
                    (kind, size) -> new CountingTombstones(kind, size) {
                        @Override
                        public int numEntries() {
                            return super.numEntries() + buried;
                        }
                    }),
            fault(
                    "tombstone-answers-insert",
                    "delete-safe.allows-reinsertion",
                    "Insert takes a tombstone for the key that it once was.",
                    () -> new ReferenceTables(Profile.CLASSIC, ChainedTable::new) {
                        private final Set<Object> buried = new HashSet<>();

                        @Override
                        public @Nullable Entry deleteSafe(StTable table, Object key, Object never) {
                            Entry entry = super.deleteSafe(table, key, never);
                            if (entry != null) {
                                buried.add(List.of(table, key));
                            }
                            return entry;
                        }

                        @Override
                        public boolean insert(StTable table, Object key, Object value) {
                            return super.insert(table, key, value) || buried.remove(List.of(table, key));
                        }
                    }),
            chained(
                    "cleanup-empties-bin",
                    "cleanup-safe.keeps-live-entries",
                    "Cleanup drops the whole chain behind a tombstone at its head.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        public void cleanupSafe(Object never) {
                            for (int bin = 0; bin < bins.length; bin++) {
                                Link head = bins[bin];
                                bins[bin] = head != null && isTombstone(head, never) ? null : head;
                            }
                            super.cleanupSafe(never);
                        }
                    }),
            chained(
                    "cleanup-does-nothing",
                    "cleanup-safe.drops-tombstones",
                    "Cleanup leaves the tombstones.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        public void cleanupSafe(Object never) {}
                    }),
            fault(
                    "foreach-skips-first",
                    "foreach.visits-each-once",
                    "The walk starts at the second entry.",
                    () -> new ReferenceTables(Profile.CLASSIC, ChainedTable::new) {
                        @Override
                        public void foreach(StTable table, Visitor visitor) {
                            AtomicBoolean started = new AtomicBoolean();
                            table.foreach((key, value) ->
                                    started.getAndSet(true) ? visitor.visit(key, value) : Next.CONTINUE);
                        }
                    }),
            answerIgnored("foreach-ignores-stop", "foreach.stops-when-told", Tables.Next.STOP),
            answerIgnored("foreach-ignores-delete", "foreach.deletes-when-told", Tables.Next.DELETE),
            fault(
                    "foreach-reads-ahead",
                    "foreach.allows-delete-safe",
                    "The walk works from a snapshot, so it visits an entry that the callback has removed.",
                    () -> new ReferenceTables(Profile.CLASSIC, ChainedTable::new) {
                        @Override
                        public void foreach(StTable table, Visitor visitor) {
                            List<Entry> snapshot = new ArrayList<>();
                            table.foreach((key, value) -> {
                                snapshot.add(new Entry(key, value));
                                return Next.CONTINUE;
                            });
                            Iterator<Entry> ahead = snapshot.iterator();
                            table.foreach((key, value) -> {
                                Entry stale = ahead.next();
                                return visitor.visit(stale.key(), stale.value());
                            });
                        }
                    }));

    private EntryFaults() {}

    private static Fault answerIgnored(String name, String rule, Tables.Next ignored) {
        String description = "The walk takes the callback's " + ignored + " for CONTINUE.";
        return fault(name, rule, description, () -> new ReferenceTables(Profile.CLASSIC, ChainedTable::new) {
            @Override
            public void foreach(StTable table, Visitor visitor) {
                table.foreach((key, value) -> {
                    Next next = visitor.visit(key, value);
                    return next == ignored ? Next.CONTINUE : next;
                });
            }
        });
    }

    /** A right table that knows how many tombstones it has made since its last cleanup. */
    static class CountingTombstones extends ChainedTable {
        int buried;

        CountingTombstones(Tables.HashType type, int size) {
            super(type, size);
        }

        @Override
        protected void bury(Link link, Object never) {
            super.bury(link, never);
            buried++;
        }

        @Override
        public void cleanupSafe(Object never) {
            super.cleanupSafe(never);
            buried = 0;
        }
    }
}

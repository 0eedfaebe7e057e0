package org.namecheck.internal.faults.table;

import static org.namecheck.internal.faults.table.TableFaults.chained;
import static org.namecheck.internal.faults.table.TableFaults.ordered;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.table.ChainedTable;
import org.namecheck.internal.reference.table.KeyType;
import org.namecheck.internal.reference.table.OrderedTable;

/** Faults in copying, growing, and telling keys apart. */
final class StructureFaults {
    static final List<Fault> ALL = List.of(
            chained(
                    "copy-forgets-count",
                    "copy.has-same-entries",
                    "A copy starts with a count of zero.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected ChainedTable allocate() {
                            int copied = numEntries;
                            return new ChainedTable(type, 0) {
                                @Override
                                public int numEntries() {
                                    return super.numEntries() - copied;
                                }
                            };
                        }
                    }),
            chained(
                    "copy-shares-entries",
                    "copy.is-independent",
                    "A copy is the original under another name.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        public ChainedTable copy() {
                            return this;
                        }
                    }),
            chained(
                    "copy-loses-type",
                    "copy.keeps-hash-type",
                    "A copy of a table with its own hash type gets the numeric one.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected ChainedTable allocate() {
                            return new ChainedTable(type instanceof KeyType ? type : KeyType.NUMBER, 0);
                        }
                    }),
            chained(
                    "copy-counts-tombstones",
                    "copy.keeps-deletions",
                    "A copy counts every entry that it copies, tombstones too.",
                    (kind, size) -> new EntryFaults.CountingTombstones(kind, size) {

                        @Override
                        public ChainedTable copy() {
                            numEntries += buried;
                            ChainedTable copy = super.copy();
                            numEntries -= buried;
                            return copy;
                        }
                    }),
            lostAtGrowth("first-growth-loses-entry", 11, "first, on the 67th"),
            lostAtGrowth("fifth-growth-loses-entry", 131, "fifth, on the 787th"),
            lostAtGrowth("seventh-growth-loses-entry", 521, "seventh, on the 3,127th"),
            chained(
                    "growth-uses-old-bins",
                    "growth.keeps-entries",
                    "Growth places entries by the old number of bins (jruby/jruby pull 5305).",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected void rehash() {
                            bins = Arrays.copyOf(bins, newSize(bins.length + 1));
                        }
                    }),
            chained(
                    "growth-zeroes-stored-key",
                    "growth.keeps-stored-keys",
                    "Growth turns a stored key that equals 0 into 0 (fastutil 8.5.19).",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected void rehash() {
                            super.rehash();
                            Link zero = type instanceof KeyType ? null : findEntry(doHash(0L), 0L);
                            if (zero != null) {
                                zero.key = 0L;
                            }
                        }
                    }),
            chained(
                    "growth-revives-deleted",
                    "growth.keeps-deletions",
                    "Growth brings deleted entries back (mruby/mruby pull 1349).",
                    (kind, size) -> new ChainedTable(kind, size) {
                        private final List<Link> deleted = new ArrayList<>();

                        @Override
                        protected void unlink(int bin, @Nullable Link previous, Link link) {
                            super.unlink(bin, previous, link);
                            deleted.add(link);
                        }

                        @Override
                        protected void rehash() {
                            super.rehash();
                            deleted.forEach(this::push);
                            deleted.clear();
                        }
                    }),
            chained(
                    "cleanup-after-growth-corrupts",
                    "growth.allows-later-cleanup",
                    "Cleanup goes by where the tombstones were before the table grew (Ruby 2.3.3).",
                    (kind, size) -> new ChainedTable(kind, size) {
                        private final Map<Link, Integer> marked = new LinkedHashMap<>();

                        @Override
                        protected void bury(Link link, Object never) {
                            super.bury(link, never);
                            marked.put(link, binOf(link.hash));
                        }

                        @Override
                        public void cleanupSafe(Object never) {
                            marked.forEach((link, bin) -> bins[bin] = bin == binOf(link.hash) ? bins[bin] : null);
                            marked.clear();
                            super.cleanupSafe(never);
                        }
                    }),
            chained(
                    "size-hint-is-a-limit",
                    "size-hint.changes-no-answer",
                    "A table with a size hint takes no more entries than that.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected void add(int hash, Object key, Object value) {
                            if (size == 0 || numEntries < size) {
                                super.add(hash, key, value);
                            }
                        }
                    }),
            chained(
                    "keys-cut-to-32-bits",
                    "keys.use-all-64-bits",
                    "Integer keys are compared as C ints.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected boolean equal(Object key, Object stored) {
                            return (key instanceof Long a && stored instanceof Long b && a.intValue() == b.intValue())
                                    || super.equal(key, stored);
                        }
                    }),
            chained(
                    "strings-by-address",
                    "keys.compare-strings-by-content",
                    "String keys are compared as pointers.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        @SuppressWarnings("ReferenceEquality")
                        protected boolean equal(Object key, Object stored) {
                            return key instanceof String ? key == stored : super.equal(key, stored);
                        }
                    }),
            chained(
                    "compare-never-called",
                    "keys.follow-custom-equality",
                    "Keys are compared as words, whatever the hash type says.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected boolean equal(Object key, Object stored) {
                            return key.equals(stored);
                        }
                    }),
            chained(
                    "equal-hashes-confused",
                    "hash.may-collide",
                    "Two keys with one hash are taken for one key (Ruby's ChangeLog, 1999-03-25).",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected @Nullable Link findEntry(int hash, Object key) {
                            Link found = super.findEntry(hash, key);
                            Link head = bins[binOf(hash)];
                            return found == null && head != null && head.hash == hash ? head : found;
                        }
                    }),
            ordered(
                    "hash-minus-one-is-deleted",
                    "hash.may-be-any-integer",
                    "A hash of -1 is read as the mark of a deleted entry (ruby/ruby pull 12852).",
                    (kind, size) -> new OrderedTable(kind, size) {
                        @Override
                        protected boolean isHole(int at) {
                            return super.isHole(at) || entry(at).hash() == -1;
                        }
                    }),
            ordered(
                    "insert-stops-at-hole",
                    "hash.chain-survives-deletion",
                    "In a table of more than 16 entries, insert stops probing at a deleted entry and adds a duplicate (mruby/mruby pull 6414).",
                    (kind, size) -> new OrderedTable(kind, size) {
                        private final Set<Integer> holes = new HashSet<>();

                        @Override
                        protected Tables.Entry remove(int at) {
                            holes.add(entry(at).hash());
                            return super.remove(at);
                        }

                        @Override
                        public boolean insert(Object key, Object value) {
                            if (bound > 16 && bound > numEntries && holes.contains(type.hash(key))) {
                                addDirect(key, value);
                                return false;
                            }
                            return super.insert(key, value);
                        }
                    }),
            chained(
                    "add-direct-forgets-after-delete",
                    "width.any-size",
                    "In a table of over 50 entries, a direct addition just after a deletion is not counted.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        private boolean justDeleted;

                        @Override
                        public Tables.@Nullable Entry delete(Object key) {
                            justDeleted = true;
                            return super.delete(key);
                        }

                        @Override
                        public boolean insert(Object key, Object value) {
                            justDeleted = false;
                            return super.insert(key, value);
                        }

                        @Override
                        public void addDirect(Object key, Object value) {
                            super.addDirect(key, value);
                            numEntries -= justDeleted && numEntries > 50 ? 1 : 0;
                        }
                    }));

    private StructureFaults() {}

    private static Fault lostAtGrowth(String name, int fromBins, String when) {
        String description = "One growth loses an entry: the " + when + " addition.";
        return chained(name, "growth.keeps-entries", description, (kind, size) -> new ChainedTable(kind, size) {
            @Override
            protected void rehash() {
                for (int bin = 0; bins.length == fromBins && bin < fromBins; bin++) {
                    Link head = bins[bin];
                    if (head != null) {
                        bins[bin] = head.next;
                        break;
                    }
                }
                super.rehash();
            }
        });
    }
}

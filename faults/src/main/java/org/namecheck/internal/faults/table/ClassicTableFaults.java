package org.namecheck.internal.faults.table;

import static org.namecheck.internal.faults.table.TableFaults.chained;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.namecheck.api.Tables;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.table.ChainedTable;
import org.namecheck.internal.reference.table.KeyType;

/** Tables that are right, but are not the table of Ruby 1.7.3. */
final class ClassicTableFaults {
    static final List<Fault> ALL = List.of(
            chained(
                    "bin-count-not-prime",
                    "bins.follow-size-hint",
                    "One bin count is not the prime it should be (Ruby's ChangeLog, 2002-01-16).",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected int newSize(int hint) {
                            int prime = super.newSize(hint);
                            return prime == 2053 ? 2051 : prime;
                        }
                    }),
            chained(
                    "grows-at-five",
                    "bins.grow-at-six-per-bin",
                    "The table grows at five entries a bin, as the prose of the Ruby Hacking Guide has it.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected boolean isCrowded() {
                            return numEntries >= 5 * bins.length;
                        }
                    }),
            chained(
                    "adds-at-tail",
                    "order.by-bin-newest-first",
                    "A new entry goes to the end of its chain.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected void push(Link link) {
                            Link last = bins[binOf(link.hash)];
                            if (last == null) {
                                super.push(link);
                                return;
                            }
                            while (last.next != null) {
                                last = last.next;
                            }
                            last.next = link;
                            link.next = null;
                        }
                    }),
            chained(
                    "growth-in-two-passes",
                    "order.growth-reverses-chains",
                    "Growth reverses the new chains once more.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected void rehash() {
                            super.rehash();
                            List<Link> links = new ArrayList<>();
                            for (Link head : bins) {
                                for (Link link = head; link != null; link = link.next) {
                                    links.add(link);
                                }
                            }
                            Arrays.fill(bins, null);
                            links.forEach(this::push);
                        }
                    }),
            chained(
                    "copy-keeps-order",
                    "order.copy-reverses-chains",
                    "A copy has its chains in the original's order.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        public ChainedTable copy() {
                            return super.copy().copy();
                        }
                    }),
            chained(
                    "integer-hash-folds",
                    "hash.integer-is-low-32-bits",
                    "The integer hash mixes in the high bits.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected int doHash(Object key) {
                            return type == KeyType.NUMBER ? key.hashCode() : super.doHash(key);
                        }
                    }),
            chained(
                    "string-hash-unsigned",
                    "hash.string-multiplies-by-997",
                    "The string hash shifts without its sign.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected int doHash(Object key) {
                            int hash = super.doHash(key);
                            return type == KeyType.STRING && hash < 0 ? hash + (1 << 27) : hash;
                        }
                    }),
            chained(
                    "add-direct-checks",
                    "add-direct.makes-duplicates",
                    "A direct addition looks for the key first.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        public void addDirect(Object key, Object value) {
                            insert(key, value);
                        }
                    }),
            chained(
                    "growth-drops-tombstones",
                    "tombstones.stay-until-cleanup",
                    "Growth leaves the tombstones behind.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected void rehash() {
                            int live = numEntries;
                            foreach((key, value) -> key instanceof Long || key instanceof String
                                    ? Tables.Next.CONTINUE
                                    : Tables.Next.DELETE);
                            numEntries = live;
                            super.rehash();
                        }
                    }),
            chained(
                    "cleanup-goes-by-key",
                    "cleanup-safe.goes-by-value",
                    "Cleanup looks at keys, not values.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        public void cleanupSafe(Object never) {
                            int live = numEntries;
                            foreach((key, value) -> key.equals(never) ? Tables.Next.DELETE : Tables.Next.CONTINUE);
                            numEntries = live;
                        }
                    }),
            chained(
                    "growth-hashes-again",
                    "calls.classic-hashes-once",
                    "Growth calls the hash function instead of using the stored hash.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected void rehash() {
                            foreach((key, value) -> {
                                if (key instanceof Long) {
                                    doHash(key);
                                }
                                return Tables.Next.CONTINUE;
                            });
                            super.rehash();
                        }
                    }),
            chained(
                    "identical-key-compared",
                    "calls.compares-along-chain",
                    "The compare function is called for an identical key too.",
                    (kind, size) -> new ChainedTable(kind, size) {
                        @Override
                        protected boolean equal(Object key, Object stored) {
                            return type.equal(key, stored);
                        }
                    }),
            chained(
                    "copy-forgets-size-hint",
                    "model.classic",
                    "A copy of a sparse table gets fewer bins.",
                    Compacting::new));

    private ClassicTableFaults() {}

    private static final class Compacting extends ChainedTable {
        Compacting(Tables.HashType type, int size) {
            super(type, size);
        }

        @Override
        public ChainedTable copy() {
            if (bins.length == 11 || numEntries >= bins.length) {
                return super.copy();
            }
            Compacting copy = new Compacting(type, 0);
            for (Link head : bins) {
                for (Link link = head; link != null; link = link.next) {
                    copy.add(link.hash, link.key, link.record);
                }
            }
            copy.numEntries = numEntries;
            return copy;
        }
    }
}

package org.namecheck.internal.faults.table;

import static org.namecheck.internal.faults.table.TableFaults.fault;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.api.Tables;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.table.OrderedTable;
import org.namecheck.internal.reference.table.ReferenceTables;
import org.namecheck.internal.reference.table.StTable;

/** Faults in removing a table's first or last entry. */
final class EndFaults {
    static final List<Fault> ALL = List.of(
            fault(
                    "shift-takes-last",
                    "shift.removes-oldest",
                    "Shift removes the newest entry.",
                    () -> new ExtendedFaults.Modern() {
                        @Override
                        public @Nullable Entry shift(StTable table) {
                            return pop(table);
                        }
                    }),
            fault(
                    "pop-keeps-first-link",
                    "pop.removes-newest",
                    "After the only entry is popped, a walk still starts at it (vigna/fastutil issue 282).",
                    () -> new ExtendedFaults.Modern() {
                        private final Map<StTable, Entry> first = new HashMap<>();

                        @Override
                        public @Nullable Entry pop(StTable table) {
                            Entry popped = super.pop(table);
                            if (popped != null && table.numEntries() == 0) {
                                first.put(table, popped);
                            }
                            return popped;
                        }

                        @Override
                        public void foreach(StTable table, Visitor visitor) {
                            Entry stale = first.get(table);
                            if (stale != null && table.numEntries() == 0) {
                                visitor.visit(stale.key(), stale.value());
                            }
                            table.foreach(visitor);
                        }
                    }),
            fault(
                    "empty-shift-keeps-bins",
                    "shift.serves-a-queue",
                    "Shift of an empty table starts its entries again and leaves its bins used, until none is free (ruby/ruby pull 5539, where it hangs).",
                    () -> new ReferenceTables(Profile.MODERN, Rewound::new) {
                        @Override
                        public @Nullable Entry shift(StTable table) {
                            ((Rewound) table).rewindIfEmpty();
                            return super.shift(table);
                        }
                    }),
            fault(
                    "pop-keeps-bins",
                    "shift.serves-a-queue",
                    "Pop gives its position back and leaves its bin used, until none is free or the table runs empty.",
                    () -> new ReferenceTables(Profile.MODERN, Rewound::new) {
                        @Override
                        public @Nullable Entry pop(StTable table) {
                            Entry last = super.pop(table);
                            ((Rewound) table).giveBack();
                            return last;
                        }
                    }));

    private EndFaults() {}

    /** Counts the bins that Ruby's table would have used, and fails where its probe would never end. */
    private static final class Rewound extends OrderedTable {
        private final Set<Integer> used = new HashSet<>();

        Rewound(Tables.HashType type, int size) {
            super(type, size);
        }

        @Override
        protected OrderedTable allocate() {
            return new Rewound(type, 0);
        }

        void giveBack() {
            if (numEntries == 0) {
                used.clear();
                clear();
            } else if (Arrays.stream(bins).filter(bin -> bin == 0).count() <= entries.length - bound + 1) {
                throw new IllegalStateException("no bin is free");
            } else {
                bound--;
            }
        }

        void rewindIfEmpty() {
            if (numEntries == 0) {
                bound = 0;
                Arrays.fill(bins, 0);
            }
        }

        @Override
        protected void append(Stored entry) {
            super.append(entry);
            used.add(Math.floorMod(entry.hash(), bins.length));
            if (bins.length > 32 && used.size() == bins.length) {
                throw new IllegalStateException("no bin is free");
            }
        }

        @Override
        protected void rebuild() {
            used.clear();
            super.rebuild();
        }
    }
}

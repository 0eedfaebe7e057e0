package org.namecheck.internal.faults.table;

import static org.namecheck.internal.faults.table.TableFaults.fault;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.api.Tables;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.table.ChainedTable;
import org.namecheck.internal.reference.table.LockedTables;
import org.namecheck.internal.reference.table.OrderedTable;
import org.namecheck.internal.reference.table.ReferenceTables;
import org.namecheck.internal.reference.table.StTable;

/** Faults in the locking of a table. Those that keep a lock sleep where they lack it, so that they show on one core. */
final class LockFaults {
    static final List<Fault> ALL = List.of(
            fault(
                    "no-lock",
                    "parallel.one-at-a-time",
                    "The chained table has no lock.",
                    () -> unlocked(Profile.CLASSIC, ChainedTable::new)),
            fault(
                    "ordered-has-no-lock",
                    "parallel.one-at-a-time",
                    "The ordered table has no lock.",
                    () -> unlocked(Profile.MODERN, OrderedTable::new)),
            fault(
                    "checks-then-inserts",
                    "parallel.one-winner",
                    "get_or_insert lets go of the lock between its lookup and its insertion.",
                    () -> new Chained() {
                        @Override
                        public Object getOrInsert(StTable table, Object key, Object value, int way) {
                            Object old = lookup(table, key);
                            if (old != null) {
                                return old;
                            }
                            sleep();
                            insert(table, key, value);
                            return value;
                        }
                    }),
            fault(
                    "delete-hands-back-stale-value",
                    "parallel.handed-back-once",
                    "delete hands back the value that it first saw, and not the one it removed (JCTools issue 205).",
                    () -> new Chained() {
                        @Override
                        public Tables.@Nullable Entry delete(StTable table, Object key) {
                            Object seen = lookup(table, key);
                            sleep();
                            Entry removed = super.delete(table, key);
                            return seen == null || removed == null ? removed : new Entry(removed.key(), seen);
                        }
                    }),
            fault(
                    "sum-outside-lock",
                    "parallel.no-lost-update",
                    "add_to reads and writes under the lock, and adds outside it.",
                    () -> new Chained() {
                        @Override
                        public long addTo(StTable table, Object key, long amount) {
                            long sum = amount + (lookup(table, key) instanceof Long old ? old : 0);
                            sleep();
                            insert(table, key, sum);
                            return sum;
                        }
                    }),
            fault(
                    "reads-while-growing",
                    "parallel.nothing-lost",
                    "A lookup takes no lock, and growth empties the bins before it fills the new ones.",
                    () -> new Chained(EmptyWhileGrowing::new) {
                        @Override
                        public @Nullable Object lookup(StTable table, Object key) {
                            sleep();
                            return table.lookup(key);
                        }
                    }));

    private LockFaults() {}

    private static LockedTables unlocked(Profile profile, ReferenceTables.Layout layout) {
        return new LockedTables(profile, layout) {
            @Override
            protected <R extends @Nullable Object> R locked(StTable table, Supplier<R> action) {
                return action.get();
            }
        };
    }

    private static class Chained extends LockedTables {
        private final Thread maker = Thread.currentThread();

        Chained() {
            this(ChainedTable::new);
        }

        Chained(Layout layout) {
            super(Profile.CLASSIC, layout);
        }

        /** A long case on one thread is not slowed down. */
        void sleep() {
            if (!maker.equals(Thread.currentThread())) {
                LockSupport.parkNanos(1);
            }
        }
    }

    private static final class EmptyWhileGrowing extends ChainedTable {
        EmptyWhileGrowing(Tables.HashType type, int size) {
            super(type, size);
        }

        @Override
        protected void rehash() {
            Link[] full = bins;
            bins = new Link[full.length];
            LockSupport.parkNanos(200_000);
            bins = full;
            super.rehash();
        }
    }
}

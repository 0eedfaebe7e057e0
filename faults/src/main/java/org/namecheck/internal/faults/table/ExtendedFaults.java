package org.namecheck.internal.faults.table;

import static org.namecheck.internal.faults.table.TableFaults.fault;
import static org.namecheck.internal.faults.table.TableFaults.ordered;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.api.Tables;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.table.KeyType;
import org.namecheck.internal.reference.table.OrderedTable;
import org.namecheck.internal.reference.table.ReferenceTables;
import org.namecheck.internal.reference.table.StTable;

/** Faults in the operations that Ruby 1.7.3 did not have, but for those of {@link EndFaults}. */
final class ExtendedFaults {
    static class Modern extends ReferenceTables {
        Modern() {
            super(Profile.MODERN, OrderedTable::new);
        }
    }

    static final List<Fault> ALL = List.of(
            ordered(
                    "case-folded-by-one-bit",
                    "keys.may-ignore-case",
                    "Case is folded by setting a bit in every byte, so [ equals {.",
                    (kind, size) -> new OrderedTable(kind == KeyType.CASELESS ? new OneBit() : kind, size)),
            ordered(
                    "get-key-returns-given-key",
                    "get-key.finds-stored-key",
                    "The caller's key is handed back for the stored one.",
                    (kind, size) -> new OrderedTable(kind, size) {
                        @Override
                        public @Nullable Object getKey(Object key) {
                            return lookup(key) == null ? null : key;
                        }
                    }),
            fault(
                    "has-value-reads-free-slots",
                    "has-value.searches-live-entries",
                    "The search by value also reads the slot that a deletion has freed.",
                    () -> new Modern() {
                        private @Nullable Entry freed;

                        @Override
                        public @Nullable Entry delete(StTable table, Object key) {
                            freed = super.delete(table, key);
                            return freed;
                        }

                        @Override
                        public boolean hasValue(StTable table, Object value) {
                            return (freed != null && freed.value().equals(value)) || super.hasValue(table, value);
                        }
                    }),
            fault(
                    "insert2-always-converts",
                    "insert2.converts-new-key",
                    "The key is converted before the search, so also when it is there.",
                    () -> new Modern() {
                        @Override
                        public boolean insert2(StTable table, Object key, Object value, UnaryOperator<Object> toStore) {
                            return table.insert(toStore.apply(key), value);
                        }
                    }),
            fault(
                    "update-cannot-delete",
                    "update.follows-callback",
                    "The callback's answer of delete is taken for keep.",
                    () -> new Modern() {
                        @Override
                        public boolean update(
                                StTable table,
                                Object key,
                                BiFunction<Object, @Nullable Object, @Nullable Object> function) {
                            return super.update(table, key, (stored, old) -> {
                                Object value = function.apply(stored, old);
                                return value == null ? old : value;
                            });
                        }
                    }),
            fault(
                    "update-does-not-widen",
                    "cache.after-one-change",
                    "Values lie in 32 bits until one needs more, which update does not look for.",
                    () -> new Modern() {
                        @Override
                        public boolean update(
                                StTable table,
                                Object key,
                                BiFunction<Object, @Nullable Object, @Nullable Object> function) {
                            boolean narrow = values(table, 0, Integer.MAX_VALUE).stream()
                                    .allMatch(value -> value instanceof Long number && number >> 31 == 0);
                            return super.update(table, key, (stored, old) -> {
                                Object value = function.apply(stored, old);
                                return narrow && old != null && value instanceof Long number
                                        ? (Object) (long) number.intValue()
                                        : value;
                            });
                        }
                    }),
            fault(
                    "add-to-reads-stale-slot",
                    "add-to.returns-sum",
                    "The sum is read from where the entry was before the table grew (eclipse/eclipse-collections issue 588).",
                    () -> new Modern() {
                        @Override
                        public long addTo(StTable table, Object key, long amount) {
                            int bins = table.numBins();
                            long sum = super.addTo(table, key, amount);
                            return table.numBins() == bins ? sum : 0;
                        }
                    }),
            fault(
                    "discard-only-looks",
                    "output.may-be-null",
                    "With no place for the value, deletion returns before it has removed the entry.",
                    () -> new Modern() {
                        @Override
                        public boolean discard(StTable table, Object key) {
                            return hasKey(table, key);
                        }
                    }),
            fault(
                    "zero-means-absent",
                    "value.may-be-zero",
                    "The membership test takes a value of zero for none.",
                    () -> new Modern() {
                        @Override
                        public boolean isMember(StTable table, Object key) {
                            return table.lookup(key) instanceof Long value && value != 0;
                        }
                    }),
            fault(
                    "clear-keeps-last-entry",
                    "clear.leaves-no-trace",
                    "The loop that empties the bins ends one short.",
                    () -> new Modern() {
                        @Override
                        public void clear(StTable table) {
                            List<Entry> entries = entries(table, 0);
                            super.clear(table);
                            entries.stream()
                                    .skip(Math.max(1, entries.size() - 1))
                                    .forEach(last -> insert(table, last.key(), last.value()));
                        }
                    }),
            fault(
                    "clear-keeps-value-of-zero",
                    "model.core",
                    "Key 0 has a slot of its own, whose old value the next insert finds after a clear (carrotsearch/hppc pull 237).",
                    () -> new Modern() {
                        private final Set<StTable> stale = new HashSet<>();

                        @Override
                        public void clear(StTable table) {
                            if (keys(table, 0, Integer.MAX_VALUE).contains(0L)) {
                                stale.add(table);
                            }
                            table.clear();
                        }

                        @Override
                        public boolean insert(StTable table, Object key, Object value) {
                            return table.insert(key, value) || (key.equals(0L) && stale.remove(table));
                        }
                    }),
            fault(
                    "keys-overrun-limit",
                    "listing.has-each-key",
                    "The limit is tested after a key has been written.",
                    () -> new Modern() {
                        @Override
                        public List<?> keys(StTable table, int way, int limit) {
                            return super.keys(table, way, Math.max(limit, limit + 1));
                        }
                    }),
            fault(
                    "values-are-a-set",
                    "listing.has-each-value",
                    "A value that two keys have is listed once.",
                    () -> new Modern() {
                        @Override
                        public List<?> values(StTable table, int way, int limit) {
                            return super.values(table, way, limit).stream()
                                    .distinct()
                                    .toList();
                        }
                    }),
            fault(
                    "one-way-skips-zero",
                    "listing.has-each-entry",
                    "One of three ways to list the entries forgets key 0, which has a slot of its own.",
                    () -> new Modern() {
                        @Override
                        public List<Entry> entries(StTable table, int way) {
                            return super.entries(table, way).stream()
                                    .filter(entry -> way % 3 < 2 || !entry.key().equals(0L))
                                    .toList();
                        }
                    }),
            fault(
                    "check-means-stop",
                    "foreach-check.walks-as-foreach",
                    "ST_CHECK ends the walk, as it does that of plain foreach.",
                    () -> new Modern() {
                        @Override
                        public boolean foreachCheck(StTable table, Visitor visitor) {
                            return table.foreachCheck(
                                    (key, value) -> visitor.visit(key, value) == Next.DELETE ? Next.DELETE : Next.STOP);
                        }
                    }),
            fault(
                    "replacement-not-stored",
                    "foreach-with-replace.stores-values",
                    "The new value is written to a copy of the entry.",
                    () -> new Modern() {
                        @Override
                        public void foreachWithReplace(
                                StTable table, BiFunction<Object, Object, @Nullable Object> function) {
                            super.foreachWithReplace(table.copy(), function);
                        }
                    }),
            fault(
                    "add-to-moves-last",
                    "insertion-order.is-kept",
                    "Adding to a value moves its entry to the end.",
                    () -> new Modern() {
                        @Override
                        public long addTo(StTable table, Object key, long amount) {
                            long sum = super.addTo(table, key, amount);
                            table.delete(key);
                            table.insert(key, sum);
                            return sum;
                        }
                    }),
            fault(
                    "clear-count-wraps",
                    "cache.after-many-changes",
                    "A clear only advances a count of 8 bits, so the entries that the first took away are back after 255 in all.",
                    () -> new Modern() {
                        private List<Entry> first = List.of();
                        private int clears;

                        @Override
                        public void clear(StTable table) {
                            first = clears == 0 ? entries(table, 0) : first;
                            table.clear();
                            if (++clears == 255) {
                                first.forEach(entry -> table.insert(entry.key(), entry.value()));
                            }
                        }
                    }),
            fault(
                    "checked-walk-compacts",
                    "foreach.deletes-from-crowds",
                    "Only foreach keeps a large table from compacting, so foreach_check loses its place once most entries are gone.",
                    () -> new Modern() {
                        @Override
                        public boolean foreachCheck(StTable table, Visitor visitor) {
                            int before = table.numEntries();
                            return table.foreachCheck((key, value) -> {
                                Next next = visitor.visit(key, value);
                                return before > 32 && table.numEntries() < before / 8 ? Next.STOP : next;
                            });
                        }
                    }));

    private ExtendedFaults() {}

    private static final class OneBit implements Tables.HashType {
        @Override
        public int hash(Object key) {
            return key.toString().length();
        }

        @Override
        public boolean equal(Object a, Object b) {
            return Arrays.equals(folded(a), folded(b));
        }

        private static int[] folded(Object key) {
            return key.toString()
                    .chars()
                    .map(letter -> letter < 128 ? letter | 0x20 : letter)
                    .toArray();
        }
    }
}

package org.namecheck.internal.rules.table;

import static org.namecheck.internal.spec.table.TableOperation.ADD_DIRECT;
import static org.namecheck.internal.spec.table.TableOperation.CLEANUP_SAFE;
import static org.namecheck.internal.spec.table.TableOperation.COPY;
import static org.namecheck.internal.spec.table.TableOperation.DELETE;
import static org.namecheck.internal.spec.table.TableOperation.DELETE_ALL;
import static org.namecheck.internal.spec.table.TableOperation.DELETE_SAFE;
import static org.namecheck.internal.spec.table.TableOperation.DISCARD_FIRST;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH_CHECK;
import static org.namecheck.internal.spec.table.TableOperation.INIT_NUMTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_TABLE;
import static org.namecheck.internal.spec.table.TableOperation.INSERT;
import static org.namecheck.internal.spec.table.TableOperation.LOOKUP;
import static org.namecheck.internal.spec.table.TableOperation.NUM_BINS;
import static org.namecheck.internal.spec.table.TableOperation.NUM_ENTRIES;
import static org.namecheck.internal.spec.table.TableOperation.ON_COMPARE;
import static org.namecheck.internal.spec.table.TableOperation.POP;
import static org.namecheck.internal.spec.table.TableOperation.SHIFT;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.Draft;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.table.TableOperation;

/** The generators of table rules that know something which the general one cannot. */
final class TableCases {
    /** Three keys that share a bin among 11, and among 64. */
    private static final List<Long> CROWDED = List.of(1L, 705L, 1409L);

    private TableCases() {}

    /** Searches for an entry with a compare function that inserts other keys meanwhile. */
    static void insertWhileComparing(Draft draft) {
        Dice dice = draft.dice;
        draft.addEach(DELETE, dice.below(draft.size() / 3 + 1));
        Object key = dice.pick(draft.held("key"));
        draft.add(draft.call(INSERT, "t", key));
        draft.add(draft.call(ON_COMPARE, "t", dice.some(dice.between(1, 2 * draft.size()), draft.held("key"))));
        TableOperation search =
                dice.pick(TableModel.SEARCHES.stream().filter(dice::offers).toList());
        draft.add(draft.call(search, "t", Objects.requireNonNull(TableSettings.equalKey(draft, key))));
        draft.addEach(FOREACH, 1);
        draft.addEach(LOOKUP, draft.size());
    }

    /** Tombstones are made early, while a table may still be in a small form of its own, and cleaned up once it has grown. */
    static void growAfterDeleting(Draft draft) {
        Dice dice = draft.dice;
        List<Object> keys = draft.held("key");
        int early = keys.size() * dice.between(1, 4) / 10;
        TableOperation adding = dice.oneOf(INSERT, INSERT, ADD_DIRECT);
        for (int i = 0; i < keys.size(); i++) {
            if (!draft.addUnnoted(draft.call(adding, "t", keys.get(i)))) {
                draft.addUnnoted(draft.call(INSERT, "t", keys.get(i)));
            }
            if (i == early) {
                dice.some(dice.skewed(1, early + 1), keys.subList(0, i + 1))
                        .forEach(
                                key -> draft.add(dice.oneOf(DELETE, DELETE_SAFE).call("t", key)));
            }
        }
        Stream.of(FOREACH, COPY, CLEANUP_SAFE, FOREACH, NUM_ENTRIES, LOOKUP)
                .forEach(operation -> draft.addEach(operation, keys.size()));
    }

    /** The bins are counted after each addition, and after most entries have gone. */
    static void countBins(Draft draft) {
        draft.held("key").forEach(key -> draft.addAll(List.of(INSERT.call("t", key, 1), NUM_BINS.call("t"))));
        draft.addEach(DELETE, draft.size() * 19 / 20);
        draft.add(NUM_BINS.call("t"));
    }

    /** New keys pass through a table for a long time, by each way to remove an end. It may be asked for more than it has. */
    static void queue(Draft draft) {
        Dice dice = draft.dice;
        int next = 0;
        for (TableOperation removal : dice.shuffled(
                Stream.of(SHIFT, POP, DISCARD_FIRST).filter(dice::offers).toList())) {
            // Half the time it removes one more than each batch brings. Otherwise some stay, as an empty table may
            // start afresh.
            boolean drains = dice.oneIn(2);
            int batch = dice.between(1, drains ? 64 : 20);
            int removed = drains ? batch + 1 : 1;
            for (int end = next + dice.between(400, 900); next < end; ) {
                for (int i = 0; i < batch; i++) {
                    draft.add(draft.call(INSERT, "t", draft.name(next++)));
                }
                draft.addAll(Collections.nCopies(removed, removal.call("t")));
                batch = dice.skewed(1, 3);
                removed = drains ? batch + 1 : batch;
            }
        }
        draft.add(NUM_ENTRIES.call("t"));
    }

    static List<Call> crowdedWalk(Dice dice) {
        return crowded(dice, gone -> {
            boolean safely = dice.offers(DELETE_SAFE) && dice.oneIn(3);
            TableOperation walk = dice.offers(FOREACH_CHECK) && dice.oneIn(3) ? FOREACH_CHECK : FOREACH;
            return walk.call(
                    "t",
                    gone.stream()
                            .map(key -> safely ? List.of(key, "delete_safe", key) : List.of(key, "delete"))
                            .toList());
        });
    }

    /** The list may have a key twice, which is then absent. */
    static List<Call> crowdedDeleteAll(Dice dice) {
        return crowded(
                dice,
                gone -> DELETE_ALL.call(
                        "t",
                        Stream.concat(gone.stream().limit(dice.below(2)), gone.stream())
                                .toList()));
    }

    /**
     * Many keys at once go from a crowded table, where runs of taken places wrap round the array's end. No layout is known,
     * so the keys are scattered, or share a few hashes, and their number is just short of a usual load: a half, two
     * thirds, three quarters, four fifths or seven eighths of a power of two.
     */
    private static List<Call> crowded(Dice dice, Function<List<Object>, Call> removal) {
        int count =
                (8 << (dice.oneIn(25) ? dice.between(4, 6) : dice.below(4))) * dice.oneOf(50, 66, 75, 75, 80, 87) / 100
                        - dice.below(2);
        Call init = dice.offers(INIT_TABLE) && dice.percent(40)
                ? INIT_TABLE.call(
                        "t", null, 1 << 30, dice.between(1, 6), dice.oneOf(-dice.between(1, 6), dice.below(999)))
                : (dice.offers(INIT_STRTABLE) && dice.oneIn(5) ? INIT_STRTABLE : INIT_NUMTABLE).call("t", null);
        List<Object> keys = dice.distinct(
                count,
                () -> init.operation() == INIT_STRTABLE ? "k" + dice.below(9999) : (Object) (long) dice.below(9999));
        List<Call> calls = new ArrayList<>(List.of(init));
        List<Object> gone = keys;
        for (int round = 0; round < 3; round++) {
            gone.forEach(key -> calls.add(INSERT.call("t", key, calls.size())));
            gone = dice.some(count * dice.between(1, 4) / 4 + 1, keys);
            calls.add(removal.apply(gone));
            calls.add(NUM_ENTRIES.call("t"));
            keys.forEach(key -> calls.add(LOOKUP.call("t", key)));
        }
        calls.add(FOREACH.call("t", List.of()));
        return calls;
    }

    /** Every sequence of up to that many of the operations on three keys of one bin. A cleanup and lookups follow each. */
    static Stream<List<Call>> sequences(int longest, TableOperation... operations) {
        List<Call> steps = Stream.of(operations)
                .flatMap(operation -> operation.parameters().size() == 1
                        ? Stream.of(operation.call("t"))
                        : CROWDED.stream()
                                .map(key -> operation == INSERT ? INSERT.call("t", key, 1) : operation.call("t", key)))
                .toList();
        return IntStream.rangeClosed(1, longest)
                .boxed()
                .flatMap(length -> IntStream.range(0, (int) Math.pow(steps.size(), length))
                        .mapToObj(number -> {
                            // The number's digits, in the base of the number of steps, spell the sequence.
                            List<Call> calls = new ArrayList<>(List.of(INIT_NUMTABLE.call("t", null)));
                            for (int i = 0, rest = number; i < length; i++, rest /= steps.size()) {
                                Call step = steps.get(rest % steps.size());
                                calls.add(step.operation() == INSERT ? step.with(2, i + 1L) : step);
                            }
                            calls.add(CLEANUP_SAFE.call("t"));
                            CROWDED.forEach(key -> calls.add(LOOKUP.call("t", key)));
                            return calls;
                        }));
    }
}

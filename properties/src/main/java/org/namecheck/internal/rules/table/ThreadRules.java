package org.namecheck.internal.rules.table;

import static org.namecheck.internal.spec.table.TableOperation.ADD_TO;
import static org.namecheck.internal.spec.table.TableOperation.DELETE;
import static org.namecheck.internal.spec.table.TableOperation.ENTRIES;
import static org.namecheck.internal.spec.table.TableOperation.EXCHANGE;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH;
import static org.namecheck.internal.spec.table.TableOperation.GET_OR_INSERT;
import static org.namecheck.internal.spec.table.TableOperation.INIT_NUMTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_TABLE;
import static org.namecheck.internal.spec.table.TableOperation.INSERT;
import static org.namecheck.internal.spec.table.TableOperation.IS_MEMBER;
import static org.namecheck.internal.spec.table.TableOperation.LOOKUP;
import static org.namecheck.internal.spec.table.TableOperation.NUM_ENTRIES;
import static org.namecheck.internal.spec.table.TableOperation.REPLACE_IF;
import static org.namecheck.internal.spec.table.TableOperation.UPDATE;
import static org.namecheck.internal.spec.table.TableOperation.WALK_IN_PARALLEL;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.api.Profile;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Threaded;
import org.namecheck.internal.rules.Threaded.Scene;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.table.TableOperation;

/** The rules about a table that threads share. An instance writes one scene. */
final class ThreadRules {
    private static final String TABLE = "t";

    private final Dice dice;
    private final List<Call> before = new ArrayList<>();
    private final List<Long> stored = new ArrayList<>();

    static List<Rule> all() {
        return List.of(
                rule("one-at-a-time", scene -> scene.contention(2, List.copyOf(SharedTables.ON_ONE_KEY)))
                        .tries(100),
                rule("one-winner", scene -> scene.contention(1, List.of(GET_OR_INSERT)))
                        .needs(GET_OR_INSERT),
                rule("handed-back-once", scene -> scene.contention(1, List.of(DELETE, EXCHANGE)))
                        .needs(DELETE),
                rule("no-lost-update", scene -> scene.contention(1, List.of(UPDATE, ADD_TO, REPLACE_IF)))
                        .needs(UPDATE),
                rule("nothing-lost", ThreadRules::resizing).tries(30));
    }

    /** The keys of a race are equal only if they are identical, so that each is a subject of its own. */
    private static ModelRule<Threaded<TableModel>> rule(String name, Function<ThreadRules, Scene> scenes) {
        return Threaded.rule(
                        "table.parallel." + name,
                        offer -> TableModel.of(Profile.CORE, offer),
                        new SharedTables(),
                        dice -> scenes.apply(new ThreadRules(dice)))
                .needs(INIT_NUMTABLE, INSERT, LOOKUP)
                .mayUse(SharedTables.ON_ONE_KEY.toArray(TableOperation[]::new))
                .mayUse(INIT_TABLE, NUM_ENTRIES, FOREACH, ENTRIES)
                .admits((model, call) -> call.operation() != INIT_TABLE || call.integer(2) >= SharedTables.MODULUS)
                .tries(12);
    }

    /** A table with a hash type of its own calls back, and so can be paused. With few hashes, keys share a chain. */
    private ThreadRules(Dice dice) {
        this.dice = dice;
        Integer hint = dice.oneIn(3) ? Integer.valueOf(dice.between(1, 4)) : null;
        before.add(
                dice.offers(INIT_TABLE) && dice.oneIn(2)
                        ? INIT_TABLE.call(TABLE, hint, SharedTables.MODULUS, dice.oneOf(1, 4, 1000), 0)
                        : INIT_NUMTABLE.call(TABLE, hint));
    }

    /** Two threads make a few of those calls on the same few keys. Some are there already, and so may a neighbour be. */
    private Scene contention(int mostKeys, List<TableOperation> operations) {
        int keys = dice.skewed(1, mostKeys);
        IntStream.rangeClosed(1, keys + 1).filter(key -> dice.oneIn(2)).forEach(key -> before.add(call(INSERT, key)));
        List<TableOperation> offered = operations.stream().filter(dice::offers).toList();
        List<List<Call>> threads = List.of(new ArrayList<>(), new ArrayList<>());
        for (List<Call> thread : threads) {
            for (int left = dice.between(2, 3); left > 0; left--) {
                thread.add(call(dice.pick(offered), dice.between(1, keys)));
            }
        }
        if (mostKeys > 1 && dice.oneIn(4)) {
            threads.get(0).add(survey());
        }
        return new Scene(before, threads, questions(IntStream.rangeClosed(1, keys)));
    }

    /**
     * One thread doubles the table or drains it, so that it changes size whatever its load may be. The other walks it, or
     * does some of three things: adds keys of its own, changes entries, and reads those that stay.
     */
    private Scene resizing() {
        int size = dice.oneIn(2) ? dice.skewed(2, 32) : dice.between(32, 64);
        boolean drains = dice.offers(DELETE) && dice.oneIn(4);
        int stay = drains ? 1 + size / 8 : size;
        int moved = drains ? size : size + 2;
        IntStream.rangeClosed(1, drains ? stay + moved : stay).forEach(key -> before.add(call(INSERT, key)));
        boolean walks = dice.oneIn(5);
        boolean adds = !drains && dice.oneIn(2);
        boolean changes = dice.oneIn(3);
        boolean reads = !(adds || changes) || dice.oneIn(2);
        List<TableOperation> offered =
                SharedTables.ON_ONE_KEY.stream().filter(dice::offers).toList();
        List<Call> resizing = new ArrayList<>();
        List<Call> other = new ArrayList<>();
        for (int i = 1; i <= moved; i++) {
            resizing.add(call(drains ? DELETE : INSERT, stay + i));
            if (adds) {
                other.add(call(INSERT, stay + moved + i));
            }
            // The keys that are changed are even, and those that are read odd, so that no order matters.
            if (changes && i <= stay && i % 2 == 0) {
                other.add(call(dice.pick(offered), i));
            }
            if (reads) {
                other.add(call(LOOKUP, oddKey(stay)));
                (adds ? resizing : other).add(call(LOOKUP, oddKey(stay)));
            }
        }
        return new Scene(
                before,
                List.of(walks ? List.of(survey()) : other, resizing),
                questions(IntStream.rangeClosed(1, stay + (adds ? 2 : 1) * moved)));
    }

    private int oddKey(int most) {
        return 2 * dice.below((most + 1) / 2) + 1;
    }

    private Call survey() {
        if (!dice.offers(WALK_IN_PARALLEL) || dice.oneIn(4)) {
            return NUM_ENTRIES.call(TABLE);
        }
        return dice.offers(ENTRIES) && dice.oneIn(2)
                ? ENTRIES.call(TABLE, dice.below(60))
                : FOREACH.call(TABLE, List.of());
    }

    private List<Call> questions(IntStream keys) {
        return Stream.concat(keys.mapToObj(key -> call(LOOKUP, key)), Stream.of(NUM_ENTRIES.call(TABLE)))
                .toList();
    }

    private Call call(TableOperation operation, long key) {
        return switch (operation) {
            case LOOKUP, IS_MEMBER, DELETE -> operation.call(TABLE, key);
            case EXCHANGE -> operation.call(TABLE, key, newValue(), dice.oneIn(4));
            case GET_OR_INSERT -> operation.call(TABLE, key, newValue(), dice.below(60));
            case UPDATE -> operation.call(TABLE, key, change());
            case REPLACE_IF -> operation.call(TABLE, key, stored.isEmpty() ? newValue() : dice.pick(stored), change());
            default -> operation.call(TABLE, key, newValue());
        };
    }

    private Object change() {
        return dice.oneIn(4) ? "delete" : newValue();
    }

    /** No two are alike, so each reply tells which call it has seen. */
    private long newValue() {
        stored.add(101L + stored.size());
        return stored.get(stored.size() - 1);
    }
}

package org.namecheck.internal.rules.table;

import static org.namecheck.api.Profile.CORE;
import static org.namecheck.internal.rules.table.TableCases.small;
import static org.namecheck.internal.rules.table.TableRules.HIT;
import static org.namecheck.internal.rules.table.TableRules.after;
import static org.namecheck.internal.rules.table.TableRules.heldOver;
import static org.namecheck.internal.rules.table.TableRules.rule;
import static org.namecheck.internal.rules.table.TableRules.using;
import static org.namecheck.internal.rules.table.TableSituation.DELETION;
import static org.namecheck.internal.rules.table.TableSituation.EQUAL_KEY;
import static org.namecheck.internal.rules.table.TableSituation.OVERWRITE;
import static org.namecheck.internal.rules.table.TableSituation.REFILL;
import static org.namecheck.internal.rules.table.TableSituation.ZERO_VALUE;
import static org.namecheck.internal.spec.table.TableOperation.ADD_TO;
import static org.namecheck.internal.spec.table.TableOperation.CLEAR;
import static org.namecheck.internal.spec.table.TableOperation.COPY;
import static org.namecheck.internal.spec.table.TableOperation.DELETE;
import static org.namecheck.internal.spec.table.TableOperation.DELETE_SAFE;
import static org.namecheck.internal.spec.table.TableOperation.DISCARD;
import static org.namecheck.internal.spec.table.TableOperation.DISCARD_FIRST;
import static org.namecheck.internal.spec.table.TableOperation.ENTRIES;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH_CHECK;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH_WITH_REPLACE;
import static org.namecheck.internal.spec.table.TableOperation.GET_KEY;
import static org.namecheck.internal.spec.table.TableOperation.HAS_KEY;
import static org.namecheck.internal.spec.table.TableOperation.HAS_VALUE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_NUMTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRCASETABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_TABLE;
import static org.namecheck.internal.spec.table.TableOperation.INSERT;
import static org.namecheck.internal.spec.table.TableOperation.INSERT2;
import static org.namecheck.internal.spec.table.TableOperation.INSERTION_ORDER;
import static org.namecheck.internal.spec.table.TableOperation.IS_MEMBER;
import static org.namecheck.internal.spec.table.TableOperation.KEYS;
import static org.namecheck.internal.spec.table.TableOperation.LOOKUP;
import static org.namecheck.internal.spec.table.TableOperation.NUM_ENTRIES;
import static org.namecheck.internal.spec.table.TableOperation.POP;
import static org.namecheck.internal.spec.table.TableOperation.SHIFT;
import static org.namecheck.internal.spec.table.TableOperation.STORED_KEYS;
import static org.namecheck.internal.spec.table.TableOperation.UPDATE;
import static org.namecheck.internal.spec.table.TableOperation.VALUES;
import static org.namecheck.internal.spec.table.TableOperation.ZERO_VALUES;

import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.table.TableOperation;

/** The core rules about the operations that Ruby 1.7.3 did not have, and about what a flag claims. */
final class ExtendedRules {
    private ExtendedRules() {}

    static List<Rule> all() {
        return Stream.of(keyed(), whole(), ordered()).flatMap(List::stream).toList();
    }

    private static List<Rule> keyed() {
        return List.of(
                rule("keys.may-ignore-case", CORE, INIT_STRCASETABLE, INSERT, LOOKUP)
                        .judges(LOOKUP)
                        .countsWhen(after(OVERWRITE))
                        .tries(40)
                        .generates(dice -> small(dice, KeyPool::caseless)
                                .part(INSERT, 0, 70)
                                .each(LOOKUP)
                                .calls()),
                asking("get-key.finds-stored-key", INIT_TABLE, GET_KEY)
                        .countsWhen(after(EQUAL_KEY))
                        .generates(dice -> small(dice, KeyPool::congruent)
                                .churn(INSERT, DELETE, GET_KEY, GET_KEY)
                                .calls()),
                asking("has-value.searches-live-entries", INIT_NUMTABLE, HAS_VALUE)
                        .countsWhen(HIT)
                        .generates(dice -> small(dice)
                                .churn(INSERT, INSERT, DELETE, HAS_VALUE, HAS_VALUE)
                                .calls()),
                changing("insert2.converts-new-key", INIT_TABLE, INSERT2, FOREACH)
                        .countsWhen(after(OVERWRITE))
                        .generates(dice -> small(dice, KeyPool::congruent)
                                .churn(INSERT2, INSERT2, INSERT, DELETE)
                                .then(FOREACH)
                                .calls()),
                ModelRule.onOffer(
                                "table.update.follows-callback",
                                offer -> TableModel.of(CORE, offer).withStoredKeys(offer.has(STORED_KEYS)))
                        .needs(INIT_NUMTABLE, UPDATE, LOOKUP)
                        .mayUse(INIT_TABLE, INIT_STRTABLE, INIT_STRCASETABLE, NUM_ENTRIES)
                        .about(using(UPDATE))
                        .countsWhen(after(OVERWRITE))
                        .tries(40)
                        .generates(dice -> new TableScript(dice, KeyPool.any(dice, dice.size(3, 150)))
                                .churn(UPDATE)
                                .then(NUM_ENTRIES)
                                .each(LOOKUP)
                                .calls()),
                changing("add-to.returns-sum", INIT_NUMTABLE, ADD_TO, LOOKUP)
                        .countsWhen(after(OVERWRITE))
                        .generates(dice -> numbers(dice)
                                .churn(ADD_TO, ADD_TO, ADD_TO, ADD_TO, INSERT, DELETE)
                                .then(NUM_ENTRIES)
                                .each(LOOKUP)
                                .calls()),
                changing("output.may-be-null", INIT_NUMTABLE, DISCARD, LOOKUP)
                        .mayUse(HAS_KEY, DISCARD_FIRST)
                        .countsWhen(after(DELETION))
                        .generates(dice -> small(dice)
                                .churn(INSERT, INSERT, DISCARD, HAS_KEY, DISCARD_FIRST)
                                .then(NUM_ENTRIES)
                                .each(LOOKUP)
                                .calls()),
                rule("value.may-be-zero", CORE, INIT_NUMTABLE, INSERT, LOOKUP, ZERO_VALUES)
                        .mayUse(IS_MEMBER, DELETE, UPDATE, ADD_TO, HAS_VALUE, FOREACH, COPY, NUM_ENTRIES)
                        .about(after(ZERO_VALUE))
                        .tries(40)
                        .generates(dice -> small(dice)
                                .withZeros()
                                .churn(INSERT, INSERT, INSERT, LOOKUP, IS_MEMBER, DELETE, UPDATE, ADD_TO, HAS_VALUE)
                                .then(NUM_ENTRIES, FOREACH)
                                .each(LOOKUP)
                                .copyTo("u")
                                .then(FOREACH)
                                .calls()));
    }

    private static List<Rule> whole() {
        return List.of(
                changing("clear.leaves-no-trace", INIT_NUMTABLE, CLEAR, LOOKUP)
                        .mayUse(FOREACH, ADD_TO, HAS_VALUE, DELETE_SAFE)
                        .countsWhen((model, call) -> call.operation() == CLEAR && model.last().hit)
                        .generates(dice -> numbers(dice)
                                .fill()
                                .mix(dice.below(4), DELETE, DELETE_SAFE)
                                .then(CLEAR, NUM_ENTRIES, FOREACH, HAS_VALUE)
                                .each(dice.oneOf(LOOKUP, INSERT, INSERT, DELETE, ADD_TO))
                                .churn(INSERT, INSERT, LOOKUP, DELETE, ADD_TO)
                                .then(FOREACH)
                                .calls()),
                listing("listing.has-each-key", KEYS),
                listing("listing.has-each-value", VALUES),
                listing("listing.has-each-entry", ENTRIES),
                changing("foreach-check.walks-as-foreach", INIT_NUMTABLE, FOREACH_CHECK)
                        .mayUse(DELETE_SAFE, LOOKUP)
                        .countsWhen(heldOver(1))
                        .generates(dice -> small(dice)
                                .walkingBy(FOREACH_CHECK)
                                .fill()
                                .then(FOREACH_CHECK)
                                .walk("stop")
                                .walk("delete")
                                .walk("delete_safe")
                                .each(LOOKUP)
                                .calls()),
                changing("foreach-with-replace.stores-values", INIT_NUMTABLE, FOREACH_WITH_REPLACE, LOOKUP)
                        .countsWhen((model, call) -> call.operation() == FOREACH_WITH_REPLACE && model.last().hit)
                        .generates(dice -> small(dice)
                                .fill()
                                .mix(dice.below(3), DELETE)
                                .then(FOREACH_WITH_REPLACE, NUM_ENTRIES)
                                .each(LOOKUP)
                                .calls()));
    }

    private static List<Rule> ordered() {
        return List.of(
                inOrder("insertion-order.is-kept", FOREACH)
                        .mayUse(DELETE, COPY, UPDATE, ADD_TO, KEYS, VALUES, ENTRIES)
                        .judges(FOREACH, KEYS, VALUES, ENTRIES)
                        .about(heldOver(1))
                        .generates(dice -> numbers(dice)
                                .churn(INSERT, INSERT, INSERT, DELETE, UPDATE, ADD_TO)
                                .then(FOREACH, KEYS, VALUES, ENTRIES)
                                .walk("delete")
                                .copyTo("u")
                                .some(INSERT, 20)
                                .then(FOREACH)
                                .calls()),
                removingAnEnd("shift.removes-oldest", SHIFT),
                removingAnEnd("pop.removes-newest", POP),
                inOrder("shift.serves-a-queue", SHIFT)
                        .mayUse(POP, DISCARD_FIRST, NUM_ENTRIES)
                        .about(using(SHIFT)
                                .or(using(POP))
                                .or(using(DISCARD_FIRST))
                                .and(after(REFILL)))
                        .tries(24)
                        .generates(ExtendedRules::queue));
    }

    /** Starts a rule that judges the replies to one query. */
    private static ModelRule<TableModel> asking(String id, TableOperation init, TableOperation query) {
        return rule(id, CORE, init, INSERT, query).mayUse(DELETE).judges(query).tries(40);
    }

    /** Starts a rule that is about every reply from the first such change on. */
    private static ModelRule<TableModel> changing(
            String id, TableOperation init, TableOperation change, Capability... others) {
        return rule(id, CORE, init, INSERT, change)
                .needs(others)
                .mayUse(DELETE, NUM_ENTRIES)
                .about(using(change))
                .tries(40);
    }

    private static ModelRule<TableModel> inOrder(String id, TableOperation operation) {
        return new ModelRule<>("table." + id, () -> new TableModel(CORE).withInsertionOrder(true))
                .needs(INIT_NUMTABLE, INSERT, operation, INSERTION_ORDER)
                .tries(40);
    }

    private static Rule listing(String id, TableOperation list) {
        return asking(id, INIT_NUMTABLE, list)
                .countsWhen(heldOver(1))
                .generates(dice -> small(dice)
                        .then(list)
                        .churn(INSERT, INSERT, DELETE)
                        .mix(6, list)
                        .calls());
    }

    /** The table is walked at every size on its way down to nothing, and when it has begun to fill again. */
    private static Rule removingAnEnd(String id, TableOperation remove) {
        return inOrder(id, remove)
                .mayUse(DELETE, LOOKUP, FOREACH, NUM_ENTRIES)
                .about(using(remove))
                .countsWhen(after(DELETION))
                .generates(dice -> {
                    KeyPool pool = KeyPool.numbers(dice, dice.size(1, 40));
                    TableScript script = new TableScript(dice, pool).fill().churn(INSERT, INSERT, DELETE, remove);
                    pool.keys().forEach(key -> script.then(remove, NUM_ENTRIES).mix(1, FOREACH, LOOKUP));
                    return script.then(remove, FOREACH)
                            .some(INSERT, 30)
                            .then(remove, FOREACH)
                            .calls();
                });
    }

    /** New keys pass through a table for a long time, by each way to remove an end. It may be asked for more than it has. */
    private static List<Call> queue(Dice dice) {
        List<TableOperation> removals = dice.shuffled(
                Stream.of(SHIFT, POP, DISCARD_FIRST).filter(dice::offers).toList());
        int each = dice.between(400, 900);
        KeyPool pool = KeyPool.numbers(dice, each * removals.size());
        TableScript script = new TableScript(dice, pool);
        for (int turn = 0; turn < removals.size(); turn++) {
            passThrough(dice, script, pool.keys().subList(turn * each, (turn + 1) * each), removals.get(turn));
        }
        return script.then(NUM_ENTRIES).calls();
    }

    /** Half the time it removes one more than each batch brings. Otherwise some stay, as an empty table may start afresh. */
    private static void passThrough(Dice dice, TableScript script, List<Object> keys, TableOperation removal) {
        boolean drains = dice.percent(50);
        int batch = drains ? dice.between(1, 64) : dice.below(20) + 1;
        int removed = drains ? batch + 1 : 1;
        for (int from = 0; from < keys.size(); ) {
            keys.subList(from, Math.min(from + batch, keys.size())).forEach(key -> script.step(INSERT, key));
            script.mix(removed, removal);
            from += batch;
            batch = dice.skewed(1, 3);
            removed = drains ? batch + 1 : batch;
        }
    }

    /** A table that may stay small, or grow a few times. */
    private static TableScript numbers(Dice dice) {
        return new TableScript(dice, KeyPool.numbers(dice, dice.size(3, 150)));
    }
}

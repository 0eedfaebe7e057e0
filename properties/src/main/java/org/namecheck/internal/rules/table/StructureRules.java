package org.namecheck.internal.rules.table;

import static org.namecheck.api.Profile.CORE;
import static org.namecheck.internal.rules.table.TableCases.large;
import static org.namecheck.internal.rules.table.TableCases.medium;
import static org.namecheck.internal.rules.table.TableCases.mixed;
import static org.namecheck.internal.rules.table.TableCases.small;
import static org.namecheck.internal.rules.table.TableRules.HIT;
import static org.namecheck.internal.rules.table.TableRules.after;
import static org.namecheck.internal.rules.table.TableRules.heldOver;
import static org.namecheck.internal.rules.table.TableRules.rule;
import static org.namecheck.internal.rules.table.TableSituation.CHANGE_AFTER_COPYING;
import static org.namecheck.internal.rules.table.TableSituation.CLEANUP;
import static org.namecheck.internal.rules.table.TableSituation.COLLISION;
import static org.namecheck.internal.rules.table.TableSituation.COPYING;
import static org.namecheck.internal.rules.table.TableSituation.DELETION;
import static org.namecheck.internal.rules.table.TableSituation.ODD_NUMBER;
import static org.namecheck.internal.rules.table.TableSituation.REFILL;
import static org.namecheck.internal.rules.table.TableSituation.SAFE_DELETION;
import static org.namecheck.internal.rules.table.TableSituation.SIZE_HINT;
import static org.namecheck.internal.spec.table.TableOperation.ADD_DIRECT;
import static org.namecheck.internal.spec.table.TableOperation.CLEANUP_SAFE;
import static org.namecheck.internal.spec.table.TableOperation.COPY;
import static org.namecheck.internal.spec.table.TableOperation.DELETE;
import static org.namecheck.internal.spec.table.TableOperation.DELETE_SAFE;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH;
import static org.namecheck.internal.spec.table.TableOperation.FREE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_NUMTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_TABLE;
import static org.namecheck.internal.spec.table.TableOperation.INSERT;
import static org.namecheck.internal.spec.table.TableOperation.LOOKUP;
import static org.namecheck.internal.spec.table.TableOperation.NUM_ENTRIES;
import static org.namecheck.internal.spec.table.TableOperation.SIZE_HINTS;
import static org.namecheck.internal.spec.table.TableOperation.WIDE_INTEGERS;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.table.TableOperation;

/** The core rules that say what must make no difference: copying, growing, the kind of key and its hash. */
final class StructureRules {
    /** A table that has held more entries than this has grown in every layout known. */
    private static final int GROWN = 66;

    /** A table that has held no more than this is not taken to have grown. */
    private static final int UNGROWN = 3;

    private StructureRules() {}

    static List<Rule> all() {
        ModelRule<TableModel> mixed = TableRules.mixed("model.core", CORE, INIT_NUMTABLE, INSERT, LOOKUP);
        return Stream.of(copying(), growing(), keys(), List.<Rule>of(mixed), TableStress.rules(mixed))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Rule> copying() {
        return List.of(
                rule("copy.has-same-entries", CORE, INIT_NUMTABLE, INSERT, COPY, LOOKUP)
                        .mayUse(NUM_ENTRIES)
                        .judges(LOOKUP, NUM_ENTRIES)
                        .about(after(COPYING))
                        .countsWhen(HIT)
                        .generates(dice -> small(dice)
                                .part(INSERT, 0, 80)
                                .copyTo("u")
                                .then(NUM_ENTRIES)
                                .each(LOOKUP)
                                .calls()),
                rule("copy.is-independent", CORE, INIT_NUMTABLE, INSERT, COPY, LOOKUP)
                        .mayUse(DELETE, FREE)
                        .judges(LOOKUP)
                        .about(after(CHANGE_AFTER_COPYING))
                        .countsWhen(HIT)
                        .generates(StructureRules::changeOneOfTwo),
                rule("copy.keeps-hash-type", CORE, INIT_TABLE, INSERT, COPY, LOOKUP)
                        .judges(LOOKUP)
                        .about(after(COPYING))
                        .countsWhen(HIT)
                        .generates(dice -> small(dice, KeyPool::congruent)
                                .part(INSERT, 0, 40)
                                .copyTo("u")
                                .each(LOOKUP)
                                .calls()),
                rule("copy.keeps-deletions", CORE, INIT_NUMTABLE, INSERT, DELETE_SAFE, COPY, LOOKUP)
                        .mayUse(CLEANUP_SAFE, NUM_ENTRIES)
                        .judges(LOOKUP, NUM_ENTRIES)
                        .about(after(COPYING, SAFE_DELETION))
                        .generates(dice -> small(dice)
                                .fill()
                                .some(DELETE_SAFE, 30)
                                .copyTo("u")
                                .then(NUM_ENTRIES)
                                .each(LOOKUP)
                                .on(dice.oneOf("t", "u"))
                                .then(CLEANUP_SAFE)
                                .on("u")
                                .each(LOOKUP)
                                .calls()));
    }

    private static List<Call> changeOneOfTwo(Dice dice) {
        List<String> tables = dice.shuffled(List.of("t", "u"));
        TableScript script =
                small(dice).part(INSERT, 0, 70).copyTo("u").on(tables.get(0)).churn(INSERT, INSERT, DELETE);
        return (dice.percent(30) ? script.then(FREE) : script)
                .on(tables.get(1))
                .each(LOOKUP)
                .calls();
    }

    private static List<Rule> growing() {
        return List.of(
                rule("growth.keeps-entries", CORE, INIT_NUMTABLE, INSERT, LOOKUP)
                        .mayUse(ADD_DIRECT)
                        .judges(LOOKUP)
                        .about(heldOver(UNGROWN))
                        .countsWhen(heldOver(GROWN))
                        .tries(12)
                        .generates(dice -> large(dice)
                                .each(dice.percent(25) && dice.offers(ADD_DIRECT) ? ADD_DIRECT : INSERT)
                                .each(LOOKUP)
                                .calls()),
                rule("growth.keeps-stored-keys", CORE, INIT_TABLE, INSERT, FOREACH)
                        .judges(FOREACH)
                        .about(heldOver(UNGROWN))
                        .countsWhen(heldOver(GROWN))
                        .tries(10)
                        .generates(dice -> new TableScript(dice, KeyPool.congruent(dice, dice.between(210, 450)))
                                .fill()
                                .then(FOREACH)
                                .calls()),
                rule("growth.keeps-deletions", CORE, INIT_NUMTABLE, INSERT, DELETE, LOOKUP)
                        .mayUse(DELETE_SAFE)
                        .judges(LOOKUP)
                        .about(heldOver(UNGROWN).and(after(REFILL)).and(HIT.negate()))
                        .countsWhen(heldOver(GROWN))
                        .tries(30)
                        .generates(dice -> medium(dice)
                                .part(INSERT, 0, 20)
                                .part(dice.oneOf(DELETE, DELETE, DELETE_SAFE), dice.below(5), dice.between(7, 15))
                                .part(INSERT, 20, 100)
                                .each(LOOKUP)
                                .calls()),
                rule("growth.allows-later-cleanup", CORE, INIT_NUMTABLE, INSERT, DELETE_SAFE, CLEANUP_SAFE, LOOKUP)
                        .mayUse(NUM_ENTRIES)
                        .judges(LOOKUP, NUM_ENTRIES)
                        .about(after(REFILL, CLEANUP))
                        .tries(60)
                        .generates(StructureRules::cleanUpAfterGrowth),
                rule("size-hint.changes-no-answer", CORE, INIT_NUMTABLE, INSERT, LOOKUP, SIZE_HINTS)
                        .judges(LOOKUP)
                        .about(after(SIZE_HINT))
                        .countsWhen(HIT)
                        .tries(40)
                        .generates(dice -> {
                            int hint = dice.draw(KeyArbitraries.SIZE_HINTS);
                            KeyPool pool =
                                    KeyPool.numbers(dice, dice.size(3, 60)).withSizeHint(hint);
                            return new TableScript(dice, pool)
                                    .part(INSERT, 0, 90)
                                    .each(LOOKUP)
                                    .calls();
                        }));
    }

    /** Tombstones are made early, while a table may still be in a small form of its own. */
    private static List<Call> cleanUpAfterGrowth(Dice dice) {
        int early = dice.between(10, 40);
        return new TableScript(
                        dice, KeyPool.numbers(dice, dice.percent(50) ? dice.between(10, 30) : dice.size(90, 200)))
                .part(INSERT, 0, early)
                .part(DELETE_SAFE, dice.below(early / 2), early / 2 + dice.below(early / 2) + 1)
                .part(INSERT, early, 100)
                .then(CLEANUP_SAFE, NUM_ENTRIES)
                .each(LOOKUP)
                .calls();
    }

    private static List<Rule> keys() {
        return List.of(
                keyRule("keys.use-all-64-bits", INIT_NUMTABLE, KeyPool::wideNumbers)
                        .needs(WIDE_INTEGERS)
                        .about(after(ODD_NUMBER)),
                keyRule("keys.compare-strings-by-content", INIT_STRTABLE, KeyPool::strings),
                keyRule("keys.follow-custom-equality", INIT_TABLE, KeyPool::congruent),
                keyRule("hash.may-collide", INIT_TABLE, KeyPool::colliding).about(after(COLLISION)),
                keyRule("hash.may-be-any-integer", INIT_TABLE, KeyPool::oddHashes)
                        .about(after(ODD_NUMBER)),
                rule("hash.chain-survives-deletion", CORE, INIT_TABLE, INSERT, DELETE, LOOKUP)
                        .mayUse(NUM_ENTRIES)
                        .about(after(DELETION, COLLISION))
                        .countsWhen((model, call) -> call.operation() == INSERT && model.last().hit)
                        .tries(60)
                        .generates(dice -> new TableScript(dice, KeyPool.colliding(dice, dice.between(3, 60)))
                                .fill()
                                .churn(DELETE, INSERT, INSERT, LOOKUP)
                                .then(NUM_ENTRIES)
                                .each(LOOKUP)
                                .calls()));
    }

    /** Some keys of the pool go in, and then each is found or missed as it should be. */
    private static ModelRule<TableModel> keyRule(
            String id, TableOperation init, BiFunction<Dice, Integer, KeyPool> pool) {
        return rule(id, CORE, init, INSERT, LOOKUP)
                .mayUse(FOREACH)
                .judges(LOOKUP)
                .countsWhen(HIT)
                .generates(dice -> small(dice, pool)
                        .part(INSERT, 0, dice.oneOf(50, 100))
                        .each(LOOKUP)
                        .calls());
    }
}

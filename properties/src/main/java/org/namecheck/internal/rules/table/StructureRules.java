package org.namecheck.internal.rules.table;

import static org.namecheck.api.Profile.CORE;
import static org.namecheck.internal.rules.table.KeyFamilies.COLLIDING;
import static org.namecheck.internal.rules.table.KeyFamilies.CONGRUENT;
import static org.namecheck.internal.rules.table.KeyFamilies.NEAR_STRINGS;
import static org.namecheck.internal.rules.table.KeyFamilies.ODD_HASHES;
import static org.namecheck.internal.rules.table.KeyFamilies.WIDE;
import static org.namecheck.internal.rules.table.TableRules.HIT;
import static org.namecheck.internal.rules.table.TableRules.after;
import static org.namecheck.internal.rules.table.TableRules.heldOver;
import static org.namecheck.internal.rules.table.TableRules.rule;
import static org.namecheck.internal.rules.table.TableSettings.EVERYTHING;
import static org.namecheck.internal.rules.table.TableSettings.MEDIUM;
import static org.namecheck.internal.rules.table.TableSettings.SCENE;
import static org.namecheck.internal.rules.table.TableSettings.SMALL;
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
import java.util.stream.Stream;
import org.namecheck.internal.rules.Family;
import org.namecheck.internal.rules.GeneralRules;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Sort;
import org.namecheck.internal.spec.table.TableOperation;

/** The core rules that say what must make no difference: copying, growing, the kind of key and its hash. */
final class StructureRules {
    /** A table that has held more entries than this has grown in every layout known. */
    private static final int GROWN = 66;

    /** A table that has held no more than this is not taken to have grown. */
    private static final int UNGROWN = 3;

    /** Mostly small, since a large table takes long to make. */
    private static final Sort<Integer> HINTS = Sort.oneOf(
                    Sort.sizes(0, 100), Sort.sizes(0, 100), Sort.sizes(0, 1 << 20))
            .withEdges(0, 1, 64, 1 << 20);

    private StructureRules() {}

    static List<Rule> all() {
        ModelRule<TableModel> mixed = TableRules.mixed("model.core", CORE, INIT_NUMTABLE, INSERT, LOOKUP);
        return Stream.of(
                        copying(),
                        growing(),
                        keys(),
                        List.<Rule>of(mixed),
                        new GeneralRules(mixed, EVERYTHING, SCENE).all())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Rule> copying() {
        return List.of(
                rule("copy.has-same-entries", CORE, INIT_NUMTABLE, INSERT, COPY, LOOKUP)
                        .mayUse(NUM_ENTRIES)
                        .judges(LOOKUP, NUM_ENTRIES)
                        .about(after(COPYING))
                        .countsWhen(HIT),
                rule("copy.is-independent", CORE, INIT_NUMTABLE, INSERT, COPY, LOOKUP)
                        .mayUse(DELETE, FREE)
                        .judges(LOOKUP)
                        .about(after(CHANGE_AFTER_COPYING))
                        .countsWhen(HIT),
                rule("copy.keeps-hash-type", CORE, INIT_TABLE, INSERT, COPY, LOOKUP)
                        .judges(LOOKUP)
                        .about(after(COPYING))
                        .countsWhen(HIT)
                        .tries(120)
                        .in(SMALL.sized(3, 12).naming(CONGRUENT)),
                rule("copy.keeps-deletions", CORE, INIT_NUMTABLE, INSERT, DELETE_SAFE, COPY, LOOKUP)
                        .mayUse(CLEANUP_SAFE, NUM_ENTRIES)
                        .judges(LOOKUP, NUM_ENTRIES)
                        .about(after(COPYING, SAFE_DELETION)));
    }

    private static List<Rule> growing() {
        return List.of(
                rule("growth.keeps-entries", CORE, INIT_NUMTABLE, INSERT, LOOKUP)
                        .mayUse(ADD_DIRECT)
                        .judges(LOOKUP)
                        .about(heldOver(UNGROWN))
                        .countsWhen(heldOver(GROWN))
                        .tries(8)
                        .in(MEDIUM.sized(70, 4096), TableCases::growAfterDeleting),
                rule("growth.keeps-stored-keys", CORE, INIT_TABLE, INSERT, FOREACH)
                        .judges(FOREACH)
                        .about(heldOver(UNGROWN))
                        .countsWhen(heldOver(GROWN))
                        .tries(12)
                        .in(MEDIUM.sized(210, 450).naming(CONGRUENT), TableCases::growAfterDeleting),
                rule("growth.keeps-deletions", CORE, INIT_NUMTABLE, INSERT, DELETE, LOOKUP)
                        .mayUse(DELETE_SAFE)
                        .judges(LOOKUP)
                        .about(heldOver(UNGROWN).and(after(REFILL)).and(HIT.negate()))
                        .countsWhen(heldOver(GROWN))
                        .tries(30)
                        .in(MEDIUM, TableCases::growAfterDeleting),
                rule("growth.allows-later-cleanup", CORE, INIT_NUMTABLE, INSERT, DELETE_SAFE, CLEANUP_SAFE, LOOKUP)
                        .mayUse(NUM_ENTRIES)
                        .judges(LOOKUP, NUM_ENTRIES)
                        .about(after(REFILL, CLEANUP))
                        .in(MEDIUM.sized(10, 200), TableCases::growAfterDeleting),
                rule("size-hint.changes-no-answer", CORE, INIT_NUMTABLE, INSERT, LOOKUP, SIZE_HINTS)
                        .judges(LOOKUP)
                        .about(after(SIZE_HINT))
                        .countsWhen(HIT)
                        .tries(120)
                        .in(SMALL.sized(3, 20).draws("size", picker -> (long) picker.dice.draw(HINTS))));
    }

    private static List<Rule> keys() {
        return List.of(
                keyRule("keys.use-all-64-bits", INIT_NUMTABLE, WIDE)
                        .needs(WIDE_INTEGERS)
                        .about(after(ODD_NUMBER)),
                keyRule("keys.compare-strings-by-content", INIT_STRTABLE, NEAR_STRINGS),
                keyRule("keys.follow-custom-equality", INIT_TABLE, CONGRUENT),
                keyRule("hash.may-collide", INIT_TABLE, COLLIDING).about(after(COLLISION)),
                keyRule("hash.may-be-any-integer", INIT_TABLE, ODD_HASHES).about(after(ODD_NUMBER)),
                rule("hash.chain-survives-deletion", CORE, INIT_TABLE, INSERT, DELETE, LOOKUP)
                        .mayUse(NUM_ENTRIES)
                        .about(after(DELETION, COLLISION))
                        .countsWhen((model, call) -> call.operation() == INSERT && model.last().hit)
                        .in(SMALL.sized(3, 60).naming(COLLIDING)));
    }

    /** Each key of the family is found or missed as it should be. */
    private static ModelRule<TableModel> keyRule(String id, TableOperation init, Family keys) {
        return rule(id, CORE, init, INSERT, LOOKUP)
                .mayUse(FOREACH)
                .judges(LOOKUP)
                .countsWhen(HIT)
                .tries(100)
                .in(SMALL.naming(keys));
    }
}

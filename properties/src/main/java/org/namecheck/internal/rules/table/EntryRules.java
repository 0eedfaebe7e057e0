package org.namecheck.internal.rules.table;

import static org.namecheck.api.Profile.CORE;
import static org.namecheck.internal.rules.table.KeyFamilies.CONGRUENT;
import static org.namecheck.internal.rules.table.TableCases.sequences;
import static org.namecheck.internal.rules.table.TableRules.HIT;
import static org.namecheck.internal.rules.table.TableRules.after;
import static org.namecheck.internal.rules.table.TableRules.heldOver;
import static org.namecheck.internal.rules.table.TableRules.rule;
import static org.namecheck.internal.rules.table.TableSettings.SMALL;
import static org.namecheck.internal.rules.table.TableSettings.walking;
import static org.namecheck.internal.rules.table.TableSituation.CLEANUP;
import static org.namecheck.internal.rules.table.TableSituation.DELETION;
import static org.namecheck.internal.rules.table.TableSituation.DELETION_IN_WALK;
import static org.namecheck.internal.rules.table.TableSituation.EQUAL_KEY;
import static org.namecheck.internal.rules.table.TableSituation.OVERWRITE;
import static org.namecheck.internal.rules.table.TableSituation.REFILL;
import static org.namecheck.internal.rules.table.TableSituation.SAFE_DELETION;
import static org.namecheck.internal.spec.table.TableOperation.ADD_DIRECT;
import static org.namecheck.internal.spec.table.TableOperation.CLEANUP_SAFE;
import static org.namecheck.internal.spec.table.TableOperation.DELETE;
import static org.namecheck.internal.spec.table.TableOperation.DELETE_IN_WALK;
import static org.namecheck.internal.spec.table.TableOperation.DELETE_SAFE;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH_CHECK;
import static org.namecheck.internal.spec.table.TableOperation.INIT_NUMTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_TABLE;
import static org.namecheck.internal.spec.table.TableOperation.INSERT;
import static org.namecheck.internal.spec.table.TableOperation.IS_MEMBER;
import static org.namecheck.internal.spec.table.TableOperation.KEEPS_FIRST_KEY;
import static org.namecheck.internal.spec.table.TableOperation.LOOKUP;
import static org.namecheck.internal.spec.table.TableOperation.NUM_ENTRIES;
import static org.namecheck.internal.spec.table.TableOperation.STORED_KEYS;

import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;

/** The core rules about adding, finding, deleting and visiting entries. */
final class EntryRules {
    private EntryRules() {}

    static List<Rule> all() {
        return Stream.of(adding(), deleting(), deletingSafely(), visiting())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Rule> adding() {
        return List.of(
                rule("init.starts-empty", CORE, INIT_NUMTABLE, INSERT, LOOKUP)
                        .judges(LOOKUP)
                        .about((model, call) -> model.tables() > 1)
                        .in(SMALL.leavingOut()),
                rule("lookup.finds-inserted", CORE, INIT_NUMTABLE, INSERT, LOOKUP)
                        .judgesOnlyWhen((model, call) -> call.operation() == LOOKUP && model.last().hit),
                rule("lookup.misses-absent", CORE, INIT_NUMTABLE, INSERT, LOOKUP)
                        .judgesOnlyWhen((model, call) -> call.operation() == LOOKUP && !model.last().hit)
                        .countsWhen((model, call) -> model.last().peak > 0),
                rule("insert.reports-presence", CORE, INIT_NUMTABLE, INSERT)
                        .judges(INSERT)
                        .countsWhen(HIT),
                rule("insert.overwrites-value", CORE, INIT_NUMTABLE, INSERT, LOOKUP)
                        .judges(LOOKUP)
                        .about(after(OVERWRITE)),
                rule("insert.keeps-stored-key", CORE, INIT_TABLE, INSERT, FOREACH, KEEPS_FIRST_KEY)
                        .judges(FOREACH)
                        .about(after(OVERWRITE, EQUAL_KEY))
                        .in(SMALL.naming(CONGRUENT)),
                rule("add-direct.adds-entry", CORE, INIT_NUMTABLE, ADD_DIRECT, LOOKUP)
                        .judges(LOOKUP)
                        .about(heldOver(0))
                        .countsWhen(HIT),
                rule("is-member.tells-presence", CORE, INIT_NUMTABLE, INSERT, IS_MEMBER)
                        .judges(IS_MEMBER)
                        .countsWhen(HIT),
                rule("count.follows-entries", CORE, INIT_NUMTABLE, INSERT, NUM_ENTRIES)
                        .mayUse(ADD_DIRECT, DELETE)
                        .judges(NUM_ENTRIES)
                        .countsWhen(after(OVERWRITE)));
    }

    private static List<Rule> deleting() {
        return List.of(
                rule("delete.returns-entry", CORE, INIT_NUMTABLE, INSERT, DELETE)
                        .judges(DELETE)
                        .countsWhen(HIT),
                rule("delete.removes-only-its-key", CORE, INIT_NUMTABLE, INSERT, DELETE, LOOKUP)
                        .judges(LOOKUP)
                        .about(after(DELETION))
                        .enumerates(
                                "sequences of up to 4 inserts and deletes of 3 colliding keys",
                                () -> sequences(4, INSERT, DELETE)),
                ModelRule.onOffer(
                                "table.delete.returns-stored-key",
                                offer -> TableModel.of(CORE, offer).withStoredKeys(true))
                        .tries(150)
                        .needs(INIT_TABLE, INSERT, DELETE, STORED_KEYS)
                        .mayUse(DELETE_SAFE, LOOKUP)
                        .judges(DELETE, DELETE_SAFE)
                        .about(after(EQUAL_KEY).and(after(DELETION).or(after(SAFE_DELETION))))
                        .countsWhen(HIT)
                        .in(SMALL.naming(CONGRUENT)));
    }

    private static List<Rule> deletingSafely() {
        return List.of(
                rule("delete-safe.returns-entry", CORE, INIT_NUMTABLE, INSERT, DELETE_SAFE)
                        .judges(DELETE_SAFE)
                        .countsWhen(after(SAFE_DELETION).and(HIT.negate())),
                rule("delete-safe.removes-only-its-key", CORE, INIT_NUMTABLE, INSERT, DELETE_SAFE, LOOKUP)
                        .judges(LOOKUP)
                        .about(after(SAFE_DELETION)),
                rule("delete-safe.counts-at-once", CORE, INIT_NUMTABLE, INSERT, DELETE_SAFE, NUM_ENTRIES)
                        .judges(NUM_ENTRIES)
                        .about(after(SAFE_DELETION)),
                rule("delete-safe.allows-reinsertion", CORE, INIT_NUMTABLE, INSERT, DELETE_SAFE, LOOKUP)
                        .about(after(REFILL)),
                rule("cleanup-safe.keeps-live-entries", CORE, INIT_NUMTABLE, INSERT, DELETE_SAFE, CLEANUP_SAFE, LOOKUP)
                        .mayUse(NUM_ENTRIES)
                        .judges(LOOKUP, NUM_ENTRIES)
                        .about(after(CLEANUP))
                        .countsWhen(after(SAFE_DELETION).and(HIT))
                        .enumerates(
                                "sequences of up to 4 inserts, safe deletes and cleanups of 3 colliding keys",
                                () -> sequences(4, INSERT, DELETE_SAFE, CLEANUP_SAFE)),
                rule("cleanup-safe.drops-tombstones", CORE, INIT_NUMTABLE, INSERT, DELETE_SAFE, CLEANUP_SAFE, FOREACH)
                        .judges(FOREACH)
                        .about(after(SAFE_DELETION, CLEANUP)));
    }

    private static List<Rule> visiting() {
        return List.of(
                rule("foreach.visits-each-once", CORE, INIT_NUMTABLE, INSERT, FOREACH)
                        .judges(FOREACH)
                        .countsWhen(heldOver(1)),
                rule("foreach.stops-when-told", CORE, INIT_NUMTABLE, INSERT, FOREACH)
                        .judges(FOREACH)
                        .about((model, call) -> call.operation() == FOREACH && model.last().hit)
                        .in(walking("stop")),
                rule("foreach.deletes-when-told", CORE, INIT_NUMTABLE, INSERT, FOREACH, DELETE_IN_WALK)
                        .mayUse(LOOKUP, NUM_ENTRIES)
                        .judges(FOREACH, LOOKUP, NUM_ENTRIES)
                        .about(after(DELETION_IN_WALK))
                        .in(walking("delete")),
                rule("foreach.allows-delete-safe", CORE, INIT_NUMTABLE, INSERT, FOREACH, DELETE_SAFE)
                        .mayUse(LOOKUP)
                        .judges(FOREACH, LOOKUP)
                        .about(after(DELETION_IN_WALK))
                        .in(walking("delete_safe")),
                rule("foreach.deletes-from-crowds", CORE, INIT_NUMTABLE, INSERT, FOREACH, DELETE_IN_WALK)
                        .mayUse(INIT_TABLE, INIT_STRTABLE, LOOKUP, NUM_ENTRIES, DELETE_SAFE, FOREACH_CHECK)
                        .about(after(DELETION_IN_WALK))
                        .tries(120)
                        .generates(TableCases::crowdedWalk));
    }
}

package org.namecheck.internal.rules.table;

import static org.namecheck.api.Profile.MODERN;
import static org.namecheck.internal.rules.table.KeyFamilies.CUSTOM;
import static org.namecheck.internal.rules.table.TableRules.HIT;
import static org.namecheck.internal.rules.table.TableRules.after;
import static org.namecheck.internal.rules.table.TableRules.heldOver;
import static org.namecheck.internal.rules.table.TableRules.rule;
import static org.namecheck.internal.rules.table.TableRules.using;
import static org.namecheck.internal.rules.table.TableSettings.ANY_SIZE;
import static org.namecheck.internal.rules.table.TableSettings.SENTINELS;
import static org.namecheck.internal.rules.table.TableSettings.SMALL;
import static org.namecheck.internal.rules.table.TableSettings.walking;
import static org.namecheck.internal.rules.table.TableSituation.CLEANUP;
import static org.namecheck.internal.rules.table.TableSituation.COPYING;
import static org.namecheck.internal.rules.table.TableSituation.DELETION_IN_WALK;
import static org.namecheck.internal.rules.table.TableSituation.EQUAL_KEY;
import static org.namecheck.internal.rules.table.TableSituation.OVERWRITE;
import static org.namecheck.internal.rules.table.TableSituation.SAFE_DELETION;
import static org.namecheck.internal.rules.table.TableSituation.SENTINEL_VALUE;
import static org.namecheck.internal.spec.table.TableOperation.ADD_DIRECT;
import static org.namecheck.internal.spec.table.TableOperation.CALLS;
import static org.namecheck.internal.spec.table.TableOperation.CLEANUP_SAFE;
import static org.namecheck.internal.spec.table.TableOperation.CLEAR;
import static org.namecheck.internal.spec.table.TableOperation.COPY;
import static org.namecheck.internal.spec.table.TableOperation.DELETE;
import static org.namecheck.internal.spec.table.TableOperation.DELETE_SAFE;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH_CHECK;
import static org.namecheck.internal.spec.table.TableOperation.INIT_NUMTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_TABLE;
import static org.namecheck.internal.spec.table.TableOperation.INSERT;
import static org.namecheck.internal.spec.table.TableOperation.INSERT_IN_WALK;
import static org.namecheck.internal.spec.table.TableOperation.IS_MEMBER;
import static org.namecheck.internal.spec.table.TableOperation.LOOKUP;
import static org.namecheck.internal.spec.table.TableOperation.NUM_ENTRIES;
import static org.namecheck.internal.spec.table.TableOperation.ON_COMPARE;

import java.util.List;
import java.util.function.BiPredicate;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.table.Plan;
import org.namecheck.internal.spec.table.TableOperation;

/** The rules that pin the table of Ruby 3.1. */
final class ModernTableRules {
    private ModernTableRules() {}

    static List<Rule> all() {
        return List.of(
                rule("order.follows-insertion", MODERN, INIT_NUMTABLE, INSERT, FOREACH)
                        .mayUse(DELETE)
                        .judges(FOREACH)
                        .about(heldOver(1))
                        .countsWhen(after(OVERWRITE))
                        .in(ANY_SIZE),
                rule("order.copy-keeps-insertion", MODERN, INIT_NUMTABLE, INSERT, COPY, FOREACH)
                        .judges(FOREACH)
                        .about(after(COPYING)),
                rule("tombstones.are-never-seen", MODERN, INIT_NUMTABLE, INSERT, DELETE_SAFE, FOREACH)
                        .judges(FOREACH)
                        .about(after(SAFE_DELETION).or(after(DELETION_IN_WALK)))
                        .in(walking("delete_safe")),
                rule("cleanup-safe.ignores-values", MODERN, INIT_NUMTABLE, INSERT, CLEANUP_SAFE, LOOKUP)
                        .mayUse(NUM_ENTRIES)
                        .judges(LOOKUP, NUM_ENTRIES)
                        .about(after(SENTINEL_VALUE, CLEANUP))
                        .in(SENTINELS),
                rule("calls.modern-hashes-once", MODERN, INIT_TABLE, INSERT, CALLS)
                        .mayUse(ADD_DIRECT, LOOKUP, IS_MEMBER, DELETE, DELETE_SAFE, CLEANUP_SAFE, COPY, FOREACH)
                        .judges(CALLS)
                        .in(ANY_SIZE.naming(CUSTOM)),
                rule("foreach.visits-additions", MODERN, INIT_NUMTABLE, INSERT, FOREACH, INSERT_IN_WALK)
                        .mayUse(DELETE, FOREACH_CHECK)
                        .judges(FOREACH, FOREACH_CHECK)
                        .about(walkWith(Plan.Action.INSERT))
                        .countsWhen(HIT)
                        .in(walking("insert", "insert", "insert", "delete")),
                rule("foreach-check.notices-clear", MODERN, INIT_NUMTABLE, INSERT, FOREACH_CHECK, CLEAR)
                        .judges(FOREACH_CHECK)
                        .about(walkWith(Plan.Action.CLEAR))
                        .countsWhen(HIT)
                        .in(walking("clear")),
                rule("compare.may-insert", MODERN, INIT_TABLE, INSERT, LOOKUP, ON_COMPARE)
                        .mayUse(TableModel.SEARCHES.toArray(TableOperation[]::new))
                        .mayUse(FOREACH)
                        .about(using(ON_COMPARE))
                        .countsWhen(after(EQUAL_KEY))
                        .in(SMALL.sized(3, 160).naming(CUSTOM), TableCases::insertWhileComparing),
                TableRules.mixed("model.modern", MODERN, INIT_NUMTABLE, INSERT, LOOKUP, FOREACH));
    }

    private static BiPredicate<TableModel, Call> walkWith(Plan.Action action) {
        return (model, call) ->
                (call.operation() == FOREACH || call.operation() == FOREACH_CHECK) && new Plan(call).has(action);
    }
}

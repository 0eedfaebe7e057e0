package org.namecheck.internal.rules.table;

import static org.namecheck.api.Profile.CORE;
import static org.namecheck.internal.rules.table.TableRules.after;
import static org.namecheck.internal.rules.table.TableRules.heldOver;
import static org.namecheck.internal.rules.table.TableRules.using;
import static org.namecheck.internal.rules.table.TableSettings.SMALL;
import static org.namecheck.internal.rules.table.TableSituation.CHANGE_AFTER_COPYING;
import static org.namecheck.internal.spec.table.TableOperation.ADD_TO;
import static org.namecheck.internal.spec.table.TableOperation.ASSIGN;
import static org.namecheck.internal.spec.table.TableOperation.CLEAR;
import static org.namecheck.internal.spec.table.TableOperation.COPY;
import static org.namecheck.internal.spec.table.TableOperation.DELETE;
import static org.namecheck.internal.spec.table.TableOperation.DELETE_ALL;
import static org.namecheck.internal.spec.table.TableOperation.DURING;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH_WITH_REPLACE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_NUMTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_TABLE;
import static org.namecheck.internal.spec.table.TableOperation.INSERT;
import static org.namecheck.internal.spec.table.TableOperation.INSERTION_ORDER;
import static org.namecheck.internal.spec.table.TableOperation.INSERT_ALL;
import static org.namecheck.internal.spec.table.TableOperation.LOOKUP;
import static org.namecheck.internal.spec.table.TableOperation.NUM_ENTRIES;
import static org.namecheck.internal.spec.table.TableOperation.READ_IN_SEARCH;
import static org.namecheck.internal.spec.table.TableOperation.READ_IN_WALK;
import static org.namecheck.internal.spec.table.TableOperation.REHASH;
import static org.namecheck.internal.spec.table.TableOperation.SAME_ENTRIES;
import static org.namecheck.internal.spec.table.TableOperation.SWAP;
import static org.namecheck.internal.spec.table.TableOperation.THROW_IN_CALLBACK;
import static org.namecheck.internal.spec.table.TableOperation.UPDATE;

import java.util.List;
import org.namecheck.internal.rules.Family;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Setting;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.table.During;
import org.namecheck.internal.spec.table.TableOperation;

/** The core rules about many entries at once, many versions, keys that change, and what a callback may do. */
final class BulkRules {
    private static final List<Family> FAMILIES = List.of(
            KeyFamilies.STRIDES,
            KeyFamilies.NUMBERS,
            KeyFamilies.NEAR_STRINGS,
            KeyFamilies.CONGRUENT,
            KeyFamilies.COLLIDING);

    private static final Setting ONE_TABLE = SMALL.naming(FAMILIES).sized(3, 140);

    private static final Setting TWO_TABLES = ONE_TABLE.startingWith(draft -> {
        TableSettings.someEntries(draft);
        BulkCases.secondTable(draft);
        draft.addEach(SAME_ENTRIES, 4);
    });

    /** Two entries may come to have one key only if they have one value. */
    private static final Setting FEW_VALUES =
            SMALL.naming(KeyFamilies.CUSTOM).draws("value", picker -> picker.dice.oneIn(4) ? 2L : 1L);

    private static final List<TableOperation> CHANGES = List.of(
            INSERT,
            INSERT,
            DELETE,
            DELETE,
            UPDATE,
            ADD_TO,
            FOREACH_WITH_REPLACE,
            INSERT_ALL,
            DELETE_ALL,
            ASSIGN,
            CLEAR);

    private BulkRules() {}

    static List<Rule> all() {
        return List.of(
                changing("insert-all.inserts-each", INSERT_ALL).in(TWO_TABLES),
                changing("delete-all.deletes-each", DELETE_ALL).tries(150).generates(TableCases::crowdedDeleteAll),
                changing("assign.replaces-entries", ASSIGN).in(TWO_TABLES),
                about("swap.exchanges-entries", SWAP).countsWhen(heldOver(1)).in(TWO_TABLES),
                about("same-entries.ignores-layout", SAME_ENTRIES)
                        .mayUse(COPY)
                        .judges(SAME_ENTRIES)
                        .countsWhen(heldOver(1))
                        .in(TWO_TABLES),
                whole("copy.keeps-every-version", INIT_NUMTABLE, COPY)
                        .mayUse(CHANGES.toArray(TableOperation[]::new))
                        .about(after(CHANGE_AFTER_COPYING).and((model, call) -> model.tables() > 2))
                        .tries(30)
                        .in(ONE_TABLE, draft -> BulkCases.versions(draft, CHANGES)),
                whole("rehash.finds-changed-keys", INIT_TABLE, REHASH)
                        .about(using(REHASH))
                        .countsWhen((model, call) -> call.operation() == REHASH && model.last().hit)
                        .in(FEW_VALUES),
                reading("callback.may-read-in-walk", READ_IN_WALK, During.Callback.VISIT),
                reading(
                        "callback.may-read-in-search",
                        READ_IN_SEARCH,
                        During.Callback.UPDATE,
                        During.Callback.HASH,
                        During.Callback.COMPARE),
                callingBack("callback.may-throw", THROW_IN_CALLBACK)
                        .in(SMALL.naming(FAMILIES).draws("script", picker -> During.THROW)));
    }

    /** Starts a rule that judges every reply, and the order if the target claims one. */
    private static ModelRule<TableModel> whole(String id, TableOperation init, TableOperation operation) {
        return ModelRule.onOffer(
                        "table." + id,
                        offer -> TableModel.of(CORE, offer).withInsertionOrder(offer.has(INSERTION_ORDER)))
                .needs(init, INSERT, LOOKUP, operation)
                .mayUse(INIT_STRTABLE, INIT_TABLE, DELETE, FOREACH, NUM_ENTRIES);
    }

    private static ModelRule<TableModel> about(String id, TableOperation operation) {
        return whole(id, INIT_NUMTABLE, operation).about(using(operation));
    }

    private static ModelRule<TableModel> changing(String id, TableOperation change) {
        return about(id, change).countsWhen((model, call) -> call.operation() == change && model.last().hit);
    }

    private static ModelRule<TableModel> callingBack(String id, Capability flag) {
        return about(id, DURING)
                .needs(flag)
                .admits((model, call) ->
                        call.operation() != DURING || call.needs().anyMatch(flag::equals));
    }

    private static Rule reading(String id, Capability flag, During.Callback... callbacks) {
        return callingBack(id, flag)
                .in(SMALL.naming(FAMILIES)
                        .draws("cue", picker -> CallbackCases.cue(picker, callbacks))
                        .draws("script", CallbackCases::questions));
    }
}

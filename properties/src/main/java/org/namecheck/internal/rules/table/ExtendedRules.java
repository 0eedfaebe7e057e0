package org.namecheck.internal.rules.table;

import static org.namecheck.api.Profile.CORE;
import static org.namecheck.internal.rules.table.KeyFamilies.CASELESS;
import static org.namecheck.internal.rules.table.KeyFamilies.CONGRUENT;
import static org.namecheck.internal.rules.table.TableRules.HIT;
import static org.namecheck.internal.rules.table.TableRules.after;
import static org.namecheck.internal.rules.table.TableRules.heldOver;
import static org.namecheck.internal.rules.table.TableRules.rule;
import static org.namecheck.internal.rules.table.TableRules.using;
import static org.namecheck.internal.rules.table.TableSettings.ANY_SIZE;
import static org.namecheck.internal.rules.table.TableSettings.SMALL;
import static org.namecheck.internal.rules.table.TableSettings.walking;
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
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Sort;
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
                        .in(SMALL.naming(CASELESS)),
                asking("get-key.finds-stored-key", INIT_TABLE, GET_KEY)
                        .countsWhen(after(EQUAL_KEY))
                        .in(SMALL.naming(CONGRUENT)),
                asking("has-value.searches-live-entries", INIT_NUMTABLE, HAS_VALUE)
                        .countsWhen(HIT),
                changing("insert2.converts-new-key", INIT_TABLE, INSERT2, FOREACH)
                        .countsWhen(after(OVERWRITE))
                        .in(SMALL.naming(CONGRUENT)),
                ModelRule.onOffer(
                                "table.update.follows-callback",
                                offer -> TableModel.of(CORE, offer).withStoredKeys(offer.has(STORED_KEYS)))
                        .needs(INIT_NUMTABLE, UPDATE, LOOKUP)
                        .mayUse(INIT_TABLE, INIT_STRTABLE, INIT_STRCASETABLE, NUM_ENTRIES)
                        .about(using(UPDATE))
                        .countsWhen(after(OVERWRITE))
                        .in(SMALL.naming(KeyFamilies.ALL)),
                changing("add-to.returns-sum", INIT_NUMTABLE, ADD_TO, LOOKUP)
                        .countsWhen(after(OVERWRITE))
                        .in(ANY_SIZE),
                changing("output.may-be-null", INIT_NUMTABLE, DISCARD, LOOKUP)
                        .mayUse(HAS_KEY, DISCARD_FIRST)
                        .countsWhen(after(DELETION)),
                rule("value.may-be-zero", CORE, INIT_NUMTABLE, INSERT, LOOKUP, ZERO_VALUES)
                        .mayUse(IS_MEMBER, DELETE, UPDATE, ADD_TO, HAS_VALUE, FOREACH, COPY, NUM_ENTRIES)
                        .about(after(ZERO_VALUE))
                        .in(SMALL.storing(Sort.among(0L))));
    }

    private static List<Rule> whole() {
        return List.of(
                changing("clear.leaves-no-trace", INIT_NUMTABLE, CLEAR, LOOKUP)
                        .mayUse(FOREACH, ADD_TO, HAS_VALUE, DELETE_SAFE)
                        .countsWhen((model, call) -> call.operation() == CLEAR && model.last().hit)
                        .in(ANY_SIZE),
                listing("listing.has-each-key", KEYS),
                listing("listing.has-each-value", VALUES),
                listing("listing.has-each-entry", ENTRIES),
                changing("foreach-check.walks-as-foreach", INIT_NUMTABLE, FOREACH_CHECK)
                        .mayUse(DELETE_SAFE, LOOKUP)
                        .countsWhen(heldOver(1))
                        .in(SMALL.draws("plan", TableSettings::anyPlan)),
                changing("foreach-with-replace.stores-values", INIT_NUMTABLE, FOREACH_WITH_REPLACE, LOOKUP)
                        .countsWhen((model, call) -> call.operation() == FOREACH_WITH_REPLACE && model.last().hit));
    }

    private static List<Rule> ordered() {
        return List.of(
                inOrder("insertion-order.is-kept", FOREACH)
                        .mayUse(DELETE, COPY, UPDATE, ADD_TO, KEYS, VALUES, ENTRIES)
                        .judges(FOREACH, KEYS, VALUES, ENTRIES)
                        .about(heldOver(1))
                        .in(walking("delete").sized(3, 150)),
                removingAnEnd("shift.removes-oldest", SHIFT),
                removingAnEnd("pop.removes-newest", POP),
                inOrder("shift.serves-a-queue", SHIFT)
                        .mayUse(POP, DISCARD_FIRST, NUM_ENTRIES)
                        .about(using(SHIFT)
                                .or(using(POP))
                                .or(using(DISCARD_FIRST))
                                .and(after(REFILL)))
                        .tries(24)
                        .in(SMALL, TableCases::queue));
    }

    /** Starts a rule that judges the replies to one query. */
    private static ModelRule<TableModel> asking(String id, TableOperation init, TableOperation query) {
        return rule(id, CORE, init, INSERT, query).mayUse(DELETE).judges(query);
    }

    /** Starts a rule that is about every reply from the first such change on. */
    private static ModelRule<TableModel> changing(
            String id, TableOperation init, TableOperation change, Capability... others) {
        return rule(id, CORE, init, INSERT, change)
                .needs(others)
                .mayUse(DELETE, NUM_ENTRIES)
                .about(using(change));
    }

    private static ModelRule<TableModel> inOrder(String id, TableOperation operation) {
        return new ModelRule<>("table." + id, () -> new TableModel(CORE).withInsertionOrder(true))
                .needs(INIT_NUMTABLE, INSERT, operation, INSERTION_ORDER)
                .in(SMALL);
    }

    private static Rule listing(String id, TableOperation list) {
        return asking(id, INIT_NUMTABLE, list).countsWhen(heldOver(1));
    }

    private static Rule removingAnEnd(String id, TableOperation remove) {
        return inOrder(id, remove)
                .mayUse(DELETE, LOOKUP, FOREACH, NUM_ENTRIES)
                .about(using(remove))
                .countsWhen(after(DELETION));
    }
}

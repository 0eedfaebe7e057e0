package org.namecheck.internal.rules.table;

import static org.namecheck.api.Profile.CLASSIC;
import static org.namecheck.internal.rules.table.KeyFamilies.CUSTOM;
import static org.namecheck.internal.rules.table.KeyFamilies.NEAR_STRINGS;
import static org.namecheck.internal.rules.table.KeyFamilies.WIDE;
import static org.namecheck.internal.rules.table.TableRules.HIT;
import static org.namecheck.internal.rules.table.TableRules.after;
import static org.namecheck.internal.rules.table.TableRules.heldOver;
import static org.namecheck.internal.rules.table.TableRules.rule;
import static org.namecheck.internal.rules.table.TableSettings.ANY_SIZE;
import static org.namecheck.internal.rules.table.TableSettings.MEDIUM;
import static org.namecheck.internal.rules.table.TableSettings.SENTINELS;
import static org.namecheck.internal.rules.table.TableSettings.SMALL;
import static org.namecheck.internal.rules.table.TableSituation.CLEANUP;
import static org.namecheck.internal.rules.table.TableSituation.COPYING;
import static org.namecheck.internal.rules.table.TableSituation.DUPLICATE;
import static org.namecheck.internal.rules.table.TableSituation.ODD_NUMBER;
import static org.namecheck.internal.rules.table.TableSituation.SAFE_DELETION;
import static org.namecheck.internal.rules.table.TableSituation.SENTINEL_VALUE;
import static org.namecheck.internal.spec.table.TableOperation.ADD_DIRECT;
import static org.namecheck.internal.spec.table.TableOperation.CALLS;
import static org.namecheck.internal.spec.table.TableOperation.CLEANUP_SAFE;
import static org.namecheck.internal.spec.table.TableOperation.COPY;
import static org.namecheck.internal.spec.table.TableOperation.DELETE;
import static org.namecheck.internal.spec.table.TableOperation.DELETE_SAFE;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH;
import static org.namecheck.internal.spec.table.TableOperation.INIT_NUMTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_TABLE;
import static org.namecheck.internal.spec.table.TableOperation.INSERT;
import static org.namecheck.internal.spec.table.TableOperation.IS_MEMBER;
import static org.namecheck.internal.spec.table.TableOperation.LOOKUP;
import static org.namecheck.internal.spec.table.TableOperation.NUM_BINS;
import static org.namecheck.internal.spec.table.TableOperation.NUM_ENTRIES;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Setting;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.table.TableOperation;

/** The rules that pin the layout of Ruby 1.7.3. */
final class ClassicTableRules {
    private ClassicTableRules() {}

    static List<Rule> all() {
        return Stream.concat(layout().stream(), quirks().stream()).toList();
    }

    private static List<Rule> layout() {
        return List.of(
                rule("bins.follow-size-hint", CLASSIC, INIT_NUMTABLE, NUM_BINS)
                        .judges(NUM_BINS)
                        .enumerates(
                                "size hints at and just below a power of two",
                                () -> IntStream.rangeClosed(0, 20)
                                        .flatMap(power -> IntStream.of((1 << power) - 1, 1 << power))
                                        .distinct()
                                        .mapToObj(ClassicTableRules::binsFor))
                        .generates(dice -> binsFor(dice.size(0, 1 << 16))),
                rule("bins.grow-at-six-per-bin", CLASSIC, INIT_NUMTABLE, INSERT, NUM_BINS)
                        .mayUse(DELETE)
                        .judges(NUM_BINS)
                        .about(heldOver(0))
                        .countsWhen(heldOver(66))
                        .tries(5)
                        .in(MEDIUM.sized(67, 3200), TableCases::countBins),
                orderRule("order.by-bin-newest-first", INIT_NUMTABLE, SMALL),
                orderRule("order.growth-reverses-chains", INIT_NUMTABLE, MEDIUM)
                        .about(heldOver(66))
                        .tries(20)
                        .in(MEDIUM, TableCases::growAfterDeleting),
                rule("order.copy-reverses-chains", CLASSIC, INIT_NUMTABLE, INSERT, COPY, FOREACH)
                        .judges(FOREACH)
                        .about(after(COPYING)),
                orderRule("hash.integer-is-low-32-bits", INIT_NUMTABLE, SMALL.naming(WIDE))
                        .about(after(ODD_NUMBER)),
                orderRule("hash.string-multiplies-by-997", INIT_STRTABLE, SMALL.naming(NEAR_STRINGS)));
    }

    private static List<Rule> quirks() {
        return List.of(
                rule("add-direct.makes-duplicates", CLASSIC, INIT_NUMTABLE, ADD_DIRECT, LOOKUP)
                        .mayUse(DELETE, COPY, NUM_ENTRIES)
                        .about(after(DUPLICATE))
                        .countsWhen(HIT),
                rule("tombstones.stay-until-cleanup", CLASSIC, INIT_NUMTABLE, INSERT, DELETE_SAFE, FOREACH)
                        .mayUse(COPY)
                        .judges(FOREACH)
                        .about(after(SAFE_DELETION))
                        .in(MEDIUM.sized(3, 150), TableCases::growAfterDeleting),
                rule("cleanup-safe.goes-by-value", CLASSIC, INIT_NUMTABLE, INSERT, CLEANUP_SAFE, LOOKUP)
                        .mayUse(NUM_ENTRIES)
                        .judges(LOOKUP, NUM_ENTRIES)
                        .about(after(SENTINEL_VALUE, CLEANUP))
                        .countsWhen(HIT.negate())
                        .in(SENTINELS),
                new ModelRule<>("table.calls.classic-hashes-once", () -> new TableModel(CLASSIC).withoutCompares())
                        .needs(INIT_TABLE, INSERT, CALLS)
                        .mayUse(ADD_DIRECT, LOOKUP, IS_MEMBER, DELETE, DELETE_SAFE, CLEANUP_SAFE, COPY, FOREACH)
                        .judges(CALLS)
                        .in(ANY_SIZE.naming(CUSTOM)),
                rule("calls.compares-along-chain", CLASSIC, INIT_TABLE, INSERT, LOOKUP, CALLS)
                        .mayUse(ADD_DIRECT, DELETE, DELETE_SAFE)
                        .judges(CALLS)
                        .countsWhen(heldOver(1))
                        .in(SMALL.naming(CUSTOM)),
                TableRules.mixed("model.classic", CLASSIC, INIT_NUMTABLE, INSERT, LOOKUP, FOREACH));
    }

    private static ModelRule<TableModel> orderRule(String id, TableOperation init, Setting setting) {
        return rule(id, CLASSIC, init, INSERT, FOREACH)
                .judges(FOREACH)
                .about(heldOver(1))
                .in(setting);
    }

    private static List<Call> binsFor(int sizeHint) {
        return List.of(INIT_NUMTABLE.call("t", sizeHint), NUM_BINS.call("t"));
    }
}

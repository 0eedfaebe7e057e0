package org.namecheck.internal.rules.table;

import net.jqwik.api.ForAll;
import net.jqwik.api.Label;
import net.jqwik.api.Property;
import org.namecheck.internal.rules.RuleProperties;
import org.namecheck.internal.rules.Trial;

class TableProperties extends RuleProperties {
    @Property
    @Label("table.init.starts-empty")
    void initStartsEmpty(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.lookup.finds-inserted")
    void lookupFindsInserted(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.lookup.misses-absent")
    void lookupMissesAbsent(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.insert.reports-presence")
    void insertReportsPresence(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.insert.overwrites-value")
    void insertOverwritesValue(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.insert.keeps-stored-key")
    void insertKeepsStoredKey(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.add-direct.adds-entry")
    void addDirectAddsEntry(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.is-member.tells-presence")
    void isMemberTellsPresence(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.count.follows-entries")
    void countFollowsEntries(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.delete.returns-entry")
    void deleteReturnsEntry(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.delete.removes-only-its-key")
    void deleteRemovesOnlyItsKey(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.delete.returns-stored-key")
    void deleteReturnsStoredKey(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.delete-safe.returns-entry")
    void deleteSafeReturnsEntry(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.delete-safe.removes-only-its-key")
    void deleteSafeRemovesOnlyItsKey(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.delete-safe.counts-at-once")
    void deleteSafeCountsAtOnce(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.delete-safe.allows-reinsertion")
    void deleteSafeAllowsReinsertion(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.cleanup-safe.keeps-live-entries")
    void cleanupSafeKeepsLiveEntries(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.cleanup-safe.drops-tombstones")
    void cleanupSafeDropsTombstones(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.foreach.visits-each-once")
    void foreachVisitsEachOnce(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.foreach.stops-when-told")
    void foreachStopsWhenTold(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.foreach.deletes-when-told")
    void foreachDeletesWhenTold(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.foreach.allows-delete-safe")
    void foreachAllowsDeleteSafe(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.copy.has-same-entries")
    void copyHasSameEntries(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.copy.is-independent")
    void copyIsIndependent(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.copy.keeps-hash-type")
    void copyKeepsHashType(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.copy.keeps-deletions")
    void copyKeepsDeletions(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.growth.keeps-entries")
    void growthKeepsEntries(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.growth.keeps-deletions")
    void growthKeepsDeletions(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.growth.allows-later-cleanup")
    void growthAllowsLaterCleanup(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.size-hint.changes-no-answer")
    void sizeHintChangesNoAnswer(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.keys.use-all-64-bits")
    void keysUseAll64Bits(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.keys.compare-strings-by-content")
    void keysCompareStringsByContent(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.keys.follow-custom-equality")
    void keysFollowCustomEquality(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.hash.may-collide")
    void hashMayCollide(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.hash.may-be-any-integer")
    void hashMayBeAnyInteger(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.hash.chain-survives-deletion")
    void hashChainSurvivesDeletion(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.model.core")
    void modelCore(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.bins.follow-size-hint")
    void binsFollowSizeHint(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.bins.grow-at-six-per-bin")
    void binsGrowAtSixPerBin(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.order.by-bin-newest-first")
    void orderByBinNewestFirst(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.order.growth-reverses-chains")
    void orderGrowthReversesChains(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.order.copy-reverses-chains")
    void orderCopyReversesChains(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.hash.integer-is-low-32-bits")
    void hashIntegerIsLow32Bits(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.hash.string-multiplies-by-997")
    void hashStringMultipliesBy997(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.add-direct.makes-duplicates")
    void addDirectMakesDuplicates(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.tombstones.stay-until-cleanup")
    void tombstonesStayUntilCleanup(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.cleanup-safe.goes-by-value")
    void cleanupSafeGoesByValue(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.calls.classic-hashes-once")
    void callsClassicHashesOnce(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.calls.compares-along-chain")
    void callsComparesAlongChain(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.model.classic")
    void modelClassic(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.order.follows-insertion")
    void orderFollowsInsertion(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.order.copy-keeps-insertion")
    void orderCopyKeepsInsertion(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.tombstones.are-never-seen")
    void tombstonesAreNeverSeen(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.cleanup-safe.ignores-values")
    void cleanupSafeIgnoresValues(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.calls.modern-hashes-once")
    void callsModernHashesOnce(@ForAll("cases") Trial trial) {
        holds(trial);
    }

    @Property
    @Label("table.model.modern")
    void modelModern(@ForAll("cases") Trial trial) {
        holds(trial);
    }
}

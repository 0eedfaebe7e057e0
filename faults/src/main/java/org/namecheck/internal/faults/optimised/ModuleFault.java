package org.namecheck.internal.faults.optimised;

/** The mistakes that {@link CachedModules} can make. */
enum ModuleFault {
    DEAD_IMPORTS_PILE_UP("life.any-length", "Importing again leaves a dead place, and past 64 of them moves nothing."),
    CACHE_OUTLIVES_EXPORT_ALL("cache.after-one-change", "A module's lookup cache outlives export_all."),
    GENERATION_HAS_8_BITS("cache.after-many-changes", "The counter that invalidates the lookup caches has 8 bits."),
    CACHE_OUTLIVES_PHANTOM(
            "cache.after-one-change",
            "Defining a name that is exported already counts as a redefinition, and keeps caches."),
    CACHE_OUTLIVES_REIMPORT(
            "cache.after-many-changes", "Importing a module again moves it to the front, and keeps the caches."),
    EXTEND_FLUSHES_ONLY_ITSELF(
            "cache.after-one-change", "extend empties the module's own cache, and not those of its importers."),
    OWN_MISS_CACHED(
            "cache.after-one-change", "A miss in the module's own table is cached as a miss of the whole search."),
    VISITED_MASK_HAS_64_BITS(
            "width.any-size", "The mask of searched modules is one word, so modules made 64 apart share a bit."),
    HOT_SITE_MISSES_SET(
            "cache.when-hot", "A hot call site holds its value as a constant, which define revokes and set does not."),
    CACHE_LINES_HOLD_NO_NAME(
            "width.any-size", "A lookup cache has 256 lines, picked by the name's hash, and never compares the name."),
    LEAF_TEST_FORGETS_HEIRS(
            "width.any-size",
            "define in a module that nobody imports empties its cache alone, though others inherit from it."),
    SITES_ARE_POOLED(
            "site.keeps-location",
            "Call sites for one name in one module are pooled, so a new one starts with an old one's cell."),
    DEPENDENTS_OVERFLOW(
            "cache.when-hot", "A cell has room for four hot sites, and never revokes the constant of a fifth."),
    REHEATED_SITE_UNWATCHED(
            "cache.when-hot", "A site that grows hot a second time counts as registered with its cell, and is not."),
    CONSTANT_HAS_32_BITS("cache.when-hot", "A hot site holds its value as a 32-bit immediate."),
    GROWTH_MOVES_CELLS(
            "width.any-size", "A table that outgrows 32 bindings moves its cells, and call sites keep the old ones."),
    SPILLED_IMPORTS_COME_LAST(
            "width.any-size", "Imports past the 16 that fit inline are searched last, though they are the latest."),
    REFILL_RESTAMPS_CACHE(
            "cache.after-one-change",
            "A cache has one stamp, so refilling one name makes its other stale answers current."),
    ANCESTOR_CACHE_BORROWED(
            "cache.after-one-change",
            "A search takes an ancestor's cached answer, which may come from that ancestor's imports."),
    FAILED_RUNS_HEAT_SITE(
            "cache.when-hot", "Runs that find no value count towards heat, so a site grows hot without a constant."),
    REVOKED_SITE_FORGETS_CELL("cache.when-hot", "A site whose constant is revoked looks its name up afresh."),
    UNSTABLE_CELL_STILL_FOLDED(
            "cache.when-hot",
            "A cell that has revoked constants three times stops tracking sites, which still grow hot."),
    DISPLAY_SKIPS_AN_ANCESTOR(
            "width.any-size", "Eight ancestors lie inline, and the search of the rest starts one too late."),
    COVERED_IMPORT_DROPPED(
            "model.core", "An import is dropped as redundant if another import inherits from the module."),
    SAME_VALUE_NOT_DEFINED(
            "cache.after-one-change",
            "define does nothing if the cached lookup has that value, even in another module's cell."),
    CACHE_KEY_IS_CONCATENATED(
            "width.any-size",
            "One lookup cache serves all modules, and its key joins the module's name to the name with nothing between."),
    EMPTY_IMPORT_KEEPS_CACHES(
            "cache.after-one-change",
            "Importing a module with an empty table keeps the caches, though its ancestors export names."),
    STORE_CACHE_OUTLIVES_DEFINE(
            "cache.after-one-change", "set has a cache of its own, which outlives a definition that shadows its cell."),
    REORDERED_PARENTS_KEEP_CACHES(
            "cache.after-one-change",
            "extend keeps the caches if the precedence list has the same members, in whatever order."),
    REVOCATION_SKIPS_EVERY_OTHER(
            "cache.when-hot",
            "Hot sites are removed from the list that is being walked, so every other one keeps its constant."),
    EVICTED_NAME_KEEPS_LINE(
            "width.any-size",
            "A lookup cache reuses its 64 lines in turn, and an evicted name still points at its line."),
    SEARCHED_IMPORT_HIDES_ANCESTOR(
            "model.core",
            "An ancestor that was searched for exports, as an import, is not searched for its other names."),
    SEARCH_STAMP_HAS_8_BITS(
            "cache.after-many-changes",
            "A search marks modules with 8 bits of its number, and skips those marked 256 searches ago."),
    FLUSH_STOPS_AT_HEIRS(
            "cache.after-one-change",
            "define empties the caches of a module's heirs and importers, and not of its heirs' importers."),
    SEARCH_PATH_OUTLIVES_EXTEND(
            "model.core",
            "An import flattens the other module's ancestors into a search path, which extend leaves as it is."),
    EXPORT_MASK_HAS_32_BITS(
            "width.any-size", "Exports are a 32-bit mask, so a module's 33rd binding shares a bit with its first."),
    EXPORT_INDEX_OUTLIVES_EXPORT(
            "width.any-size",
            "A module that importers have searched 32 times indexes its exports, and only define drops the index."),
    ONE_DEPENDENT_PER_MODULE(
            "cache.when-hot",
            "A cell knows its hot sites by their module, and never revokes the constant of a second one there."),
    SITE_MISS_OUTLIVES_IMPORT(
            "cache.after-one-change",
            "A site remembers that it found no binding until anything changes but an import."),
    MERGE_CACHED_BY_PARENTS(
            "extend.snapshot",
            "A merged precedence list is cached by the parents, though one of them is extended later."),
    CHANGE_LOG_OVERFLOWS(
            "cache.after-many-changes",
            "A cache catches up from a ring of the last 16 names defined, and never sees that it has missed more."),
    NAME_VERSION_HAS_8_BITS(
            "cache.after-many-changes",
            "A cached answer is checked against an 8-bit count of its own name's definitions."),
    GENERATION_WRAPS_EARLY(
            "cache.after-many-changes",
            "The counter that stamps the caches keeps its top 16 values for marks, and goes round after 240 changes."),
    LARGE_EXPORT_ALL_SKIPS_HEIRS(
            "cache.after-one-change",
            "export_all of a module with over 16 bindings flushes those who import it, and not those who import its heirs."),
    SPILLING_IMPORTER_NOT_LISTED(
            "width.any-size",
            "A module lists four importers inline and the rest apart, but for the fifth, which never hears of a new parent.");

    final String rule;
    final String description;

    ModuleFault(String rule, String description) {
        this.rule = rule;
        this.description = description;
    }
}

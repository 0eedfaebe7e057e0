package org.namecheck.internal.faults.optimised;

/** The mistakes that {@link ProbingTables} can make. */
enum TableFault {
    HOT_LOOKUP_PINNED("cache.when-hot", "A lookup that has hit the cache 256 times is pinned there, whatever changes."),
    CHANGE_COUNT_HAS_16_BITS(
            "cache.after-many-changes", "The cached lookup is checked against a 16-bit count of changes."),
    CACHE_OUTLIVES_WALK("cache.after-one-change", "The cache of the last lookup outlives a delete inside a walk."),
    SHORT_BINS_TOO_LONG(
            "width.any-size",
            "16-bit bins are used for one size too long, so the last two of 65,536 entries are lost."),
    COMPACTION_KEEPS_MARKS(
            "life.any-length", "Compacting a large table leaves its deleted marks, until no bin is empty."),
    EQUAL_VALUE_WAS_ABSENT(
            "cache.after-one-change", "Overwriting with an equal value answers that the key was absent."),
    WALK_MEETS_SHIFTED_ENTRY(
            "foreach.deletes-from-crowds",
            "A delete in a walk shifts an entry back round the array's end, and it is met twice."),
    BYTE_BINS_SIGNED("width.any-size", "An 8-bit bin is read as signed, which spoils the last two of 128 entries."),
    ADD_DIRECT_KEEPS_MISS("cache.after-one-change", "A cached miss outlives add_direct of its key."),
    CACHE_MISSES_EQUAL_KEY(
            "cache.after-one-change",
            "A change drops the cached lookup only if its key is identical, not merely equal."),
    WALK_WRITES_TO_COPY("cache.after-one-change", "A delete inside a walk writes to arrays that a copy still shares."),
    SHRINKS_UNDER_WALK(
            "foreach.deletes-from-crowds",
            "delete_safe shrinks a table that it has nearly drained, even during a walk."),
    RESERVED_HASH_KEPT(
            "hash.may-be-any-integer",
            "A key whose hash is -1, the mark of a dead entry, is dropped at the next rebuild."),
    COPY_IGNORES_HOLES(
            "copy.keeps-deletions",
            "A copy takes the count of live entries for the end of the array, and appends over those past it."),
    INSERT_STOPS_AT_MARK(
            "delete-safe.allows-reinsertion",
            "An insert takes the first deleted mark for a free bin, though its key lies further on."),
    SHIFT_IGNORES_WRAP(
            "foreach.deletes-from-crowds",
            "A delete compares bins as if no cluster went round the array's end, and strands an entry."),
    PROBE_LENGTH_HAS_7_BITS(
            "width.any-size", "The length of a probe is a signed byte, so a search gives up after 128 bins."),
    SMALL_TABLE_TRUSTS_HASH(
            "insert.keeps-stored-key", "A table without bins takes two integers with one hash for one key."),
    CACHE_KEEPS_KEY_PREFIX(
            "width.any-size", "The cached lookup knows a string by its length and the 24 characters that fit inline."),
    FREE_WIPES_SHARED_ENTRIES("cache.after-one-change", "Freeing a table wipes the entries that a copy still shares."),
    STOPPED_WALK_STAYS_OPEN(
            "model.core", "A walk that is stopped still counts as under way, so the table refuses to grow."),
    HINT_NOT_ROUNDED("model.core", "A size hint becomes the capacity as it is, though the mask needs a power of two."),
    EMPTY_CACHE_IS_KEY_ZERO(
            "cache.after-one-change", "The cache is emptied by zeroing its key, so it answers for the key 0."),
    SHIFT_STOPS_AT_MARK(
            "model.core", "A delete takes a deleted mark for the end of the cluster, and strands what follows."),
    MARK_SPARED_ON_WRONG_SIDE(
            "model.core", "A delete leaves no mark if the bin before is empty, where it should ask of the bin after."),
    LAST_PLACE_REUSED(
            "life.any-length",
            "Deleting the last entry gives its place back and leaves its mark, so marks bring no rebuild."),
    EMPTY_COPY_LOSES_TYPE(
            "copy.keeps-hash-type", "The copy of an empty table is a new table with the default hash type."),
    WALK_KEEPS_OLD_ARRAYS(
            "cache.after-one-change",
            "A walk goes on through the shared arrays after a delete_safe has given the table its own."),
    OVERWRITE_USES_OLD_INDEX(
            "model.core", "An insert into a full array rebuilds it after the search, and overwrites at the old index."),
    THIRD_SHARER_FORGOTTEN(
            "width.any-size",
            "A table that stops sharing leaves the arrays to its twin alone, though a third table has them."),
    DENSE_OUTLIVES_COMPACTION(
            "life.any-length",
            "Keys that count up from 0 are still their own indices after a rebuild closes the holes."),
    DENSE_INDEX_HAS_32_BITS(
            "keys.use-all-64-bits",
            "Where keys are their own indices, a key is cut to 32 bits before the test of its range."),
    COPY_LOSES_LONGEST_PROBE(
            "model.core", "A search ends at the length of the longest probe so far, which a copy starts at 0."),
    CACHED_INDEX_OUTLIVES_REBUILD(
            "life.any-length",
            "An insert of the key last looked up writes at its cached index, though a rebuild has moved it."),
    SAFE_DELETE_MOVES_LAST(
            "foreach.allows-delete-safe", "A table without bins fills a hole with its last entry, even behind a walk."),
    REMEMBERED_BIN_IS_TAKEN(
            "life.any-length",
            "A miss remembers the free bin for an insert of its key, though another key takes it first."),
    RESEEDING_KEEPS_OLD_HOME(
            "width.any-size",
            "A probe of over 32 bins reseeds the table, and the key that caused it is placed by the old seed."),
    CLEANUP_EMPTIES_MARKS(
            "model.core", "cleanup_safe empties the marked bins, and leaves the entries behind them where they are."),
    HASHES_STAY_SHARED("model.core", "A table that stops sharing copies its entries and its bins, and not its hashes."),
    COMPACTS_SHARED_ARRAY(
            "life.any-length", "An insert that must rebuild goes on sharing, though a mere compaction works in place."),
    DELETE_ANSWERS_FROM_CACHE(
            "delete.returns-stored-key",
            "A delete of the key last looked up hands back the cached key, and not the stored one."),
    OVERWRITE_DOES_NOT_WIDEN(
            "model.core", "Values have 32 bits until a new entry needs more, and an overwrite never widens them."),
    FIRST_LIVE_OUTLIVES_REBUILD(
            "model.core", "A walk skips the deleted entries at the front, whose count only growth resets."),
    ZERO_KEY_NOT_COPIED(
            "model.core", "The integer key 0 is kept beside the arrays, so a copy counts it and does not hold it."),
    DELETE_MISSES_OLD_BINS(
            "width.any-size",
            "From 64 entries on a table grows step by step, and a delete searches only the new bins."),
    CACHED_OVERWRITE_STAYS_NARROW(
            "cache.after-one-change", "An overwrite of the key that was just looked up does not widen the values.");

    final String rule;
    final String description;

    TableFault(String rule, String description) {
        this.rule = rule;
        this.description = description;
    }
}

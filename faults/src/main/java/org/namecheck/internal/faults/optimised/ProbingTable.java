package org.namecheck.internal.faults.optimised;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables;
import org.namecheck.internal.reference.table.KeyType;

/**
 * An array of entries, and twice as many bins that hold their indices in 8, 16 or 32 bits and are probed linearly. The
 * smallest table has no bins. A delete shifts later bins back, but leaves a mark if the table is large or the delete is
 * safe. The last lookup is cached, and a copy shares its arrays until either side writes.
 */
final class ProbingTable {
    private static final int SMALL = 8;
    private static final int LARGE = 1024;
    private static final int LARGEST_HINT = 4096;
    private static final int SUSPECT_PROBE = 32;
    private static final int GRADUAL = 64;
    private static final int MOVED_PER_INSERT = 4;

    /** A bin holds EMPTY, DELETED, or an entry's index plus BASE. */
    private static final int EMPTY = 0;

    private static final int DELETED = 1;
    private static final int BASE = 2;

    /** The hash of a deleted entry. */
    private static final int DEAD = -1;

    private final @Nullable TableFault fault;
    private final Tables.HashType type;
    private final int leastCapacity;

    private Tables.@Nullable Entry[] entries = new Tables.Entry[0];
    private int[] hashes = {};
    private NarrowBins bins = new NarrowBins(null, 0);
    private boolean shared;
    private boolean walkLeftOpen;

    /** The other side of the latest copy. */
    private @Nullable ProbingTable twin;

    /** Whether each key is the index of its entry, so that a search needs no hash. */
    private boolean dense;

    private int longestProbe;
    private int seed;

    /** Whether an entry has been added whose value needs over 32 bits. */
    private boolean wide;

    /** The entries before this one are all deleted. */
    private int firstLive;

    /** The entries before this one have yet to move to the new bins, in a table that grows step by step. */
    private int unmoved;

    /** The key of the last miss, and the free bin at which its search ended. */
    private @Nullable Object missedKey;

    private int missedBin;

    /** The entries in use, deleted ones included. */
    private int used;

    private int size;
    private @Nullable Object cachedKey;

    /** Null for a cached miss. */
    private @Nullable Object cachedValue;

    private int cachedIndex;
    private int cacheHits;
    private long changesSinceCached;

    ProbingTable(@Nullable TableFault fault, Tables.HashType type, int hint) {
        this.fault = fault;
        this.type = type;
        int wanted = Math.min(hint, LARGEST_HINT);
        leastCapacity = fault == TableFault.HINT_NOT_ROUNDED ? Math.max(SMALL, wanted) : capacityFor(wanted);
        dense = (fault == TableFault.DENSE_OUTLIVES_COMPACTION || fault == TableFault.DENSE_INDEX_HAS_32_BITS)
                && type.equals(KeyType.NUMBER);
        rebuild();
    }

    int size() {
        return size;
    }

    @Nullable
    Object lookup(Object key) {
        boolean current = fault != TableFault.CHANGE_COUNT_HAS_16_BITS || (char) changesSinceCached == 0;
        cacheHits++;
        if (!isCached(key) || !current) {
            cacheHits = 0;
            changesSinceCached = 0;
            int index = find(key, false);
            cachedKey = key;
            cachedValue = index < 0 ? null : entry(index).value();
            cachedIndex = index;
            if (fault == TableFault.REMEMBERED_BIN_IS_TAKEN && index < 0 && !isSmall()) {
                missedKey = key;
                missedBin = probe(home(hash(key)), EMPTY);
            }
        }
        return cachedValue;
    }

    boolean insert(Object key, Object value) {
        boolean staysNarrow = fault == TableFault.OVERWRITE_DOES_NOT_WIDEN
                || (fault == TableFault.CACHED_OVERWRITE_STAYS_NARROW && isCached(key));
        boolean located = fault == TableFault.CACHED_INDEX_OUTLIVES_REBUILD && isCached(key);
        forget(key);
        int index = located ? cachedIndex : find(key, fault == TableFault.INSERT_STOPS_AT_MARK);
        if (index < 0) {
            append(key, value);
            return false;
        }
        // A write that changes nothing is not worth the end of sharing.
        if (entry(index).value().equals(value)) {
            return fault != TableFault.EQUAL_VALUE_WAS_ABSENT;
        }
        unshare();
        Tables.Entry replaced = new Tables.Entry(entry(index).key(), staysNarrow && !wide ? narrowed(value) : value);
        if (fault == TableFault.OVERWRITE_USES_OLD_INDEX && used == entries.length) {
            rebuild();
        }
        entries[index] = replaced;
        return true;
    }

    void addDirect(Object key, Object value) {
        if (fault != TableFault.ADD_DIRECT_KEEPS_MISS) {
            forget(key);
        }
        append(key, value);
    }

    /** A safe delete moves nothing, since a walk may be under way. */
    Tables.@Nullable Entry delete(Object key, boolean safe) {
        int index = find(key, false);
        if (index < 0 || (fault == TableFault.DELETE_MISSES_OLD_BINS && index < unmoved)) {
            return null;
        }
        Tables.Entry entry = fault == TableFault.DELETE_ANSWERS_FROM_CACHE && isCached(key)
                ? new Tables.Entry(key, entry(index).value())
                : entry(index);
        forget(key);
        unshare();
        remove(index, safe);
        if (!safe || fault == TableFault.SHRINKS_UNDER_WALK) {
            shrinkIfSparse();
        }
        return entry;
    }

    void cleanup() {
        if (fault == TableFault.CLEANUP_EMPTIES_MARKS && !isSmall()) {
            unshare();
            for (int at = 0; at < binCount(); at++) {
                if (bins.get(at) == DELETED) {
                    bins.set(at, EMPTY);
                }
            }
        }
        shrinkIfSparse();
    }

    private void shrinkIfSparse() {
        if (entries.length > leastCapacity && size < entries.length / 8) {
            rebuild();
        }
    }

    /** Starts at an empty bin, which no shift crosses, and looks again at a bin whose entry it has deleted. */
    void foreach(Tables.Visitor visitor) {
        int start = isSmall() || fault == TableFault.WALK_MEETS_SHIFTED_ENTRY ? 0 : probe(0, EMPTY);
        int step = 0;
        NarrowBins walkedBins = bins;
        Tables.@Nullable Entry[] walked = entries;
        while (step < (isSmall() ? used : binCount())) {
            if (fault != TableFault.WALK_KEEPS_OLD_ARRAYS) {
                walkedBins = bins;
                walked = entries;
            }
            int index = isSmall() ? step : walkedBins.get(wrap(start + step)) - BASE;
            Tables.Entry entry = index < firstLive ? null : walked[index];
            Tables.Next next = entry == null ? Tables.Next.CONTINUE : visitor.visit(entry.key(), entry.value());
            if (next == Tables.Next.STOP) {
                walkLeftOpen = fault == TableFault.STOPPED_WALK_STAYS_OPEN;
                return;
            }
            if (next == Tables.Next.CONTINUE) {
                step++;
                continue;
            }
            if (fault != TableFault.CACHE_OUTLIVES_WALK) {
                cachedKey = null;
            }
            if (fault != TableFault.WALK_WRITES_TO_COPY) {
                unshare();
            }
            remove(index, false);
            walkedBins = bins;
            walked = entries;
        }
    }

    ProbingTable copy() {
        if (fault == TableFault.EMPTY_COPY_LOSES_TYPE && size == 0 && !(type instanceof KeyType)) {
            return new ProbingTable(fault, KeyType.NUMBER, 0);
        }
        ProbingTable copy = new ProbingTable(fault, type, leastCapacity);
        copy.entries = entries;
        copy.hashes = hashes;
        copy.bins = bins;
        copy.used = fault == TableFault.COPY_IGNORES_HOLES ? size : used;
        copy.size = size;
        copy.dense = dense;
        copy.seed = seed;
        copy.wide = wide;
        copy.firstLive = firstLive;
        copy.unmoved = unmoved;
        copy.longestProbe = fault == TableFault.COPY_LOSES_LONGEST_PROBE ? 0 : longestProbe;
        copy.shared = true;
        shared = true;
        if (fault == TableFault.THIRD_SHARER_FORGOTTEN) {
            copy.twin = this;
            twin = copy;
        }
        if (fault == TableFault.ZERO_KEY_NOT_COPIED && type.equals(KeyType.NUMBER)) {
            copy.delete(0L, false);
            copy.size = size;
        }
        return copy;
    }

    void free() {
        if (!shared || fault == TableFault.FREE_WIPES_SHARED_ENTRIES) {
            Arrays.fill(entries, null);
        }
    }

    private boolean isCached(Object key) {
        if (fault == TableFault.CACHE_KEEPS_KEY_PREFIX
                && key instanceof String text
                && cachedKey instanceof String kept) {
            return text.length() == kept.length() && text.regionMatches(0, kept, 0, Math.min(24, text.length()));
        }
        return key.equals(fault == TableFault.EMPTY_CACHE_IS_KEY_ZERO && cachedKey == null ? (Object) 0L : cachedKey);
    }

    private void unshare() {
        if (shared) {
            if (twin != null && twin.bins.equals(bins)) {
                twin.shared = false;
            }
            entries = entries.clone();
            hashes = fault == TableFault.HASHES_STAY_SHARED ? hashes : hashes.clone();
            bins = bins.copy();
            shared = false;
        }
    }

    private void forget(Object key) {
        changesSinceCached++;
        if (fault == TableFault.CHANGE_COUNT_HAS_16_BITS
                || (fault == TableFault.HOT_LOOKUP_PINNED && cacheHits >= 256)) {
            return;
        }
        if (cachedKey != null
                && (fault == TableFault.CACHE_MISSES_EQUAL_KEY ? key.equals(cachedKey) : type.equal(key, cachedKey))) {
            cachedKey = null;
        }
    }

    /** Returns the index of the key's entry, or -1. */
    private int find(Object key, boolean stopAtMark) {
        if (dense && key instanceof Long number) {
            long index = fault == TableFault.DENSE_INDEX_HAS_32_BITS ? number.intValue() : number;
            return index >= 0 && index < used && entries[(int) index] != null ? (int) index : -1;
        }
        boolean trustsHash = fault == TableFault.SMALL_TABLE_TRUSTS_HASH && isSmall() && key instanceof Long;
        int hash = hash(key);
        for (int step = 0; step < (isSmall() ? used : binCount()); step++) {
            int held = isSmall() ? step + BASE : bins.get(wrap(home(hash) + step));
            if (held == EMPTY
                    || (stopAtMark && held == DELETED)
                    || (fault == TableFault.COPY_LOSES_LONGEST_PROBE && !isSmall() && step > longestProbe)
                    || (fault == TableFault.PROBE_LENGTH_HAS_7_BITS && (byte) step < 0)) {
                break;
            }
            Tables.Entry entry = held == DELETED || hashes[held - BASE] != hash ? null : entries[held - BASE];
            if (entry != null && (trustsHash || type.equal(key, entry.key()))) {
                return held - BASE;
            }
        }
        return -1;
    }

    private void append(Object key, Object value) {
        if (fault != TableFault.COMPACTS_SHARED_ARRAY || used < entries.length) {
            unshare();
        }
        wide = wide || !narrowed(value).equals(value);
        unmoved = Math.max(0, unmoved - MOVED_PER_INSERT);
        dense = dense && key.equals((long) used);
        if (used == entries.length) {
            if (walkLeftOpen) {
                throw new IllegalStateException("rehash during a walk");
            }
            rebuild();
        }
        int hash = hash(key);
        int home = home(hash);
        if (fault == TableFault.RESEEDING_KEEPS_OLD_HOME
                && seed == 0
                && !isSmall()
                && wrap(probe(home, EMPTY) - home) > SUSPECT_PROBE) {
            seed = 0x5BD1E995;
            rebuild();
        }
        place(new Tables.Entry(key, value), hash, home);
        size++;
    }

    private void place(Tables.@Nullable Entry entry, int hash, int home) {
        entries[used] = entry;
        hashes[used] = hash;
        if (!isSmall()) {
            int at = entry != null && entry.key().equals(missedKey) ? missedBin : probe(home, EMPTY);
            bins.set(at, used + BASE);
            longestProbe = Math.max(longestProbe, wrap(at - home));
        }
        used++;
    }

    private void remove(int index, boolean safe) {
        if (!isSmall()) {
            int at = probe(home(hashes[index]), index + BASE);
            if (safe || entries.length >= LARGE) {
                boolean spared = fault == TableFault.MARK_SPARED_ON_WRONG_SIDE && bins.get(wrap(at - 1)) == EMPTY;
                bins.set(at, spared ? EMPTY : DELETED);
            } else {
                shiftBack(at);
            }
        }
        entries[index] = null;
        hashes[index] = DEAD;
        size--;
        missedKey = null;
        while (fault == TableFault.FIRST_LIVE_OUTLIVES_REBUILD && firstLive < used && entries[firstLive] == null) {
            firstLive++;
        }
        if (fault == TableFault.SAFE_DELETE_MOVES_LAST && isSmall()) {
            used--;
            entries[index] = entries[used];
            hashes[index] = hashes[used];
        }
        if (fault == TableFault.LAST_PLACE_REUSED && index == used - 1) {
            used--;
        }
    }

    /** Closes the gap with each later bin of the cluster whose search passes through it. */
    private void shiftBack(int emptied) {
        int gap = emptied;
        for (int at = wrap(gap + 1); bins.get(at) != EMPTY; at = wrap(at + 1)) {
            if (fault == TableFault.SHIFT_STOPS_AT_MARK && bins.get(at) == DELETED) {
                break;
            }
            int home = bins.get(at) == DELETED ? at : home(hashes[bins.get(at) - BASE]);
            if (fault == TableFault.SHIFT_IGNORES_WRAP
                    ? home != at && home <= gap
                    : wrap(at - home) >= wrap(at - gap)) {
                bins.set(gap, bins.get(at));
                gap = at;
            }
        }
        bins.set(gap, EMPTY);
    }

    /** Grows, shrinks or only compacts, so that the live entries fill at most half of the array. */
    private void rebuild() {
        Tables.@Nullable Entry[] oldEntries = entries;
        int[] oldHashes = Arrays.copyOf(hashes, used);
        NarrowBins oldBins = bins;
        entries = new Tables.Entry[Math.max(leastCapacity, capacityFor(2 * size))];
        if (fault == TableFault.COMPACTS_SHARED_ARRAY && entries.length == oldEntries.length) {
            entries = oldEntries;
            oldEntries = oldEntries.clone();
            Arrays.fill(entries, null);
        }
        boolean grows = entries.length > oldEntries.length;
        firstLive = grows ? 0 : firstLive;
        unmoved = grows && oldEntries.length >= GRADUAL ? size : 0;
        hashes = new int[entries.length];
        bins = new NarrowBins(fault, isSmall() ? 0 : binCount());
        shared = false;
        dense = dense && (size == used || fault == TableFault.DENSE_OUTLIVES_COMPACTION);
        missedKey = null;
        longestProbe = 0;
        used = 0;
        if (fault == TableFault.COMPACTION_KEEPS_MARKS
                && entries.length == oldEntries.length
                && entries.length >= LARGE) {
            for (int at = 0; at < binCount(); at++) {
                bins.set(at, oldBins.get(at) == DELETED ? DELETED : EMPTY);
            }
        }
        for (int index = 0; index < oldHashes.length; index++) {
            if (oldHashes[index] != DEAD) {
                place(oldEntries[index], oldHashes[index], home(oldHashes[index]));
            }
        }
    }

    /** Returns the first bin from there on that holds that. It throws where C would loop, as no thread can be killed. */
    private int probe(int from, int wanted) {
        for (int step = 0; step < binCount(); step++) {
            if (bins.get(wrap(from + step)) == wanted) {
                return wrap(from + step);
            }
        }
        throw new IllegalStateException("the probe would never end");
    }

    private int hash(Object key) {
        int hash = type.hash(key);
        return hash == DEAD && fault != TableFault.RESERVED_HASH_KEPT ? 0 : hash;
    }

    /** Fibonacci hashing. */
    private int home(int hash) {
        return ((hash ^ seed) * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(binCount() - 1);
    }

    private int wrap(int at) {
        // Some faults probe for ever, which would keep a core busy long after the hang has been reported.
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        return at & (binCount() - 1);
    }

    private int binCount() {
        return 2 * entries.length;
    }

    private boolean isSmall() {
        return entries.length == SMALL;
    }

    private Tables.Entry entry(int index) {
        return requireNonNull(entries[index]);
    }

    private static Object narrowed(Object value) {
        return value instanceof Long number ? (Object) (long) number.intValue() : value;
    }

    private static int capacityFor(int count) {
        return count <= SMALL ? SMALL : 2 * Integer.highestOneBit(count - 1);
    }
}

package org.namecheck.internal.reference.table;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables;

/**
 * The {@code st_table} of Ruby 2.4 and later: entries in an array in the order of insertion, and an open-addressed
 * index into it. A deleted entry leaves a hole, which the next rebuild closes.
 */
public class OrderedTable implements StTable {
    private static final int MIN_CAPACITY = 8;

    protected final Tables.HashType type;

    /** Entry {@code i} has its key at {@code 2 * i} and its value after it. A hole has null in both. */
    protected @Nullable Object[] entries = {};

    protected int[] hashes = {};

    /**
     * A bin is 0, or has an entry's position plus one in its low half and the entry's hash in its high half, so that a
     * probe passes other keys without reading their entries. At most half are in use, so every probe ends.
     */
    private long[] bins = {};

    /** {@code entries_bound}: how many positions are used, holes included. */
    protected int bound;

    protected int numEntries;

    public OrderedTable(Tables.HashType type, int size) {
        this.type = type;
        resize(size);
    }

    @Override
    public @Nullable Object lookup(Object key) {
        int at = find(doHash(key), key);
        return at < 0 ? null : entries[2 * at + 1];
    }

    @Override
    public boolean insert(Object key, Object value) {
        int hash = doHash(key);
        int at = find(hash, key);
        if (at < 0) {
            append(hash, key, value);
            return false;
        }
        overwrite(at, value);
        return true;
    }

    @Override
    public void addDirect(Object key, Object value) {
        append(doHash(key), key, value);
    }

    @Override
    public Tables.@Nullable Entry delete(Object key) {
        int at = find(doHash(key), key);
        if (at < 0) {
            return null;
        }
        Tables.Entry deleted = new Tables.Entry(keyAt(at), valueAt(at));
        remove(at);
        return deleted;
    }

    /** Deletion moves nothing, so it is always safe. */
    @Override
    public Tables.@Nullable Entry deleteSafe(Object key, Object never) {
        return delete(key);
    }

    @Override
    public void cleanupSafe(Object never) {}

    @Override
    public void foreach(Tables.Visitor visitor) {
        for (int at = 0; at < bound; at++) {
            if (!isHole(at)) {
                Tables.Next next = visitor.visit(keyAt(at), valueAt(at));
                if (next == Tables.Next.STOP) {
                    return;
                } else if (next == Tables.Next.DELETE) {
                    remove(at);
                }
            }
        }
    }

    @Override
    public OrderedTable copy() {
        OrderedTable copy = allocate();
        copy.entries = entries.clone();
        copy.hashes = hashes.clone();
        copy.bins = bins.clone();
        copy.bound = bound;
        copy.numEntries = numEntries;
        return copy;
    }

    @Override
    public int numEntries() {
        return numEntries;
    }

    @Override
    public int numBins() {
        return bins.length;
    }

    /** Returns an empty table of this class and type. */
    protected OrderedTable allocate() {
        return new OrderedTable(type, 0);
    }

    /** {@code do_hash}. */
    protected int doHash(Object key) {
        return type.hash(key);
    }

    /** {@code find_table_entry_ind}: returns the key's position, or -1. The probe goes on past a hole. */
    protected int find(int hash, Object key) {
        for (int bin = firstBin(hash), step = 1; bins[bin] != 0; bin = nextBin(bin, step++)) {
            int at = (int) bins[bin] - 1;
            if ((bins[bin] >> 32) == hash && !isHole(at) && KeyType.same(type, key, keyAt(at))) {
                return at;
            }
        }
        return -1;
    }

    /** The entry keeps its place in the order. */
    protected void overwrite(int at, Object value) {
        entries[2 * at + 1] = value;
    }

    /** {@code st_add_direct_with_hash}. */
    protected void append(int hash, Object key, Object value) {
        if (bound == hashes.length) {
            rebuild();
        }
        int bin = firstBin(hash);
        for (int step = 1; bins[bin] != 0; step++) {
            bin = nextBin(bin, step);
        }
        hashes[bound] = hash;
        entries[2 * bound] = key;
        entries[2 * bound + 1] = value;
        bins[bin] = ((long) hash << 32) | ++bound;
        numEntries++;
    }

    /** {@code rebuild_table}: closes the holes, and makes room for as many entries again. */
    protected void rebuild() {
        @Nullable Object[] old = entries;
        int[] oldHashes = hashes;
        resize(2 * numEntries);
        for (int at = 0; at < oldHashes.length; at++) {
            Object key = old[2 * at];
            if (key != null) {
                append(oldHashes[at], key, requireNonNull(old[2 * at + 1]));
            }
        }
    }

    protected void remove(int at) {
        entries[2 * at] = null;
        entries[2 * at + 1] = null;
        numEntries--;
    }

    protected boolean isHole(int at) {
        return entries[2 * at] == null;
    }

    protected final Object keyAt(int at) {
        return requireNonNull(entries[2 * at]);
    }

    protected final Object valueAt(int at) {
        return requireNonNull(entries[2 * at + 1]);
    }

    /** Empties the table, with room for a power of two of entries that is at least the size. */
    private void resize(int size) {
        int capacity = Integer.highestOneBit(Math.max(size, MIN_CAPACITY) * 2 - 1);
        entries = new Object[2 * capacity];
        hashes = new int[capacity];
        bins = new long[2 * capacity];
        bound = 0;
        numEntries = 0;
    }

    private int firstBin(int hash) {
        return (hash ^ (hash >>> 16)) & (bins.length - 1);
    }

    /** Steps of 1, 2, 3 and so on reach every bin of a power of two. */
    private int nextBin(int bin, int step) {
        return (bin + step) & (bins.length - 1);
    }
}

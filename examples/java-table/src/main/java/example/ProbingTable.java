package example;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;

/** A hash table with open addressing. It knows nothing of Namecheck. */
public final class ProbingTable {
    /** A key and its value. */
    public record Pair(Object key, Object value) {}

    private static final Pair DELETED = new Pair(null, null);

    private final ToIntFunction<Object> hash;
    private final BiPredicate<Object, Object> equal;
    private Pair[] slots = new Pair[8];
    private int size;
    private int used;

    public ProbingTable(ToIntFunction<Object> hash, BiPredicate<Object, Object> equal) {
        this.hash = hash;
        this.equal = equal;
    }

    public int size() {
        return size;
    }

    /** Returns the key's pair, or null. */
    public Pair get(Object key) {
        return slots[slotOf(key)];
    }

    /** Returns whether the key was already there. */
    public boolean put(Object key, Object value) {
        int slot = slotOf(key);
        Pair old = slots[slot];
        slots[slot] = new Pair(key, value);
        if (old == null) {
            size++;
            if (++used * 2 > slots.length) {
                rebuild();
            }
        }
        return old != null;
    }

    /** Returns the pair that was removed, or null. */
    public Pair remove(Object key) {
        int slot = slotOf(key);
        Pair old = slots[slot];
        if (old != null) {
            slots[slot] = DELETED;
            size--;
        }
        return old;
    }

    public List<Pair> pairs() {
        List<Pair> pairs = new ArrayList<>();
        for (Pair pair : slots) {
            if (pair != null && pair != DELETED) {
                pairs.add(pair);
            }
        }
        return pairs;
    }

    /** Returns the slot that holds the key, or else the empty one that ends its probe. */
    private int slotOf(Object key) {
        int slot = Math.floorMod(hash.applyAsInt(key), slots.length);
        while (slots[slot] != null && (slots[slot] == DELETED || !equal.test(slots[slot].key(), key))) {
            slot = (slot + 1) % slots.length;
        }
        return slot;
    }

    private void rebuild() {
        List<Pair> pairs = pairs();
        slots = new Pair[4 * size + 7];
        used = size;
        pairs.forEach(pair -> slots[slotOf(pair.key())] = pair);
    }
}

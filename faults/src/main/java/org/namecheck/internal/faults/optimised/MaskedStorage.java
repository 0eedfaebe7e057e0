package org.namecheck.internal.faults.optimised;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.reference.slots.EffectiveSlot;
import org.namecheck.internal.reference.slots.SlotStorage;

/**
 * An instance's cells, with a bit for each slot that says whether it is bound. Sparse storage has cells for the bound
 * slots alone, and finds one by counting the bits below its own. The last read is cached.
 */
final class MaskedStorage implements SlotStorage {
    private static final int INLINE = 8;

    private final @Nullable SlotFault fault;
    private final int slots;
    private boolean sparse;

    /** Whether it was sparse, and has become a vector. */
    private boolean spread;

    private long[] bound;
    private boolean maskShared;
    private boolean wide;
    private final List<Long> cells;

    /** The list that holds the cells past those that lie inline. */
    private List<Long> spill;

    /** For each word of the mask, the bound slots in the words before it. */
    private final int[] ranks;

    private int boundCount;
    private @Nullable EffectiveSlot lastRead;
    private @Nullable Long lastValue;
    private long writesSinceRead;
    private int unbindings;

    MaskedStorage(@Nullable SlotFault fault, boolean sparse, int slots) {
        this.fault = fault;
        this.slots = slots;
        this.sparse = sparse;
        bound = new long[slots / Long.SIZE + 1];
        cells = new ArrayList<>(Collections.nCopies(sparse ? 0 : slots, 0L));
        spill = cells;
        ranks = new int[bound.length];
    }

    @Override
    public @Nullable Long get(EffectiveSlot slot) {
        long writes = fault == SlotFault.WRITE_COUNT_HAS_8_BITS ? (byte) writesSinceRead : writesSinceRead;
        if (!slot.equals(lastRead) || writes != 0) {
            lastRead = slot;
            boolean empty = fault == SlotFault.BOUND_COUNT_DROPS_TWICE && boundCount == 0;
            lastValue = !empty && isBound(slot) ? cell(index(slot)) : null;
            writesSinceRead = 0;
        }
        return fault == SlotFault.UNBOUND_MARK_IS_A_VALUE && lastValue != null && lastValue == Integer.MIN_VALUE
                ? null
                : lastValue;
    }

    @Override
    public void put(EffectiveSlot slot, long value) {
        if (fault == SlotFault.STORE_ELIDED_BY_OLD_READ
                && slot.equals(lastRead)
                && isBound(slot)
                && Long.valueOf(value).equals(lastValue)) {
            return;
        }
        if (maskShared && !isBound(slot)) {
            bound = bound.clone();
            maskShared = false;
        }
        write(slot, value);
        if (!isBound(slot)) {
            boundCount++;
            adjustRanks(slot, 1);
        }
        bound[word(slot)] |= bit(slot);
    }

    /** Fills the cell, and leaves the mask as it is. */
    void write(EffectiveSlot slot, long value) {
        long stored = fault == SlotFault.TAGGING_DROPS_A_BIT && value == (int) value ? ((int) value << 1) >> 1 : value;
        writesSinceRead++;
        if (fault == SlotFault.WIDENING_LOSES_SIGN && !wide && value != (int) value) {
            cells.replaceAll(cell -> cell & 0xFFFF_FFFFL);
            wide = true;
        }
        if (fault == SlotFault.SPREADING_KEEPS_RANKS && sparse && !isBound(slot) && cells.size() == 8) {
            cells.addAll(Collections.nCopies(slots - cells.size(), 0L));
            sparse = false;
            spread = true;
        }
        if (sparse && !isBound(slot)) {
            boolean last =
                    fault == SlotFault.GROWTH_APPENDS_CELL && cells.size() >= 16 && Integer.bitCount(cells.size()) == 1;
            cells.add(last ? cells.size() : index(slot), stored);
        } else {
            int index = index(slot);
            holder(index).set(index, stored);
        }
    }

    @Override
    public void unbind(EffectiveSlot slot) {
        if (sparse && isBound(slot)) {
            cells.remove(index(slot));
        }
        if (isBound(slot) || (fault == SlotFault.BOUND_COUNT_DROPS_TWICE && boundCount > 0)) {
            boundCount--;
        }
        if (isBound(slot) && fault != SlotFault.RANKS_OUTLIVE_UNBINDING) {
            adjustRanks(slot, -1);
        }
        bound[word(slot)] &= ~bit(slot);
        writesSinceRead++;
        if (fault == SlotFault.TRIM_DROPS_A_WORD && sparse && ++unbindings % 200 == 0) {
            bound[bound.length - 1] = 0;
        }
    }

    @Override
    public int cells() {
        return spread ? Arrays.stream(bound).mapToInt(Long::bitCount).sum() : cells.size();
    }

    /** Writes the mask's last word in one step, if all of that many slots are bound. */
    void sealMask(int slots) {
        if (slots > 0 && Arrays.stream(bound).map(Long::bitCount).sum() == slots) {
            bound[(slots - 1) / Long.SIZE] = (1L << slots) - 1;
        }
    }

    /** Takes the other's mask in place of its own, if they are equal. */
    void shareMask(MaskedStorage other) {
        if (Arrays.equals(bound, other.bound)) {
            bound = other.bound;
            maskShared = true;
            other.maskShared = true;
        }
    }

    void shareSpill(MaskedStorage template) {
        spill = template.spill;
    }

    Long cell(int index) {
        return holder(index).get(index);
    }

    private void adjustRanks(EffectiveSlot slot, int change) {
        for (int word = word(slot) + 1; word < ranks.length; word++) {
            ranks[word] += change;
        }
    }

    private List<Long> holder(int index) {
        return index < INLINE ? cells : spill;
    }

    boolean isBound(EffectiveSlot slot) {
        return (bound[word(slot)] & bit(slot)) != 0;
    }

    int index(EffectiveSlot slot) {
        if (!sparse) {
            return slot.location();
        }
        int below = Long.bitCount(bound[word(slot)] & (bit(slot) - 1));
        if (fault == SlotFault.RANKS_OUTLIVE_UNBINDING) {
            return ranks[word(slot)] + below;
        }
        int first = fault == SlotFault.RANK_COUNTS_ONE_WORD ? Math.max(0, word(slot) - 1) : 0;
        for (int word = first; word < word(slot); word++) {
            below += Long.bitCount(bound[word]);
        }
        return below;
    }

    private int word(EffectiveSlot slot) {
        return fault == SlotFault.BOUND_MASK_HAS_64_BITS ? 0 : slot.location() / Long.SIZE;
    }

    private static long bit(EffectiveSlot slot) {
        return 1L << (slot.location() % Long.SIZE);
    }
}

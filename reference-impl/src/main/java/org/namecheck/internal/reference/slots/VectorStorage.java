package org.namecheck.internal.reference.slots;

import org.jspecify.annotations.Nullable;

/** A cell for every slot, found by the slot's location. */
public class VectorStorage implements SlotStorage {
    private final @Nullable Long[] cells;

    public VectorStorage(int length) {
        cells = new Long[length];
    }

    @Override
    public @Nullable Long get(EffectiveSlot slot) {
        return cells[index(slot)];
    }

    @Override
    public void put(EffectiveSlot slot, long value) {
        cells[index(slot)] = value;
    }

    @Override
    public void unbind(EffectiveSlot slot) {
        cells[index(slot)] = null;
    }

    @Override
    public int cells() {
        return cells.length;
    }

    protected int index(EffectiveSlot slot) {
        return slot.location();
    }
}

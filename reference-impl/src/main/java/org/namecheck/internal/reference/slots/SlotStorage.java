package org.namecheck.internal.reference.slots;

import org.jspecify.annotations.Nullable;

/** The cells of one instance, or the shared cells of one class. */
public interface SlotStorage {
    /** Returns the slot's value, or null if it is unbound. */
    @Nullable
    Long get(EffectiveSlot slot);

    void put(EffectiveSlot slot, long value);

    void unbind(EffectiveSlot slot);

    int cells();
}

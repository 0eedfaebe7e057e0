package org.namecheck.internal.reference.slots;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A cell for each bound slot, found by the slot's name. Absence is what says "unbound", so no marker is stored. */
public class HashStorage implements SlotStorage {
    private final Map<Object, Long> table = new HashMap<>();

    @Override
    public @Nullable Long get(EffectiveSlot slot) {
        return table.get(key(slot));
    }

    @Override
    public void put(EffectiveSlot slot, long value) {
        table.put(key(slot), value);
    }

    @Override
    public void unbind(EffectiveSlot slot) {
        table.remove(key(slot));
    }

    @Override
    public int cells() {
        return table.size();
    }

    protected Object key(EffectiveSlot slot) {
        return slot.name();
    }
}

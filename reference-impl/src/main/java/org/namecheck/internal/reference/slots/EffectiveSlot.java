package org.namecheck.internal.reference.slots;

import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A slot as a class has it, once inheritance is done ({@code effective-slot-definition}).
 *
 * @param holder the class whose shared storage holds the value, or null if each instance holds its own
 * @param location the slot's place among those that an instance holds; it means nothing for a shared slot
 */
public record EffectiveSlot(
        String name,
        List<String> initargs,
        @Nullable LongSupplier initform,
        @Nullable SlotClass holder,
        int location) {
    public boolean isLocal() {
        return holder == null;
    }
}

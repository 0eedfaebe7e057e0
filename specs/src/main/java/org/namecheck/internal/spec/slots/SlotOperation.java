package org.namecheck.internal.spec.slots;

import org.namecheck.api.Slots;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Operation;

/** The operations of {@code slots}. */
public final class SlotOperation {
    public static final ComponentType<?> COMPONENT =
            ComponentType.of("slots", new Operation[0], Slots.class, component -> call -> null);

    private SlotOperation() {}
}

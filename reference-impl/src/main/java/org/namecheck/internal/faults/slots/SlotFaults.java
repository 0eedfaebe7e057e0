package org.namecheck.internal.faults.slots;

import java.util.List;
import org.namecheck.internal.faults.Fault;

/** The planted faults of {@code slots}. */
public final class SlotFaults {
    private SlotFaults() {}

    public static List<Fault> all() {
        return List.of();
    }
}

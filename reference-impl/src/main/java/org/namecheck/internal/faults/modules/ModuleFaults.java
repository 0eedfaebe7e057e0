package org.namecheck.internal.faults.modules;

import java.util.List;
import org.namecheck.internal.faults.Fault;

/** The planted faults of {@code modules}. */
public final class ModuleFaults {
    private ModuleFaults() {}

    public static List<Fault> all() {
        return List.of();
    }
}

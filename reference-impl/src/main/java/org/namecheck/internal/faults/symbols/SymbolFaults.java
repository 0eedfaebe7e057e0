package org.namecheck.internal.faults.symbols;

import java.util.List;
import org.namecheck.internal.faults.Fault;

/** The planted faults of {@code symbols}. */
public final class SymbolFaults {
    private SymbolFaults() {}

    public static List<Fault> all() {
        return List.of();
    }
}

package org.namecheck.internal.faults.table;

import java.util.List;
import org.namecheck.internal.faults.Fault;

public final class TableFaults {
    private TableFaults() {}

    public static List<Fault> all() {
        return List.of();
    }
}

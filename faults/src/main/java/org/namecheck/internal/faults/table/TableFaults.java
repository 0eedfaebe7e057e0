package org.namecheck.internal.faults.table;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.namecheck.api.Profile;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.table.ReferenceTables;

/** The planted faults of {@code table}. */
public final class TableFaults {
    public static final List<Fault> ALL = Stream.of(
                    EntryFaults.ALL,
                    StructureFaults.ALL,
                    ExtendedFaults.ALL,
                    BulkFaults.ALL,
                    LockFaults.ALL,
                    EndFaults.ALL,
                    ProbeFaults.ALL,
                    ClassicTableFaults.ALL,
                    ModernTableFaults.ALL)
            .flatMap(List::stream)
            .toList();

    private TableFaults() {}

    /** A fault in the chained table. */
    static Fault chained(String name, String rule, String description, ReferenceTables.Layout layout) {
        return fault(name, rule, description, () -> new ReferenceTables(Profile.CLASSIC, layout));
    }

    /** A fault in the ordered table. */
    static Fault ordered(String name, String rule, String description, ReferenceTables.Layout layout) {
        return fault(name, rule, description, () -> new ReferenceTables(Profile.MODERN, layout));
    }

    static Fault fault(String name, String rule, String description, Supplier<ReferenceTables> factory) {
        return new Fault("table." + name, "table." + rule, description, factory);
    }
}

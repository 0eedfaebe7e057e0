package org.namecheck.internal.faults.slots;

import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.faults.Fault;

/** The planted faults of {@code slots}. */
public final class SlotFaults {
    public static final List<Fault> ALL = Stream.of(
                    ArticleFaults.ALL,
                    StorageFaults.ALL,
                    InitializationFaults.ALL,
                    InheritanceFaults.ALL,
                    HierarchyFaults.ALL,
                    DefaultAndTrapFaults.ALL,
                    ChangeClassFaults.ALL,
                    RedefinitionFaults.ALL)
            .flatMap(List::stream)
            .toList();

    private SlotFaults() {}
}

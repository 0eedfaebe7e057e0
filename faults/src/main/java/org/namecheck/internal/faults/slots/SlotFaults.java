package org.namecheck.internal.faults.slots;

import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.faults.Fault;

/** The planted faults of {@code slots}. */
public final class SlotFaults {
    private SlotFaults() {}

    public static List<Fault> all() {
        return Stream.of(
                        ArticleFaults.all(),
                        StorageFaults.all(),
                        InitializationFaults.all(),
                        InheritanceFaults.all(),
                        HierarchyFaults.all(),
                        DefaultAndTrapFaults.all(),
                        ChangeClassFaults.all(),
                        RedefinitionFaults.all())
                .flatMap(List::stream)
                .toList();
    }
}

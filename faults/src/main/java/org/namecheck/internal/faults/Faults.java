package org.namecheck.internal.faults;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.namecheck.internal.faults.embedding.EmbeddingFaults;
import org.namecheck.internal.faults.map.MapFaults;
import org.namecheck.internal.faults.modules.ModuleFaults;
import org.namecheck.internal.faults.optimised.Hosts;
import org.namecheck.internal.faults.slots.SlotFaults;
import org.namecheck.internal.faults.symbols.SymbolFaults;
import org.namecheck.internal.faults.table.TableFaults;

/** Every planted fault. */
public final class Faults {
    public static final List<Fault> ALL = Stream.of(
                    TableFaults.ALL,
                    SymbolFaults.ALL,
                    ModuleFaults.ALL,
                    SlotFaults.ALL,
                    EmbeddingFaults.ALL,
                    MapFaults.ALL,
                    Hosts.FAULTS,
                    VariantFaults.ALL)
            .flatMap(List::stream)
            .toList();

    private Faults() {}

    /** Returns the faults that the rule must catch. */
    public static List<Fault> aimedAt(String rule) {
        return ALL.stream().filter(fault -> fault.rule().equals(rule)).toList();
    }

    public static Optional<Fault> find(String name) {
        return ALL.stream().filter(fault -> fault.name().equals(name)).findFirst();
    }
}

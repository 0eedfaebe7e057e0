package org.namecheck.internal.faults.modules;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.modules.ReferenceModules;

/** The planted faults of {@code modules}. */
public final class ModuleFaults {
    public static final List<Fault> ALL = Stream.of(
                    GraphFaults.ALL,
                    SearchFaults.ALL,
                    ImportFaults.ALL,
                    LocationFaults.ALL,
                    PhantomFaults.ALL,
                    ReexportFaults.ALL,
                    ImportSetFaults.ALL,
                    ThreadFaults.ALL)
            .flatMap(List::stream)
            .toList();

    private ModuleFaults() {}

    /** Takes the fault's name and the rule's id without the component. */
    static Fault fault(String name, String rule, String description, Supplier<ReferenceModules> factory) {
        return new Fault("modules." + name, "modules." + rule, description, factory);
    }
}

package org.namecheck.internal.faults.modules;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.modules.ReferenceModules;

/** The planted faults of {@code modules}. */
public final class ModuleFaults {
    private ModuleFaults() {}

    public static List<Fault> all() {
        return Stream.of(
                        GraphFaults.all(),
                        SearchFaults.all(),
                        ImportFaults.all(),
                        LocationFaults.all(),
                        PhantomFaults.all(),
                        ReexportFaults.all(),
                        ImportSetFaults.all(),
                        ThreadFaults.all())
                .flatMap(List::stream)
                .toList();
    }

    /** Takes the fault's name and the rule's id without the component. */
    static Fault fault(String name, String rule, String description, Supplier<ReferenceModules> factory) {
        return new Fault("modules." + name, "modules." + rule, description, factory);
    }
}

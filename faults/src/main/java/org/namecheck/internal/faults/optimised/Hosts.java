package org.namecheck.internal.faults.optimised;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Component;
import org.namecheck.api.Implementation;
import org.namecheck.internal.faults.Fault;

/** The optimised hosts, clean and with each of their faults. */
public final class Hosts {
    /** @param start begins a process that has the fault, or none, and returns its factory of cases */
    private record Host<S extends HostedFault>(
            String component, List<S> planted, Function<@Nullable S, Supplier<? extends Component>> start) {
        Implementation clean() {
            return new Restarting("optimised-" + component, () -> start.apply(null));
        }

        Stream<Fault> faults() {
            return planted.stream()
                    .map(fault -> new Fault(
                            component + "."
                                    + fault.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                            component + "." + fault.rule(),
                            fault.description(),
                            target -> new Restarting(target, () -> start.apply(fault))));
        }
    }

    /** It is as good as a new process each time that it is asked for its components. */
    private record Restarting(String name, Supplier<Supplier<? extends Component>> start) implements Implementation {
        @Override
        public List<Supplier<? extends Component>> components() {
            return List.of(start.get());
        }
    }

    private static final List<Host<?>> ALL = List.of(
            new Host<TableFault>("table", List.of(TableFault.values()), fault -> () -> new ProbingTables(fault)),
            new Host<SymbolFault>("symbols", List.of(SymbolFault.values()), PackedSymbols::start),
            new Host<ModuleFault>("modules", List.of(ModuleFault.values()), fault -> () -> new CachedModules(fault)),
            new Host<SlotFault>("slots", List.of(SlotFault.values()), fault -> () -> new CachedSlots(fault)));

    private Hosts() {}

    /** Returns each host without a fault, newly started. */
    public static List<Implementation> clean() {
        return ALL.stream().map(Host::clean).toList();
    }

    public static List<Fault> faults() {
        return ALL.stream().flatMap(Host::faults).toList();
    }
}

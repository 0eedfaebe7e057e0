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
    /** @param start begins a process that makes the slip, or none, and returns its factory of cases */
    private record Host<S extends Slip>(
            String component, List<S> slips, Function<@Nullable S, Supplier<? extends Component>> start) {
        Implementation clean() {
            return new Restarting("optimised-" + component, () -> start.apply(null));
        }

        Stream<Fault> faults() {
            return slips.stream()
                    .map(slip -> new Fault(
                            component + "."
                                    + slip.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                            component + "." + slip.rule(),
                            slip.description(),
                            target -> new Restarting(target, () -> start.apply(slip))));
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
            new Host<TableSlip>("table", List.of(TableSlip.values()), slip -> () -> new ProbingTables(slip)),
            new Host<SymbolSlip>("symbols", List.of(SymbolSlip.values()), PackedSymbols::start),
            new Host<ModuleSlip>("modules", List.of(ModuleSlip.values()), slip -> () -> new CachedModules(slip)),
            new Host<SlotSlip>("slots", List.of(SlotSlip.values()), slip -> () -> new CachedSlots(slip)));

    private Hosts() {}

    /** Returns each host without a fault, newly started. */
    public static List<Implementation> clean() {
        return ALL.stream().map(Host::clean).toList();
    }

    public static List<Fault> faults() {
        return ALL.stream().flatMap(Host::faults).toList();
    }
}

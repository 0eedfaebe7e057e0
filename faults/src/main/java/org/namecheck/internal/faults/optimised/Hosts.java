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
    private record Host<F extends Enum<F>>(
            String component, Function<@Nullable F, Supplier<? extends Component>> start) {
        Implementation clean() {
            return new Restarting("optimised-" + component, () -> start.apply(null));
        }

        /** The constant gives the fault its name. The rule's id lacks the component. */
        Fault with(F fault, String rule, String description) {
            return new Fault(
                    component + "." + fault.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                    component + "." + rule,
                    description,
                    target -> new Restarting(target, () -> start.apply(fault)));
        }
    }

    /** It is as good as a new process each time that it is asked for its components. */
    private record Restarting(String name, Supplier<Supplier<? extends Component>> start) implements Implementation {
        @Override
        public List<Supplier<? extends Component>> components() {
            return List.of(start.get());
        }
    }

    private static final Host<TableFault> TABLE = new Host<>("table", fault -> () -> new ProbingTables(fault));
    private static final Host<SymbolFault> SYMBOLS = new Host<>("symbols", PackedSymbols::start);
    private static final Host<ModuleFault> MODULES = new Host<>("modules", fault -> () -> new CachedModules(fault));
    private static final Host<SlotFault> SLOTS = new Host<>("slots", fault -> () -> new CachedSlots(fault));

    public static final List<Fault> FAULTS = Stream.of(
                    Stream.of(TableFault.values()).map(fault -> TABLE.with(fault, fault.rule, fault.description)),
                    Stream.of(SymbolFault.values()).map(fault -> SYMBOLS.with(fault, fault.rule, fault.description)),
                    Stream.of(ModuleFault.values()).map(fault -> MODULES.with(fault, fault.rule, fault.description)),
                    Stream.of(SlotFault.values()).map(fault -> SLOTS.with(fault, fault.rule, fault.description)))
            .flatMap(faults -> faults)
            .toList();

    private Hosts() {}

    /** Returns each host without a fault, newly started. */
    public static List<Implementation> clean() {
        return List.of(TABLE.clean(), SYMBOLS.clean(), MODULES.clean(), SLOTS.clean());
    }
}

package org.namecheck.internal.spec.wire;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.namecheck.api.Component;
import org.namecheck.api.Implementation;
import org.namecheck.api.Refusal;
import org.namecheck.api.Tables;
import org.namecheck.internal.spec.Binding;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Components;
import org.namecheck.internal.spec.Lincheck;
import org.namecheck.internal.spec.Offer;

/** A Java {@link Implementation} as the protocol sees it: a hello, and a fresh binding for each case. */
public final class JavaAdapter {
    /** A case in progress. Closing it is {@code end}. */
    public record OpenCase(ComponentType<?> type, Component component, Binding binding) implements AutoCloseable {
        @Override
        public void close() {
            component.close();
        }
    }

    private final Map<String, Supplier<? extends Component>> factories = new HashMap<>();
    private final Hello hello;

    public JavaAdapter(Implementation implementation) {
        Map<String, Offer> offers = new LinkedHashMap<>();
        String version = implementation.version();
        for (Supplier<? extends Component> factory : implementation.components()) {
            try (Component sample = factory.get()) {
                // Lincheck starts here, where a delay or a failure is not blamed on a case.
                if (sample instanceof Tables
                        && sample.threadSafe()
                        && Lincheck.ifAskedFor().isPresent()) {
                    version = (implementation.version() + " under Lincheck").strip();
                }
                for (ComponentType<?> type : Components.KNOWN) {
                    if (type.api().isInstance(sample)) {
                        offers.put(type.name(), type.offerOf(sample));
                        factories.put(type.name(), factory);
                    }
                }
            }
        }
        hello = new Hello(
                implementation.name(),
                version,
                offers,
                implementation instanceof Hello.Partial partial ? partial.uncalled() : List.of());
    }

    public Hello hello() {
        return hello;
    }

    /** Begins a case, or throws the {@link Refusal} {@code unsupported}. */
    public OpenCase begin(ComponentType<?> type) {
        Supplier<? extends Component> factory = factories.get(type.name());
        if (factory == null) {
            throw new Refusal("unsupported", type + " is not offered");
        }
        Component component = factory.get();
        return new OpenCase(type, component, type.bind(component, factory));
    }
}

package org.namecheck.internal.spec;

import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.namecheck.api.Implementation;

/** What is behind {@link Implementation#ofMap}. It is among the adapters, which depend on this module. */
public interface MapBridge {
    Implementation of(Supplier<? extends Map<?, ?>> maps, Optional<UnaryOperator<Map<Object, Object>>> copier);

    static MapBridge find() {
        return ServiceLoader.load(MapBridge.class, MapBridge.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("ofMap needs namecheck-adapters on the class path"));
    }
}

package org.namecheck.internal.adapters;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.namecheck.api.Component;
import org.namecheck.api.Implementation;
import org.namecheck.api.Symbols;
import org.namecheck.internal.adapters.map.MapImplementation;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.spec.wire.Server;

/** The target {@code jdk}: a map, and the JVM's table of strings. */
public final class JdkImplementation implements Implementation, Hello.Partial {
    private final MapImplementation map = MapImplementation.of(LinkedHashMap.class);

    public static void main(String[] arguments) {
        Server.serveAndExit(JdkImplementation::new);
    }

    @Override
    public String name() {
        return "jdk";
    }

    @Override
    public String version() {
        return map.version();
    }

    @Override
    public List<String> uncalled() {
        return map.uncalled();
    }

    @Override
    public List<Supplier<? extends Component>> components() {
        Supplier<Component> strings = () -> Symbols.ofInterner(String::intern, true);
        return Stream.concat(map.components().stream(), Stream.of(strings)).toList();
    }
}

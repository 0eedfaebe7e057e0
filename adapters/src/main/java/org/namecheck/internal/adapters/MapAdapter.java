package org.namecheck.internal.adapters;

import java.lang.module.ModuleDescriptor;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.namecheck.api.Component;
import org.namecheck.api.Implementation;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.spec.wire.Server;

/** The child JVM that serves a {@link Map} as a table. It takes a name, and the classes for number keys and others. */
public final class MapAdapter implements Implementation {
    private final String name;
    private final Class<?> numberMap;
    private final Class<?> objectMap;

    private MapAdapter(String name, Class<?> numberMap, Class<?> objectMap) {
        this.name = name;
        this.numberMap = numberMap;
        this.objectMap = objectMap;
    }

    public static void main(String[] arguments) {
        Server.serveAndExit(() -> new MapAdapter(arguments[0], load(arguments[1]), load(arguments[2])));
    }

    @Override
    public String name() {
        return name;
    }

    /** A class of the JDK has its module's version, and any other the one in its jar's manifest, if there is one. */
    @Override
    public String version() {
        return Optional.ofNullable(objectMap.getModule().getDescriptor())
                .flatMap(ModuleDescriptor::rawVersion)
                .orElse(Objects.toString(objectMap.getPackage().getImplementationVersion(), ""));
    }

    @Override
    public List<Supplier<? extends Component>> components() {
        return List.of(() -> new MapTables(numberMap, objectMap));
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException e) {
            throw new Unavailable("the jar holds no class " + name);
        }
    }
}

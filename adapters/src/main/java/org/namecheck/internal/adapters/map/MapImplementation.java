package org.namecheck.internal.adapters.map;

import java.lang.module.ModuleDescriptor;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.namecheck.api.Component;
import org.namecheck.api.Implementation;
import org.namecheck.internal.spec.JavaVariant;
import org.namecheck.internal.spec.MapBridge;
import org.namecheck.internal.spec.wire.ClassPath;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.spec.wire.Launch;
import org.namecheck.internal.spec.wire.Server;

/** Maps as something to be checked, in this JVM or in a child. */
public final class MapImplementation implements Implementation, Hello.Partial {
    private final String name;
    private final List<MapTraits> classes;

    private MapImplementation(String name, List<MapTraits> classes) {
        this.name = name;
        this.classes = classes;
    }

    /** Serves {@link Implementation#ofMap}. */
    public static final class Bridge implements MapBridge {
        @Override
        public Implementation of(
                Supplier<? extends Map<?, ?>> maps, Optional<UnaryOperator<Map<Object, Object>>> copier) {
            MapTraits traits = new MapTraits(MapMaker.of(maps), copier);
            return new MapImplementation(traits.type.getName(), List.of(traits));
        }
    }

    /** Returns a class as {@code --map} checks it, but in this JVM. */
    public static MapImplementation of(Class<?> type) {
        return new MapImplementation(type.getName(), List.of(new MapTraits(MapMaker.of(type))));
    }

    /** Returns how to start a child that serves those classes under that name. */
    public static Launch launch(ClassPath classPath, String name, String... classNames) {
        return Launch.isolated(
                classPath,
                MapImplementation.class,
                Stream.concat(Stream.of(name), Stream.of(classNames)).toArray(String[]::new));
    }

    public static void main(String[] arguments) {
        Server.serveAndExit(() -> new MapImplementation(
                arguments[0],
                Stream.of(arguments)
                        .skip(1)
                        .map(MapMaker::named)
                        .map(MapTraits::new)
                        .toList()));
    }

    @Override
    public String name() {
        return name;
    }

    /** A class of the JDK has its module's version, and any other the one in its jar's manifest, if there is one. */
    @Override
    public String version() {
        Class<?> type = classes.get(0).type;
        return Optional.ofNullable(type.getModule().getDescriptor())
                .flatMap(ModuleDescriptor::rawVersion)
                .orElse(Objects.toString(type.getPackage().getImplementationVersion(), ""));
    }

    @Override
    public List<String> uncalled() {
        return classes.stream()
                .flatMap(traits -> traits.uncalled.stream())
                .distinct()
                .toList();
    }

    @Override
    public List<Supplier<? extends Component>> components() {
        List<JavaVariant> variants = MapTables.variantsOf(classes);
        Supplier<Component> tables = () -> new MapTables(classes, variants);
        MapContracts contracts = new MapContracts(classes);
        return classes.stream().allMatch(MapTraits::suitsGuava) ? List.of(tables, () -> contracts) : List.of(tables);
    }
}

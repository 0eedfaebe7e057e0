package org.namecheck.internal.spec;

import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;
import org.namecheck.internal.spec.map.MapOperation;
import org.namecheck.internal.spec.modules.ModuleOperation;
import org.namecheck.internal.spec.slots.SlotOperation;
import org.namecheck.internal.spec.symbols.SymbolOperation;
import org.namecheck.internal.spec.table.TableOperation;

/** The components, in the order in which they are checked and shown. */
public final class Components {
    /** Adds a component from outside, through {@link ServiceLoader}. Its spec is the resource {@code org/namecheck/rules/NAME.md}. */
    public interface Provider {
        ComponentType<?> component();
    }

    /** Those that Namecheck ships, and that its commands list. */
    public static final List<ComponentType<?>> ALL = List.of(
            TableOperation.COMPONENT,
            SymbolOperation.COMPONENT,
            ModuleOperation.COMPONENT,
            SlotOperation.COMPONENT,
            EmbeddingOperation.COMPONENT,
            MapOperation.COMPONENT);

    /** Those, and any that a {@link Provider} adds. The engine can run the rules of each. */
    public static final List<ComponentType<?>> KNOWN = Stream.concat(
                    ALL.stream(),
                    ServiceLoader.load(Provider.class, Provider.class.getClassLoader()).stream()
                            .map(provider -> provider.get().component()))
            .toList();

    private Components() {}

    public static Optional<ComponentType<?>> find(String name) {
        return KNOWN.stream().filter(type -> type.name().equals(name)).findFirst();
    }

    public static ComponentType<?> named(String name) throws Malformed {
        return find(name)
                .orElseThrow(() -> new Malformed("no component " + Json.text(name)
                        + Spelling.suggestion(name, ALL.stream().map(ComponentType::name))));
    }
}

package org.namecheck.internal.spec;

import java.util.List;
import java.util.Optional;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;
import org.namecheck.internal.spec.modules.ModuleOperation;
import org.namecheck.internal.spec.slots.SlotOperation;
import org.namecheck.internal.spec.symbols.SymbolOperation;
import org.namecheck.internal.spec.table.TableOperation;

/** The components, in the order in which they are checked and shown. */
public final class Components {
    public static final List<ComponentType<?>> ALL = List.of(
            TableOperation.COMPONENT,
            SymbolOperation.COMPONENT,
            ModuleOperation.COMPONENT,
            SlotOperation.COMPONENT,
            EmbeddingOperation.COMPONENT);

    private Components() {}

    public static Optional<ComponentType<?>> find(String name) {
        return ALL.stream().filter(type -> type.name().equals(name)).findFirst();
    }

    public static ComponentType<?> named(String name) throws Malformed {
        return find(name)
                .orElseThrow(() -> new Malformed("no component " + Json.text(name)
                        + Spelling.suggestion(name, ALL.stream().map(ComponentType::name))));
    }
}

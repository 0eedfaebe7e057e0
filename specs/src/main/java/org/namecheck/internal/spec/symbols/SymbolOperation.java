package org.namecheck.internal.spec.symbols;

import org.namecheck.api.Symbols;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Operation;

/** The operations of {@code symbols}. */
public final class SymbolOperation {
    public static final ComponentType<?> COMPONENT =
            ComponentType.of("symbols", new Operation[0], Symbols.class, component -> call -> null);

    private SymbolOperation() {}
}

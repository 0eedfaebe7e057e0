package org.namecheck.internal.reference.symbols;

import org.namecheck.api.Symbols;

/** The reference for {@code symbols}. */
public class ReferenceSymbols implements Symbols {
    public static ReferenceSymbols classic() {
        return new ReferenceSymbols();
    }

    public static ReferenceSymbols modern() {
        return new ReferenceSymbols();
    }
}

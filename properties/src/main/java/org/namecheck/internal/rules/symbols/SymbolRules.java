package org.namecheck.internal.rules.symbols;

import java.util.List;
import org.namecheck.internal.rules.Rule;

/** The rules of {@code symbols}. */
public final class SymbolRules {
    private SymbolRules() {}

    public static List<Rule> all() {
        return List.of();
    }
}

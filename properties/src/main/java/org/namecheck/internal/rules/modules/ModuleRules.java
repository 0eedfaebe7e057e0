package org.namecheck.internal.rules.modules;

import java.util.List;
import org.namecheck.internal.rules.Rule;

/** The rules of {@code modules}. */
public final class ModuleRules {
    private ModuleRules() {}

    public static List<Rule> all() {
        return List.of();
    }
}

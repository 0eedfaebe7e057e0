package org.namecheck.internal.rules.table;

import java.util.List;
import org.namecheck.internal.rules.Rule;

public final class TableRules {
    private TableRules() {}

    public static List<Rule> all() {
        return List.of();
    }
}

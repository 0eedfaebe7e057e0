package org.namecheck.internal.rules.slots;

import java.util.List;
import org.namecheck.internal.rules.Rule;

/** The rules of {@code slots}. */
public final class SlotRules {
    private SlotRules() {}

    public static List<Rule> all() {
        return List.of();
    }
}

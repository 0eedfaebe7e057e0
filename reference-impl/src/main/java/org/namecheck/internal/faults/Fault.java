package org.namecheck.internal.faults;

import java.util.List;
import java.util.function.Supplier;
import org.namecheck.api.Component;
import org.namecheck.api.Implementation;

/**
 * A planted bug, reachable as the target {@code fault:NAME}.
 *
 * @param name {@code component.what-goes-wrong}
 * @param rule the id of the rule that must catch it
 * @param description what is wrong, and which real system had the bug, if one did
 */
public record Fault(String name, String rule, String description, Supplier<? extends Component> factory) {
    /** What comes before a fault's name in a target's name. */
    public static final String PREFIX = "fault:";

    /** Returns an implementation that offers only the faulty component. */
    public Implementation implementation() {
        return Implementation.of(PREFIX + name, List.of(factory));
    }
}

package org.namecheck.internal.faults;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.namecheck.api.Component;
import org.namecheck.api.Implementation;

/**
 * A planted bug, reachable as the target {@code fault:NAME}.
 *
 * @param name {@code component.what-goes-wrong}
 * @param rule the id of the rule that must catch it
 * @param description what is wrong, and which real system had the bug, if one did
 * @param start makes the implementation of that name, with none of the state that an earlier one kept between cases
 */
public record Fault(String name, String rule, String description, Function<String, Implementation> start) {
    /** What comes before a fault's name in a target's name. */
    public static final String PREFIX = "fault:";

    /** A fault that keeps nothing from one case to the next. */
    public Fault(String name, String rule, String description, Supplier<? extends Component> factory) {
        this(name, rule, description, target -> Implementation.of(target, List.of(factory)));
    }

    /** Returns a newly started implementation that offers only the faulty component. */
    public Implementation implementation() {
        return start.apply(PREFIX + name);
    }

    /** Returns the factory of a newly started implementation. */
    public Supplier<? extends Component> factory() {
        return implementation().components().get(0);
    }
}

package org.namecheck.internal.rules;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.namecheck.internal.spec.Capability;

/**
 * A kind of keys or names, such as those with one hash. Any {@link Quantity} can have the names of any family.
 *
 * @param largest the greatest size of a case with these names
 * @param setup adds any call that the names need, such as the one that makes their kind of table, and returns each name
 *     by its index. The draft asks for each once, and replaces one that it has had before
 * @param needs what a target must offer to have it
 */
public record Family(String name, int largest, Function<Draft, IntFunction<Object>> setup, List<Capability> needs) {
    public Family(String name, int largest, Function<Draft, IntFunction<Object>> setup, Capability... needs) {
        this(name, largest, setup, List.of(needs));
    }

    /** Returns the plain names. In some cases every fourth is an odd one instead, so that those meet every size. */
    public static IntFunction<Object> mixed(Draft draft, IntFunction<Object> plain, Supplier<Object> odd) {
        return draft.choices.roll("odd names", List.of(false, false, true))
                ? index -> index % 4 == 1 ? odd.get() : plain.apply(index)
                : plain;
    }

    @Override
    public String toString() {
        return name;
    }
}

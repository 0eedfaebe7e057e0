package org.namecheck.internal.toy;

import org.namecheck.api.Component;
import org.namecheck.api.Refusal;

/** What an implementer of {@code stack} writes against. The methods that a class overrides are its offer. */
interface Stacks extends Component {
    /** Puts the value on top. */
    default void push(long value) {
        throw new Refusal("unsupported");
    }

    /** Takes the top value off and returns it, or refuses with {@code empty}. */
    default long pop() {
        throw new Refusal("unsupported");
    }

    /** Returns the number of values. */
    default long size() {
        throw new Refusal("unsupported");
    }
}

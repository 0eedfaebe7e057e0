package org.namecheck.internal.reference.embedding.object;

import java.util.ArrayList;
import java.util.List;

/** {@code struct RArray}. It can only get shorter, so it never holds itself. */
public final class RArray extends RObject {
    public final List<Object> items;

    public RArray(RModule klass, List<?> items) {
        super(klass);
        this.items = new ArrayList<>(items);
    }
}

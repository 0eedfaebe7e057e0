package org.namecheck.internal.adapters;

import java.util.List;

/** The Common Lisp adapter, on each Lisp. */
final class LispAdapters {
    private LispAdapters() {}

    static List<ShippedAdapter> all() {
        return List.of();
    }
}

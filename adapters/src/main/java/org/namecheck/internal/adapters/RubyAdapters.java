package org.namecheck.internal.adapters;

import java.util.List;

/** The adapters to Rubies other than C Ruby. */
final class RubyAdapters {
    private RubyAdapters() {}

    static List<ShippedAdapter> all() {
        return List.of();
    }
}

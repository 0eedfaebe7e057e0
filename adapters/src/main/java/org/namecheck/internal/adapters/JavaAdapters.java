package org.namecheck.internal.adapters;

import java.util.List;

/** The adapters to Java maps. */
final class JavaAdapters {
    private JavaAdapters() {}

    static List<ShippedAdapter> all() {
        return List.of();
    }
}

package org.namecheck.internal.adapters;

import java.util.List;

/** The adapters to other module systems. */
final class ModuleAdapters {
    private ModuleAdapters() {}

    static List<ShippedAdapter> all() {
        return List.of();
    }
}

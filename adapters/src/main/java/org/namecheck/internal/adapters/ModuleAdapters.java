package org.namecheck.internal.adapters;

import java.nio.file.Path;
import java.util.List;
import org.namecheck.internal.spec.wire.Launch;

/** The adapters to other module systems. */
final class ModuleAdapters {
    private static final String GUILE_ADAPTER = "guile/adapter.scm";
    private static final String PYTHON_ADAPTER = "python/adapter.py";

    private ModuleAdapters() {}

    static List<ShippedAdapter> all() {
        return List.of(
                new ShippedAdapter("guile", "Guile's modules: imports, exports and call sites", ModuleAdapters::guile),
                new ShippedAdapter(
                        "python", "Python's class linearization, as precedence lists", ModuleAdapters::python));
    }

    /** Guile compiles nothing, or it would leave files in a cache of its own. */
    private static Launch guile(Workshop workshop) {
        String guile = workshop.program("GUILE", "guile", "Install the packages guile-3.0 and guile-json")
                .toString();
        Path folder = workshop.unpack("guile", List.of(GUILE_ADAPTER));
        workshop.run(
                folder,
                List.of(guile, "--no-auto-compile", "-c", "(use-modules (json))"),
                "Guile cannot load its JSON library. Install the package guile-json.");
        return Launch.of(
                guile, "--no-auto-compile", "-s", folder.resolve(GUILE_ADAPTER).toString());
    }

    private static Launch python(Workshop workshop) {
        Path python = workshop.program("PYTHON", "python3", "Install Python 3.10 or later");
        Path folder = workshop.unpack("python", List.of(PYTHON_ADAPTER));
        return Launch.of(python.toString(), folder.resolve(PYTHON_ADAPTER).toString());
    }
}

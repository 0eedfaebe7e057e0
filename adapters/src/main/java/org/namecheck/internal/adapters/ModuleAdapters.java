package org.namecheck.internal.adapters;

import java.nio.file.Path;
import java.util.List;
import org.namecheck.internal.spec.wire.Launch;

/** The adapters to module systems. */
final class ModuleAdapters {
    private static final List<String> GAUCHE_SOURCES = List.of(
            "gauche/main.scm", "gauche/modules.scm", "gauche/symbols.scm", "gauche/table.scm", "scheme/wire.scm");
    private static final String GUILE_ADAPTER = "guile/adapter.scm";
    private static final String MIT_ADAPTER = "mit-scheme/adapter.scm";
    private static final String PYTHON_ADAPTER = "python/adapter.py";

    private ModuleAdapters() {}

    static List<ShippedAdapter> all() {
        return List.of(
                new ShippedAdapter("gauche", "Gauche's modules, symbols and hash tables", ModuleAdapters::gauche),
                new ShippedAdapter(
                        "guile", "Guile's modules: exports, import sets and call sites", ModuleAdapters::guile),
                new ShippedAdapter("mit-scheme", "MIT/GNU Scheme's R7RS libraries", ModuleAdapters::mitScheme),
                new ShippedAdapter(
                        "python", "Python's class linearization, as precedence lists", ModuleAdapters::python));
    }

    private static Launch gauche(Workshop workshop) {
        Path gosh = workshop.program("GOSH", "gosh", "Install the package gauche (docs/runtimes/gauche.md)");
        Path folder = workshop.unpack("gauche", GAUCHE_SOURCES);
        return Launch.of(gosh.toString(), folder.resolve(GAUCHE_SOURCES.get(0)).toString());
    }

    /** The adapter is compiled here, or Guile would leave files in a cache of its own. */
    private static Launch guile(Workshop workshop) {
        Path guile = workshop.program("GUILE", "guile", "Install the packages guile-3.0 and guile-json");
        List<String> compile = List.of(
                guile.toString(),
                "--no-auto-compile",
                "-c",
                "(compile-file \"" + GUILE_ADAPTER + "\" #:output-file \"adapter.go\")");
        Path folder = workshop.build(
                "guile",
                List.of(GUILE_ADAPTER),
                List.of(Workshop.stamp(guile)),
                draft -> workshop.run(
                        draft, compile, "Guile cannot load its JSON library. Install the package guile-json."));
        return Launch.of(
                guile.toString(),
                "--no-auto-compile",
                "-c",
                "(load-compiled (cadr (command-line)))",
                folder.resolve("adapter.go").toString());
    }

    private static Launch mitScheme(Workshop workshop) {
        Path scheme = workshop.program("MIT_SCHEME", "mit-scheme", "Install the package mit-scheme");
        List<String> compile = List.of(
                scheme.toString(),
                "--quiet",
                "--no-init-file",
                "--eval",
                "(begin (cf \"" + MIT_ADAPTER + "\") (%exit 0))");
        Path folder = workshop.build(
                "mit-scheme",
                List.of(MIT_ADAPTER),
                List.of(Workshop.stamp(scheme)),
                draft -> workshop.run(
                        draft, compile, "MIT/GNU Scheme cannot compile the adapter. It needs version 12.1."));
        Path adapter = folder.resolve("mit-scheme/adapter.com");
        return Launch.of(scheme.toString(), "--quiet", "--no-init-file", "--load", adapter.toString());
    }

    private static Launch python(Workshop workshop) {
        Path python = workshop.program("PYTHON", "python3", "Install Python 3.10 or later");
        Path folder = workshop.unpack("python", List.of(PYTHON_ADAPTER));
        return Launch.of(python.toString(), folder.resolve(PYTHON_ADAPTER).toString());
    }
}

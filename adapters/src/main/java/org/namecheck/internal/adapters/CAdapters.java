package org.namecheck.internal.adapters;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.spec.wire.Launch;

/** The C adapter, built against an installed Ruby or against one {@code st.c}. */
final class CAdapters {
    static final List<String> WIRE_AND_TABLE = List.of(
            "c/wire.h", "c/wire.c", "c/during.h", "c/during.c", "c/st_compat.h", "c/table.c", "c/table_extended.h");
    private static final String INSTALL_RUBY = "Install Ruby with its headers (Debian: apt-get install ruby-dev)";

    private CAdapters() {}

    static List<ShippedAdapter> all() {
        return List.of(
                new ShippedAdapter("cruby", "C Ruby through libruby; RUBY=path picks a build", CAdapters::cruby),
                new ShippedAdapter(
                        "st",
                        "your own st.c, named by ST_C=path, with st.h beside it",
                        workshop -> new StAdapter(workshop).launch()));
    }

    /** Compiles the C files among the sources into one program, and returns the way to start it. */
    static Launch compile(Workshop workshop, String name, List<String> sources, List<String> flags, List<Path> inputs) {
        List<String> compiler = compiler(workshop, flags);
        Path folder = workshop.build(
                name,
                sources,
                Stream.concat(compiler.stream(), inputs.stream().map(Workshop::stamp))
                        .toList(),
                draft -> link(workshop, name, draft, sources, compiler));
        return Launch.of(folder.resolve("adapter").toString());
    }

    static List<String> compiler(Workshop workshop, List<String> flags) {
        Path cc = workshop.program("CC", "cc", "Install a C compiler (Debian: apt-get install gcc)");
        List<String> command = new ArrayList<>(List.of(cc.toString(), "-O2"));
        command.addAll(flags);
        workshop.variable("CFLAGS")
                .ifPresent(more -> command.addAll(List.of(more.strip().split("\\s+"))));
        return command;
    }

    /** The compiler runs in the user's folder, which is what a relative path in {@code CFLAGS} means. */
    static void link(Workshop workshop, String name, Path draft, List<String> sources, List<String> compiler) {
        List<String> ours = new ArrayList<>(List.of(
                "-I" + draft.resolve("c"), "-o", draft.resolve("adapter").toString()));
        sources.stream()
                .filter(source -> source.endsWith(".c"))
                .forEach(source -> ours.add(draft.resolve(source).toString()));
        // Libraries must follow the files that use them.
        List<String> command = new ArrayList<>(compiler);
        command.addAll(1, ours);
        workshop.run(Path.of("."), command, "the adapter for " + name + " did not compile:");
    }

    private static Launch cruby(Workshop workshop) {
        Path ruby = workshop.program("RUBY", "ruby", INSTALL_RUBY);
        Path script = workshop.unpack("cruby-flags", List.of("cruby/flags.rb")).resolve("cruby/flags.rb");
        List<String> lines = workshop.run(
                        Path.of("."),
                        List.of(ruby.toString(), "--disable-gems", script.toString()),
                        ruby + " cannot be embedded. " + INSTALL_RUBY + ".")
                .lines()
                .toList();
        List<String> sources = new ArrayList<>(WIRE_AND_TABLE);
        sources.addAll(List.of("cruby/cruby.h", "cruby/main.c", "cruby/symbols.c"));
        sources.addAll(List.of("cruby/embedding.h", "cruby/embedding.c", "cruby/interpreter.c", "cruby/folder.c"));
        return compile(
                workshop, "cruby", sources, lines.subList(1, lines.size()), List.of(ruby, Path.of(lines.get(0))));
    }
}

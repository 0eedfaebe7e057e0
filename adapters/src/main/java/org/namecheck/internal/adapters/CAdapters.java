package org.namecheck.internal.adapters;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.spec.wire.Launch;

/** The C adapter, built against an installed Ruby or against one {@code st.c}. */
final class CAdapters {
    private static final List<String> WIRE_AND_TABLE =
            List.of("c/wire.h", "c/wire.c", "c/st_compat.h", "c/table.c");
    private static final String INSTALL_RUBY = "Install Ruby with its headers (Debian: apt-get install ruby-dev)";

    private CAdapters() {}

    static List<ShippedAdapter> all() {
        return List.of(
                new ShippedAdapter("cruby", "C Ruby through libruby; RUBY=path picks a build", CAdapters::cruby),
                new ShippedAdapter("st", "your own st.c, named by ST_C=path, with st.h beside it", CAdapters::st));
    }

    /** Compiles the C files among the sources into one program, and returns the way to start it. */
    static Launch compile(Workshop workshop, String name, List<String> sources, List<String> flags, List<Path> inputs) {
        Path cc = workshop.program("CC", "cc", "Install a C compiler (Debian: apt-get install gcc)");
        List<String> command = new ArrayList<>(List.of(cc.toString(), "-O2", "-Ic", "-o", "adapter"));
        sources.stream().filter(source -> source.endsWith(".c")).forEach(command::add);
        command.addAll(flags);
        workshop.variable("CFLAGS").ifPresent(more -> command.addAll(List.of(more.strip().split("\\s+"))));
        Path folder = workshop.build(
                name,
                sources,
                Stream.concat(command.stream(), inputs.stream().map(Workshop::stamp)).toList(),
                draft -> workshop.run(draft, command, "the adapter for " + name + " did not compile:"));
        return Launch.of(folder.resolve("adapter").toString());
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

    private static Launch st(Workshop workshop) {
        Path source = workshop.variable("ST_C")
                .map(path -> Path.of(path).toAbsolutePath())
                .orElseThrow(() -> new Unavailable("name your st.c, as in: ST_C=src/st.c namecheck check --target st"));
        if (!Files.isRegularFile(source)) {
            throw new Unavailable("ST_C names " + source + ", which is not a file");
        }
        Path folder = requireNonNull(source.getParent());
        List<Path> inputs = new ArrayList<>(List.of(source));
        try (var headers = Files.newDirectoryStream(folder, "*.h")) {
            headers.forEach(inputs::add);
        } catch (IOException e) {
            throw BadInput.of(folder, "read", e);
        }
        Collections.sort(inputs);
        List<String> sources = new ArrayList<>(WIRE_AND_TABLE);
        sources.add("c/st_main.c");
        return compile(workshop, "st", sources, List.of("-I" + folder, source.toString()), inputs);
    }
}

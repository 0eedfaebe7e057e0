package org.namecheck.internal.adapters;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.TextFile;

/** A working adapter around a small table, a standard map or a Scheme's libraries, for someone to start from. */
public enum Starter {
    PYTHON("adapter.py", "README.md"),
    C("adapter.c", "table.h", "table.c", "wire.h", "wire.c", "README.md"),
    CPP("map.hpp", "adapter.cpp", "calls.hpp", "wire.h", "wire.c", "README.md"),
    JAVASCRIPT("map.mjs", "adapter.mjs", "README.md"),
    JAVA(
            "MyImplementation.java",
            "MyTables.java",
            "Table.java",
            "META-INF/services/org.namecheck.api.Implementation",
            "README.md"),
    SCHEME("adapter.scm", "wire.scm", "README.md");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> files;

    Starter(String... files) {
        this.files = List.of(files);
    }

    /** Writes the files and returns them. If any is there already it writes none, and throws {@link BadInput}. */
    public List<Path> writeTo(Path folder) {
        List<Path> paths = files.stream().map(folder::resolve).toList();
        for (Path path : paths) {
            if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
                throw new BadInput(path + " exists, and init overwrites nothing; name another directory");
            }
        }
        for (String file : files) {
            Path path = folder.resolve(file);
            try {
                Files.createDirectories(requireNonNull(path.toAbsolutePath().getParent()));
                Files.writeString(path, text(file), StandardOpenOption.CREATE_NEW);
            } catch (IOException e) {
                throw BadInput.of(path, "write", e);
            }
        }
        return paths;
    }

    /** Returns the names of its files. */
    public List<String> files() {
        return files;
    }

    /** Returns what one of its files holds. */
    public String text(String file) {
        // A starter shares its protocol code with the shipped adapters in its language.
        String folder = file.startsWith("wire.") ? (this == CPP ? C : this).toString() : "starters/" + this;
        return TextFile.resource("adapters/" + folder + "/" + file);
    }

    /** Returns the commands that compile the starter in that folder, each as its words. */
    public List<List<String>> build(Path folder) {
        Stream<String> sources =
                files.stream().filter(file -> file.endsWith("." + this)).map(file -> word(folder, file));
        String adapter = word(folder, "adapter");
        String wire = word(folder, "wire.o");
        return switch (this) {
            case PYTHON, JAVASCRIPT, SCHEME -> List.of();
            case C -> List.of(command(sources, "cc", "-O2", "-o", adapter));
            case CPP ->
                List.of(
                        List.of("cc", "-O2", "-c", "-o", wire, word(folder, "wire.c")),
                        command(
                                Stream.concat(sources, Stream.of(wire)),
                                "c++",
                                "-std=c++20",
                                "-g",
                                "-fsanitize=address,undefined",
                                "-fno-sanitize-recover=all",
                                "-o",
                                adapter));
            case JAVA -> List.of(command(sources, "javac", "-cp", System.getProperty("java.class.path")));
        };
    }

    private static List<String> command(Stream<String> inputs, String... start) {
        return Stream.concat(Stream.of(start), inputs).toList();
    }

    /** Returns the command-line words that name the starter in that folder as a target. */
    public List<String> target(Path folder) {
        return switch (this) {
            case PYTHON -> List.of("--exec", Printable.command(List.of("python3", word(folder, "adapter.py"))));
            case JAVASCRIPT -> List.of("--exec", Printable.command(List.of("node", word(folder, "adapter.mjs"))));
            case C, CPP -> List.of("--exec", Printable.command(List.of(word(folder, "adapter"))));
            case SCHEME ->
                List.of(
                        "--exec",
                        Printable.command(
                                List.of("guile", "--r7rs", "--no-auto-compile", word(folder, "adapter.scm"))));
            case JAVA -> List.of("--classpath", word(folder, ""));
        };
    }

    /** Returns a path that no program takes for an option, and no shell for an assignment or a name to search for. */
    private static String word(Path folder, String file) {
        String path = folder.resolve(file).toString();
        return path.matches("(?s)[\\w.]*/.*") ? path : "./" + path;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package org.namecheck.internal.adapters;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.TextFile;

/** A working adapter around a small table or a Scheme's libraries, for someone to start from. */
public enum Starter {
    PYTHON("adapter.py", "README.md"),
    C("adapter.c", "table.h", "table.c", "wire.h", "wire.c", "README.md"),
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
            // A starter shares its protocol code with the shipped adapters in its language.
            String source = (file.startsWith("wire.") ? "" : "starters/") + this + "/" + file;
            try {
                Files.createDirectories(requireNonNull(path.toAbsolutePath().getParent()));
                Files.writeString(path, TextFile.resource("adapters/" + source), StandardOpenOption.CREATE_NEW);
            } catch (IOException e) {
                throw BadInput.of(path, "write", e);
            }
        }
        return paths;
    }

    /** Returns the words of the command that compiles the starter in that folder, if it needs one. */
    public Optional<List<String>> build(Path folder) {
        Stream<String> sources =
                files.stream().filter(file -> file.endsWith("." + this)).map(file -> word(folder, file));
        return switch (this) {
            case PYTHON, SCHEME -> Optional.empty();
            case C ->
                Optional.of(Stream.concat(Stream.of("cc", "-O2", "-o", word(folder, "adapter")), sources)
                        .toList());
            case JAVA ->
                Optional.of(Stream.concat(Stream.of("javac", "-cp", System.getProperty("java.class.path")), sources)
                        .toList());
        };
    }

    /** Returns the command-line words that name the starter in that folder as a target. */
    public List<String> target(Path folder) {
        return switch (this) {
            case PYTHON -> List.of("--exec", Printable.command(List.of("python3", word(folder, "adapter.py"))));
            case C -> List.of("--exec", Printable.command(List.of(word(folder, "adapter"))));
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

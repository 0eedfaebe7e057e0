package org.namecheck.internal.adapters;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.spec.wire.Launch;

/** The Common Lisp adapter, on each Lisp. */
final class LispAdapters {
    private static final List<String> SOURCES = Stream.of(
                    "main", "package", "json", "hash-class", "hash-update", "operations", "hooks", "server")
            .map(name -> "lisp/" + name + ".lisp")
            .toList();

    /** Where Debian puts Closer to MOP. {@code main.lisp} has the same default. */
    private static final String CLOSER_MOP = "/usr/share/common-lisp/source/closer-mop";

    private static final LocalJar ABCL = new LocalJar("ABCL_JAR", "org.abcl", "abcl", "1.9.2");

    private LispAdapters() {}

    static List<ShippedAdapter> all() {
        return List.of(
                lisp("sbcl", "Steel Bank Common Lisp", "--script"),
                lisp("ecl", "Embeddable Common Lisp", "--norc", "--shell"),
                lisp("clisp", "GNU CLISP", "-norc", "-ansi", "-E", "UTF-8"),
                new ShippedAdapter(
                        "abcl",
                        "slots: the CLOS of Armed Bear Common Lisp; ABCL_JAR=path picks a jar",
                        LispAdapters::abcl));
    }

    /** Takes the options that make the Lisp load one file, quietly and without the user's own settings. */
    private static ShippedAdapter lisp(String name, String title, String... options) {
        return new ShippedAdapter(name, "slots: the CLOS of " + title, workshop -> {
            Path program = workshop.program(
                    name.toUpperCase(Locale.ROOT),
                    name,
                    "Install it (Debian: apt-get install " + name + " cl-closer-mop)");
            requireCloserMop(workshop);
            List<String> command = new ArrayList<>(List.of(program.toString()));
            command.addAll(List.of(options));
            return loading(command, workshop.unpack("lisp", SOURCES));
        });
    }

    /** A first run, on no input, compiles the adapter. */
    private static Launch abcl(Workshop workshop) {
        Path jar = ABCL.find(workshop);
        requireCloserMop(workshop);
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(
                "-XX:TieredStopAtLevel=1", Launch.collector(), "-Dfile.encoding=UTF-8", "-jar", jar.toString()));
        command.addAll(List.of("--noinit", "--noinform", "--nosystem", "--batch", "--load"));
        return loading(
                command,
                workshop.build(
                        "abcl",
                        SOURCES,
                        List.of(Workshop.stamp(jar)),
                        draft -> workshop.run(
                                draft, loading(command, draft).command(), "ABCL could not compile the adapter:")));
    }

    private static Launch loading(List<String> command, Path folder) {
        return new Launch(Stream.concat(
                        command.stream(),
                        Stream.of(folder.resolve("lisp/main.lisp").toString()))
                .toList());
    }

    private static void requireCloserMop(Workshop workshop) {
        Path folder = Path.of(workshop.variable("CLOSER_MOP").orElse(CLOSER_MOP));
        if (!Files.isRegularFile(folder.resolve("closer-mop-packages.lisp"))) {
            throw new Unavailable("Closer to MOP was not found in " + folder
                    + ". Install it (Debian: apt-get install cl-closer-mop), or set CLOSER_MOP to its folder.");
        }
    }
}

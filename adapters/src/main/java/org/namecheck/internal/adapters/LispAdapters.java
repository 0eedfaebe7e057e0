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
                    "main", "package", "json", "hash-class", "operations", "server")
            .map(name -> "lisp/" + name + ".lisp")
            .toList();

    /** Where Debian puts Closer to MOP. {@code main.lisp} has the same default. */
    private static final String CLOSER_MOP = "/usr/share/common-lisp/source/closer-mop";

    private LispAdapters() {}

    static List<ShippedAdapter> all() {
        return List.of(
                lisp("sbcl", "Steel Bank Common Lisp", "--script"),
                lisp("ecl", "Embeddable Common Lisp", "--norc", "--shell"),
                lisp("clisp", "GNU CLISP", "-norc", "-ansi", "-E", "UTF-8"));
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
            command.add(
                    workshop.unpack("lisp", SOURCES).resolve("lisp/main.lisp").toString());
            return Launch.of(command.toArray(String[]::new));
        });
    }

    private static void requireCloserMop(Workshop workshop) {
        Path folder = Path.of(workshop.variable("CLOSER_MOP").orElse(CLOSER_MOP));
        if (!Files.isRegularFile(folder.resolve("closer-mop-packages.lisp"))) {
            throw new Unavailable("Closer to MOP was not found in " + folder
                    + ". Install it (Debian: apt-get install cl-closer-mop), or set CLOSER_MOP to its folder.");
        }
    }
}

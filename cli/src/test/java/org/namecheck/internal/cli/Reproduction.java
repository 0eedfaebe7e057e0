package org.namecheck.internal.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.namecheck.internal.adapters.ShippedAdapter;
import org.namecheck.internal.adapters.Workshop;
import org.namecheck.internal.repro.Language;
import org.namecheck.internal.repro.Reproducer;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.suite.Rules;

/** A program that {@code repro} wrote for a shipped target, and the way to run it on that target's runtime. */
record Reproduction(String target, Language language, String program) {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java") + " -XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    /** Returns nothing if the language cannot express the case. */
    static Optional<Reproduction> of(Path file, String target, Language language) {
        try {
            return Optional.of(
                    new Reproduction(target, language, new Reproducer(language, target, "").write(file, Rules.BOOK)));
        } catch (BadInput refusal) {
            return Optional.empty();
        }
    }

    Shell run(Path folder) {
        Runtimes.needTarget(target);
        String file = language == Language.JAVA
                ? "Repro.java"
                : language == Language.SCHEME ? "repro.scm" : "repro." + language;
        try {
            Files.writeString(folder.resolve(file), program);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        List<String> adapter = ShippedAdapter.find(target)
                .orElseThrow()
                .prepare()
                .apply(new Workshop(System.getenv()))
                .command();
        return Shell.run(
                folder,
                switch (language) {
                    case RUBY ->
                        (target.equals("jruby")
                                        ? JAVA + " -Xss8m -jar " + jar(adapter, "jruby-complete") + " --disable-gems"
                                        : target.equals("mruby") ? "mruby" : "ruby --disable-gems")
                                + " " + file;
                    case C ->
                        "cc -o repro " + file + " $("
                                + (target.equals("mruby")
                                        ? "mruby-config --cflags --ldflags --libs"
                                        : "pkg-config --cflags --libs ruby")
                                + ") || exit 99; ./repro";
                    case JAVA ->
                        JAVA + (target.equals("fastutil") ? " -cp " + jar(adapter, "fastutil") : "") + " " + file;
                    case WIRE -> "sh " + file + " " + Printable.command(adapter);
                    case LISP, SCHEME ->
                        switch (target) {
                                    case "sbcl" -> "sbcl --script ";
                                    case "ecl" -> "ecl --norc --shell ";
                                    case "clisp" -> "clisp -norc -ansi ";
                                    case "abcl" ->
                                        JAVA + " -jar " + jar(adapter, "abcl") + " --noinit --noinform --batch --load ";
                                    case "gauche" -> Printable.command(adapter.subList(0, 1)) + " ./";
                                    case "guile" -> "guile --no-auto-compile ";
                                    default -> "mit-scheme --quiet --no-init-file --load ";
                                }
                                + file;
                });
    }

    private static String jar(List<String> command, String name) {
        return Printable.command(List.of(Pattern.compile("/[^:=\n]*/" + name + "[^:/\n]*\\.jar")
                .matcher(String.join("\n", command))
                .results()
                .findFirst()
                .orElseThrow()
                .group()));
    }
}

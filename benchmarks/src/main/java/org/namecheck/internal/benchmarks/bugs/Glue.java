package org.namecheck.internal.benchmarks.bugs;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.namecheck.api.Implementation;
import org.namecheck.internal.adapters.Starter;
import org.namecheck.internal.adapters.map.MapMaker.Reflection;
import org.namecheck.internal.spec.TextFile;
import org.namecheck.internal.spec.wire.ClassPath;
import org.namecheck.internal.spec.wire.Launch;
import org.namecheck.internal.spec.wire.Server;

/**
 * The few lines that a user would write to call a library, built against one release. In Java they are a class that
 * supplies maps, and perhaps copies them, for {@link Implementation#ofMap}. In C++ and JavaScript they are the
 * file of a {@link Starter} that names the class.
 */
public record Glue(Releases releases, String file, List<String> release) {
    Launch launch() {
        if (file.endsWith(".mjs")) {
            return javascript();
        }
        return file.endsWith(".hpp") ? cpp() : Launch.isolated(compiled(), Glue.class, file.replace(".java", ""));
    }

    private Path folder() {
        return releases.folder()
                .resolve("glue/" + file + "-" + String.join("-", release).replaceAll("[^\\w.]", "-"));
    }

    private Launch javascript() {
        start(Starter.JAVASCRIPT, "map.mjs");
        return Launch.of(
                "node",
                folder().resolve("adapter.mjs").toString(),
                releases.npm(release.get(0)).toString());
    }

    private Launch cpp() {
        start(Starter.CPP, "map.hpp");
        List<String> flags = release.stream()
                .flatMap(
                        one -> Stream.of("-DRELEASE", "-I" + releases.conda(one).resolve("include")))
                .toList();
        for (List<String> command : Starter.CPP.build(folder())) {
            releases.run(Stream.concat(command.stream(), flags.stream()).toArray(String[]::new));
        }
        return Launch.of(folder().resolve("adapter").toString());
    }

    /** Writes the starter over that of an earlier run, with the glue in place of one file. */
    private void start(Starter starter, String replaced) {
        starter.files().forEach(name -> TextFile.replace(folder().resolve(name), starter.text(name)));
        writtenAs(replaced);
    }

    /** Compiles glue that is in Java, and returns where it and the release are. */
    ClassPath compiled() {
        String source = writtenAs(file);
        ClassPath jars = releases.jars(release);
        releases.run(
                Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                "-proc:none",
                "-cp",
                jars.toString(),
                source);
        return new ClassPath(Stream.concat(Stream.of(folder().toFile()), jars.entries().stream())
                .toList());
    }

    private String writtenAs(String name) {
        Path copy = folder().resolve(name);
        TextFile.replace(copy, TextFile.resource("glue/" + file));
        return copy.toString();
    }

    /** The child JVM. It takes the name of the class. */
    @SuppressWarnings("unchecked")
    public static void main(String[] arguments) {
        Server.serveAndExit(() -> {
            var maps = (Supplier<Map<?, ?>>)
                    Objects.requireNonNull(Reflection.result(() -> ClassLoader.getSystemClassLoader()
                            .loadClass(arguments[0])
                            .getConstructor()
                            .newInstance()));
            return maps instanceof UnaryOperator<?> copy
                    ? Implementation.ofMap(maps, (UnaryOperator<Map<?, ?>>) copy)
                    : Implementation.ofMap(maps);
        });
    }
}

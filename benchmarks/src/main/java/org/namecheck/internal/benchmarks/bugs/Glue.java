package org.namecheck.internal.benchmarks.bugs;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.namecheck.api.Implementation;
import org.namecheck.internal.adapters.map.MapMaker.Reflection;
import org.namecheck.internal.spec.TextFile;
import org.namecheck.internal.spec.wire.ClassPath;
import org.namecheck.internal.spec.wire.Launch;
import org.namecheck.internal.spec.wire.Server;

/**
 * The few lines that a user would write to call a library, built against one release. In Java they are a class that
 * supplies maps, and perhaps copies them, for {@link Implementation#ofMap}. In another language they are an adapter.
 */
public record Glue(Releases releases, String file, List<String> release) {
    Launch launch() {
        Path folder = folder();
        String source = written(folder, "glue/" + file);
        if (file.endsWith(".js")) {
            return Launch.of("node", source, releases.npm(release.get(0)).toString());
        }
        return file.endsWith(".cpp")
                ? cpp(folder, source)
                : Launch.isolated(compiled(), Glue.class, file.replace(".java", ""));
    }

    private Path folder() {
        return releases.folder()
                .resolve("glue/" + file + "-" + String.join("-", release).replaceAll("[^\\w.]", "-"));
    }

    private Launch cpp(Path folder, String source) {
        String adapter = folder.resolve("adapter").toString();
        written(folder, "adapters/c/wire.h");
        releases.run("cc", "-c", "-o", adapter + ".o", written(folder, "adapters/c/wire.c"));
        releases.run(Stream.concat(
                        Stream.of("c++", "-std=c++17", "-o", adapter, source, adapter + ".o"),
                        release.stream()
                                .flatMap(one -> Stream.of(
                                        "-DRELEASE", "-I" + releases.conda(one).resolve("include"))))
                .toArray(String[]::new));
        return Launch.of(adapter);
    }

    /** Compiles glue that is in Java, and returns where it and the release are. */
    ClassPath compiled() {
        String source = written(folder(), "glue/" + file);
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

    private static String written(Path folder, String resource) {
        Path copy = folder.resolve(resource.substring(resource.lastIndexOf('/') + 1));
        TextFile.replace(copy, TextFile.resource(resource));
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

package org.namecheck.internal.benchmarks.bugs;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.namecheck.internal.adapters.ShippedAdapter;
import org.namecheck.internal.adapters.Workshop;
import org.namecheck.internal.adapters.map.MapImplementation;
import org.namecheck.internal.spec.TextFile;
import org.namecheck.internal.spec.wire.ClassPath;
import org.namecheck.internal.spec.wire.Launch;

/** Published releases, which Maven and micromamba fetch into a folder. */
record Releases(Path folder) {
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>org.namecheck</groupId><artifactId>real-bugs</artifactId><version>1</version>
              <build><plugins><plugin>
                <artifactId>maven-dependency-plugin</artifactId><version>3.11.0</version>
                <configuration><outputDirectory>.</outputDirectory><artifactItems>%s</artifactItems></configuration>
              </plugin></plugins></build>
            </project>
            """;
    private static final String ITEM =
            "<artifactItem><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version></artifactItem>";

    static Releases inTarget() throws IOException {
        return new Releases(Files.createDirectories(Path.of("target/real-bugs").toAbsolutePath()));
    }

    void fetchJars(List<RealBug> bugs) {
        fetch(bugs.stream()
                .flatMap(bug -> Stream.concat(bug.buggy().stream(), bug.fixed().stream()))
                .filter(release -> release.contains(":")));
    }

    /** Fetches the jars that are not there yet, in one run of Maven. */
    void fetch(Stream<String> jars) {
        String items = jars.distinct()
                .filter(coordinates -> !jar(coordinates).exists())
                .map(coordinates -> ITEM.formatted((Object[]) coordinates.split(":")))
                .collect(joining("\n"));
        if (!items.isEmpty()) {
            TextFile.replace(folder.resolve("pom.xml"), POM.formatted(items));
            run("mvn", "--batch-mode", "--quiet", "dependency:copy");
        }
    }

    Launch launch(RealBug bug, List<String> release) {
        if (bug.glue() != null) {
            return new Glue(this, bug.glue(), release).launch();
        } else if (bug.isRuby()) {
            Map<String, String> environment = new HashMap<>(System.getenv());
            environment.put("RUBY", ruby(release.get(0)).toString());
            return ShippedAdapter.find("ruby").orElseThrow().prepare().apply(new Workshop(environment));
        }
        ClassPath jars = jars(release);
        return bug.calls() == null
                ? MapImplementation.launch(jars, bug.name(), bug.subject())
                : Launch.isolated(jars, LibraryAdapter.class, bug.subject(), bug.calls());
    }

    ClassPath jars(List<String> release) {
        return new ClassPath(release.stream().map(this::jar).toList());
    }

    private File jar(String coordinates) {
        return folder.resolve(
                        coordinates.substring(coordinates.indexOf(':') + 1).replace(':', '-') + ".jar")
                .toFile();
    }

    /** JRuby gets a script that starts it on this JVM's Java. */
    private Path ruby(String release) {
        if (!release.contains(":")) {
            return conda(release).resolve("bin/ruby");
        }
        Path script = Path.of(jar(release) + ".sh");
        Launch jruby = Launch.java(jar(release).toString(), "org.jruby.Main").withJvmOption("-XX:TieredStopAtLevel=1");
        TextFile.replace(script, "#!/bin/sh\nexec " + jruby.script() + " \"$@\"\n");
        run("chmod", "+x", script.toString());
        return script;
    }

    /** Returns the folder into which the package is installed. */
    Path conda(String release) {
        Path prefix = folder.resolve(release.replace('=', '-'));
        if (!Files.exists(prefix.resolve("conda-meta"))) {
            run(
                    "micromamba",
                    "create",
                    "--yes",
                    "--quiet",
                    "--prefix",
                    prefix.toString(),
                    "--channel",
                    "conda-forge",
                    release);
        }
        return prefix;
    }

    /** Returns the package's own folder. */
    Path npm(String release) {
        Path prefix = folder.resolve(release.replace('@', '-'));
        Path installed = prefix.resolve("node_modules").resolve(release.substring(0, release.indexOf('@')));
        if (!Files.exists(installed)) {
            run("npm", "install", "--ignore-scripts", "--no-audit", "--prefix", prefix.toString(), release);
        }
        return installed;
    }

    void run(String... command) {
        new Workshop(System.getenv()).run(folder, List.of(command), "a release could not be made ready:");
    }
}

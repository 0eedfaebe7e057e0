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
                .filter(bug -> !bug.isRuby())
                .flatMap(bug -> Stream.concat(bug.buggy().stream(), bug.fixed().stream())));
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
        if (bug.isRuby()) {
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

    private Path ruby(String condaPackage) {
        Path prefix = folder.resolve(condaPackage.replace('=', '-'));
        Path ruby = prefix.resolve("bin/ruby");
        if (!Files.exists(ruby)) {
            run(
                    "micromamba",
                    "create",
                    "--yes",
                    "--quiet",
                    "--prefix",
                    prefix.toString(),
                    "--channel",
                    "conda-forge",
                    condaPackage);
        }
        return ruby;
    }

    private void run(String... command) {
        new Workshop(System.getenv()).run(folder, List.of(command), "a release could not be fetched:");
    }
}

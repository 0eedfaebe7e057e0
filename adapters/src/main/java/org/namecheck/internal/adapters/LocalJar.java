package org.namecheck.internal.adapters;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.namecheck.internal.spec.Unavailable;

/**
 * A library that Namecheck checks but neither ships nor downloads.
 *
 * @param variable the environment variable that may name the jar
 * @param version the version that the advice names. Any with the same first two numbers is used if it is there
 */
record LocalJar(String variable, String group, String artifact, String version) {
    /** Returns the jar that the variable names, or else the newest in the local Maven repository. */
    Path find(Workshop workshop) {
        Optional<Path> named =
                workshop.variable(variable).map(path -> Path.of(path).toAbsolutePath());
        if (named.isPresent() && !Files.isRegularFile(named.get())) {
            throw new Unavailable(variable + " names " + named.get() + ", which is not a file");
        }
        return named.or(() -> newest(workshop))
                .orElseThrow(() -> new Unavailable(
                        "%s was not found. Set %s to the path of its jar, or run: mvn dependency:get -Dartifact=%s:%s:%s"
                                .formatted(artifact, variable, group, artifact, version)));
    }

    private Optional<Path> newest(Workshop workshop) {
        String home = workshop.variable("HOME").orElse(System.getProperty("user.home"));
        Path folder = Path.of(home, ".m2", "repository", group.replace('.', '/'), artifact);
        String[] numbers = version.split("\\.", 3);
        Pattern release = Pattern.compile(numbers[0] + "\\." + numbers[1] + "(\\.\\d{1,9})+");
        return Stream.ofNullable(folder.toFile().list())
                .flatMap(Arrays::stream)
                .filter(release.asMatchPredicate())
                .sorted(Comparator.comparing(LocalJar::numbers, Arrays::compare).reversed())
                .map(found -> folder.resolve(found).resolve(artifact + "-" + found + ".jar"))
                .filter(Files::isRegularFile)
                .findFirst()
                .map(Path::toAbsolutePath);
    }

    private static int[] numbers(String version) {
        return Arrays.stream(version.split("\\.")).mapToInt(Integer::parseInt).toArray();
    }
}

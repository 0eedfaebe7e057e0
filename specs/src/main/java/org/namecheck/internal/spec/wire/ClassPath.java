package org.namecheck.internal.spec.wire;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Json;

/** The jars and folders that hold someone else's code. */
public record ClassPath(List<File> entries) {
    public static final ClassPath EMPTY = new ClassPath(List.of());

    /** Reads a class path as {@code java -cp} does, except that an entry which is not there is {@link BadInput}. */
    public static ClassPath parse(String text) {
        return new ClassPath(Arrays.stream(text.split(File.pathSeparator, -1))
                .flatMap(ClassPath::expand)
                .toList());
    }

    private static Stream<File> expand(String entry) {
        File file = new File(entry).getAbsoluteFile();
        if (file.exists()) {
            return Stream.of(file);
        }
        File[] jars = file.getName().equals("*")
                ? file.getParentFile().listFiles((folder, name) -> name.endsWith(".jar") || name.endsWith(".JAR"))
                : null;
        if (jars == null) {
            throw new BadInput("the class path names " + Json.text(entry) + ", which does not exist");
        }
        return Arrays.stream(jars).sorted();
    }

    @Override
    public String toString() {
        return entries.stream().map(File::getPath).collect(joining(File.pathSeparator));
    }
}

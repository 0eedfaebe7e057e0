package org.namecheck.internal.spec.wire;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * How to start an adapter.
 *
 * @param environment variables to set besides the inherited ones
 */
public record Launch(List<String> command, Map<String, String> environment) {
    public static Launch of(String... command) {
        return new Launch(List.of(command), Map.of());
    }

    public static Launch shell(String command) {
        return of("/bin/sh", "-c", command);
    }

    /** Runs a main class on this JVM's {@code java}, with this JVM's class path and then that one. */
    public static Launch java(String classPath, String mainClass, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path") + (classPath.isEmpty() ? "" : File.pathSeparator + classPath),
                mainClass));
        command.addAll(List.of(arguments));
        return new Launch(command, Map.of());
    }
}

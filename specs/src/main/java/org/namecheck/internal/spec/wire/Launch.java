package org.namecheck.internal.spec.wire;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** How to start an adapter. */
public record Launch(List<String> command) {
    public static Launch of(String... command) {
        return new Launch(List.of(command));
    }

    public static Launch shell(String command) {
        return of("/bin/sh", "-c", command);
    }

    /**
     * Runs a main class on this JVM's {@code java}. That class path comes before this JVM's, so a user's libraries win
     * over those in our jar. The one library that the server needs is renamed in the jar for that reason.
     */
    public static Launch java(String classPath, String mainClass, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-cp",
                (classPath.isEmpty() ? "" : classPath + File.pathSeparator) + System.getProperty("java.class.path"),
                mainClass));
        command.addAll(List.of(arguments));
        return new Launch(command);
    }
}

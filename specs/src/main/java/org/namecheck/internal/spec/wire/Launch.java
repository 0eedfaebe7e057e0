package org.namecheck.internal.spec.wire;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.spec.Lincheck;
import org.namecheck.internal.spec.Printable;

/** How to start an adapter. */
public record Launch(List<String> command) {
    /** Enough for the largest case many times over, and soon used up by a table that grows without end. */
    public static final String CHILD_HEAP = "256m";

    /** Lincheck reads the fields of lambdas, some of which are the JDK's. Its warnings would bury the adapter's log. */
    private static final List<String> FOR_LINCHECK = List.of(
            "-D" + Lincheck.PROPERTY + "=true",
            "--add-opens=java.base/java.util=ALL-UNNAMED",
            "--add-opens=java.base/java.util.function=ALL-UNNAMED",
            "-Dlincheck.logLevel=ERROR");

    public static Launch of(String... command) {
        return new Launch(List.of(command));
    }

    public static Launch shell(String command) {
        return of("/bin/sh", "-c", command);
    }

    /** Runs a main class on this JVM's {@code java}, with that class path before this JVM's. */
    public static Launch java(String classPath, String mainClass, String... arguments) {
        return jvm(classPath.isEmpty() ? "" : classPath + File.pathSeparator, List.of(), mainClass, arguments);
    }

    /** Runs a main class of ours, which finds the code on that class path through an {@link IsolatingLoader}. */
    public static Launch isolated(ClassPath classPath, Class<?> main, String... arguments) {
        List<String> options = List.of(
                "-Xmx" + CHILD_HEAP,
                // Or the JVM says on stdout that such a loader cannot use its archive of classes.
                "-XX:-PrintWarnings",
                "-Xlog:cds=off",
                // The child mostly waits for its pipe, and shares the cores with the harness.
                "-XX:TieredStopAtLevel=1",
                "-Djava.system.class.loader=" + IsolatingLoader.class.getName(),
                "-D" + IsolatingLoader.CLASS_PATH + "=" + classPath,
                "-D" + IsolatingLoader.MAIN_CLASS + "=" + main.getName());
        return jvm("", options, main.getName(), arguments);
    }

    /** Returns this {@link #isolated} command with its races run by the Lincheck on its class path. */
    public Launch onLincheck() {
        List<String> more = new ArrayList<>(command);
        more.addAll(1, FOR_LINCHECK);
        return new Launch(more);
    }

    /** Returns this with one more environment variable. */
    public Launch with(String variable, String value) {
        return new Launch(Stream.concat(Stream.of("env", variable + "=" + value), command.stream())
                .toList());
    }

    /** Returns this command, which starts a JVM, with one more option. */
    public Launch withJvmOption(String option) {
        List<String> more = new ArrayList<>(command);
        more.add(1, option);
        return new Launch(more);
    }

    /** Returns this {@link #isolated} command with another size of heap, such as {@code 2g}. */
    public Launch withHeap(String size) {
        List<String> changed = new ArrayList<>(command);
        changed.set(command.indexOf("-Xmx" + CHILD_HEAP), "-Xmx" + size);
        return new Launch(changed);
    }

    /** Returns the command as a line for the shell. */
    public String script() {
        return equals(shell(command.get(command.size() - 1))) ? command.get(2) : Printable.command(command);
    }

    /** Returns the option for a child JVM's collector: the serial one, unless the environment has chosen another. */
    public static String collector() {
        return Stream.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
                .flatMap(
                        name -> Stream.of(System.getenv().getOrDefault(name, "").split("[\\s\"']+")))
                .filter(option -> option.matches("-XX:\\+Use\\w+GC"))
                .findFirst()
                .orElse("-XX:+UseSerialGC");
    }

    private static Launch jvm(String before, List<String> options, String mainClass, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                collector(),
                "-cp",
                before + System.getProperty("java.class.path")));
        command.addAll(options);
        command.add(mainClass);
        command.addAll(List.of(arguments));
        return new Launch(command);
    }
}

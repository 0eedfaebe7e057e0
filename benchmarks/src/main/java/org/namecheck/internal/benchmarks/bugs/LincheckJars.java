package org.namecheck.internal.benchmarks.bugs;

import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.spec.wire.ClassPath;

/** Lincheck and what it depends on, as a user would add them to a class path. They are taken from this JVM's. */
final class LincheckJars {
    /** Lincheck's own release. The later one that the mutants use refuses to instrument a large method. */
    static final List<String> ASM = Stream.of("asm", "asm-tree", "asm-commons")
            .map(name -> "org.ow2.asm:" + name + ":9.9.1")
            .toList();

    private static final String NAMES = "(lincheck|kotlin|atomicfu|byte-buddy|asm).*\\.jar";

    private LincheckJars() {}

    /** Returns the jars, after those that are to take the place of some. */
    static ClassPath with(ClassPath first) {
        Stream<File> jars = ClassPath.parse(System.getProperty("java.class.path")).entries().stream()
                .filter(jar -> jar.getName().matches(NAMES));
        return new ClassPath(Stream.concat(first.entries().stream(), jars).toList());
    }
}

package org.namecheck.internal.suite;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.slf4j.LoggerFactory;

/**
 * Keeps the libraries that Namecheck brings from littering a user's project. It is a filter only to be early: JUnit makes
 * its filters before its listeners and in the order of the class path, and so makes this one before anything of Allure's.
 */
public final class Housekeeping implements PostDiscoveryFilter {
    public Housekeeping() {
        quietenSlf4j();
        buildFolder().ifPresent(folder -> {
            byDefault("allure.properties", "allure.results.directory", folder + "/allure-results");
            byDefault("junit-platform.properties", "jqwik.database", folder + "/jqwik-database");
        });
    }

    /** Returns where Maven or Gradle keeps what it makes, if the tests run in such a project. */
    private static Optional<String> buildFolder() {
        return Stream.of("pom.xml", "build.gradle", "build.gradle.kts")
                .filter(script -> Files.exists(Path.of(script)))
                .map(script -> script.equals("pom.xml") ? "target" : "build")
                .filter(folder -> Files.isDirectory(Path.of(folder)))
                .findFirst();
    }

    /** Sets a system property, unless the project has made its own choice there or in that file. */
    private static void byDefault(String file, String key, String value) {
        Properties own = new Properties();
        try (InputStream in = Thread.currentThread().getContextClassLoader().getResourceAsStream(file)) {
            own.load(in == null ? InputStream.nullInputStream() : in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (!own.containsKey(key)) {
            System.getProperties().putIfAbsent(key, value);
        }
    }

    /** SLF4J warns a project that has no logger, and to bring one would fight with a project that has. */
    private static void quietenSlf4j() {
        ClassLoader loader = LoggerFactory.class.getClassLoader();
        // Where SLF4J 2 and SLF4J 1 look for a logger.
        if (loader.getResource("META-INF/services/org.slf4j.spi.SLF4JServiceProvider") == null
                && loader.getResource("org/slf4j/impl/StaticLoggerBinder.class") == null) {
            PrintStream err = System.err;
            System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
            try {
                LoggerFactory.getILoggerFactory();
            } finally {
                System.setErr(err);
            }
        }
    }

    @Override
    public FilterResult apply(TestDescriptor test) {
        return FilterResult.included(null);
    }
}

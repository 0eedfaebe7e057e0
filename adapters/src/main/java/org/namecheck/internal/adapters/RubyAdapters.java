package org.namecheck.internal.adapters;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.spec.wire.Launch;

/** The adapters to Rubies that do not go through C Ruby's library. */
final class RubyAdapters {
    private static final String RUBY_ADAPTER = "ruby/adapter.rb";
    private static final String INSTALL_MRUBY =
            "Install mruby with its library (Debian: apt-get install mruby libmruby-dev)";
    private static final List<String> MRUBY_SOURCES = List.of(
            "c/wire.h",
            "c/wire.c",
            "c/during.h",
            "c/during.c",
            "mruby/adapter.h",
            "mruby/main.c",
            "mruby/symbols.c",
            "mruby/table.c",
            "mruby/embedding.c");

    private static final LocalJar JRUBY = new LocalJar("JRUBY_JAR", "org.jruby", "jruby-complete", "9.4.14.0");
    private static final List<String> JRUBY_SOURCES =
            List.of("jruby/JRubyAdapter.java", "jruby/JRubySymbols.java", "jruby/JRubyEmbedding.java");

    /**
     * The stack is what C Ruby gets on Linux, the opened packages are those of JRuby's own launcher, and the quick
     * compiler speeds up each boot.
     */
    private static final List<String> JRUBY_OPTIONS = List.of(
            "-Xss8m",
            "-Dfile.encoding=UTF-8",
            "--add-opens=java.base/java.io=ALL-UNNAMED",
            "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
            "-XX:TieredStopAtLevel=1",
            Launch.collector());

    private RubyAdapters() {}

    static List<ShippedAdapter> all() {
        return List.of(
                new ShippedAdapter(
                        "ruby",
                        "Hash and Symbol, from Ruby code; RUBY=path picks a C Ruby or JRuby",
                        RubyAdapters::ruby),
                new ShippedAdapter(
                        "mruby",
                        "mruby's symbols, Hash and C API; MRUBY_CONFIG=path picks a build",
                        RubyAdapters::mruby),
                new ShippedAdapter(
                        "jruby", "JRuby 9.4; JRUBY_JAR=path picks a jruby-complete jar", RubyAdapters::jruby));
    }

    private static Launch ruby(Workshop workshop) {
        Path ruby = workshop.program("RUBY", "ruby", "Install Ruby 2.7 or later (Debian: apt-get install ruby)");
        Path script = workshop.unpack("ruby", List.of(RUBY_ADAPTER)).resolve(RUBY_ADAPTER);
        return Launch.of(ruby.toString(), "--disable-gems", script.toString());
    }

    private static Launch mruby(Workshop workshop) {
        Path config = workshop.program("MRUBY_CONFIG", "mruby-config", INSTALL_MRUBY);
        String flags = workshop.run(
                Path.of("."), List.of(config.toString(), "--cflags", "--ldflags", "--libs"), INSTALL_MRUBY + ".");
        try {
            return CAdapters.compile(
                    workshop, "mruby", MRUBY_SOURCES, List.of(flags.strip().split("\\s+")), List.of(config));
        } catch (Unavailable e) {
            // Debian ships mruby-config apart from the headers, so finding it does not show that they are there.
            throw new Unavailable(e.getMessage() + "\nIs the library missing? " + INSTALL_MRUBY + ".");
        }
    }

    private static Launch jruby(Workshop workshop) {
        Path jar = JRUBY.find(workshop);
        String classPath = Stream.concat(
                        Pattern.compile(File.pathSeparator).splitAsStream(System.getProperty("java.class.path")),
                        Stream.of(jar.toString()))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(joining(File.pathSeparator));
        String javac = Path.of(System.getProperty("java.home"), "bin", "javac").toString();
        List<String> compile = new ArrayList<>(List.of(javac, "-proc:none", "-cp", classPath, "-d", "."));
        compile.addAll(JRUBY_SOURCES);
        Path classes = workshop.build(
                "jruby",
                JRUBY_SOURCES,
                List.of(javac, Workshop.stamp(jar)),
                draft -> workshop.run(
                        draft, compile, "the adapter for jruby needs a JDK and the jar of jruby-complete 9.4:"));
        List<String> command = new ArrayList<>(
                Launch.java(classes + File.pathSeparator + jar, "JRubyAdapter").command());
        command.addAll(1, JRUBY_OPTIONS);
        return new Launch(command);
    }
}

package org.namecheck.internal.adapters;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.TextFile;
import org.namecheck.internal.spec.Unavailable;

/**
 * Where adapters are unpacked and built: {@code $NAMECHECK_CACHE}, or else {@code namecheck} in the user's cache
 * folder. A build's folder is named by a digest of all that went into it, so a stale one is never used.
 */
public final class Workshop {
    private static final Pattern ERROR =
            Pattern.compile(": (fatal )?error\\b|undefined (reference|symbol)|multiple definition|cannot find -l");

    private static final Set<String> PLACES = Set.of("PATH", "HOME", "NAMECHECK_CACHE", "XDG_CACHE_HOME");

    private final Map<String, String> environment;
    private final Set<String> choices = new CopyOnWriteArraySet<>();

    public Workshop(Map<String, String> environment) {
        this.environment = environment;
    }

    /** Returns an environment variable's value, unless it is unset or empty. */
    public Optional<String> variable(String name) {
        Optional<String> value = Optional.ofNullable(environment.get(name)).filter(text -> !text.isEmpty());
        if (value.isPresent() && !PLACES.contains(name)) {
            choices.add(name + "=" + value.get());
        }
        return value;
    }

    /** Returns, as {@code NAME=value}, each variable that has had a say in what was built or started. */
    public List<String> variables() {
        return List.copyOf(choices);
    }

    /** Returns the program that a variable names, or else the one on the {@code PATH}. */
    public Path program(String variable, String name, String advice) {
        String wanted = variable(variable).orElse(name);
        Stream<Path> places = wanted.contains("/")
                ? Stream.of(Path.of(wanted))
                : Pattern.compile(File.pathSeparator)
                        .splitAsStream(variable("PATH").orElse(""))
                        .map(folder -> Path.of(folder, wanted));
        return places.filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
                .findFirst()
                .map(Path::toAbsolutePath)
                .orElseThrow(() -> new Unavailable(
                        "%s was not found. %s, or set %s to its path.".formatted(wanted, advice, variable)));
    }

    /** Returns a folder that holds those files of {@code adapters/sources}, each under its own path. */
    public Path unpack(String name, List<String> sources) {
        return build(name, sources, List.of(), folder -> {});
    }

    /**
     * As {@link #unpack}, and runs the recipe in the folder unless that was done before. The folder is moved afterwards.
     *
     * @param inputs whatever else the result depends on: flags, and the {@link #stamp} of each outside file
     */
    public Path build(String name, List<String> sources, List<String> inputs, Consumer<Path> recipe) {
        List<String> texts = sources.stream()
                .map(source -> TextFile.resource("adapters/" + source))
                .toList();
        byte[] everything = Json.text(List.of(sources, texts, inputs)).getBytes(UTF_8);
        Path folder = cache().resolve(name + "-" + UUID.nameUUIDFromBytes(everything));
        if (Files.isDirectory(folder)) {
            return folder;
        }
        try {
            Path draft = Files.createTempDirectory(Files.createDirectories(cache()), name + "-draft");
            try {
                for (int i = 0; i < sources.size(); i++) {
                    TextFile.replace(draft.resolve(sources.get(i)), texts.get(i));
                }
                recipe.accept(draft);
                Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                discard(draft);
            }
        } catch (IOException e) {
            // Another run may have built the same thing meanwhile.
            if (!Files.isDirectory(folder)) {
                throw new Unavailable(BadInput.of(cache(), "build there", e).getMessage() + ". Set NAMECHECK_CACHE.");
            }
        }
        return folder;
    }

    /** Runs a tool in a folder and returns its output. If it fails, the advice and its output say why. */
    public String run(Path folder, List<String> command, String advice) {
        try {
            Path log = Files.createTempFile("namecheck", ".log");
            try {
                Process tool = new ProcessBuilder(command)
                        .directory(folder.toAbsolutePath().toFile())
                        .redirectError(log.toFile())
                        .start();
                tool.getOutputStream().close();
                String output = new String(tool.getInputStream().readAllBytes(), UTF_8);
                if (tool.waitFor() != 0) {
                    String said = fromFirstError(new String(Files.readAllBytes(log), UTF_8), output);
                    throw new Unavailable(advice + "\n"
                            + (Printable.command(command) + "\n" + said)
                                    .indent(2)
                                    .stripTrailing());
                }
                return output;
            } finally {
                Files.delete(log);
            }
        } catch (IOException e) {
            throw new Unavailable(advice + "\n  " + e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** Returns 30 lines, from the first error of a compiler or linker and the lines that say where it is. */
    private static String fromFirstError(String errors, String output) {
        // A preprocessor that fails has filled its output with source.
        List<String> lines = (ERROR.matcher(errors).find() ? errors : output + errors)
                .lines()
                .toList();
        int first = IntStream.range(0, lines.size())
                .filter(i -> ERROR.matcher(lines.get(i)).find())
                .findFirst()
                .orElse(0);
        while (first > 0 && lines.get(first - 1).matches(".*[:,]")) {
            first--;
        }
        return lines.stream().skip(first).limit(30).collect(joining("\n"));
    }

    /** Returns text that changes when the file is replaced or changed. */
    public static String stamp(Path file) {
        return file.toAbsolutePath() + " " + file.toFile().length() + " "
                + file.toFile().lastModified();
    }

    private Path cache() {
        return variable("NAMECHECK_CACHE")
                .map(Path::of)
                .or(() -> variable("XDG_CACHE_HOME").map(base -> Path.of(base, "namecheck")))
                .orElseGet(
                        () -> Path.of(variable("HOME").orElse(System.getProperty("user.home")), ".cache", "namecheck"))
                .toAbsolutePath();
    }

    /** Removes a folder with all that it holds. */
    public static void discard(Path draft) throws IOException {
        if (Files.exists(draft)) {
            try (Stream<Path> files = Files.walk(draft)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}

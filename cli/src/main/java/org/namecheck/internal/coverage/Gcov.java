package org.namecheck.internal.coverage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.namecheck.internal.adapters.Workshop;
import org.namecheck.internal.spec.wire.Launch;

/** For an adapter in C or C++ that gcc or clang compiled with {@code --coverage}. */
public final class Gcov implements Meter {
    private static final Pattern SYSTEM_HEADER =
            Pattern.compile("/usr/include/|/include/c\\+\\+/|/lib(64)?/(gcc|clang)/");

    private final Map<String, SourceCoverage> sources = new TreeMap<>();

    /** Where to find the text of each source. */
    private final Map<String, Path> places = new HashMap<>();

    private final Workshop workshop;
    private final boolean shipped;
    private Path program = Path.of("");

    /** A shipped adapter's own files are named relative to where it was built, and are not the user's. */
    public Gcov(Workshop workshop, boolean shipped) {
        this.workshop = workshop;
        this.shipped = shipped;
    }

    @Override
    public Launch counting(Launch launch, Path folder) {
        program = Path.of(launch.command().get(0));
        return launch.with("GCOV_PREFIX", folder.toString());
    }

    @Override
    public List<SourceCoverage> read(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path counts :
                    files.filter(file -> file.toString().endsWith(".gcda")).toList()) {
                // The prefix comes before the path at which the compiler wrote its notes. Ours have moved since.
                String notes = counts.getFileName().toString().replaceFirst("gcda$", "gcno");
                Path built =
                        shipped ? program : requireNonNull(folder.getRoot()).resolve(folder.relativize(counts));
                Files.copy(built.resolveSibling(notes), counts.resolveSibling(notes));
                Path gcov = workshop.program("GCOV", "gcov", "Install gcc");
                List<String> tool = String.valueOf(gcov.getFileName()).startsWith("llvm-cov")
                        ? List.of(gcov.toString(), "gcov")
                        : List.of(gcov.toString());
                // On macOS, gcov is LLVM's too.
                if (run(tool, folder, "--version").contains("LLVM")) {
                    run(tool, folder, "--intermediate-format", "--demangled-names", counts.toString());
                    addText(Files.readString(folder.resolve(counts.getFileName() + ".gcov")), built);
                } else {
                    addJson(run(tool, folder, "--json-format", "--stdout", counts.toString()));
                }
            }
        }
        for (SourceCoverage source : sources.values()) {
            Path place = requireNonNull(places.get(source.file()));
            if (Files.isRegularFile(place)) {
                source.uncompiled().addAll(Uncompiled.functions(Files.readString(place, ISO_8859_1), source.lines()));
            }
        }
        return List.copyOf(sources.values());
    }

    @Override
    public String advice() {
        return "compile the adapter with gcc --coverage or clang --coverage, and let it exit when its input ends";
    }

    private String run(List<String> tool, Path folder, String... arguments) {
        List<String> command =
                Stream.concat(tool.stream(), Stream.of(arguments)).toList();
        return workshop.run(
                folder,
                command,
                "gcov cannot read the counts. Set GCOV to your compiler's own, which for clang is llvm-cov.");
    }

    private void addJson(String json) throws IOException {
        JsonNode report = new JsonMapper().readTree(json);
        Path compiledIn = Path.of(report.path("current_working_directory").asText());
        for (JsonNode file : report.path("files")) {
            String name = file.path("file").asText();
            SourceCoverage source = source(name, compiledIn.resolve(name));
            for (JsonNode function : file.path("functions")) {
                source.function(
                        function.path("demangled_name").asText(),
                        function.path("execution_count").asLong() > 0);
            }
            for (JsonNode line : file.path("lines")) {
                source.line(line.path("line_number").asInt(), line.path("count").asLong() > 0);
            }
        }
    }

    /** LLVM's gcov writes no JSON, but lines such as {@code file:NAME}, {@code lcount:LINE,COUNT}. */
    private void addText(String listing, Path notes) {
        SourceCoverage source = new SourceCoverage("");
        for (String line : listing.lines().toList()) {
            String[] entry = line.split(":", 2);
            String[] fields = entry[entry.length - 1].split(",", 3);
            switch (entry[0]) {
                case "file" -> source = source(entry[1], near(notes, entry[1]));
                case "function" -> source.function(fields[2], !fields[1].equals("0"));
                case "lcount" -> source.line(Integer.parseInt(fields[0]), !fields[1].equals("0"));
                default -> {}
            }
        }
    }

    /** LLVM does not say where the compiler ran. That is usually the folder of its notes, or one above. */
    private static Path near(Path notes, String source) {
        return Stream.iterate(notes, Objects::nonNull, Path::getParent)
                .map(path -> path.resolveSibling(source))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElse(Path.of(source));
    }

    /** Returns where that file's counts go, which is nowhere unless it is the user's. */
    private SourceCoverage source(String name, Path place) {
        boolean ours = shipped
                && (!name.startsWith("/")
                        || name.startsWith(requireNonNull(program.getParent()).getParent() + "/"));
        if (ours || SYSTEM_HEADER.matcher(name).find()) {
            return new SourceCoverage(name);
        }
        places.put(name, place);
        return sources.computeIfAbsent(name, SourceCoverage::new);
    }
}

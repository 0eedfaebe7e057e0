package org.namecheck.internal.benchmarks.bugs;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import com.google.common.math.Quantiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.namecheck.internal.benchmarks.bugs.TimedProcess.Line;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.spec.TextFile;
import org.namecheck.internal.spec.wire.Launch;

/** Namecheck, Guava's map suite and a jqwik chain on each real bug in a {@link Map}, as a Markdown table. */
public final class Peers {
    private static final Duration SEARCH = Duration.ofSeconds(10);
    private static final Duration SHRINKING = Duration.ofSeconds(20);

    /** Each is a main class that prints a {@link Witness} as soon as it has one, and perhaps shorter ones later. */
    private enum Tool {
        NAMECHECK(NamecheckSearch.class),
        GUAVA(GuavaSuite.class),
        JQWIK(ChainSearch.class);

        final Class<?> main;

        Tool(Class<?> main) {
            this.main = main;
        }
    }

    private record Catch(double seconds, Witness shortest) {}

    private record Row(Map<Tool, Catch> catches) {}

    private Peers() {}

    /** Runs the bugs that those words name, or all. */
    public static void run(List<String> words) throws IOException, InterruptedException {
        List<RealBug> bugs = RealBug.namedBy(words).stream()
                .filter(bug -> bug.isJavaClass() && !bug.race())
                .toList();
        Releases releases = Releases.inTarget();
        releases.fetchJars(bugs);
        System.out.println("| Bug | Namecheck | Guava's suite | `ActionChain` |\n|---|---|---|---|");
        List<Row> rows = new ArrayList<>();
        for (RealBug bug : bugs) {
            MapClass fixed = MapClass.load(releases.jars(bug.fixed()), bug.subject());
            if (fixed.isMap()) {
                Row row = measure(bug, MapFeatures.of(fixed), releases);
                print(bug.name(), tool -> describe(tool, row));
                rows.add(row);
            }
        }
        printTotals(rows);
    }

    private static Row measure(RealBug bug, MapFeatures features, Releases releases)
            throws IOException, InterruptedException {
        Path folder = Files.createDirectories(releases.folder().resolve("peers/" + bug.name()));
        TextFile.replace(folder.resolve("features.txt"), features + "\n");
        Map<Tool, Catch> catches = new EnumMap<>(Tool.class);
        for (Tool tool : Tool.values()) {
            String[] arguments = tool == Tool.NAMECHECK
                    ? NamecheckSearch.arguments(bug, releases)
                    : MapReleases.arguments(bug, releases, features);
            Launch launch = Launch.java("", tool.main.getName(), arguments).withJvmOption("-Xmx256m");
            search(launch, folder, tool.name().toLowerCase(Locale.ROOT)).ifPresent(found -> catches.put(tool, found));
        }
        Catch ours = catches.get(Tool.NAMECHECK);
        // Unless the fixed release has failed too, the command's first violation is this bug.
        if (ours != null && !Files.readString(folder.resolve("namecheck.log")).contains(RealBugs.BOTH_FAIL)) {
            command(bug, releases, folder.resolve("report"))
                    .secondsUntil(line -> line.startsWith("VIOLATED"), SEARCH)
                    .ifPresent(seconds -> catches.put(Tool.NAMECHECK, new Catch(seconds, ours.shortest)));
        }
        return new Row(catches);
    }

    private static TimedCheck command(RealBug bug, Releases releases, Path folder) {
        return bug.calls() == null && bug.glue() == null
                ? TimedCheck.ofMap(folder, bug.subject(), releases.jars(bug.buggy()), Settings.DEFAULT_SEED)
                : new TimedCheck(
                        folder,
                        List.of("--exec", releases.launch(bug, bug.buggy()).script()));
    }

    private static Optional<Catch> search(Launch launch, Path folder, String name)
            throws IOException, InterruptedException {
        try (TimedProcess process = new TimedProcess(launch, folder.resolve(name + ".log"))) {
            Optional<Line> first = process.read(SEARCH, Stream::findFirst);
            List<String> lines = process.read(
                    SHRINKING,
                    rest -> Stream.concat(first.stream(), rest).map(Line::text).toList());
            process.requireCleanEnd();
            Files.write(folder.resolve(name + ".txt"), lines);
            return first.map(line -> new Catch(
                    line.seconds(),
                    Collections.min(lines.stream().map(Witness::parse).toList(), comparingInt(Witness::length))));
        }
    }

    private static String describe(Tool tool, Row row) {
        Catch found = row.catches.get(tool);
        if (found == null) {
            return "missed";
        }
        String length = switch (tool) {
            case NAMECHECK -> found.shortest.length() + " calls";
            case GUAVA -> "`" + found.shortest.text().replaceFirst("\\[.*", "") + "`";
            case JQWIK -> found.shortest.length() + (found.shortest.length() == 1 ? " action" : " actions");
        };
        return String.format(Locale.ROOT, "%.1f s, %s", found.seconds, length);
    }

    /** Medians are of the same bugs for each tool, or one that catches only easy bugs would look fast. */
    private static void printTotals(List<Row> rows) {
        print(
                "**Caught, of " + rows.size() + "**",
                tool -> "**"
                        + rows.stream()
                                .filter(row -> row.catches.containsKey(tool))
                                .count() + "**");
        for (Tool peer : List.of(Tool.GUAVA, Tool.JQWIK)) {
            Set<Tool> both = Set.of(Tool.NAMECHECK, peer);
            List<Row> common = rows.stream()
                    .filter(row -> row.catches.keySet().containsAll(both))
                    .toList();
            print(
                    "Median time on the " + common.size() + " that both catch",
                    tool -> both.contains(tool) && !common.isEmpty() ? median(tool, common) : "");
        }
    }

    private static String median(Tool tool, List<Row> rows) {
        List<Double> times = rows.stream()
                .flatMap(row -> Stream.ofNullable(row.catches.get(tool)))
                .map(Catch::seconds)
                .toList();
        return String.format(Locale.ROOT, "%.2f s", Quantiles.median().compute(times));
    }

    private static void print(String heading, Function<Tool, String> cell) {
        System.out.println(Stream.of(Tool.values()).map(cell).collect(joining(" | ", "| " + heading + " | ", " |")));
    }
}

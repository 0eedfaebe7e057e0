package org.namecheck.internal.coverage;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What ran of one source file.
 *
 * @param functions whether each ran, by name
 * @param lines whether each line that has code ran, by number
 * @param uncompiled the functions that have no code, and so count nowhere else
 */
public record SourceCoverage(
        String file, Map<String, Boolean> functions, SortedMap<Integer, Boolean> lines, List<String> uncompiled) {
    SourceCoverage(String file) {
        this(file, new LinkedHashMap<>(), new TreeMap<>(), new ArrayList<>());
    }

    void function(String name, boolean ran) {
        functions.merge(name, ran, Boolean::logicalOr);
    }

    void line(int number, boolean ran) {
        lines.merge(number, ran, Boolean::logicalOr);
    }

    public long linesRun() {
        return lines.values().stream().filter(ran -> ran).count();
    }

    public List<String> idleFunctions() {
        return functions.entrySet().stream()
                .filter(function -> !function.getValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Returns the lines that never ran, as in {@code 18-21, 40}. A range takes in lines without code. */
    public String idleLines() {
        List<int[]> ranges = new ArrayList<>();
        boolean open = false;
        for (Map.Entry<Integer, Boolean> line : lines.entrySet()) {
            if (!line.getValue() && open) {
                ranges.get(ranges.size() - 1)[1] = line.getKey();
            } else if (!line.getValue()) {
                ranges.add(new int[] {line.getKey(), line.getKey()});
            }
            open = !line.getValue();
        }
        return ranges.stream()
                .map(range -> range[0] + (range[1] > range[0] ? "-" + range[1] : ""))
                .collect(joining(", "));
    }
}

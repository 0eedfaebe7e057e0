package org.namecheck.internal.gate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.search.KnownFailure;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.TextFile;

/** The failures that a team has accepted, and the rules that its targets support. */
public final class Baseline {
    /** The version of the file's syntax. A file without patterns is still written as format 1. */
    static final int FORMAT = 2;

    /** A name that can stand without quotes. */
    static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}\\p{N}_:.+@/-]+");

    public static final Baseline EMPTY = new Baseline(
            List.of(
                    "# Namecheck baseline: known failures, and the rules that each target supports.",
                    "# Say after \"reason:\" why a failure is accepted. --update-baseline keeps reasons and comments."),
            List.of(),
            List.of());

    private final List<String> header;
    private final Map<String, Expectations> targets = new TreeMap<>();
    private final List<String> footer;

    /** Of two expectations for one target, the later counts. */
    Baseline(List<String> header, List<Expectations> targets, List<String> footer) {
        this.header = header;
        targets.forEach(target -> this.targets.put(target.target(), target));
        this.footer = footer;
    }

    /** Reads a baseline, or throws a {@link BadInput} that names the file, the line and the cause. */
    public static Baseline read(Path file) {
        return BaselineReader.read(file.toString(), TextFile.read(file));
    }

    /** Replaces the file in one step. */
    public void write(Path file) {
        TextFile.replace(file, text());
    }

    public List<String> targets() {
        return List.copyOf(targets.keySet());
    }

    /** Returns what fails the gate if the baseline has targets and none was checked, as after a change of name. */
    public Optional<GateStatus> unused(Collection<String> checked) {
        String detail = "it speaks only of " + Printable.line(String.join(", ", targets()), 200)
                + ", which was not checked; if that is this target, rename it in the file";
        return targets.isEmpty() || checked.stream().anyMatch(targets::containsKey)
                ? Optional.empty()
                : Optional.of(new GateStatus(GateStatus.WHOLE_FILE, GateStatus.Kind.STALE_ENTRY, detail, ""));
    }

    Expectations of(String target) {
        return targets.getOrDefault(target, Expectations.none(target));
    }

    Baseline with(Expectations target) {
        return new Baseline(
                header,
                Stream.concat(targets.values().stream(), Stream.of(target)).toList(),
                footer);
    }

    /** Returns the file's text, which is the same for any two baselines that say the same. */
    public String text() {
        List<String> lines = new ArrayList<>(header);
        boolean hasPatterns = targets.values().stream()
                .flatMap(target -> target.known().stream())
                .anyMatch(entry -> !entry.patterns().isEmpty() || !entry.also().isEmpty());
        lines.add("format: " + (hasPatterns ? FORMAT : 1));
        for (Expectations target : targets.values()) {
            paragraph(lines, target.comments());
            String name = target.target();
            lines.add("target: " + (PLAIN_NAME.matcher(name).matches() ? name : Printable.text(Json.text(name))));
            target.known().forEach(entry -> entry(lines, entry));
            paragraph(lines, List.of());
            target.supported().forEach((rule, comments) -> {
                lines.addAll(comments);
                lines.add("supported: " + rule);
            });
        }
        paragraph(lines, footer);
        return String.join("\n", lines).stripTrailing() + "\n";
    }

    private static void entry(List<String> lines, KnownFailure entry) {
        paragraph(lines, entry.comments());
        lines.add("known: " + entry.rule());
        lines.add("  fails: " + entry.signature());
        if (entry.intermittent()) {
            lines.add("  intermittent: yes");
        }
        if (entry.reason().isEmpty()) {
            lines.add("  reason:");
        }
        entry.reason().forEach(line -> lines.add("  reason: " + line));
        entry.also().forEach(rule -> lines.add("  also: " + rule));
        entry.patterns().forEach(pattern -> lines.add("  pattern: " + pattern));
        entry.savedCase().forEach(line -> lines.add("    " + line));
    }

    private static void paragraph(List<String> lines, List<String> comments) {
        if (!lines.get(lines.size() - 1).isEmpty()) {
            lines.add("");
        }
        lines.addAll(comments);
    }
}

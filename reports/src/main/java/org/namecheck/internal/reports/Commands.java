package org.namecheck.internal.reports;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.spec.Printable;

/**
 * The commands that a report offers. Each runs as it is, from the folder in which the report was made.
 *
 * @param out the report's folder, as it was typed
 */
public record Commands(Path out) {
    public static final Commands USUAL = new Commands(Path.of("namecheck-report"));

    /** Returns a command that starts Namecheck as this run was started: by the launcher, or else from the jar. */
    public static String of(List<String> variables, Stream<String> words) {
        String launcher = System.getProperty("namecheck.program");
        String jar = System.getProperty("java.class.path");
        Stream<String> program = launcher == null && jar.endsWith("namecheck.jar") && !jar.contains(File.pathSeparator)
                ? Stream.of("java", "-jar", jar)
                : Stream.of(launcher == null ? "namecheck" : launcher);
        return Printable.command(variables, Stream.concat(program, words).toList());
    }

    /** Takes a counterexample's path within the report. */
    public String replay(TargetResult target, String file) {
        return of(
                target.variables(),
                Stream.concat(Stream.of("replay", out.resolve(file).toString()), target.arguments().stream()));
    }

    /** Returns the command that writes a counterexample as a program, for a real runtime or a map named by its class. */
    public static Optional<String> repro(List<String> variables, List<String> target, Path file) {
        List<String> named = target.stream().limit(2).toList();
        return String.join(" ", named).matches("--target (?!reference|fault:).*|--map [^(]*")
                ? Optional.of(of(variables, Stream.concat(Stream.of("repro", file.toString()), named.stream())))
                : Optional.empty();
    }

    /** Returns the check that repeats the run, or one for each run that was merged. */
    static List<String> repeat(Results results) {
        return checks(results, target -> true, List.of());
    }

    /** Returns the check that makes a failed gate's baseline accept what was found, or one for each baseline. */
    public List<String> accept(Results results) {
        return checks(
                results,
                target -> target.gate().stream().anyMatch(GateStatus::fails),
                equals(USUAL) ? List.of("--update-baseline") : List.of("--out", out.toString(), "--update-baseline"));
    }

    private static List<String> checks(Results results, Predicate<TargetResult> wanted, List<String> more) {
        List<String> checks = new ArrayList<>();
        results.targets().stream()
                .filter(target -> !target.arguments().isEmpty())
                .collect(Collectors.groupingBy(results::scopeOf, LinkedHashMap::new, Collectors.toList()))
                .forEach((scope, targets) -> {
                    List<String> words = new ArrayList<>(List.of("check"));
                    targets.forEach(target -> words.addAll(target.arguments()));
                    words.addAll(scope.options(results.seed()));
                    words.addAll(more);
                    List<String> variables = targets.stream()
                            .flatMap(target -> target.variables().stream())
                            .distinct()
                            .toList();
                    if (targets.stream().anyMatch(wanted)) {
                        checks.add(of(variables, words.stream()));
                    }
                });
        return checks;
    }
}

package org.namecheck.internal.reports;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Components;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.TextFile;

/** How to read a case, for someone who has not read the protocol. */
public final class Legend {
    private static final Pattern BEGIN = Pattern.compile("(?m)^begin \"(\\w+)\"");

    /** A call starts a line, or is a request among the arguments of another. */
    private static final Pattern CALL =
            Pattern.compile("(?m)(?:^|\\[\")((\\w{1,40})(?::([\\w.?!-]{1,60}))?)(?: |\",|$)");

    /** Each line has a component or *, a sort of argument, and then what such an argument means. */
    private static final List<String[]> NOTES = TextFile.resource("reports/arguments.txt")
            .lines()
            .map(line -> line.split(" +", 3))
            .toList();

    private Legend() {}

    /** Returns a paragraph that names the arguments of each operation in the case, and explains the obscure ones. */
    public static String of(String counterexample) {
        Matcher begin = BEGIN.matcher(counterexample);
        Optional<ComponentType<?>> component = begin.find() ? Components.find(begin.group(1)) : Optional.empty();
        Set<Operation> operations = new LinkedHashSet<>();
        Set<String> notes = new LinkedHashSet<>();
        if (counterexample.contains(" => ")) {
            notes.add("In the case, => gives the right reply.");
        }
        CALL.matcher(counterexample)
                .results()
                .forEach(call -> component
                        .flatMap(type -> type.operation(call.group(2)))
                        .ifPresent(operation -> {
                            operations.add(operation);
                            if (call.group(3) != null) {
                                notes.add(call.group(1)
                                        + (call.group(2).equals("tidy")
                                                ? " calls the target's " + call.group(3)
                                                        + ", which must change no answer."
                                                : " is the target's own way to " + call.group(2) + "."));
                            }
                        }));
        operations.removeIf(operation -> operation.parameters().isEmpty());
        if (operations.isEmpty()) {
            return "";
        }
        NOTES.stream()
                .filter(note -> note[0].equals("*") || note[0].equals(begin.group(1)))
                .filter(note -> operations.stream().flatMap(Legend::sorts).anyMatch(note[1]::equals))
                .forEach(note -> notes.add(note[2]));
        return operations.stream()
                        .map(operation ->
                                operation.wireName() + sorts(operation).collect(joining(", ", "(", ")")))
                        .collect(joining(", ", "The calls are ", "."))
                + notes.stream().map(note -> " " + note).collect(joining());
    }

    private static Stream<String> sorts(Operation operation) {
        return operation.parameters().stream().map(Parameter::sort);
    }
}

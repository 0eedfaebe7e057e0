package org.namecheck.internal.reference.embedding.runtime;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.namecheck.internal.reference.embedding.syntax.Id;
import org.namecheck.internal.spec.TextFile;

/**
 * The built-in names that real Ruby has. Without this list, using one that this interpreter lacks would raise NameError,
 * which would be a wrong answer.
 */
final class Absent {
    private static final Map<String, Set<String>> NAMES = read();

    private Absent() {}

    /** Returns the methods of a built-in class, by the name that {@code inspect} gives it. */
    static Set<String> methodsOf(String owner) {
        return NAMES.getOrDefault(owner, Set.of());
    }

    static boolean isConstant(Id name) {
        return methodsOf("constants").contains(name.name());
    }

    private static Map<String, Set<String>> read() {
        Map<String, Set<String>> names = new HashMap<>();
        for (String line : TextFile.resource("internal/reference/embedding/runtime/real-names.txt")
                .lines()
                .toList()) {
            List<String> words = List.of(line.split(" ", -1));
            names.computeIfAbsent(words.get(0), owner -> new HashSet<>()).addAll(words.subList(1, words.size()));
        }
        return names;
    }
}

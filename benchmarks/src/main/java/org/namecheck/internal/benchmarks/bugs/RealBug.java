package org.namecheck.internal.benchmarks.bugs;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.TextFile;

/**
 * An entry of {@code real-bugs.json}.
 *
 * @param buggy Maven coordinates, or one package: of conda as {@code ruby=VERSION}, or of npm as {@code immutable@VERSION}
 * @param fixed likewise, or nothing if no release has the fix. The glue then stands on a sound table
 * @param subject the class that has the bug
 * @param glue the file in {@code glue} that calls the library, if there is one
 * @param calls the entry of {@code real-bug-calls.json} that drives the table, or {@link ParsedNames#CALLS}; null for what {@code --map} does
 * @param race whether it needs threads
 * @param inexpressible why no case can show the bug, if none can
 */
record RealBug(
        String name,
        String bug,
        String report,
        List<String> buggy,
        List<String> fixed,
        String subject,
        @Nullable String calls,
        @Nullable String glue,
        boolean race,
        @Nullable String inexpressible) {
    static List<RealBug> all() {
        return List.of(read("real-bugs.json", RealBug[].class));
    }

    /** Returns the bugs that those words name, or all if there are no words. */
    static List<RealBug> namedBy(List<String> words) {
        List<RealBug> all = all();
        words.stream()
                .filter(word -> all.stream().noneMatch(bug -> bug.isNamedBy(word)))
                .findFirst()
                .ifPresent(word -> {
                    throw new BadInput("real-bugs.json has no bug or library called " + word);
                });
        return all.stream()
                .filter(bug -> words.isEmpty() || words.stream().anyMatch(bug::isNamedBy))
                .toList();
    }

    static <T> T read(String resource, Class<T> type) {
        try {
            return new ObjectMapper().readValue(TextFile.resource(resource), type);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(resource + ": " + e.getMessage(), e);
        }
    }

    boolean isRuby() {
        return buggy.get(0).startsWith("ruby=") || buggy.get(0).startsWith("org.jruby:");
    }

    /** Returns whether the subject is a Java class that is called with no code of its own. */
    boolean isJavaClass() {
        return !isRuby() && glue == null;
    }

    /** A word names one bug, or all of a library's. */
    boolean isNamedBy(String word) {
        return name.equals(word) || name.startsWith(word + "-");
    }
}

package org.namecheck.internal.repro;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.transcript.Transcript;

/** The comment at the top of a program: all that a bug report needs besides the code. */
final class Preface {
    private static final int LONGEST = 400;
    private static final Pattern FOUND_ON = Pattern.compile("# found on (.*?)(?:, with \\w+=.*)?");
    private static final Pattern LINK = Pattern.compile("\\[([^]]*)]\\([^)]*\\)");

    private Preface() {}

    /**
     * Returns the lines, without comment marks.
     *
     * @param file the lines of the case's file
     * @param mark the comment that tells how a counterexample failed, such as {@code received: 3}; else empty
     */
    static List<String> of(Transcript transcript, Optional<Rule> rule, List<String> file, String mark) {
        List<String> lines = new ArrayList<>();
        lines.add("Fails while "
                + rule.map(named -> "Namecheck's rule " + named.id() + " is broken")
                        .orElse("the bug is there") + (mark.startsWith("hang") ? ", by hanging." : "."));
        rule.map(Rule::text).ifPresent(text -> {
            lines.add("Rule:     " + text.statement());
            lines.add("Source:   " + LINK.matcher(text.source()).replaceAll("$1"));
        });
        file.stream()
                .map(FOUND_ON::matcher)
                .filter(Matcher::matches)
                .forEach(found -> lines.add("Seen on:  " + found.group(1)));
        if (!mark.isEmpty() && !transcript.steps().isEmpty()) {
            Transcript.Step last = transcript.steps().get(transcript.steps().size() - 1);
            Reply right = last.expected();
            lines.add("Step:     " + last.call());
            lines.add("Expected: " + (right == null ? "it succeeds" : right));
            lines.add("Received: " + mark.replaceFirst("^received: ", ""));
        }
        return lines.stream().map(line -> Printable.line(line, LONGEST)).toList();
    }
}

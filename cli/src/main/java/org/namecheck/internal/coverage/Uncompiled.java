package org.namecheck.internal.coverage;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the functions of a C or C++ source for which the compiler made no code, such as templates that were never
 * instantiated. gcov leaves them out, so a file can seem to have run whole when most of it was never tried.
 */
final class Uncompiled {
    private static final Pattern NOT_CODE = Pattern.compile(
            "(?ms)//[^\\n]*|/\\*.*?\\*/|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'\\\\?.'|^[ \\t]*#(?:[^\\\\\\n]++|\\\\.)*+");

    /** A name, its parameters, and whatever else comes before the body. */
    private static final Pattern HEAD =
            Pattern.compile("(?<![\\w~])(?!(?:if|for|while|switch|catch|constexpr|decltype|alignas|__attribute__)\\b)"
                    + "(operator\\s*(?:\\(\\)|[^\\s(]+)|~?\\w+)\\s*\\([^;{}]*\\)[^;{}()]*\\{");

    private Uncompiled() {}

    /** Returns each function, as in {@code erase (line 40)}, that has none of the counted lines. */
    static List<String> functions(String source, SortedMap<Integer, Boolean> counted) {
        String code = NOT_CODE.matcher(source).replaceAll(found -> found.group().replaceAll("[^\\n]", ""));
        List<String> functions = new ArrayList<>();
        Matcher head = HEAD.matcher(code);
        int at = 0;
        int line = 1;
        while (head.find(at)) {
            int end = endOfBody(code, head.end());
            int first = line + newlines(code, at, head.start());
            line = first + newlines(code, head.start(), end);
            if (counted.subMap(first, line + 1).isEmpty()) {
                functions.add(head.group(1) + " (line " + first + ")");
            }
            at = end;
        }
        return functions;
    }

    private static int endOfBody(String code, int start) {
        int at = start;
        for (int depth = 1; depth > 0 && at < code.length(); at++) {
            if (code.charAt(at) == '{') {
                depth++;
            } else if (code.charAt(at) == '}') {
                depth--;
            }
        }
        return at;
    }

    private static int newlines(String code, int from, int to) {
        return (int) code.substring(from, to).chars().filter(c -> c == '\n').count();
    }
}

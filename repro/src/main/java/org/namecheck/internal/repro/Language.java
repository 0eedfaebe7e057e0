package org.namecheck.internal.repro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** What a reproducer can be written in. */
public enum Language {
    RUBY,
    C,
    JAVA,
    LISP,
    SCHEME,
    WIRE;

    /** Returns what goes between the quotes of a string, in printable ASCII. Lisp has only symbols here. */
    String escape(String text) {
        return switch (this) {
            case RUBY -> escape(text.codePoints(), "\\\"#", "\\u{%x}"::formatted);
            case C -> {
                byte[] bytes = text.getBytes(UTF_8);
                yield escape(IntStream.range(0, bytes.length).map(i -> bytes[i] & 0xff), "\\\"?", "\\%03o"::formatted);
            }
            // Java reads a Unicode escape before it reads the string, so a line break cannot be one.
            case JAVA -> escape(text.chars(), "\\\"", c -> (c < ' ' ? "\\%03o" : "\\u%04x").formatted(c));
            case SCHEME -> escape(text.codePoints(), "\\\"", "\\x%x;"::formatted);
            // This is JSON, within the single quotes of a shell.
            default -> escape(text.chars(), "\\\"", "\\u%04x"::formatted).replace("'", "\\u0027");
        };
    }

    /**
     * Returns a printable line as it may stand in a comment. Java and Lisp read their files in the locale's encoding, and
     * Java acts on a Unicode escape even in a comment.
     */
    String comment(String line) {
        return switch (this) {
            case JAVA, LISP -> escape(line.replaceAll("\\\\+(?=u)", "$0$0").codePoints(), "", "<U+%04X>"::formatted);
            default -> line;
        };
    }

    private static String escape(IntStream units, String special, IntFunction<String> code) {
        return units.mapToObj(c -> c == '\n'
                        ? "\\n"
                        : c < ' ' || c > '~' ? code.apply(c) : (special.indexOf(c) < 0 ? "" : "\\") + (char) c)
                .collect(joining());
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package org.namecheck.internal.reference.symbols;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code op_tbl}: the names whose IDs are the parser's tokens. */
final class Operators {
    /** The last token of Ruby 1.7.3's parser. Every other ID lies above it. */
    static final int LAST_TOKEN = 357;

    private static final Map<String, Long> TOKENS = new HashMap<>();
    private static final Map<Long, String> NAMES = new HashMap<>();

    static {
        "+-*/%|^&><!~`".chars().forEach(c -> define(c, Character.toString(c)));
        define(317, "+@", "-@", "**", "<=>", "==", "===", "!=", ">=", "<=");
        define(328, "=~", "!~", "..", "...", "[]", "[]=", "<<", ">>", "::");
    }

    private Operators() {}

    static @Nullable Long token(String name) {
        return TOKENS.get(name);
    }

    static @Nullable String name(long token) {
        return NAMES.get(token);
    }

    /** Returns the operator that the name is a second spelling of, or else the name. */
    static String unalias(String name) {
        return switch (name) {
            case "+(binary)" -> "+";
            case "-(binary)" -> "-";
            case "+(unary)" -> "+@";
            case "-(unary)" -> "-@";
            case "!@", "!(unary)" -> "!";
            case "~@", "~(unary)" -> "~";
            default -> name;
        };
    }

    private static void define(long first, String... names) {
        long token = first;
        for (String name : names) {
            TOKENS.put(name, token);
            NAMES.put(token++, name);
        }
    }
}

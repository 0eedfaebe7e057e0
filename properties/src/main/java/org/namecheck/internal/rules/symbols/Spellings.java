package org.namecheck.internal.rules.symbols;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.api.Symbols.Scope;

/** What the spec says of a name from its spelling alone. */
final class Spellings {
    /** The operators that are their own character code in the classic layout. */
    static final List<String> ONE_CHARACTER_OPERATORS = words("+ - * / % | ^ & > < ! ~ `");

    static final List<String> OPERATORS = Stream.concat(
                    ONE_CHARACTER_OPERATORS.stream(),
                    words("+@ -@ ** <=> == === != >= <= =~ !~ .. ... [] []= << >> ::").stream())
            .toList();

    /** Each classic alias, with the operator that it comes back as. */
    static final Map<String, String> ALIASES = Collections.unmodifiableMap(new TreeMap<>(Map.of(
            "+(binary)", "+",
            "-(binary)", "-",
            "+(unary)", "+@",
            "-(unary)", "-@",
            "!@", "!",
            "!(unary)", "!",
            "~@", "~",
            "~(unary)", "~")));

    /** What may follow {@code $} in one of Ruby's own globals. */
    static final String SPECIAL_GLOBALS = "~*$?!@/\\;,.=:<>\"&`'+0";

    /** Ruby 3.1 asks Unicode whether a first letter is a capital. Only these are pinned, as no version disputes them. */
    static final String CAPITALS = "ÉÜЖΩ";

    static final String OTHER_LETTERS = "éüßжλあ名😀";

    private static final Set<String> OPERATOR_SET = Set.copyOf(OPERATORS);

    private Spellings() {}

    static boolean isOperator(String name) {
        return OPERATOR_SET.contains(name);
    }

    /** Returns whether a C string can hold the text as a name. */
    static boolean isName(String text) {
        return !text.isEmpty() && text.indexOf(0) < 0;
    }

    /** Returns the name's scope, or null if the profile leaves it open. */
    static @Nullable Scope scope(Profile profile, String name) {
        return switch (profile) {
            case CORE -> coreScope(name);
            case CLASSIC -> classicScope(name);
            case MODERN -> modernScope(name);
        };
    }

    static Scope classicScope(String name) {
        if (isOperator(name)) {
            return Scope.OPERATOR;
        }
        int sigil = sigil(name);
        if (sigil == 0 && name.length() > 1 && name.endsWith("=")) {
            Scope base = classicScope(chop(name));
            return base == Scope.OPERATOR || base == Scope.ATTRSET ? Scope.JUNK : Scope.ATTRSET;
        }
        boolean freeByte = name.length() > 1 && name.charAt(0) == '$' && name.charAt(1) < 128;
        return isWord(name, freeByte ? 2 : sigil, false) ? byFirstCharacter(name) : Scope.JUNK;
    }

    /** Returns the name that took the serial which this one has in the classic layout. */
    static String serialOwner(String name) {
        return classicScope(name) == Scope.ATTRSET ? chop(name) : name;
    }

    static List<String> words(String text) {
        return List.of(text.split(" "));
    }

    private static @Nullable Scope coreScope(String name) {
        if (isVariable(name, false)) {
            return byFirstCharacter(name);
        }
        if (sigil(name) > 0 || !isVariable(chop(name), false)) {
            return null;
        }
        return switch (name.charAt(name.length() - 1)) {
            case '=' -> Scope.ATTRSET;
            case '?', '!' -> Scope.JUNK;
            default -> null;
        };
    }

    private static @Nullable Scope modernScope(String name) {
        int first = name.codePointAt(0);
        if (first >= 128 && (CAPITALS + OTHER_LETTERS).indexOf(first) < 0) {
            return null;
        }
        if (name.equals("[]=")) {
            return Scope.ATTRSET;
        }
        boolean punctuation = name.length() == 1 && first > ' ' && first < 127 && !isWord(name, 0, false);
        if (punctuation || isOperator(name) || words("&& || &.").contains(name)) {
            return Scope.OPERATOR;
        }
        if (isVariable(name, true) || isSpecialGlobal(name)) {
            return byFirstCharacter(name);
        }
        if (!name.endsWith("=")) {
            return Scope.JUNK;
        }
        String base = chop(name);
        if (!isVariable(name.substring(0, sigil(name) + 1), true)) {
            // Ruby 3.1 makes a setter of some of these, such as "9=", and not of others.
            return null;
        }
        boolean predicate = sigil(base) == 0 && (base.endsWith("?") || base.endsWith("!"));
        return isVariable(predicate ? chop(base) : base, true) ? Scope.ATTRSET : Scope.JUNK;
    }

    private static boolean isSpecialGlobal(String name) {
        if (name.length() < 2 || name.charAt(0) != '$') {
            return false;
        }
        String rest = name.substring(1);
        return (rest.length() == 1 && SPECIAL_GLOBALS.contains(rest))
                || (rest.length() == 2 && rest.charAt(0) == '-' && isWord(rest, 1, true))
                || (rest.charAt(0) != '0' && rest.chars().allMatch(Spellings::isDigit));
    }

    /** An optional sigil, then a word that does not start with a digit. */
    private static boolean isVariable(String name, boolean unicode) {
        int sigil = sigil(name);
        return name.length() > sigil && !isDigit(name.charAt(sigil)) && isWord(name, sigil, unicode);
    }

    private static boolean isWord(String name, int from, boolean unicode) {
        for (int i = from; i < name.length(); i++) {
            char c = name.charAt(i);
            if (!(c < 128 ? c == '_' || Character.isLetterOrDigit(c) : unicode)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private static Scope byFirstCharacter(String name) {
        char first = name.charAt(0);
        return switch (first) {
            case '$' -> Scope.GLOBAL;
            case '@' -> sigil(name) == 2 ? Scope.CLASS : Scope.INSTANCE;
            default -> (first >= 'A' && first <= 'Z') || CAPITALS.indexOf(first) >= 0 ? Scope.CONST : Scope.LOCAL;
        };
    }

    private static int sigil(String name) {
        if (name.startsWith("@@")) {
            return 2;
        }
        return name.startsWith("@") || name.startsWith("$") ? 1 : 0;
    }

    private static String chop(String name) {
        return name.substring(0, Math.max(name.length() - 1, 0));
    }
}

package org.namecheck.internal.benchmarks.pairs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.namecheck.internal.spec.Binding;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.symbols.SymbolOperation;

/** The conditions on a symbol, and on the names that were interned around it. */
final class SymbolHistory extends History {
    /** What one name has been through. */
    private static final class Name {
        final int place;
        int timesInterned;
        boolean fromString;
        boolean derived;

        Name(int place) {
            this.place = place;
        }
    }

    private final Map<String, String> textByHandle = new HashMap<>();
    private final Map<String, Name> names = new HashMap<>();
    private final Map<String, Integer> spellingsByLowerCase = new HashMap<>();
    private String text = "";
    private String question = "";

    SymbolHistory(Binding reference) {
        super(reference);
        oneOf("call", () -> question, "id2name", "same", "scope", "sym_to_s");
        above("names", names::size, 16, 255, 2048, 32_767);
        above("names since this one", () -> names.size() - 1L - name(text).place, 8, 255, 4096);
        above("bytes", () -> text.getBytes(UTF_8).length, 7, 23, 255, 4096);
        above("times interned", () -> name(text).timesInterned, 1, 16);
        when("kind", "instance variable", () -> text.startsWith("@"));
        when("kind", "global variable", () -> text.startsWith("$"));
        when("kind", "constant", () -> !text.isEmpty() && Character.isUpperCase(text.charAt(0)));
        when("kind", "derived setter", () -> name(text).derived);
        when("kind", "not ASCII", () -> text.getBytes(UTF_8).length > text.length());
        when("source", "a string", () -> name(text).fromString);
        when(
                "another name",
                "is one letter shorter",
                () -> text.length() > 1 && names.containsKey(text.substring(0, text.length() - 1)));
        when("another name", "differs only in case", () -> spellingsByLowerCase.getOrDefault(lower(text), 0) > 1);
    }

    @Override
    boolean note(Call call, Reply reply) {
        if (!reply.isOk()) {
            return false;
        }
        question = call.operation().wireName();
        switch ((SymbolOperation) call.operation()) {
            case INTERN -> intern(call.text(0), call.text(1));
            case STR_INTERN -> intern(call.text(0), call.text(1)).fromString = true;
            case ATTRSET -> intern(call.text(0), textByHandle.get(call.text(1)) + "=").derived = true;
            case ID2NAME, SAME, SCOPE, SYM_TO_S -> {
                text = requireNonNull(textByHandle.get(call.text(0)));
                return true;
            }
            default -> {}
        }
        return false;
    }

    private Name intern(String handle, String interned) {
        textByHandle.put(handle, interned);
        if (!names.containsKey(interned)) {
            names.put(interned, new Name(names.size()));
            spellingsByLowerCase.merge(lower(interned), 1, Integer::sum);
        }
        name(interned).timesInterned++;
        return name(interned);
    }

    private Name name(String interned) {
        return requireNonNull(names.get(interned));
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}

package org.namecheck.internal.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * A target's own ways to do the operations of one component.
 *
 * @param byOperation the names of each operation's variants, under the operation's name as the target spelt it
 */
public record Variants(Map<String, List<String>> byOperation) {
    public static final Variants NONE = new Variants(Map.of());

    /** A name goes into transcripts, pages and programs, and needs no quoting in any. */
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_.?!-]{1,60}");

    /** Reads an offer's {@code variants}. */
    public static Variants declared(Object json) throws Malformed {
        String shape = "\"variants\" must be an object of lists of names, as in {\"delete\":[\"extract\"]}";
        if (!(json instanceof Map<?, ?> fields)) {
            throw new Malformed(shape);
        }
        Map<String, List<String>> byOperation = new TreeMap<>();
        for (Map.Entry<?, ?> field : fields.entrySet()) {
            if (!(field.getValue() instanceof List<?> names) || !names.stream().allMatch(String.class::isInstance)) {
                throw new Malformed(shape);
            }
            for (Object name : names.stream().distinct().toList()) {
                byOperation
                        .computeIfAbsent((String) field.getKey(), first -> new ArrayList<>())
                        .add(checkedName((String) name));
            }
        }
        return new Variants(byOperation);
    }

    static String checkedName(String name) throws Malformed {
        if (!NAME.matcher(name).matches()) {
            throw new Malformed("a variant's name is 1 to 60 ASCII letters, digits or _.?!-, and not "
                    + Printable.line(Json.text(name), 80));
        }
        return name;
    }

    public boolean isEmpty() {
        return byOperation.isEmpty();
    }

    public List<String> of(Operation operation) {
        return byOperation.getOrDefault(operation.wireName(), List.of());
    }

    /** Returns whether the call is by one of these. */
    public boolean has(Call call) {
        return of(call.operation()).contains(call.variant());
    }
}

package org.namecheck.internal.search;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.results.FailurePattern;
import org.namecheck.internal.rules.PlainValues;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;

/**
 * Describes a failing case in the terms of a {@link FailurePattern}. Shrinking has dropped each call, emptied each list
 * and made each value plain that could be, so in a shrunk case all that is left matters.
 */
final class Traits {
    /** Some value has to be just what it is. */
    private static final String ODD = "odd";

    private static final Pattern PLAIN_NAME = Pattern.compile("[a-z]\\d*");
    private static final Pattern WORD = Pattern.compile("[a-z_]{3,}");

    private static final Map<String, Predicate<Object>> ODDITIES = Map.of(
            "zero",
            number(value -> value == 0),
            "negative",
            number(value -> value < 0),
            "wide",
            number(value -> value != (int) value),
            "empty",
            text(String::isEmpty),
            "long",
            text(name -> name.length() >= 100),
            "capital",
            holding("\\p{javaUpperCase}"),
            "mark",
            holding("[\\p{ASCII}&&\\P{Alnum}]"),
            "non-ascii",
            holding("\\P{ASCII}"));

    private final SortedMap<String, Integer> needs = new TreeMap<>();
    private final Map<String, Set<Object>> atoms = new HashMap<>();
    private final Set<String> values = new TreeSet<>();

    private List<String> ending = List.of();

    private Traits() {}

    /** Returns the pattern of a case of which no variation has been run. */
    static FailurePattern pattern(Violation seen) {
        return pattern(seen, List.of(), "");
    }

    /** Takes the operations that are known to show the failure in place of its last call, and the rule that it contradicts. */
    static FailurePattern pattern(Violation seen, List<Operation> observers, String topic) {
        Traits traits = new Traits();
        List<Call> calls = seen.trial().calls().subList(0, seen.lastCall() + 1);
        Set<String> constructs = seen.trial().toRun().prefix(calls.size()).constructs();
        if (constructs.isEmpty()) {
            traits.describe(calls, seen.isExact() ? Math.max(seen.index(), 0) : calls.size());
        }
        // A program is told by its constructs alone.
        traits.values.addAll(constructs);
        calls.stream().filter(call -> !call.isPlain()).forEach(call -> traits.needs.put(call.name(), 1));
        return new FailurePattern(
                seen.kind(),
                Stream.concat(
                                Stream.of(seen.signature().operation()),
                                observers.stream().map(Operation::wireName))
                        .distinct()
                        .toList(),
                traits.needs,
                List.copyOf(traits.values),
                traits.ending,
                topic);
    }

    private void describe(List<Call> calls, int before) {
        for (Call call : calls.subList(0, before)) {
            Operation operation = call.operation();
            needs.merge(operation.wireName(), 1, Integer::sum);
            if (operation.declaration().isQuery()) {
                ending = List.of(FailurePattern.QUERY);
            } else if (!operation.declaration().makes()) {
                ending = ending.contains(FailurePattern.QUERY)
                        ? List.of(FailurePattern.QUERY, operation.wireName())
                        : List.of(operation.wireName());
            }
        }
        calls.forEach(this::note);
        needs.replaceAll((need, count) -> FailurePattern.rounded(count));
        int plain = atoms.values().stream().mapToInt(Set::size).sum();
        atoms.forEach((sort, all) -> noteOddities(sort, all, plain));
        // Where calls must meet, it is mostly the luck of a hash what they start from and, if they are many, which
        // values they have.
        int most = needs.values().stream().reduce(1, Math::max);
        if (most > 1) {
            calls.stream()
                    .map(Call::operation)
                    .filter(Traits::startsAnew)
                    .forEach(operation -> needs.remove(operation.wireName()));
        }
        if (most >= FailurePattern.SEVERAL) {
            values.remove(ODD);
        }
    }

    private static boolean startsAnew(Operation operation) {
        return operation.declaration().makes()
                && operation.parameters().size() > 1
                && operation.parameters().stream()
                        .allMatch(parameter ->
                                parameter.isNew() || parameter.accepts().test(1L));
    }

    private void note(Call call) {

        for (int i = 0; i < call.arguments().size(); i++) {
            Parameter parameter = call.operation().parameters().get(i);
            Object value = call.arguments().get(i);
            String sort = parameter.sort().replace(' ', '_');
            if (value == null || value.equals(parameter.plainest()) || isEmpty(value)) {
                continue;
            }
            if (value instanceof Long || (value instanceof String && !isKeyword(parameter, value, value))) {
                atoms.computeIfAbsent(sort, unseen -> new HashSet<>()).add(value);
            } else {
                String prefix = call.operation().wireName() + ".";
                words(parameter, value, value).forEach(word -> needs.putIfAbsent(prefix + word, 1));
                if (!(value instanceof String)) {
                    needs.merge(prefix + sort, value instanceof List<?> items ? items.size() : 1, Math::max);
                }
            }
        }
    }

    /** Returns the fields and keywords in that part of an argument. */
    private static Stream<String> words(Parameter parameter, Object whole, @Nullable Object part) {
        if (part instanceof Map<?, ?> fields) {
            return fields.entrySet().stream()
                    .filter(field -> !isEmpty(field.getValue())
                            && WORD.matcher(field.getKey().toString()).matches())
                    .map(field -> field.getKey().toString());
        } else if (part instanceof List<?> items) {
            return items.stream().flatMap(item -> words(parameter, whole, item));
        }
        return part instanceof String word && isKeyword(parameter, whole, word) ? Stream.of(word) : Stream.empty();
    }

    /** A keyword is a word that no other can replace. */
    private static boolean isKeyword(Parameter parameter, Object whole, Object word) {
        return WORD.matcher(word.toString()).matches()
                && !parameter.accepts().test(PlainValues.renamed(whole, Map.of(word, "aaaa")));
    }

    private static boolean isEmpty(@Nullable Object value) {
        return List.of().equals(value) || Map.of().equals(value) || Boolean.FALSE.equals(value);
    }

    /** Notes how the values of a sort differ from the plain ones, of which a case needs at most that many. */
    private void noteOddities(String sort, Set<Object> all, int plain) {
        List<Object> odd = all.stream()
                .filter(atom -> atom instanceof Long number
                        ? number < 1 || number > plain
                        : !PLAIN_NAME.matcher(atom.toString()).matches())
                .toList();
        if (!odd.isEmpty()) {
            values.add(ODD);
        }
        ODDITIES.forEach((oddity, test) -> {
            if (odd.stream().anyMatch(test)) {
                values.add(sort + ":" + oddity);
            }
        });
    }

    private static Predicate<Object> number(LongPredicate test) {
        return atom -> atom instanceof Long number && test.test(number);
    }

    private static Predicate<Object> text(Predicate<String> test) {
        return atom -> atom instanceof String text && test.test(text);
    }

    private static Predicate<Object> holding(String characters) {
        return text(Pattern.compile(characters).asPredicate());
    }
}

package org.namecheck.internal.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.PlainValues;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.Reply;

/** Says a call of a failing case with another operation, to learn whether the failure depends on the operation. */
final class Recast {
    /** How many choices of arguments are tried for one operation in the place of another. */
    static final int CHOICES = 9;

    private static final int VALUES = 2;
    private static final long UNUSED = 57;

    /** Other arguments are taken from this many of the case's last calls. */
    private static final int RECENT = 20;

    private Recast() {}

    /** Returns calls of the other operation in place of the call at that index, the closest to it first. */
    static Stream<Call> of(Violation seen, int index, Operation other) {
        Stream<List<@Nullable Object>> choices = Stream.of(List.of());
        for (Parameter parameter : other.parameters()) {
            List<@Nullable Object> values = values(seen, index, parameter);
            choices = choices.flatMap(start -> values.stream().map(value -> {
                List<@Nullable Object> longer = new ArrayList<>(start);
                longer.add(value);
                return longer;
            }));
        }
        return choices.limit(CHOICES).map(arguments -> new Call(other, arguments));
    }

    /** Returns the calls with numbers, or one number, for the values of a parameter that takes strings too, such as keys. */
    static List<Call> numbered(List<Call> calls, boolean allAlike) {
        Map<Object, @Nullable Object> numbers = new HashMap<>();
        for (Call call : calls) {
            for (int i = 0; i < call.arguments().size(); i++) {

                if (call.arguments().get(i) != null && takesEither(call, i)) {
                    numbers.putIfAbsent(call.value(i), UNUSED + (allAlike ? 0 : numbers.size()));
                }
            }
        }
        return calls.stream().map(call -> renamed(call, numbers)).toList();
    }

    private static boolean takesEither(Call call, int index) {
        Parameter parameter = call.operation().parameters().get(index);
        return parameter.accepts().test("a") && parameter.accepts().test(1L);
    }

    private static Call renamed(Call call, Map<Object, @Nullable Object> names) {
        Call result = call;
        for (int i = 0; i < call.arguments().size(); i++) {
            Object argument = call.arguments().get(i);
            if (argument instanceof List || takesEither(call, i)) {
                Call renamed = result.with(i, PlainValues.renamed(argument, names));
                result = renamed.flaw().isEmpty() ? renamed : result;
            }
        }
        return result;
    }

    /** The call's own arguments come first, then what its lists and its reply name, then the case's other arguments. */
    private static List<@Nullable Object> values(Violation seen, int index, Parameter parameter) {
        List<Call> calls = seen.trial().calls();
        Call call = calls.get(index);
        List<@Nullable Object> held = new ArrayList<>();
        for (int i = index; i >= Math.max(0, index - RECENT); i--) {
            held.addAll(arguments(calls.get(i), parameter));
        }
        List<@Nullable Object> values = new ArrayList<>(arguments(call, parameter));
        if (values.isEmpty() && (!held.isEmpty() || !parameter.accepts().test(null))) {
            call.arguments().stream()
                    .filter(List.class::isInstance)
                    .flatMap(Recast::atoms)
                    .findFirst()
                    .ifPresent(values::add);
            disputed(seen, index).findFirst().ifPresent(values::add);
        }
        values.addAll(held);
        values.removeIf(parameter.accepts().negate());
        // A value that the case has already may hide a write.
        Stream<@Nullable Object> others =
                values.isEmpty() ? Json.list(List.of(), false, null, UNUSED, "z").stream() : Stream.of(UNUSED);
        return Stream.concat(
                        values.stream().distinct().limit(VALUES),
                        others.filter(parameter.accepts()).limit(1))
                .toList();
    }

    private static List<@Nullable Object> arguments(Call call, Parameter like) {
        return IntStream.range(0, call.arguments().size())
                .filter(i -> call.operation().parameters().get(i).sort().equals(like.sort()))
                .<@Nullable Object>mapToObj(call.arguments()::get)
                .toList();
    }

    /** Returns what the right reply names; for a wrong reply, what only one of the two does. */
    private static Stream<Object> disputed(Violation seen, int index) {
        Reply right = seen.trial().expected().get(index).sample();
        List<?> expected = items(right);
        if (index != seen.index() || seen.breakdown() != null) {
            return atoms(expected);
        }
        List<?> received = items(seen.outcome().replies().get(index));
        return Stream.concat(onlyIn(expected, received), onlyIn(received, expected));
    }

    private static Stream<Object> onlyIn(List<?> some, List<?> others) {
        Set<?> common = new HashSet<>(others);
        return some.stream().filter(item -> !common.contains(item)).flatMap(Recast::atoms);
    }

    private static List<?> items(@Nullable Reply reply) {
        Object value = reply == null ? null : reply.value();
        return value instanceof List<?> items ? items : value instanceof Long ? List.of(value) : List.of();
    }

    private static Stream<Object> atoms(@Nullable Object value) {
        return value instanceof List<?> items ? items.stream().flatMap(Recast::atoms) : Stream.ofNullable(value);
    }
}

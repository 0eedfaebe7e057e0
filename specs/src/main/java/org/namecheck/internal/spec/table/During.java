package org.namecheck.internal.spec.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.Race;
import org.namecheck.internal.spec.Shape;

/**
 * The arguments of {@code during}: a request, and what one of its callbacks does when it is first handed a key.
 *
 * @param script the requests that the callback makes, which are none if it throws
 */
public record During(Callback callback, Object key, Call request, List<Call> script, boolean throwing) {
    /** The functions that a table calls. */
    public enum Callback {
        VISIT,
        UPDATE,
        HASH,
        COMPARE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The script of a callback that throws, and the script's result once the exception has come back out. */
    public static final String THROW = "throw";

    static final Parameter CUE = new Parameter(
            "cue",
            "[callback,key], where the callback is one of " + List.of(Callback.values()),
            value -> value instanceof List<?> cue
                    && cue.size() == 2
                    && callback(cue.get(0)).isPresent()
                    && (cue.get(1) instanceof Long || cue.get(1) instanceof String));
    static final Parameter REQUEST = new Parameter(
            "request",
            "a table request other than during, by no variant",
            value -> read(value).isPresent());
    static final Parameter SCRIPT = Parameter.listOf("script", REQUEST).or(THROW);
    static final Shape RESULT = Shape.pair(
            "[the request's result, the script's]",
            new Shape("", any -> true),
            Shape.list("", new Shape("", any -> true)).or(Shape.oneOf(THROW)).or(Shape.NULL));

    /** Reads a call that has no flaw. */
    public static During of(Call call) {
        boolean throwing = call.value(3).equals(THROW);
        return new During(
                callback(call.list(1).get(0)).orElseThrow(),
                call.list(1).get(1),
                read(call.value(2)).orElseThrow(),
                throwing
                        ? List.of()
                        : call.list(3).stream()
                                .map(request -> read(request).orElseThrow())
                                .toList(),
                throwing);
    }

    List<Capability> needs() {
        List<Capability> needs = new ArrayList<>();
        needs.add(
                throwing
                        ? TableOperation.THROW_IN_CALLBACK
                        : callback == Callback.VISIT ? TableOperation.READ_IN_WALK : TableOperation.READ_IN_SEARCH);
        Stream.concat(Stream.of(request), script.stream()).flatMap(Call::needs).forEach(needs::add);
        return needs;
    }

    private static Optional<Callback> callback(@Nullable Object name) {
        return Stream.of(Callback.values())
                .filter(each -> each.toString().equals(name))
                .findFirst();
    }

    private static Optional<Call> read(@Nullable Object request) {
        return Call.nested(TableOperation.class, request)
                .filter(call -> call.operation() != TableOperation.DURING && !Race.startsThreads(call.operation()));
    }
}

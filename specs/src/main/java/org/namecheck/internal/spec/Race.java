package org.namecheck.internal.spec;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of {@code parallel}, which runs threads once, or of {@code race}, which runs the whole case many times.
 *
 * @param after what each round of a {@code race} asks once its threads have ended
 */
public record Race(long rounds, List<List<Call>> threads, List<Call> after) {
    public static final String PARALLEL = "parallel";
    public static final String RACE = "race";

    public static final Parameter ROUNDS = Parameter.integer("rounds", 1, 1_000_000);

    /** How many calls may come before a {@code race}, since the adapter has to remember them. */
    public static final int MOST_BEFORE = 1000;

    private static final int MOST_THREADS = 64;

    /** Declares {@code parallel} for the component that has these operations. */
    public static Declaration parallel(Class<? extends Operation> operations) {
        Shape reply = Shape.object("ok").or(Shape.object("error"));
        return Declaration.change(threads(operations))
                .replies(Shape.list("a list of lists of reply objects", Shape.list("", reply)));
    }

    /** Declares {@code race} likewise. */
    public static Declaration race(Class<? extends Operation> operations) {
        return Declaration.change(ROUNDS, threads(operations), requests(operations))
                .replies(Shape.list(
                        "a list of objects with \"times\", \"threads\" and \"after\"",
                        Shape.object("times", "threads", "after")));
    }

    /** Returns whether the operation is one of the two. */
    public static boolean startsThreads(Operation operation) {
        return operation.name().equals("PARALLEL") || repeats(operation);
    }

    public static boolean repeats(Operation operation) {
        return operation.name().equals("RACE");
    }

    /** Reads a call of either that has no flaw. */
    public static Race of(Call call) {
        boolean repeats = repeats(call.operation());
        return new Race(
                repeats ? call.integer(0) : 1,
                call.<List<?>>list(repeats ? 1 : 0).stream()
                        .map(thread -> calls(call, thread))
                        .toList(),
                repeats ? calls(call, call.list(2)) : List.of());
    }

    /** Returns the calls that run this by that operation. */
    public List<Call> by(Operation operation) {
        List<?> lists = threads.stream().map(Race::written).toList();
        return repeats(operation)
                ? List.of(operation.call(rounds, lists, written(after)))
                : Stream.concat(Stream.of(operation.call(lists)), after.stream())
                        .toList();
    }

    /** Returns all its calls, one thread after another. */
    public List<Call> calls() {
        return Stream.concat(threads.stream().flatMap(List::stream), after.stream())
                .toList();
    }

    /** Returns the call, or those that it holds if it starts threads. */
    public static Stream<Call> flattened(Call call) {
        return startsThreads(call.operation()) ? of(call).calls().stream() : Stream.of(call);
    }

    public List<Capability> needs() {
        return calls().stream().flatMap(Call::needs).distinct().toList();
    }

    private static List<?> written(List<Call> calls) {
        return calls.stream().map(Call::request).toList();
    }

    private static List<Call> calls(Call outer, List<?> requests) {
        return requests.stream()
                .map(request -> read(outer.operation().getClass(), request).orElseThrow())
                .toList();
    }

    private static Optional<Call> read(Class<? extends Operation> operations, @Nullable Object request) {
        return Call.nested(operations, request).filter(call -> !startsThreads(call.operation()));
    }

    private static Parameter requests(Class<? extends Operation> operations) {
        return Parameter.listOf(
                "requests",
                new Parameter(
                        "request",
                        "a request other than parallel or race, by no variant",
                        request -> read(operations, request).isPresent()));
    }

    private static Parameter threads(Class<? extends Operation> operations) {
        return new Parameter(
                "threads",
                "a list of up to " + MOST_THREADS + " lists of requests other than parallel or race",
                Parameter.listOf("threads", requests(operations))
                        .accepts()
                        .and(value -> value instanceof List<?> threads && threads.size() <= MOST_THREADS));
    }
}

package org.namecheck.internal.smoke;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Symbols;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.table.TableOperation;

/**
 * The form of an operation's result. A reply of another form is the adapter's mistake, whereas a wrong value of the
 * right form is the implementation's.
 */
record Shape(String description, Predicate<@Nullable Object> fits) {
    private static final Set<String> ERRORS = Set.of(
            "unsupported",
            "other",
            "empty",
            "nul",
            "exists",
            "no-module",
            "inconsistent",
            "unbound",
            "metaclass",
            "invalid-initarg",
            "missing",
            "syntax",
            "crashed");

    private static final Shape NULL = new Shape("null", Objects::isNull);
    private static final Shape BOOLEAN = new Shape("true or false", Boolean.class::isInstance);
    private static final Shape INTEGER = new Shape("an integer", Long.class::isInstance);
    private static final Shape STRING = new Shape("a string", String.class::isInstance);
    private static final Shape WORD = INTEGER.or(STRING);
    private static final Shape ENTRY = pair("[key, value]", WORD, WORD);
    private static final Shape VALUE =
            INTEGER.or(new Shape(Json.text(TableOperation.NEVER), TableOperation.NEVER::equals));

    static Shape of(Operation operation) {
        return switch (operation.wireName()) {
            case "insert", "is_member", "same", "slot_boundp" -> BOOLEAN;
            case "num_entries", "num_bins", "intern", "attrset", "str_intern", "global_ref", "slot_value", "cells" ->
                INTEGER;
            case "lookup" -> VALUE.or(NULL);
            case "delete", "delete_safe" -> ENTRY.or(NULL);
            case "foreach" -> list("a list of [key, value]", ENTRY);
            case "calls" -> pair("[hash calls, compare calls]", INTEGER, INTEGER);
            case "id2name", "name_of" -> STRING.or(NULL);
            case "scope" ->
                new Shape(
                        "one of "
                                + Json.text(Stream.of(Symbols.Scope.values())
                                        .map(String::valueOf)
                                        .toList()),
                        value -> Stream.of(Symbols.Scope.values())
                                .anyMatch(scope -> scope.toString().equals(value)));
            case "sym_to_s", "fill_template" -> STRING;
            case "mpl", "precedence" -> list("a list of strings", STRING);
            case "find_binding" ->
                pair("[owner, value]", STRING, INTEGER.or(NULL)).or(NULL);
            case "parallel" ->
                list("a list of lists of reply objects", list("", object("ok").or(object("error"))));
            case "describe" ->
                new Shape(
                        "an object of integers and nulls",
                        value -> value instanceof Map<?, ?> slots
                                && slots.values().stream().allMatch(INTEGER.or(NULL).fits));
            case "evaluated" -> list("a list of integers", INTEGER);
            case "eval_string" -> object("out", "value").or(object("out", "raised"));
            case "load", "finalize" -> object("out");
            case "stop", "run" -> object("out", "status");
            case "node_tree" ->
                list("[node name, child, ...]", new Shape("", item -> item instanceof String || item instanceof List))
                        .or(NULL);
            default -> NULL;
        };
    }

    /** Returns what is wrong with the form of a reply to that operation. */
    static Optional<String> flaw(Operation operation, Reply reply) {
        String error = reply.error();
        if (error != null) {
            return ERRORS.contains(error)
                    ? Optional.empty()
                    : Optional.of(Json.text(error) + " is not a kind of error. Use the operation's own kind or else"
                            + " \"other\", and put details in \"message\".");
        }
        Shape shape = of(operation);
        return shape.fits.test(reply.value())
                ? Optional.empty()
                : Optional.of("The result of " + operation.wireName() + " must be " + shape.description + ".");
    }

    private Shape or(Shape other) {
        return new Shape(description + " or " + other.description, fits.or(other.fits));
    }

    private static Shape list(String description, Shape item) {
        return new Shape(
                description,
                value -> value instanceof List<?> items && items.stream().allMatch(item.fits));
    }

    private static Shape pair(String description, Shape first, Shape second) {
        return new Shape(
                description,
                value -> value instanceof List<?> items
                        && items.size() == 2
                        && first.fits.test(items.get(0))
                        && second.fits.test(items.get(1)));
    }

    private static Shape object(String... fields) {
        return new Shape(
                "an object with " + Stream.of(fields).map(Json::text).collect(joining(" and ")),
                value -> value instanceof Map<?, ?> object && Stream.of(fields).allMatch(object::containsKey));
    }
}

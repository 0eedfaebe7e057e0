package org.namecheck.internal.spec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thing that a component can be asked. Each component lists its operations in an enum. */
public non-sealed interface Operation extends Capability {
    /** Returns the name of the enum constant. */
    String name();

    Declaration declaration();

    default List<Parameter> parameters() {
        return declaration().parameters();
    }

    /** Returns every kind of error that it may answer. */
    default Stream<String> errors() {
        return Stream.concat(declaration().errors().stream(), Stream.of("unsupported", "other", Reply.ABORTED));
    }

    @Override
    default String wireName() {
        return WireNames.of(this);
    }

    /** Returns the name of the method in the component's Java interface: the wire name in camel case. */
    default String methodName() {
        return Pattern.compile("_(.)")
                .matcher(wireName())
                .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
    }

    /** Returns the other operations, and the flags, without which a target is not sent the call's arguments. */
    default List<? extends Capability> alsoNeeds(Call call) {
        return List.of();
    }

    /** Returns whether it tells how the work was done, and so may tell a variant from the plain operation. */
    default boolean looksInside() {
        return false;
    }

    /** Returns whether the component is always ready for {@link Tidy} just before it. */
    default boolean mayFollowTidy() {
        return true;
    }

    /** Returns the length in UTF-8 of the longest name that the call sends. */
    default long nameBytes(Call call) {
        return longestString(call.arguments());
    }

    private static long longestString(@Nullable Object value) {
        Object items = value instanceof Map<?, ?> fields ? fields.values() : value;
        if (items instanceof Collection<?> all) {
            return all.stream().mapToLong(Operation::longestString).max().orElse(0);
        }
        return value instanceof String text ? text.getBytes(UTF_8).length : 0;
    }

    /** Returns the keywords, operators and built-in names that the call uses, if its arguments are a program. */
    default Stream<String> constructs(Call call) {
        return Stream.empty();
    }

    /** Returns a call of this operation. The arguments are {@link Json} values, except that an int may stand for a long. */
    default Call call(@Nullable Object... arguments) {
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i] instanceof Integer small) {
                arguments[i] = small.longValue();
            }
        }
        return new Call(this, Arrays.asList(arguments));
    }

    /** Returns the index of its first parameter of that sort, or -1. */
    default int indexOf(String sort) {
        return parameters().stream().map(Parameter::sort).toList().indexOf(sort);
    }
}

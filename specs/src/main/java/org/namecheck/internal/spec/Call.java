package org.namecheck.internal.spec;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An operation with its arguments, which are {@link Json} values.
 *
 * @param variant the target's own way to do the operation, or the empty string for the plain one
 */
public record Call(Operation operation, List<@Nullable Object> arguments, String variant) {
    private static final ClassValue<Map<Object, Operation>> BY_NAME = new ClassValue<>() {
        @Override
        protected Map<Object, Operation> computeValue(Class<?> operations) {
            return Stream.of((Operation[]) operations.getEnumConstants())
                    .collect(toMap(Operation::wireName, operation -> operation));
        }
    };

    public Call(Operation operation, List<@Nullable Object> arguments) {
        this(operation, arguments, "");
    }

    /** Reads a request inside another, by no variant, if it is one of that enum's operations and has no flaw. */
    public static Optional<Call> nested(Class<? extends Operation> operations, @Nullable Object request) {
        return request instanceof List<?> words && !words.isEmpty()
                ? Optional.ofNullable(BY_NAME.get(operations).get(words.get(0)))
                        .map(operation -> new Call(operation, new ArrayList<>(words.subList(1, words.size()))))
                        .filter(call -> call.flaw().isEmpty())
                : Optional.empty();
    }

    /** Returns this call by that variant. */
    public Call by(String other) {
        return new Call(operation, arguments, other);
    }

    public Call plain() {
        return by("");
    }

    public boolean isPlain() {
        return variant.isEmpty();
    }

    public boolean isTidy() {
        return operation instanceof Tidy;
    }

    /** Returns the name on the wire and in transcripts, such as {@code delete} or {@code delete:extract}. */
    public String name() {
        return isPlain() ? operation.wireName() : operation.wireName() + ":" + variant;
    }

    /** Returns an argument that is not null. */
    public Object value(int index) {
        return requireNonNull(arguments.get(index));
    }

    public String text(int index) {
        return (String) value(index);
    }

    public long integer(int index) {
        return (Long) value(index);
    }

    public boolean flag(int index) {
        return (Boolean) value(index);
    }

    /** Returns a list argument. The operation's {@link Parameter} vouches for the type of its items. */
    @SuppressWarnings("unchecked")
    public <T> List<T> list(int index) {
        return (List<T>) value(index);
    }

    /** Returns all that a target must offer to be sent this call. */
    public Stream<Capability> needs() {
        return Stream.concat(Stream.of(operation), operation.alsoNeeds(this).stream());
    }

    /** Returns this call with one argument replaced. */
    public Call with(int index, @Nullable Object argument) {
        @Nullable Object[] changed = arguments.toArray();
        changed[index] = argument;
        return new Call(operation, Arrays.asList(changed), variant);
    }

    /** Returns why the arguments do not suit the operation, if they do not. */
    public Optional<String> flaw() {
        List<Parameter> parameters = operation.parameters();
        if (arguments.size() != parameters.size()) {
            return Optional.of("%s takes %d argument%s (%s), not %d"
                    .formatted(
                            operation.wireName(),
                            parameters.size(),
                            parameters.size() == 1 ? "" : "s",
                            parameters.stream().map(Parameter::sort).collect(joining(", ")),
                            arguments.size()));
        }
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            if (!parameter.accepts().test(arguments.get(i))) {
                return Optional.of("argument %d of %s (%s) must be %s"
                        .formatted(i + 1, operation.wireName(), parameter.sort(), parameter.wanted()));
            }
        }
        return Optional.empty();
    }

    /** Returns this call, unless it has a {@link #flaw}. */
    public Call checked() throws Malformed {
        Optional<String> flaw = flaw();
        if (flaw.isPresent()) {
            throw new Malformed(flaw.get());
        }
        return this;
    }

    /** Returns the call as it goes on the wire: the operation's name, then the arguments. */
    public List<@Nullable Object> request() {
        List<@Nullable Object> request = new ArrayList<>(arguments.size() + 1);
        request.add(name());
        request.addAll(arguments);
        return request;
    }

    /** Returns the call in transcript notation. */
    @Override
    public String toString() {
        return name() + arguments.stream().map(a -> " " + Json.text(a)).collect(joining());
    }
}

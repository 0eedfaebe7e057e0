package org.namecheck.internal.spec.modules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Modules;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;

/** The operations on modules and their global bindings. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
public enum ModuleOperation implements Operation {
    MAKE_MODULE(Is.MODULE),
    DEFINE(Is.MODULE, Is.NAME, Is.VALUE),
    EXPORT(Is.MODULE, Is.NAME),
    EXPORT_ALL(Is.MODULE),
    IMPORT(Is.MODULE, Is.MODULE),
    EXTEND(Is.MODULE, Is.PARENTS),
    MPL(Is.MODULE),
    FIND_BINDING(Is.MODULE, Is.NAME, Parameter.flag("stay-in-module")),
    SET(Is.MODULE, Is.NAME, Is.VALUE),
    IDENTIFIER(Is.SITE, Is.MODULE, Is.NAME),
    GLOBAL_REF(Is.SITE),
    PARALLEL(Is.THREADS);

    public static final ComponentType<?> COMPONENT = ComponentType.of(
                    "modules", values(), Modules.class, modules -> new ModuleBinding<>((Modules<?>) modules))
            .amendingOffer(ModuleBinding::amend);

    /** How many threads one {@code parallel} may start. */
    private static final int MAX_THREADS = 64;

    private final List<Parameter> parameters;

    ModuleOperation(Parameter... parameters) {
        this.parameters = List.of(parameters);
    }

    @Override
    public List<Parameter> parameters() {
        return parameters;
    }

    /** Java reserves the word {@code import}. */
    @Override
    public String methodName() {
        return this == IMPORT ? "importModule" : Operation.super.methodName();
    }

    @Override
    public Stream<Operation> nestedIn(Call call) {
        return this == PARALLEL ? threads(call).stream().flatMap(List::stream).map(Call::operation) : Stream.empty();
    }

    /** Returns the {@code parallel} call that runs each list on a thread of its own. */
    public static Call parallel(List<List<Call>> threads) {
        return PARALLEL.call(threads.stream()
                .map(thread -> thread.stream().map(Call::request).toList())
                .toList());
    }

    /** Returns the calls inside a {@code parallel} call, thread by thread. */
    public static List<List<Call>> threads(Call parallel) {
        return parallel.<List<?>>list(0).stream()
                .map(thread -> thread.stream()
                        .map(request -> inner(request).orElseThrow())
                        .toList())
                .toList();
    }

    private static Optional<Call> inner(@Nullable Object request) {
        if (!(request instanceof List<?> words) || words.isEmpty() || !(words.get(0) instanceof String name)) {
            return Optional.empty();
        }
        return Optional.ofNullable(Inner.BY_NAME.get(name))
                .map(operation -> new Call(operation, new ArrayList<>(words.subList(1, words.size()))))
                .filter(call -> call.flaw().isEmpty());
    }

    /** The operations that a thread may run. */
    private static final class Inner {
        static final Map<String, ModuleOperation> BY_NAME = Arrays.stream(values())
                .filter(operation -> operation != PARALLEL)
                .collect(Collectors.toUnmodifiableMap(Operation::wireName, operation -> operation));
    }

    private static final class Is {
        static final Parameter MODULE = Parameter.handle("module");
        static final Parameter SITE = Parameter.handle("site").plainFrom('s');
        static final Parameter NAME = Parameter.text("name").plainFrom('x');
        static final Parameter VALUE = Parameter.integer("value");
        static final Parameter PARENTS = new Parameter(
                "parents",
                "a list of one or more modules",
                Parameter.listOf("parents", MODULE)
                        .accepts()
                        .and(parents -> !List.of().equals(parents)));
        static final Parameter THREADS = new Parameter(
                "threads",
                "a list of up to " + MAX_THREADS + " lists of requests other than parallel",
                value -> value instanceof List<?> threads
                        && threads.size() <= MAX_THREADS
                        && threads.stream().allMatch(Is::thread));

        private static boolean thread(@Nullable Object value) {
            return value instanceof List<?> requests
                    && requests.stream().allMatch(request -> inner(request).isPresent());
        }
    }
}

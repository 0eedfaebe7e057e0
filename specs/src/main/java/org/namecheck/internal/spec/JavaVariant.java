package org.namecheck.internal.spec;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Component;
import org.namecheck.api.Variant;

/**
 * A Java component's own way to do an operation.
 *
 * @param operation its name on the wire
 * @param body takes the arguments of the operation's method, and returns what that would
 */
public record JavaVariant(String operation, String name, Function<Object[], @Nullable Object> body) {
    /** A component that learns only when it runs which variants it has, and so cannot mark methods. */
    public interface Source extends Component {
        List<JavaVariant> variants();
    }

    /** Looking through a class costs more than most cases do. */
    private static final ClassValue<List<Method>> MARKED = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            return ComponentType.supertypes(type)
                    .distinct()
                    .flatMap(owner -> Stream.of(owner.getDeclaredMethods()))
                    .filter(method -> method.isAnnotationPresent(Variant.class) && !method.isBridge())
                    .sorted(Comparator.comparing(Method::getName))
                    .toList();
        }
    };

    /** Returns the component's variants, in an order that is the same in every JVM. */
    static List<JavaVariant> of(Component component) {
        List<JavaVariant> found = new ArrayList<>(component instanceof Source source ? source.variants() : List.of());
        for (Method method : MARKED.get(component.getClass())) {
            found.add(new JavaVariant(
                    method.getAnnotation(Variant.class).value(),
                    method.getName(),
                    arguments -> invoke(method, component, Arrays.copyOf(arguments, method.getParameterCount()))));
        }
        return found;
    }

    /** Throws {@link Unavailable} if a marked method cannot stand in for its operation. */
    static void checkMethods(ComponentType<?> type, Component component) {
        for (Method method : MARKED.get(component.getClass())) {
            String name = method.getAnnotation(Variant.class).value();
            type.operation(name)
                    .filter(operation ->
                            !Modifier.isPublic(method.getModifiers()) || !fits(method, operation, component))
                    .ifPresent(operation -> {
                        throw new Unavailable("@Variant(\"%s\") %s must be public, and %s"
                                .formatted(name, method.getName(), wanted(operation)));
                    });
        }
    }

    private static String wanted(Operation operation) {
        if (operation instanceof Tidy) {
            return operation.parameters().isEmpty() ? "take no parameters" : "take the table, and perhaps an int";
        }
        return "have the parameters and the result of the interface's " + operation.methodName();
    }

    private static boolean fits(Method variant, Operation operation, Component component) {
        Class<?>[] given = variant.getParameterTypes();
        if (operation instanceof Tidy) {
            return operation.parameters().isEmpty()
                    ? given.length == 0
                    : given.length == 1 || (given.length == 2 && given[1] == int.class);
        }
        return ComponentType.supertypes(component.getClass())
                .filter(Class::isInterface)
                .flatMap(api -> Stream.of(api.getDeclaredMethods()))
                .filter(plain -> plain.getName().equals(operation.methodName()))
                .anyMatch(plain -> plain.getReturnType().isAssignableFrom(variant.getReturnType())
                        && plain.getParameterCount() == given.length
                        && IntStream.range(0, given.length)
                                .allMatch(i -> plain.getParameterTypes()[i].isAssignableFrom(given[i])));
    }

    /** Calls the method, and lets what it throws come through. */
    @SuppressWarnings("deprecation") // What is wanted is the flag itself. canAccess walks the stack at every call.
    static @Nullable Object invoke(Method method, Component component, Object[] arguments) {
        try {
            if (!method.isAccessible()) {
                // The class may be private or anonymous.
                method.trySetAccessible();
            }
            return method.invoke(component, arguments);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error crash) {
                throw crash;
            }
            throw e.getCause() instanceof RuntimeException failure
                    ? failure
                    : new UndeclaredThrowableException(e.getCause(), String.valueOf(e.getCause()));
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}

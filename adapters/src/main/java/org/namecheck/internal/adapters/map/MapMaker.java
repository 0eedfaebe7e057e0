package org.namecheck.internal.adapters.map;

import static java.util.Objects.requireNonNull;

import java.io.Externalizable;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables.HashType;
import org.namecheck.internal.spec.Unavailable;

/**
 * Makes empty maps of one class.
 *
 * @param takesStrategy whether the map hashes and compares as it is told when it is made. If not, the type is ignored
 * @param isForInsiders whether the constructor may leave the map unfinished, as one that is not public may
 * @param isPlain whether the map is known to be made with nothing but a size
 */
public record MapMaker(
        boolean takesStrategy,
        boolean isForInsiders,
        boolean isPlain,
        BiFunction<OptionalInt, HashType, Object> construct) {
    /** Keys hash and compare themselves. */
    static final HashType NATURAL = new HashType() {
        @Override
        public int hash(Object key) {
            return key.hashCode();
        }

        @Override
        public boolean equal(Object a, Object b) {
            return a.equals(b);
        }
    };

    static final String OTHER_WAYS =
            " Name a factory method or a builder, as in --map 'my.Maps.builder().build()', or use Implementation.ofMap";

    /** No case stores a negative value. */
    private static final int MISSING_VALUE = -1;

    /** A call through {@link java.lang.reflect}. */
    public interface Reflection {
        @Nullable
        Object call() throws ReflectiveOperationException;

        /** Makes the call, and throws what the callee threw. */
        static @Nullable Object result(Reflection reflection) {
            try {
                return reflection.call();
            } catch (ReflectiveOperationException e) {
                Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
                if (cause instanceof Error error) {
                    throw error;
                }
                throw cause instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(cause);
            }
        }
    }

    /** Only the supplier knows which constructor is meant, so size hints are dropped. */
    @SuppressWarnings("ReferenceEquality")
    public static MapMaker of(Supplier<? extends Map<?, ?>> supplier) {
        Map<?, ?> sample = supplier.get();
        if (!sample.isEmpty() || sample == supplier.get()) {
            throw new IllegalArgumentException("ofMap needs a new, empty map from each call");
        }
        return new MapMaker(false, false, false, (size, type) -> supplier.get());
    }

    /** Follows a {@link Factory}, or works out the constructors of a class on the system class path. */
    public static MapMaker named(String name) {
        if (name.contains("(")) {
            try {
                return of(new Factory(name));
            } catch (IllegalArgumentException e) {
                throw new Unavailable(name + " must give a new, empty map each time");
            }
        }
        return of(load(name).orElseThrow(() -> noSuchClass(name)));
    }

    static MapMaker of(Class<?> type) {
        String name = type.getName();
        if (!Map.class.isAssignableFrom(type) || Modifier.isAbstract(type.getModifiers())) {
            throw new Unavailable(name + " is not a concrete class that implements java.util.Map");
        }
        // Beside a constructor that takes a strategy, one that takes none is there only for deserialization.
        for (int strategies = 1; strategies >= 0; strategies--) {
            Optional<Constructor<?>> plain = find(type, strategies, List.of());
            Optional<Constructor<?>> sized = find(type, strategies, List.of(int.class));
            Optional<Constructor<?>> numbered = sized.isPresent() ? sized : find(type, strategies, List.of(long.class));
            if (plain.isPresent()) {
                return new MapMaker(
                        strategies == 1,
                        isForInsiders(plain.get()),
                        strategies == 0,
                        (size, keys) -> sized.filter(any -> size.isPresent())
                                .flatMap(hinted -> unlessRefused(hinted, size.getAsInt(), keys))
                                .orElseGet(() -> call(plain.get(), 0, keys)));
            }
            if (numbered.isPresent()) {
                // A number that cannot be left out is the value that means "absent", or else a capacity.
                return new MapMaker(
                        strategies == 1,
                        isForInsiders(numbered.get()),
                        false,
                        (size, keys) -> unlessRefused(numbered.get(), MISSING_VALUE, keys)
                                .orElseGet(() -> call(numbered.get(), 16, keys)));
            }
        }
        throw new Unavailable(
                name + " has no public constructor that takes nothing, one number or a hash strategy." + OTHER_WAYS);
    }

    @SuppressWarnings("unchecked")
    Map<Object, Object> make(OptionalInt size, HashType type) {
        return (Map<Object, Object>) construct.apply(size, type);
    }

    /** An {@link Externalizable} class must have a public constructor without parameters, whether that is of use or not. */
    private static boolean isForInsiders(Constructor<?> constructor) {
        Class<?> type = constructor.getDeclaringClass();
        return Modifier.isPublic(constructor.getModifiers())
                ? Externalizable.class.isAssignableFrom(type) && constructor.getParameterCount() == 0
                : Modifier.isPublic(type.getModifiers()) || Modifier.isProtected(constructor.getModifiers());
    }

    /** A nested class may be named as in source code. */
    static Optional<Class<?>> load(String name) {
        try {
            return Optional.of(ClassLoader.getSystemClassLoader().loadClass(name));
        } catch (ClassNotFoundException e) {
            return name.contains(".") ? load(name.replaceFirst("\\.([^.]*)$", "\\$$1")) : Optional.empty();
        }
    }

    static Unavailable noSuchClass(String name) {
        return new Unavailable("neither the JDK nor the class path has a class " + name);
    }

    private static Optional<Constructor<?>> find(Class<?> type, int strategies, List<Class<?>> others) {
        return Stream.of(type.getDeclaredConstructors())
                .filter(found -> !Modifier.isPrivate(found.getModifiers()) && found.trySetAccessible())
                .filter(found -> Modifier.isPublic(found.getModifiers()) || type.getConstructors().length == 0)
                .filter(found -> found.getParameterCount() == strategies + others.size())
                .filter(found -> others.equals(Stream.of(found.getParameterTypes())
                        .filter(parameter -> !isStrategy(parameter))
                        .toList()))
                .findFirst();
    }

    /** Libraries name it differently, but it is always an interface of a hash and a test of two keys. */
    private static boolean isStrategy(Class<?> type) {
        return type.isInterface()
                && Stream.of(type.getMethods())
                        .filter(method -> Modifier.isAbstract(method.getModifiers()))
                        .map(method -> method.getReturnType() + "/" + method.getParameterCount())
                        .sorted()
                        .toList()
                        .equals(List.of("boolean/2", "int/1"));
    }

    /** A map may refuse a capacity, as some do 0. */
    private static Optional<Object> unlessRefused(Constructor<?> constructor, int number, HashType type) {
        try {
            return Optional.of(call(constructor, number, type));
        } catch (IllegalArgumentException | NegativeArraySizeException refused) {
            return Optional.empty();
        }
    }

    private static Object call(Constructor<?> constructor, int number, HashType type) {
        Object[] arguments = Arrays.stream(constructor.getParameterTypes())
                .map(parameter -> parameter.isPrimitive() ? number : strategy(parameter, type))
                .toArray();
        return requireNonNull(Reflection.result(() -> constructor.newInstance(arguments)));
    }

    private static Object strategy(Class<?> strategy, HashType type) {
        return Proxy.newProxyInstance(strategy.getClassLoader(), new Class<?>[] {strategy}, (proxy, method, keys) -> {
            if (method.getDeclaringClass() == Object.class) {
                return method.invoke(type, keys);
            }
            Object key = Boxing.LONG.unbox(keys[0]);
            if (keys.length == 1) {
                return key == null ? 0 : type.hash(key);
            }
            Object other = Boxing.LONG.unbox(keys[1]);
            return (key == null || other == null) ? (key == null && other == null) : type.equal(key, other);
        });
    }
}

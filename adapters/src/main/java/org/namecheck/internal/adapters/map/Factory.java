package org.namecheck.internal.adapters.map;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Unavailable;

/**
 * A Java expression that makes a map: a constructor, a static method or a static field, and then any calls, as in
 * {@code com.google.common.cache.CacheBuilder.newBuilder().concurrencyLevel(1).build().asMap()}.
 */
final class Factory implements Supplier<Map<?, ?>> {
    private static final String NAME = "[\\p{L}_$][\\p{L}\\d_$]*";
    private static final String LITERAL = "\\s*(?:true|false|-?\\d{1,9}(?:\\.\\d{1,9}f?)?)\\s*";
    private static final String ARGUMENTS = "\\((?:" + LITERAL + "(?:," + LITERAL + ")*)?\\)";
    private static final Pattern WHOLE = Pattern.compile(
            "(new +)?(" + NAME + "(?:\\." + NAME + ")*)(" + ARGUMENTS + "(?:\\." + NAME + ARGUMENTS + ")*)");
    private static final Pattern CALL = Pattern.compile("(" + NAME + ")?\\((.*?)\\)");

    /** Gives the next object from the one before, which at first is null. */
    private interface Step {
        @Nullable
        Object after(@Nullable Object receiver) throws ReflectiveOperationException;
    }

    private final String text;
    private final List<Step> steps = new ArrayList<>();

    /** What the steps so far gave when they were tried, and its class. */
    private @Nullable Object sample;

    private Class<?> type = Object.class;

    Factory(String text) {
        this.text = text;
        Matcher whole = WHOLE.matcher(text);
        if (!whole.matches()) {
            throw refused("write a constructor or a static method and then any calls, with only numbers, true and"
                    + " false as arguments");
        }
        boolean constructs = whole.group(1) != null;
        String first = constructs ? "" : start(whole.group(2));
        if (constructs) {
            type = MapMaker.load(whole.group(2)).orElseThrow(() -> MapMaker.noSuchClass(whole.group(2)));
        }
        CALL.matcher(whole.group(3))
                .results()
                .forEach(call -> add(call(call.group(1) == null ? first : call.group(1), call.group(2))));
        if (!(sample instanceof Map)) {
            throw refused("it gives a " + type.getName() + ", which is no java.util.Map");
        }
    }

    @Override
    public Map<?, ?> get() {
        Object made = null;
        for (Step step : steps) {
            made = take(step, made);
        }
        return (Map<?, ?>) requireNonNull(made);
    }

    /** Finds the class and any static field at the start of a dotted name, and returns the method at its end. */
    private String start(String name) {
        String owner = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        Optional<Class<?>> named = MapMaker.load(owner);
        if (named.isPresent()) {
            type = named.get();
        } else {
            int dot = Math.max(0, owner.lastIndexOf('.'));
            Field field = MapMaker.load(owner.substring(0, dot)).stream()
                    .flatMap(holder -> Stream.of(holder.getFields()))
                    .filter(each -> Modifier.isStatic(each.getModifiers()) && owner.endsWith("." + each.getName()))
                    .findFirst()
                    .orElseThrow(() -> MapMaker.load(name).isPresent()
                            ? refused("a constructor needs the word new")
                            : MapMaker.noSuchClass(owner));
            add(field::get);
        }
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** A method that has no name is the constructor. */
    private Step call(String name, String written) {
        Object[] arguments = Stream.of(written.split(","))
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .map(Factory::literal)
                .toArray();
        Stream<? extends Executable> named = name.isEmpty()
                ? Stream.of(type.getConstructors())
                : methodsOf(type)
                        .filter(method -> method.getName().equals(name))
                        .filter(method -> sample != null || Modifier.isStatic(method.getModifiers()));
        Executable chosen = named.filter(each -> takes(each, arguments) && each.trySetAccessible())
                .min(Comparator.comparing(Executable::toString))
                .orElseThrow(() -> refused("%s has no public %s(%s)"
                        .formatted(
                                type.getName(),
                                name.isEmpty() ? "constructor" : (sample == null ? "static " : "") + name,
                                written)));
        return receiver -> chosen instanceof Method method
                ? method.invoke(receiver, arguments)
                : ((Constructor<?>) chosen).newInstance(arguments);
    }

    /** A method of a class that is closed to us can still be called through an interface. */
    private static Stream<Method> methodsOf(Class<?> type) {
        return ComponentType.supertypes(type)
                .filter(each -> each == type || each.isInterface())
                .flatMap(each -> Stream.of(each.getMethods()));
    }

    private static Object literal(String word) {
        if (word.contains(".")) {
            return word.endsWith("f") ? (Object) Float.valueOf(word) : Double.valueOf(word);
        }
        return Character.isLetter(word.charAt(0)) ? (Object) Boolean.valueOf(word) : Integer.valueOf(word);
    }

    private static boolean takes(Executable callee, Object[] arguments) {
        Class<?>[] types = callee.getParameterTypes();
        return types.length == arguments.length
                && IntStream.range(0, types.length)
                        .allMatch(i -> (types[i] == long.class && arguments[i] instanceof Integer)
                                || MethodType.methodType(types[i])
                                        .wrap()
                                        .returnType()
                                        .isInstance(arguments[i]));
    }

    private void add(Step step) {
        steps.add(step);
        try {
            sample = take(step, sample);
        } catch (RuntimeException e) {
            throw refused("it threw " + e);
        }
        if (sample == null) {
            throw refused("one of its calls gives nothing");
        }
        type = sample.getClass();
    }

    private static @Nullable Object take(Step step, @Nullable Object receiver) {
        return MapMaker.Reflection.result(() -> step.after(receiver));
    }

    private Unavailable refused(String why) {
        return new Unavailable(text + " makes no map: " + why);
    }
}

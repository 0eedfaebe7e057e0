package org.namecheck.internal.benchmarks.bugs;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables.HashType;
import org.namecheck.internal.adapters.map.MapMaker.Reflection;

/**
 * Public members that are used by reflection, written as in Java: {@code keys().iterator()}, {@code size}, {@code
 * get(k,-1)}, or {@code new(v,0.99)} on a class. The arguments {@code k} and {@code v} are supplied, {@code i} is {@code k} as an int, and {@code sum} is a function that adds two longs. Of several chains
 * that are joined by {@code ;} all run, and the first gives the result.
 */
final class Expression {
    private static final Pattern MEMBER = Pattern.compile("(\\w+)(?:\\(([^)]*)\\))?");

    private record Member(String name, @Nullable List<String> arguments, Map<Class<?>, Executable> resolved) {}

    private final List<List<Member>> chains;

    Expression(String text) {
        chains = Stream.of(text.split(";"))
                .map(chain -> MEMBER.matcher(chain)
                        .results()
                        .map(found -> new Member(
                                found.group(1),
                                found.group(2) == null
                                        ? null
                                        : Stream.of(found.group(2).split(","))
                                                .filter(word -> !word.isEmpty())
                                                .toList(),
                                new HashMap<>()))
                        .toList())
                .toList();
    }

    @Nullable
    Object on(Object receiver) {
        return on(receiver, "", "");
    }

    @Nullable
    Object on(Object receiver, Object k, Object v) {
        return chains.stream()
                .map(chain -> follow(chain, receiver, k, v))
                .toList()
                .get(0);
    }

    private static @Nullable Object follow(List<Member> chain, Object start, Object k, Object v) {
        Object result = start;
        for (Member member : chain) {
            Object receiver = requireNonNull(result);
            result = Reflection.result(() -> use(member, receiver, k, v));
        }
        return result;
    }

    private static @Nullable Object use(Member member, Object receiver, Object k, Object v)
            throws ReflectiveOperationException {
        List<String> words = member.arguments;
        if (words == null) {
            return receiver.getClass().getField(member.name).get(receiver);
        }
        Executable callee = member.resolved.computeIfAbsent(
                receiver instanceof Class<?> type ? type : receiver.getClass(),
                type -> resolve(type, member.name, words));
        Class<?>[] types = callee.getParameterTypes();
        Object[] arguments = IntStream.range(0, types.length)
                .mapToObj(i -> as(
                        types[i],
                        switch (words.get(i)) {
                            case "k" -> k;
                            case "i" -> ((Long) k).intValue();
                            case "v" -> v;
                            case "false" -> false;
                            case "sum" -> implement(types[i], given -> (Long) given[0] + (Long) given[1]);
                            default -> Double.valueOf(words.get(i));
                        }))
                .toArray();
        return callee instanceof Method method
                ? method.invoke(receiver, arguments)
                : ((Constructor<?>) callee).newInstance(arguments);
    }

    /** Overloads are told apart by their length, and by taking nothing that only the library can make. */
    private static Executable resolve(Class<?> type, String name, List<String> words) {
        boolean makes = name.equals("new");
        return Stream.<Executable>of(makes ? type.getConstructors() : type.getMethods())
                .filter(callee ->
                        (makes || callee.getName().equals(name)) && callee.getParameterCount() == words.size())
                .filter(callee -> IntStream.range(0, words.size()).allMatch(i -> {
                    Class<?> parameter = callee.getParameterTypes()[i];
                    return parameter.isPrimitive()
                            || parameter == Object.class
                            || words.get(i).equals("k")
                            || (words.get(i).equals("sum") && parameter != BiFunction.class);
                }))
                .filter(Executable::trySetAccessible)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(type.getName() + " has no " + name + words));
    }

    private static Object as(Class<?> type, Object argument) {
        if (argument instanceof HashType keys) {
            return implement(
                    type, given -> given.length == 1 ? keys.hash(given[0]) : (Object) keys.equal(given[0], given[1]));
        }
        if (!(argument instanceof Number number)) {
            return argument;
        }
        return switch (type.getName()) {
            case "int" -> (Object) number.intValue();
            case "long" -> (Object) number.longValue();
            case "float" -> (Object) number.floatValue();
            default -> argument;
        };
    }

    private static Object implement(Class<?> type, Function<Object[], Object> body) {
        return Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, given) -> body.apply(given));
    }
}

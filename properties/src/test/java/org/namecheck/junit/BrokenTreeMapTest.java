package org.namecheck.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.Spliterator;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.api.Implementation;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.Target;

/**
 * A {@link TreeMap} that is broken in one way at a time, and only once it has more entries than Guava's testers give it.
 * So these show that each method is called, and judged, inside the cases of {@code table}.
 */
class BrokenTreeMapTest {
    private static final int LARGE = 10;

    private static final List<Class<?>> WRAPPED = List.of(
            NavigableMap.class,
            NavigableSet.class,
            Set.class,
            Collection.class,
            Iterator.class,
            Spliterator.class,
            Map.Entry.class);

    /** Each is a path of calls from the map. A method is named with the number of its arguments, if it has any. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "isEmpty",
                "getOrDefault2",
                "putIfAbsent2",
                "remove2",
                "replace2",
                "replace3",
                "computeIfAbsent2",
                "computeIfPresent2",
                "putAll1",
                "equals1",
                "hashCode",
                "keySet.size",
                "values.clear",
                "values.contains1",
                "keySet.containsAll1",
                "entrySet.remove1",
                "values.removeAll1",
                "keySet.retainAll1",
                "entrySet.removeIf1",
                "values.toArray1",
                "keySet.equals1",
                "entrySet.hashCode",
                "values.iterator.remove",
                "keySet.spliterator.tryAdvance1",
                "entrySet.spliterator.trySplit",
                "entrySet.iterator.next.equals1",
                "entrySet.iterator.next.hashCode",
                "firstKey",
                "lastKey",
                "higherKey1",
                "floorEntry1",
                "headMap2.get1",
                "subMap4.remove1",
                "descendingMap.lowerKey1"
            })
    void aMethodThatThrows(String path) {
        assertCaught(() -> {
            TreeMap<Object, Object> map = new TreeMap<>();
            return (Map<?, ?>) breaking(map, "." + path, map);
        });
    }

    @Test
    void theEndsAreSwapped() {
        assertCaught(() -> new TreeMap<Object, Object>() {
            @Override
            public Map.Entry<Object, Object> pollFirstEntry() {
                return size() < LARGE ? super.pollFirstEntry() : super.pollLastEntry();
            }

            @Override
            public Map.Entry<Object, Object> pollLastEntry() {
                return size() < LARGE ? super.pollLastEntry() : super.pollFirstEntry();
            }
        });
    }

    @Test
    void computeReturnsJunk() {
        assertCaught(() -> new TreeMap<Object, Object>() {
            @Override
            public Object compute(Object key, BiFunction<? super Object, ? super Object, ?> function) {
                Object result = super.compute(key, function);
                return size() < LARGE ? result : key;
            }
        });
    }

    @Test
    void setValueDoesNotWriteThrough() {
        assertCaught(() -> {
            TreeMap<Object, Object> map = new TreeMap<>();
            return (Map<?, ?>) breaking(map, ".entrySet.iterator.next.setValue1", map);
        });
    }

    /** Or the others would show nothing. */
    @Test
    void theWrappersAloneAreRight() {
        assertThat(isViolated(() -> {
                    TreeMap<Object, Object> map = new TreeMap<>();
                    return (Map<?, ?>) breaking(map, ".entrySet.iterator.next.none", map);
                }))
                .isFalse();
    }

    /** Wraps the object, and what it hands out along the path. At the end {@code setValue} sets a copy, and any other throws. */
    private static Object breaking(Object real, String path, Map<?, ?> map) {
        Class<?>[] types =
                WRAPPED.stream().filter(type -> type.isInstance(real)).toArray(Class<?>[]::new);
        return Proxy.newProxyInstance(BrokenTreeMapTest.class.getClassLoader(), types, (proxy, method, arguments) -> {
            String step = "." + method.getName() + (arguments == null ? "" : arguments.length);
            if (path.equals(step) && map.size() >= LARGE) {
                if (!step.equals(".setValue1")) {
                    throw new IllegalStateException("broken");
                }
                return new AbstractMap.SimpleEntry<Object, Object>((Map.Entry<?, ?>) real).setValue(arguments[0]);
            }
            Object result = invoke(method, real, arguments);
            return path.startsWith(step + ".") ? breaking(result, path.substring(step.length()), map) : result;
        });
    }

    private static Object invoke(Method method, Object real, Object[] arguments) throws Throwable {
        try {
            return method.invoke(real, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    private static void assertCaught(Supplier<Map<?, ?>> maps) {
        assertThat(isViolated(maps)).isTrue();
    }

    private static boolean isViolated(Supplier<Map<?, ?>> maps) {
        try (Target target = new InProcessTarget(Implementation.ofMap(maps), Settings.DEFAULT_TIMEOUT)) {
            Checker checker = new Checker(Rules.BOOK, target, Settings.seeded(1).withoutShrinking());
            return Stream.of(
                            "model.core",
                            "listing.has-each-key",
                            "listing.has-each-value",
                            "listing.has-each-entry",
                            "has-value.searches-live-entries",
                            "clear.leaves-no-trace")
                    .map(id -> Rules.BOOK.get("table." + id))
                    .anyMatch(rule -> checker.check(rule).status() == Status.VIOLATED);
        }
    }
}

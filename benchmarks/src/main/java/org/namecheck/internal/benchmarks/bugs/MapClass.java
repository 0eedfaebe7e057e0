package org.namecheck.internal.benchmarks.bugs;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.namecheck.internal.adapters.map.MapMaker.Reflection;
import org.namecheck.internal.spec.wire.ClassPath;

/** A bug's class in one release. It has a loader of its own, so that a peer can hold two releases at once. */
final class MapClass {
    /** For a map that keeps a value to mean "absent". It is the one that {@code --map} gives. */
    private static final int MISSING_VALUE = -1;

    private final Class<?> type;

    /** Those that a user could call without further thought, the most fitting first. */
    private final List<Constructor<?>> constructors;

    MapClass(Class<?> type) {
        this.type = type;
        this.constructors = Stream.of(type.getConstructors())
                .filter(found -> Stream.of(found.getParameterTypes())
                        .allMatch(parameter -> parameter.isPrimitive() || isStrategy(parameter)))
                .sorted(comparing((Constructor<?> found) -> !takesStrategy(found))
                        .thenComparing(Constructor::getParameterCount))
                .toList();
    }

    static MapClass load(ClassPath jars, String name) {
        try {
            return new MapClass(new URLClassLoader(urls(jars), ClassLoader.getPlatformClassLoader()).loadClass(name));
        } catch (MalformedURLException | ClassNotFoundException e) {
            throw new IllegalStateException(jars + " has no class " + name, e);
        }
    }

    static URL[] urls(ClassPath jars) throws MalformedURLException {
        List<File> files = jars.entries();
        URL[] urls = new URL[files.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = files.get(i).toURI().toURL();
        }
        return urls;
    }

    boolean isMap() {
        return Map.class.isAssignableFrom(type);
    }

    @SuppressWarnings("unchecked")
    Map<Object, Object> empty() {
        Constructor<?> constructor = constructors.get(0);
        Object[] arguments = Stream.of(constructor.getParameterTypes())
                .map(parameter -> parameter.isPrimitive() ? MISSING_VALUE : strategy(parameter))
                .toArray();
        return (Map<Object, Object>) requireNonNull(Reflection.result(() -> constructor.newInstance(arguments)));
    }

    /** Returns an empty map of the JDK's that tells keys apart as this class does. */
    Map<Object, Object> model() {
        return takesStrategy(constructors.get(0)) ? new TreeMap<>(comparing(MapClass::residue)) : new LinkedHashMap<>();
    }

    private static boolean takesStrategy(Constructor<?> constructor) {
        return Stream.of(constructor.getParameterTypes()).anyMatch(MapClass::isStrategy);
    }

    private static boolean isStrategy(Class<?> parameter) {
        return parameter.isInterface() && parameter.getSimpleName().endsWith("Strategy");
    }

    /** It is coarser than {@code equals}, or a map that ignored it would pass. */
    private static Object strategy(Class<?> strategy) {
        return Proxy.newProxyInstance(
                strategy.getClassLoader(),
                new Class<?>[] {strategy},
                (proxy, method, keys) ->
                        keys.length == 1 ? residue(keys[0]) : (Object) (residue(keys[0]) == residue(keys[1])));
    }

    private static int residue(Object key) {
        return Math.floorMod(((Number) key).longValue(), 100);
    }
}

package org.namecheck.internal.adapters.map;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.namecheck.internal.adapters.map.MapVariant.expect;

import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.table.TableOperation;

/**
 * The public methods that a class adds to {@link Map}. One is a variant only where its name and types together leave no
 * doubt: it takes or gives the map's keys or values as primitives, or it only changes the room that the map has.
 */
final class OwnVariants {
    private static final String TYPED = "(Int|Long|Double)?";

    private final MapTraits traits;
    private final List<Method> methods;
    private final List<MapVariant> found = new ArrayList<>();
    private final Set<String> uncalled = new TreeSet<>();

    OwnVariants(MapTraits traits) {
        this.traits = traits;
        Set<String> inherited = inherited();
        methods = Stream.of(traits.type.getMethods())
                .filter(method -> !Modifier.isStatic(method.getModifiers()) && !method.isBridge())
                .filter(method -> !inherited.contains(
                        signature(method).replaceAll("\\b(Long|Integer|Double|String)\\b", "Object")))
                .filter(Method::trySetAccessible)
                .sorted(Comparator.comparing(Method::toString))
                .toList();
        methods.forEach(method -> uncalled.add(signature(method)));
        Stream.of(traits.cloner, traits.removeFirst, traits.removeLast)
                .forEach(called -> called.map(OwnVariants::signature).ifPresent(uncalled::remove));
        findQueries();
        findChanges();
        findTidies();
        findCopies();
    }

    List<MapVariant> variants() {
        return found;
    }

    /** Returns the class's own methods that no operation or variant calls, such as {@code inverse()}. */
    List<String> uncalled() {
        return List.copyOf(uncalled);
    }

    /** For an absent key these give some value that means "absent", so {@code Map} is asked first. */
    private void findQueries() {
        find(
                "get" + TYPED + "|getValue",
                "k",
                "v",
                own -> MapVariant.lookup(
                        name(own), (table, key) -> table.map().containsKey(key) ? call(own, table, key) : null));
        find(
                "getOrDefault",
                "kv",
                "v",
                own -> MapVariant.lookup(name(own), (table, key) -> {
                    Object value = call(own, table, key, table.marker());
                    return table.marker().equals(value) ? null : value;
                }));
        find(
                "containsKey",
                "k",
                "b",
                own -> MapVariant.isMember(name(own), (table, key) -> Boolean.TRUE.equals(call(own, table, key))));
        find(
                "containsValue",
                "v",
                "b",
                own -> new MapVariant(
                        TableOperation.HAS_VALUE,
                        name(own),
                        (table, given) -> call(own, table, table.value(given[1]))));
    }

    private void findChanges() {
        find(
                "put",
                "kv",
                "v",
                own -> MapVariant.insert(name(own), (table, key, value, old) -> gave(old, own, table, key, value)));
        find(
                "putIfAbsent",
                "kv",
                "v",
                own -> MapVariant.insert(name(own), (table, key, value, old) -> {
                    if (gave(old, own, table, key, value)) {
                        expect(old, table.map().put(key, value), "the next put");
                    }
                }));
        find(
                "replace",
                "kv",
                "v",
                own -> MapVariant.insert(name(own), (table, key, value, old) -> {
                    if (!gave(old, own, table, key, value)) {
                        expect(null, table.map().put(key, value), "the next put");
                    }
                }));
        find(
                "remove" + TYPED + "|removeKey",
                "k",
                "v",
                own -> MapVariant.delete(name(own), (table, key, old) -> gave(old, own, table, key)));
        find(
                "remove",
                "kv",
                "b",
                own -> MapVariant.delete(
                        name(own),
                        (table, key, old) ->
                                Boolean.TRUE.equals(call(own, table, key, old == null ? table.marker() : old))));
        find("merge" + TYPED, "kvf", "v", own -> MapVariant.insert(name(own), merging(own)));
        if (traits.takesNullValues) {
            find("merge", "kvf", "v", own -> MethodVariants.overNull(name(own), merging(own)));
        }
    }

    private void findTidies() {
        String names = "trim|trimToSize|compact|shrink|ensureCapacity";
        find(names, "", "*", own -> MapVariant.tidy(name(own), (table, capacity) -> call(own, table)));
        find(
                "trim|ensureCapacity",
                "n",
                "*",
                own -> MapVariant.tidy(name(own), (table, capacity) -> call(own, table, capacity)));
    }

    private void findCopies() {
        if (Serializable.class.isAssignableFrom(traits.type)) {
            found.add(new MapVariant(
                            TableOperation.COMPONENT.tidy(), "serialize", (table, given) -> Serialization.copy(table))
                    .walking());
        }
        // A map that was made with other arguments than a size may have settings that such a copy would lack.
        Stream.of(traits.type.getConstructors())
                .filter(any -> traits.maker.isPlain())
                .filter(made -> List.of(made.getParameterTypes()).equals(List.of(Map.class)) && made.trySetAccessible())
                .map(OwnVariants::copying)
                .filter(copy -> traits.passes(table -> isIndependent(table, copy)))
                .forEach(found::add);
    }

    @SuppressWarnings("unchecked")
    private static MapVariant copying(Constructor<?> constructor) {
        return MapVariant.copy(
                "constructor",
                table -> table.with((Map<Object, Object>)
                        requireNonNull(MapMaker.Reflection.result(() -> constructor.newInstance(table.map())))));
    }

    /** Such a constructor may instead wrap the map that it is given, or take its size for a bound. */
    private static boolean isIndependent(MapTable table, MapVariant copying) {
        int size = table.map().size();
        MapTable copy = (MapTable) requireNonNull(copying.body().apply(table, new Object[] {table}));
        copy.owner().insert(copy, MapTraits.ABSENT, 1L);
        return table.map().size() == size && copy.map().size() > size;
    }

    /**
     * Makes a variant of each method that fits. In the types, k is a key, v a value, n a size, b a boolean, f a function
     * and * anything.
     */
    private void find(String names, String parameters, String result, Function<Method, MapVariant> variant) {
        for (Method method : methods) {
            List<Class<?>> types = new ArrayList<>(List.of(method.getParameterTypes()));
            types.add(method.getReturnType());
            String letters = parameters + result;
            boolean fits = types.size() == letters.length() && method.getName().matches(names);
            boolean primitive = result.equals("*");
            for (int i = 0; fits && i < types.size(); i++) {
                fits = fits(letters.charAt(i), types.get(i));
                primitive |= types.get(i).isPrimitive() && letters.charAt(i) != 'b';
            }
            if (fits && primitive) {
                found.add(variant.apply(method));
                uncalled.remove(signature(method));
            }
        }
    }

    /** In a map that takes any key, a number may be an index. */
    private boolean fits(char letter, Class<?> type) {
        return switch (letter) {
            case 'k' -> traits.has(TableOperation.INIT_STRTABLE) ? type == Object.class : type == traits.keys.primitive;
            case 'v' -> type == Object.class || type == traits.values.primitive;
            case 'n' -> type == int.class || type == long.class;
            case 'b' -> type == boolean.class;
            case 'f' -> type.isInterface();
            default -> true;
        };
    }

    /** The function gives back its second argument, whatever its interface. */
    private static MapVariant.Store merging(Method own) {
        Class<?> type = own.getParameterTypes()[2];
        Object second = Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, given) ->
                        method.isDefault() ? InvocationHandler.invokeDefault(proxy, method, given) : given[1]);
        return (table, key, value, old) -> expect(value, call(own, table, key, value, second), own.getName());
    }

    /** Calls a method that gives the key's old value if there was one, and returns whether there was. */
    private static boolean gave(@Nullable Object old, Method own, MapTable table, Object... arguments) {
        Object result = call(own, table, arguments);
        return old != null && MapVariant.gaveOld(old, result, own.getName());
    }

    private static @Nullable Object call(Method own, MapTable table, Object... arguments) {
        return MapMaker.Reflection.result(() -> own.invoke(table.map(), arguments));
    }

    /** Returns the signatures that {@code Object} and the JDK's interfaces declare. */
    private Set<String> inherited() {
        return ComponentType.supertypes(traits.type)
                .filter(type -> type == Object.class
                        || (type.isInterface() && type.getName().startsWith("java.")))
                .distinct()
                .flatMap(type -> Stream.of(type.getMethods()))
                .map(OwnVariants::signature)
                .collect(toSet());
    }

    private static String name(Method method) {
        String name =
                method.getName() + parameters(method).map(type -> "." + type).collect(joining());
        return name.substring(0, Math.min(name.length(), 50));
    }

    private static String signature(Method method) {
        return method.getName() + parameters(method).collect(joining(", ", "(", ")"));
    }

    private static Stream<String> parameters(Method method) {
        return Stream.of(method.getParameterTypes()).map(Class::getSimpleName);
    }
}

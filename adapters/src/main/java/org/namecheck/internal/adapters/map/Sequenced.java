package org.namecheck.internal.adapters.map;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;
import static org.namecheck.internal.adapters.map.MapVariant.expect;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.table.TableOperation;

/** {@code SequencedMap}, which came with Java 21 and so is reached by reflection. */
final class Sequenced {
    private static final Optional<Class<?>> TYPE =
            Optional.ofNullable(Class.forName(Map.class.getModule(), "java.util.SequencedMap"));

    private static final Map<String, Method> METHODS = TYPE.stream()
            .flatMap(type -> Stream.of(type.getDeclaredMethods()))
            .collect(toMap(Method::getName, identity(), (first, second) -> first));

    private Sequenced() {}

    static boolean isImplementedBy(Class<?> map) {
        return TYPE.filter(type -> type.isAssignableFrom(map)).isPresent();
    }

    /** Those of a map that is not sorted. An entry is put at an end only where {@code put} would leave it there. */
    static List<MapVariant> variants() {
        return List.of(
                MapVariant.insert(
                        "putLast",
                        (table, key, value, old) -> expect(
                                old,
                                old == null || isAt("lastEntry", table, key)
                                        ? call(table, "putLast", key, value)
                                        : table.map().put(key, value),
                                "putLast")),
                MapVariant.insert(
                        "putFirst",
                        (table, key, value, old) -> expect(
                                old,
                                table.map().isEmpty() || isAt("firstEntry", table, key)
                                        ? call(table, "putFirst", key, value)
                                        : table.map().put(key, value),
                                "putFirst")),
                removingEnd(TableOperation.SHIFT, "firstEntry"),
                removingEnd(TableOperation.POP, "lastEntry"));
    }

    static @Nullable Object call(MapTable table, String name, Object... arguments) {
        return MapMaker.Reflection.result(
                () -> Objects.requireNonNull(METHODS.get(name)).invoke(table.map(), arguments));
    }

    static Map.@Nullable Entry<?, ?> entry(MapTable table, String name) {
        return (Map.Entry<?, ?>) call(table, name);
    }

    private static boolean isAt(String end, MapTable table, Object key) {
        return table.isSame(OrderVariants.keyOf(entry(table, end)), key);
    }

    private static MapVariant removingEnd(TableOperation operation, String end) {
        return new MapVariant(operation, end, (table, given) -> {
            Map.Entry<?, ?> entry = entry(table, end);
            return entry == null
                    ? null
                    : table.plain(entry.getKey(), table.map().remove(entry.getKey()));
        });
    }
}

package org.namecheck.internal.adapters.map;

import static org.namecheck.internal.spec.table.TableOperation.ADD_TO;
import static org.namecheck.internal.spec.table.TableOperation.CLEAR;
import static org.namecheck.internal.spec.table.TableOperation.DELETE;
import static org.namecheck.internal.spec.table.TableOperation.DELETE_IN_WALK;
import static org.namecheck.internal.spec.table.TableOperation.DISCARD;
import static org.namecheck.internal.spec.table.TableOperation.DISCARD_FIRST;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH_WITH_REPLACE;
import static org.namecheck.internal.spec.table.TableOperation.HAS_VALUE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_TABLE;
import static org.namecheck.internal.spec.table.TableOperation.INSERTION_ORDER;
import static org.namecheck.internal.spec.table.TableOperation.POP;
import static org.namecheck.internal.spec.table.TableOperation.SHIFT;
import static org.namecheck.internal.spec.table.TableOperation.UPDATE;
import static org.namecheck.internal.spec.table.TableOperation.WIDE_INTEGERS;
import static org.namecheck.internal.spec.table.TableOperation.ZERO_VALUES;

import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.Unavailable;

/**
 * What maps of one class can do, found by trying small ones. An operation is lacking only if it is refused with the
 * exception that {@link Map} names for that. Any other failure is left for a rule to find.
 */
@SuppressWarnings("ReturnValueIgnored") // Only what a call throws is of interest.
final class MapTraits {
    final MapMaker maker;
    final Class<?> type;
    final Boxing keys;
    final Boxing values;
    final Optional<Method> cloner;
    final Optional<Method> removeFirst;
    final Optional<Method> removeLast;
    private final Set<Capability> lacking = new HashSet<>();

    MapTraits(MapMaker maker) {
        this.maker = maker;
        type = empty().getClass();
        List<Boxing> boxings = Stream.of(Boxing.values())
                .flatMap(key -> Stream.of(Boxing.values()).map(value -> List.of(key, value)))
                .filter(pair -> takes(
                        pair.get(0).box(1L), pair.get(0).box(2L), pair.get(1).box(1L)))
                .findFirst()
                .orElseThrow(() -> new Unavailable(
                        type.getName() + " must take keys and values that are Long, Integer, Double or String"));
        keys = boxings.get(0);
        values = boxings.get(1);
        Object key = keys.box(1L);
        Object value = values.box(1L);
        cloner = method("clone").filter(clone -> supports(map -> MapMaker.Reflection.result(() -> clone.invoke(map))));
        removeFirst = method("removeFirst(Int|Long|Double)?").filter(any -> empty() instanceof SortedMap);
        removeLast = method("removeLast(Int|Long|Double)?").filter(any -> empty() instanceof SortedMap);

        hasIf(takes("a", "b", value), INIT_STRTABLE);
        TypedKey[] typed = {new TypedKey(1L, MapMaker.NATURAL), new TypedKey(2L, MapMaker.NATURAL)};
        hasIf(maker.takesStrategy() ? keys != Boxing.STRING : takes(typed[0], typed[1], value), INIT_TABLE);
        hasIf(supports(map -> map.remove(key)), DELETE, UPDATE);
        hasIf(supports(map -> map.compute(key, (any, old) -> value)), UPDATE);
        hasIf(supports(map -> map.merge(key, value, (old, any) -> value)), ADD_TO);
        hasIf(supports(map -> map.containsValue(value)), HAS_VALUE);
        hasIf(supports(map -> map.keySet().remove(key)), DISCARD);
        hasIf(supports(Map::clear), CLEAR);
        hasIf(supports(map -> map.replaceAll((any, old) -> value)), FOREACH_WITH_REPLACE);
        hasIf(supports(map -> removeNext(map.entrySet().iterator())), DELETE_IN_WALK);
        hasIf(supports(map -> removeNext(map.keySet().iterator())), DISCARD_FIRST);
        hasIf((removeFirst.isPresent() && removeLast.isPresent()) || empty() instanceof NavigableMap, SHIFT, POP);
        hasIf(keys != Boxing.INTEGER && values != Boxing.INTEGER, WIDE_INTEGERS);
        hasIf(holds(this::storesZero), ZERO_VALUES);
        hasIf(isNamedAsOrdered() && holds(this::keepsInsertionOrder), INSERTION_ORDER);
    }

    boolean has(Capability capability) {
        return !lacking.contains(capability);
    }

    static void removeNext(Iterator<?> iterator) {
        iterator.next();
        iterator.remove();
    }

    private void hasIf(boolean condition, Capability... capabilities) {
        if (!condition) {
            lacking.addAll(List.of(capabilities));
        }
    }

    private Map<Object, Object> empty() {
        return maker.make(OptionalInt.empty(), MapMaker.NATURAL);
    }

    private Optional<Method> method(String name) {
        return Stream.of(type.getMethods())
                .filter(method ->
                        method.getParameterCount() == 0 && method.getName().matches(name))
                .filter(Method::trySetAccessible)
                .findFirst();
    }

    private boolean takes(Object key, Object other, Object value) {
        Map<Object, Object> map = empty();
        return !throwsA(ClassCastException.class, () -> {
            try {
                map.put(key, value);
            } catch (UnsupportedOperationException e) {
                throw new Unavailable(type.getName() + " does not support put");
            }
            map.put(other, value);
            map.containsKey(key);
            map.remove(key);
        });
    }

    private boolean supports(Consumer<Map<Object, Object>> operation) {
        return !throwsA(UnsupportedOperationException.class, () -> {
            Map<Object, Object> map = empty();
            map.put(keys.box(1L), values.box(1L));
            operation.accept(map);
        });
    }

    private static boolean throwsA(Class<? extends RuntimeException> refusal, Runnable attempt) {
        try {
            attempt.run();
            return false;
        } catch (Unavailable e) {
            throw e;
        } catch (RuntimeException e) {
            return refusal.isInstance(e);
        }
    }

    /** What {@link Map} does not promise is claimed only if it is seen to be so. */
    private static boolean holds(BooleanSupplier claim) {
        try {
            return claim.getAsBoolean();
        } catch (RuntimeException e) {
            return false;
        }
    }

    /** A primitive map may keep 0 to mean "absent". */
    private boolean storesZero() {
        Map<Object, Object> map = empty();
        Object key = keys.box(1L);
        map.put(key, values.box(0L));
        return map.get(key) != null && map.put(key, values.box(1L)) != null;
    }

    /** Small array maps keep the order too, but do not promise to. */
    private boolean isNamedAsOrdered() {
        return Stream.<Class<?>>iterate(type, each -> each != null, Class::getSuperclass)
                .anyMatch(each -> each.getSimpleName().matches(".*(Linked|Ordered).*"));
    }

    /** A linked map may instead be in the order of access. */
    private boolean keepsInsertionOrder() {
        List<Object> scrambled =
                Stream.of(5L, 70L, 3L, 41L, 9L, 1L, 26L, 18L).map(keys::box).toList();
        Map<Object, Object> map = empty();
        scrambled.forEach(key -> map.put(key, values.box(1L)));
        map.put(scrambled.get(2), values.box(2L));
        boolean found = map.get(scrambled.get(0)) != null;
        Iterator<Object> walk = map.keySet().iterator();
        return found && scrambled.stream().allMatch(key -> key.equals(walk.next()));
    }
}

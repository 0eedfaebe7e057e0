package org.namecheck.internal.adapters.map;

import static org.namecheck.internal.spec.table.TableOperation.CLEAR;
import static org.namecheck.internal.spec.table.TableOperation.COPY;
import static org.namecheck.internal.spec.table.TableOperation.DELETE;
import static org.namecheck.internal.spec.table.TableOperation.INSERT;
import static org.namecheck.internal.spec.table.TableOperation.IS_MEMBER;
import static org.namecheck.internal.spec.table.TableOperation.LOOKUP;
import static org.namecheck.internal.spec.table.TableOperation.NUM_ENTRIES;

import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.table.TableOperation;

/**
 * Another way to do an operation on a map. The static methods hand it keys and values as the map holds them. What a
 * method of the map returns, and the operation has no reply for, is {@linkplain #expect checked here}.
 *
 * @param body takes the table, and the arguments of the operation's method with the table first
 * @param walks whether it goes through the whole map where the operation does not
 */
record MapVariant(
        Operation operation, String name, BiFunction<MapTable, Object[], @Nullable Object> body, boolean walks) {
    /** Stores the value, given the key's old one or null. */
    interface Store {
        void store(MapTable table, Object key, Object value, @Nullable Object old);
    }

    /** Removes the key, given its value or null, and returns whether the map said that it did. */
    interface Removal {
        boolean remove(MapTable table, Object key, @Nullable Object old);
    }

    MapVariant(Operation operation, String name, BiFunction<MapTable, Object[], @Nullable Object> body) {
        this(operation, name, body, false);
    }

    MapVariant walking() {
        return new MapVariant(operation, name, body, true);
    }

    String fullName() {
        return operation.wireName() + ":" + name;
    }

    static MapVariant lookup(String name, BiFunction<MapTable, Object, @Nullable Object> find) {
        return new MapVariant(LOOKUP, name, (table, given) -> table.plainValue(find.apply(table, key(table, given))));
    }

    static MapVariant isMember(String name, BiPredicate<MapTable, Object> test) {
        return new MapVariant(IS_MEMBER, name, (table, given) -> test.test(table, key(table, given)));
    }

    static MapVariant insert(String name, Store store) {
        return new MapVariant(INSERT, name, (table, given) -> {
            Object key = key(table, given);
            Object old = table.map().get(key);
            store.store(table, key, table.owner().kept(table.value(given[2])), old);
            return old != null;
        });
    }

    static MapVariant delete(String name, Removal removal) {
        return new MapVariant(DELETE, name, (table, given) -> {
            Object key = key(table, given);
            Object old = table.map().get(key);
            expect(old != null, removal.remove(table, key, old), name);
            return old == null
                    ? null
                    : new Tables.Entry(given[1], table.plain(key, old).value());
        });
    }

    static MapVariant numEntries(String name, ToIntFunction<MapTable> count) {
        return new MapVariant(NUM_ENTRIES, name, (table, given) -> (long) count.applyAsInt(table));
    }

    static MapVariant clear(String name, Consumer<MapTable> clear) {
        return action(CLEAR, name, (table, given) -> clear.accept(table));
    }

    static MapVariant copy(String name, UnaryOperator<MapTable> copy) {
        return new MapVariant(COPY, name, (table, given) -> copy.apply(table));
    }

    static MapVariant tidy(String name, BiConsumer<MapTable, Integer> tidy) {
        return action(TableOperation.COMPONENT.tidy(), name, (table, given) -> tidy.accept(table, (Integer) given[1]))
                .walking();
    }

    /** Returns a variant of an operation whose method returns nothing. */
    static MapVariant action(Operation operation, String name, BiConsumer<MapTable, Object[]> action) {
        return new MapVariant(operation, name, (table, given) -> {
            action.accept(table, given);
            return null;
        });
    }

    /** Fails the call unless what the map gave is right. */
    static void expect(@Nullable Object right, @Nullable Object given, String what) {
        if (!Objects.equals(right, given)) {
            throw new IllegalStateException(what + " gave " + given + " instead of " + right);
        }
    }

    /** Returns whether a call that gives a key's old value found one. */
    static boolean gaveOld(@Nullable Object old, @Nullable Object given, String what) {
        expect(old, given, what);
        return given != null;
    }

    private static Object key(MapTable table, Object[] given) {
        return table.owner().kept(table.key(given[1]));
    }
}

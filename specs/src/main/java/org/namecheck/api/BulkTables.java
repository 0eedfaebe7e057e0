package org.namecheck.api;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * {@link ExtendedTables}, with the operations on many entries at once. Two tables in one call have the same kind of key
 * and equal hash types. They may be one table, unless the flag {@code self_operands} is off.
 *
 * @param <T> your table class
 */
public interface BulkTables<T> extends ExtendedTables<T> {
    /** Inserts each entry of the other table, in that table's order, as {@link java.util.Map#putAll} does. */
    default void insertAll(T table, T other) {
        throw Refusal.unsupported();
    }

    /** Removes those keys. The list may repeat a key, or have one that the table lacks. */
    default void deleteAll(T table, List<Object> keys) {
        throw Refusal.unsupported();
    }

    /** Makes the table an independent copy of the other, in place of what it held. */
    default void assign(T table, T other) {
        throw Refusal.unsupported();
    }

    /** Exchanges the contents of the two. */
    default void swap(T table, T other) {
        throw Refusal.unsupported();
    }

    /** Returns whether the two have equal keys with the same values, in whatever order. */
    default boolean sameEntries(T table, T other) {
        throw Refusal.unsupported();
    }

    /** Changes each stored key in place to what the function gives for it, and then has the table hash its keys again. */
    default void rehash(T table, UnaryOperator<Object> change) {
        throw Refusal.unsupported();
    }
}

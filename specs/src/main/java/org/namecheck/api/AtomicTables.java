package org.namecheck.api;

import org.jspecify.annotations.Nullable;

/**
 * {@link ExtendedTables} that threads share, with the operations that test and change an entry in one step.
 *
 * @param <T> your table class
 */
public interface AtomicTables<T> extends ExtendedTables<T> {
    /** Stores the value, unless the key is absent and must be present. Returns the key's old value, or null. */
    default @Nullable Object exchange(T table, Object key, Object value, boolean onlyIfPresent) {
        throw Refusal.unsupported();
    }

    /** Adds the entry if the key is absent, in one of your ways. Returns the value that the key then has. */
    default Object getOrInsert(T table, Object key, Object value, int way) {
        throw Refusal.unsupported();
    }

    /** If the key has the expected value, stores the other, or deletes the entry given null. Returns whether it had. */
    default boolean replaceIf(T table, Object key, Object expected, @Nullable Object value) {
        throw Refusal.unsupported();
    }
}

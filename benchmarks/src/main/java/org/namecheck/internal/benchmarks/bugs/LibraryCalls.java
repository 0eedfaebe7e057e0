package org.namecheck.internal.benchmarks.bugs;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code real-bug-calls.json}: how a library's table is called.
 *
 * @param flags those of the offer
 * @param absent the number that a primitive table gives for a key that it lacks
 * @param operations an {@link Expression} on the table for each operation offered. For {@code init_...} it is on the
 *     class, with the size as {@code v}; if {@code init_table} has a {@code k}, that is a hash strategy. For a walk it
 *     gives an iterator. A name such as {@code delete:extract} is a variant, and that of a {@code tidy} gets the capacity as
 *     {@code v}. A walk's expression may be followed by a space and what removes an item from the iterator
 * @param key what gives the key of an item that {@code foreach}'s iterator hands out
 * @param value what gives its value; null to look the key up
 */
record LibraryCalls(
        Map<String, Boolean> flags,
        @Nullable Long absent,
        Map<String, String> operations,
        String key,
        @Nullable String value) {
    record All(Map<String, LibraryCalls> calls) {}

    static Map<String, LibraryCalls> all() {
        return RealBug.read("real-bug-calls.json", All.class).calls;
    }
}

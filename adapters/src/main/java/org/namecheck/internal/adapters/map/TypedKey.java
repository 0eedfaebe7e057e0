package org.namecheck.internal.adapters.map;

import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables.HashType;

/** A key of an {@code init_table} table, for a map that asks its keys to hash and compare themselves. */
public record TypedKey(Object key, HashType type) {
    @Override
    public int hashCode() {
        return type.hash(key);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TypedKey that && type.equal(key, that.key);
    }
}

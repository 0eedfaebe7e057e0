package org.namecheck.internal.adapters.map;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables;
import org.namecheck.api.Tables.HashType;
import org.namecheck.internal.spec.table.TableOperation;
import org.namecheck.internal.spec.table.Visits;

/** A map in a case, with the operation that made it, which tells what its keys are. */
record MapTable(Map<Object, Object> map, MapTraits traits, TableOperation init, HashType type, MapTables owner) {
    /** Returns a table like this one, of another map or of a view. */
    MapTable with(Map<Object, Object> other) {
        return new MapTable(other, traits, init, type, owner);
    }

    MapTable copiedByPutAll() {
        MapTable copy = with(traits.maker.make(OptionalInt.empty(), type));
        copy.map.putAll(map);
        return copy;
    }

    Object key(Object key) {
        if (init == TableOperation.INIT_TABLE && !traits.maker.takesStrategy()) {
            return new TypedKey(key, type);
        }
        return init == TableOperation.INIT_STRTABLE ? key : traits.keys.box(key);
    }

    Object value(Object value) {
        return traits.values.box(value);
    }

    /** Returns a value that no case stores. */
    Object marker() {
        return owner.kept(value(MapTraits.MARKER));
    }

    Object plainKey(Object held) {
        if (held instanceof TypedKey typed) {
            return typed.key();
        }
        return init == TableOperation.INIT_STRTABLE ? held : requireNonNull(traits.keys.unbox(held), "a null key");
    }

    @Nullable
    Object plainValue(@Nullable Object held) {
        return traits.values.unbox(held);
    }

    Tables.Entry plain(Object key, @Nullable Object value) {
        return new Tables.Entry(plainKey(key), requireNonNull(plainValue(value), "a null value"));
    }

    Tables.Entry plain(Map.Entry<?, ?> entry) {
        return plain(entry.getKey(), entry.getValue());
    }

    /** Returns whether the map takes the two for one key, which under a strategy {@code equals} does not tell. */
    boolean isSame(@Nullable Object held, Object key) {
        return held != null && type.equal(plainKey(held), plainKey(key));
    }

    <E> Visits<E> visits() {
        return new Visits<>(owner.stored());
    }
}

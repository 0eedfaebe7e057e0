package org.namecheck.internal.adapters.map;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.table.TableOperation;
import org.namecheck.internal.spec.table.Visits;

/** The three collections that show a map, each with the operation that lists it. */
enum View {
    KEYS("keySet", TableOperation.KEYS),
    VALUES("values", TableOperation.VALUES),
    ENTRIES("entrySet", TableOperation.ENTRIES);

    /** Hands each item of a collection to the action. */
    interface Walk {
        void over(Collection<Object> items, Consumer<Object> action);
    }

    final String method;
    final TableOperation listing;

    View(String method, TableOperation listing) {
        this.method = method;
        this.listing = listing;
    }

    @SuppressWarnings("unchecked")
    Collection<Object> of(Map<Object, Object> map) {
        return switch (this) {
            case KEYS -> map.keySet();
            case VALUES -> map.values();
            case ENTRIES -> (Collection<Object>) (Collection<?>) map.entrySet();
        };
    }

    /** Returns the item that stands for an entry in this view. */
    Object item(Object key, Object value) {
        return switch (this) {
            case KEYS -> key;
            case VALUES -> value;
            case ENTRIES -> Map.entry(key, value);
        };
    }

    /** A map may hand out one entry object again and again, so each item is read at once. */
    @SuppressWarnings("NullAway") // A null value is listed, for the rules to see.
    List<@Nullable Object> list(MapTable table, Collection<Object> items, Walk walk) {
        Visits<@Nullable Object> read = table.visits();
        walk.over(
                items,
                item -> read.add(
                        switch (this) {
                            case KEYS -> table.plainKey(item);
                            case VALUES -> table.plainValue(item);
                            case ENTRIES -> table.plain((Map.Entry<?, ?>) item);
                        }));
        return read.list();
    }
}

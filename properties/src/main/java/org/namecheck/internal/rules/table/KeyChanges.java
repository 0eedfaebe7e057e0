package org.namecheck.internal.rules.table;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.namecheck.internal.rules.Undefined;

/** The model of {@code rehash}. */
final class KeyChanges {
    private KeyChanges() {}

    /**
     * Gives stored keys other numbers. No source says which of two entries stays when their keys become equal. So those
     * must be alike in key and value, and stand side by side if the order is known.
     */
    static void apply(ModelTable table, List<List<Object>> changes, boolean ordered) {
        Undefined.unless(table.keys instanceof Keys.Custom && !table.sharesKeys);
        Map<Object, Object> newKeys = new HashMap<>();
        for (List<Object> change : changes) {
            Undefined.unless(change.stream().allMatch(table.keys::accepts));
            Undefined.unless(!table.contested.contains(table.keys.identity(change.get(0))));
            Undefined.unless(newKeys.put(change.get(0), change.get(1)) == null);
        }
        Map<Object, Item> changed = new LinkedHashMap<>();
        Item previous = null;
        boolean anyChanged = false;
        for (Item old : table.listed().items()) {
            Item item = new Item(newKeys.getOrDefault(old.key(), old.key()), old.value());
            Item equal = changed.putIfAbsent(table.keys.identity(item.key()), item);
            Undefined.unless(equal == null || item.equals(ordered ? previous : equal));
            anyChanged |= !item.equals(old);
            previous = item;
        }
        table.clear();
        changed.values().forEach(item -> table.insert(item.key(), item.value()));
        table.hit = anyChanged;
    }
}

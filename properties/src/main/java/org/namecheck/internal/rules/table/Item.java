package org.namecheck.internal.rules.table;

import java.util.List;
import org.namecheck.internal.spec.table.TableOperation;

/** One entry as a model holds it. */
record Item(Object key, Object value) {
    static final Item TOMBSTONE = new Item(TableOperation.NEVER, TableOperation.NEVER);

    /** Returns the entry as replies show it. */
    List<Object> pair() {
        return List.of(key, value);
    }
}

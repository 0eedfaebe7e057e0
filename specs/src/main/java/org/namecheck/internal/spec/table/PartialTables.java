package org.namecheck.internal.spec.table;

import org.namecheck.api.BulkTables;

/** Tables that learn only when they run which of the methods that they override can work. */
public interface PartialTables<T> extends BulkTables<T> {
    boolean offers(TableOperation operation);
}

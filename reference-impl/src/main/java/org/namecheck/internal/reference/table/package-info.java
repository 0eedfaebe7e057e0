/** Ruby's {@code st_table}, chained as in 1.7.3 and open-addressed as since 2.4. */
package org.namecheck.internal.reference.table;

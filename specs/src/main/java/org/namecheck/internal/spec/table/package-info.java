/** The operations of the {@code table} component, and their binding to {@link org.namecheck.api.Tables}. */
package org.namecheck.internal.spec.table;

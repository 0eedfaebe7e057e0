/** The planted faults of {@code table}. */
package org.namecheck.internal.faults.table;

/** Ruby's IDs: a pair of {@code st_table}s between names and integers. */
package org.namecheck.internal.reference.symbols;

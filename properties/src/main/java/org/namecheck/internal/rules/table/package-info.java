/** The model, generators and rules of {@code table}. */
package org.namecheck.internal.rules.table;

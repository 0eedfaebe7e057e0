/** Symbol tables that are wrong on purpose. */
package org.namecheck.internal.faults.symbols;

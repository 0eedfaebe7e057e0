/** The operations of {@code symbols}, and how they reach a Java implementation. */
package org.namecheck.internal.spec.symbols;

/** The model, generators and rules of {@code symbols}. */
package org.namecheck.internal.rules.symbols;

/** The operation of the {@code map} component, which only the binding of {@code java.util.Map} offers. */
package org.namecheck.internal.spec.map;

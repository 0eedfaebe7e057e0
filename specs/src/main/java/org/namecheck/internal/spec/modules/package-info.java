/** The operations of {@code modules}, and their binding to the Java interface. */
package org.namecheck.internal.spec.modules;

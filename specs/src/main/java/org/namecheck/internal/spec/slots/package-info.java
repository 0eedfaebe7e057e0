/** The operations of {@code slots}, and the way from them to a Java implementation. */
package org.namecheck.internal.spec.slots;

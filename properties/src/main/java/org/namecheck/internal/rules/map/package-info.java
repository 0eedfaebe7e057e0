/** The rules of {@code java.util.Map}, each of which names some of Guava testlib's testers. */
package org.namecheck.internal.rules.map;

/** Any {@link java.util.Map} as a {@code table}: for {@code --map}, for JUnit, and for the shipped Java targets. */
package org.namecheck.internal.adapters.map;

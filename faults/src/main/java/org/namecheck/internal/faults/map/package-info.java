/** Maps that break the fine print of {@code java.util.Map}. */
package org.namecheck.internal.faults.map;

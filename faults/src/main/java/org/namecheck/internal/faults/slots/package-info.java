/** The planted faults of {@code slots}. Each place where the article's class departs from CLOS is one. */
package org.namecheck.internal.faults.slots;

/** Planted faults of {@code modules}. Each overrides a step of the reference. */
package org.namecheck.internal.faults.modules;

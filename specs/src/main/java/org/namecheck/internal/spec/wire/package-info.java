/** Protocol 1 on a pair of streams, and a Java implementation served over it. */
package org.namecheck.internal.spec.wire;

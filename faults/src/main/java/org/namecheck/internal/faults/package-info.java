/** Deliberately wrong implementations, which test the rules. A fault overrides one step of a reference or wraps it. */
package org.namecheck.internal.faults;

/**
 * Implementations that are made fast as real runtimes are, as hosts for the faults that such code has. To add a fault,
 * add a constant to the host's enum, such as {@code TableFault}, and test for it at the one place where the mistake is made.
 */
package org.namecheck.internal.faults.optimised;

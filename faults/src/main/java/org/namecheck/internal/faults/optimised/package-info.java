/**
 * Implementations that are made fast as real runtimes are, as hosts for the faults that such code has. To add a fault,
 * add a constant to the host's {@link org.namecheck.internal.faults.optimised.HostedFault} enum, and test for it at the one
 * place where the mistake is made.
 */
package org.namecheck.internal.faults.optimised;

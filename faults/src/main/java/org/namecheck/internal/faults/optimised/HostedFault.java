package org.namecheck.internal.faults.optimised;

/** A mistake that a host makes when told to. It is a constant of the host's enum, whose name is that of the fault. */
interface HostedFault {
    String name();

    /** Returns the id of the rule that must catch it, less the component. */
    String rule();

    String description();
}

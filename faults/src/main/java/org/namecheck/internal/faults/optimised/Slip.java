package org.namecheck.internal.faults.optimised;

/** A mistake that a host makes when told to. It is a constant of the host's enum, and gives its name to a fault. */
interface Slip {
    String name();

    /** Returns the id of the rule that must catch it, less the component. */
    String rule();

    String description();
}

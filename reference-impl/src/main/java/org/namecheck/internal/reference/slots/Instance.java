package org.namecheck.internal.reference.slots;

/** An object as PCL lays it out: what it knows of its class, and somewhere to keep its slots. */
public record Instance(SlotClass wrapper, SlotStorage storage) {}

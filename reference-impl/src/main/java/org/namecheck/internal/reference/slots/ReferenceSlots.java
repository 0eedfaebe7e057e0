package org.namecheck.internal.reference.slots;

import org.namecheck.api.Slots;

/** The reference for {@code slots}. */
public class ReferenceSlots implements Slots {}

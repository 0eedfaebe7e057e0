package org.namecheck.internal.reference.slots;

import org.namecheck.api.Slots;

/** A slot as one class declares it ({@code direct-slot-definition}). */
public record DirectSlot(SlotClass owner, Slots.Slot declared) {}

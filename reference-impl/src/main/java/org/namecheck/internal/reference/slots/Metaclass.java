package org.namecheck.internal.reference.slots;

/** Decides how the instances of its classes are allocated, and how their slots are reached. */
public abstract class Metaclass {
    /** {@code validate-superclass}. */
    protected abstract boolean validateSuperclass(SlotClass superclass);

    /** The storage half of {@code allocate-instance}. */
    protected abstract SlotStorage allocateStorage(SlotClass type);

    /** Returns what holds the slot: the step that {@code slot-value-using-class} and its three siblings share. */
    protected SlotStorage storageUsingClass(Instance instance, EffectiveSlot slot) {
        SlotClass holder = slot.holder();
        return holder == null ? instance.storage() : holder.sharedStorage();
    }
}

package org.namecheck.internal.reference.slots;

/** {@code standard-class}. */
public class VectorMetaclass extends Metaclass {
    @Override
    protected boolean validateSuperclass(SlotClass superclass) {
        return superclass.metaclass() instanceof VectorMetaclass;
    }

    @Override
    protected SlotStorage allocateStorage(SlotClass type) {
        return new VectorStorage((int)
                type.slots().values().stream().filter(EffectiveSlot::isLocal).count());
    }
}

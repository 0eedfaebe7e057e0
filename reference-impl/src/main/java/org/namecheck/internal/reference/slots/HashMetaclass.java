package org.namecheck.internal.reference.slots;

/** The article's {@code hash-table-slots-class}, except that its table starts empty. */
public class HashMetaclass extends Metaclass {
    @Override
    protected boolean validateSuperclass(SlotClass superclass) {
        return true;
    }

    @Override
    protected SlotStorage allocateStorage(SlotClass type) {
        return new HashStorage();
    }
}

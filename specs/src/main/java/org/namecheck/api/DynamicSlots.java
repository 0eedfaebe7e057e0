package org.namecheck.api;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.LongSupplier;

/**
 * The rest of {@link Slots}: default initargs, classes and instances that change, and the generic functions that CLOS
 * calls back. Namecheck logs the calls of hooks itself, so {@code hook_calls} is offered along with {@link #watch} or
 * {@link #trap}.
 *
 * @param <C> your class metaobject
 * @param <I> your instance
 */
public interface DynamicSlots<C, I> extends Slots<C, I> {
    /**
     * One entry of {@code :default-initargs}.
     *
     * @param name the initarg
     * @param form evaluates its value each time it is called
     */
    record DefaultInitarg(String name, LongSupplier form) {}

    /**
     * Methods to run when an instance has its new structure, before its added slots are initialized.
     *
     * @param <I> your instance
     */
    interface UpdateHooks<I> {
        /** {@code update-instance-for-redefined-class}. The values are those of the discarded slots that had one. */
        void redefined(List<String> added, List<String> discarded, Map<String, Long> values);

        /** {@code update-instance-for-different-class}. Both instances are given to {@link #describe}. */
        void changed(I previous, I current, List<Initarg> initargs);
    }

    /** Methods to run where an access would fail. Their result stands in for the slot's value. */
    interface AccessHooks {
        /** {@code slot-missing}. The operation has the protocol's name, and only {@code set_slot_value} has a value. */
        long missing(String className, String slot, String operation, OptionalLong value);

        /** {@code slot-unbound}. */
        long unbound(String className, String slot);
    }

    /** As {@link #defclass}, with default initargs of distinct names. */
    default C defclassWithDefaults(
            String name, Storage storage, List<C> superclasses, List<Slot> slots, List<DefaultInitarg> defaults) {
        throw Refusal.unsupported();
    }

    /**
     * Gives a class a new definition, which is one that it and its subclasses can have. Each of their instances is
     * updated, now or at its next access. There are default initargs only if you offer {@link #defclassWithDefaults}.
     * With the flag {@code refuses_cycles} it may also be a cycle, which you refuse as {@code inconsistent}.
     */
    default void redefineClass(C type, List<C> superclasses, List<Slot> slots, List<DefaultInitarg> defaults) {
        throw Refusal.unsupported();
    }

    /**
     * Makes the same instance one of that class, and initializes it from the initargs and its added slots' initforms.
     *
     * @throws Refusal {@code invalid-initarg}, if no slot of that class declares one of the initargs
     */
    default void changeClass(I instance, C type, List<Initarg> initargs) {
        throw Refusal.unsupported();
    }

    /** Has the hooks called whenever the instance is updated. */
    default void watch(I instance, UpdateHooks<I> hooks) {
        throw Refusal.unsupported();
    }

    /** Has the hooks called for the instance in place of refusing with {@code missing} or {@code unbound}. */
    default void trap(I instance, AccessHooks hooks) {
        throw Refusal.unsupported();
    }
}

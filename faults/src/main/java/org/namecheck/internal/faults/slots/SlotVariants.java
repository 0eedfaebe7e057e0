package org.namecheck.internal.faults.slots;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.namecheck.api.DynamicSlots;
import org.namecheck.api.Slots;
import org.namecheck.internal.reference.slots.HashMetaclass;
import org.namecheck.internal.reference.slots.Inheritance;
import org.namecheck.internal.reference.slots.Instance;
import org.namecheck.internal.reference.slots.Precedence;
import org.namecheck.internal.reference.slots.ReferenceSlots;
import org.namecheck.internal.reference.slots.SlotClass;
import org.namecheck.internal.reference.slots.SlotStorage;
import org.namecheck.internal.reference.slots.VectorMetaclass;

/** Builds the reference with one part replaced. */
final class SlotVariants {
    /** Passes each call on, for a fault to tamper with one. */
    static class Relay implements DynamicSlots.UpdateHooks<Instance> {
        private final DynamicSlots.UpdateHooks<Instance> hooks;

        Relay(DynamicSlots.UpdateHooks<Instance> hooks) {
            this.hooks = hooks;
        }

        @Override
        public void redefined(List<String> added, List<String> discarded, Map<String, Long> values) {
            hooks.redefined(added, discarded, values);
        }

        @Override
        public void changed(Instance previous, Instance current, List<Slots.Initarg> initargs) {
            hooks.changed(previous, current, initargs);
        }
    }

    private SlotVariants() {}

    static ReferenceSlots with(VectorMetaclass vector) {
        return new ReferenceSlots(vector, new HashMetaclass(), new Inheritance());
    }

    static ReferenceSlots with(HashMetaclass hash) {
        return new ReferenceSlots(new VectorMetaclass(), hash, new Inheritance());
    }

    static ReferenceSlots with(Inheritance inheritance) {
        return new ReferenceSlots(new VectorMetaclass(), new HashMetaclass(), inheritance);
    }

    static ReferenceSlots with(Precedence precedence) {
        return with(new Inheritance(precedence));
    }

    static ReferenceSlots withTables(Function<SlotClass, SlotStorage> allocator) {
        return with(new HashMetaclass() {
            @Override
            protected SlotStorage allocateStorage(SlotClass type) {
                return allocator.apply(type);
            }
        });
    }

    static boolean isHashed(Instance instance) {
        return instance.wrapper().metaclass() instanceof HashMetaclass;
    }
}

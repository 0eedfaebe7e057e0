package org.namecheck.internal.benchmarks;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.namecheck.api.Slots;
import org.namecheck.internal.reference.slots.Instance;
import org.namecheck.internal.reference.slots.ReferenceSlots;
import org.namecheck.internal.reference.slots.SlotClass;
import org.openjdk.jol.info.GraphLayout;

/** How much memory one instance of the reference takes, with each storage, when 3 of its 1,000 slots are set. */
public final class SlotMemory {
    private static final int SLOTS = 1000;
    private static final List<Integer> SET = List.of(0, 500, 999);

    private SlotMemory() {}

    public static void main(String[] arguments) {
        // Without this JOL cannot find the fields of a record.
        System.setProperty("jol.magicFieldOffset", "true");
        long vector = bytes(Slots.Storage.VECTOR);
        long hash = bytes(Slots.Storage.HASH);
        System.out.printf(Locale.ROOT, "One instance with %d of %,d slots set%n", SET.size(), SLOTS);
        System.out.printf(Locale.ROOT, "vector: %,d bytes%n", vector);
        System.out.printf(Locale.ROOT, "hash: %,d bytes%n", hash);
        System.out.printf(Locale.ROOT, "hash / vector: %.3f%n", (double) hash / vector);
    }

    /** Counts all that the instance reaches and its class does not, the boxed values included. */
    private static long bytes(Slots.Storage storage) {
        ReferenceSlots slots = new ReferenceSlots();
        List<Slots.Slot> declared = IntStream.range(0, SLOTS)
                .mapToObj(index -> new Slots.Slot("slot" + index, List.of(), null, false))
                .toList();
        SlotClass type = slots.defclass("wide", storage, List.of(), declared);
        Instance instance = slots.makeInstance(type, List.of());
        SET.forEach(index -> slots.setSlotValue(instance, "slot" + index, 1_000_000L + index));
        return GraphLayout.parseInstance(instance).totalSize()
                - GraphLayout.parseInstance(type).totalSize();
    }
}

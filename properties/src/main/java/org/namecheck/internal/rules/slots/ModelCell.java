package org.namecheck.internal.rules.slots;

import java.util.Comparator;

/** Where a slot's value lives: in an instance, or if shared in a class. */
record ModelCell(boolean shared, String holder, String slot) implements Comparable<ModelCell> {
    private static final Comparator<ModelCell> ORDER = Comparator.comparing(ModelCell::slot)
            .thenComparing(ModelCell::holder)
            .thenComparing(ModelCell::shared);

    /** With an order, a {@code HashMap} stays quick on the names that are chosen to collide. */
    @Override
    public int compareTo(ModelCell other) {
        return ORDER.compare(this, other);
    }

    /** A record's own is slow without the optimising compiler, and this is the model's busiest key. */
    @Override
    public boolean equals(Object other) {
        return other instanceof ModelCell cell
                && shared == cell.shared
                && slot.equals(cell.slot)
                && holder.equals(cell.holder);
    }

    @Override
    public int hashCode() {
        return 31 * holder.hashCode() + slot.hashCode();
    }

    static ModelCell of(String instance, MergedSlot slot) {
        return new ModelCell(slot.shared(), slot.shared() ? slot.nearest() : instance, slot.name());
    }
}

package org.namecheck.internal.rules.slots;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Situations;
import org.namecheck.internal.rules.Undefined;

/** The value of every cell, and the log of evaluated forms. Of both it also keeps what the standard leaves open. */
final class ModelCells {
    private final Situations<SlotSituation> situations;
    private final Map<ModelCell, Long> values = new HashMap<>();
    /** Cells that may be unbound, or hold their entry in {@link #values}. Without an entry they may hold anything. */
    private final Set<ModelCell> open = new HashSet<>();
    /** For each local cell of an obsolete instance, the shared cell that its update will read. */
    private final Map<ModelCell, ModelCell> awaited = new HashMap<>();

    private final List<Long> log = new ArrayList<>();
    private final Set<MergedSlot.Source> spent = new HashSet<>();
    private boolean logIsOpen;

    ModelCells(Situations<SlotSituation> situations) {
        this.situations = situations;
    }

    /** Returns the value, or null if the cell is unbound. */
    @Nullable
    Long read(ModelCell cell) {
        Undefined.unless(isKnown(cell));
        return values.get(cell);
    }

    boolean isKnown(ModelCell cell) {
        return !open.contains(cell);
    }

    boolean hasValue(ModelCell cell) {
        return values.containsKey(cell);
    }

    boolean holds(ModelCell cell, long value) {
        return Long.valueOf(value).equals(values.get(cell));
    }

    /** Assigns the cell, or with null unbinds it. */
    void write(ModelCell cell, @Nullable Long value) {
        values.compute(cell, (same, old) -> value);
        open.remove(cell);
        situations.forget(cell);
        if (cell.shared() && awaited.containsValue(cell)) {
            List<ModelCell> copies = awaited.keySet().stream()
                    .filter(copy -> cell.equals(awaited.get(copy)))
                    .toList();
            copies.forEach(this::leaveOpen);
        }
    }

    void copy(ModelCell from, ModelCell to) {
        if (isKnown(from)) {
            write(to, values.get(from));
        } else {
            leaveOpen(to);
        }
    }

    /** Says that the copy may be made at any time until {@link #stopAwaiting}, so that a write before then is a race. */
    void await(ModelCell from, ModelCell to) {
        awaited.put(to, from);
    }

    void stopAwaiting(String instance) {
        awaited.keySet().removeIf(cell -> cell.holder().equals(instance));
    }

    void leaveOpen(ModelCell cell) {
        write(cell, null);
        mayStillBeUnbound(cell);
    }

    void mayStillBeUnbound(ModelCell cell) {
        open.add(cell);
        logIsOpen = true;
    }

    /** Gives the cell its slot's initform, unless it is bound. */
    void initialize(ModelCell cell, MergedSlot slot) {
        MergedSlot.Source source = slot.initformSource();
        if (source == null || (isKnown(cell) && hasValue(cell))) {
            return;
        }
        Long value = requireNonNull(source.declared().initform());
        if (isKnown(cell) || holds(cell, value)) {
            write(cell, value);
        } else {
            leaveOpen(cell);
        }
        log.add(value);
        // Lisps differ on whether an initform that has served a shared slot is evaluated when it is needed again.
        leaveLogOpen(spent.contains(source));
        if (slot.shared()) {
            spent.add(source);
        }
    }

    void evaluate(long form) {
        log.add(form);
    }

    void leaveLogOpen(boolean condition) {
        logIsOpen |= condition;
    }

    List<Long> takeLog() {
        Undefined.unless(!logIsOpen);
        List<Long> ascending = log.stream().sorted().toList();
        log.clear();
        return ascending;
    }
}

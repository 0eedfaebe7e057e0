package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.rules.slots.SlotSituation.KEPT_UNBOUND;
import static org.namecheck.internal.rules.slots.SlotSituation.SHARED_TO_LOCAL;
import static org.namecheck.internal.rules.slots.SlotSituation.SLOT_ADDED;
import static org.namecheck.internal.rules.slots.SlotSituation.SLOT_DISCARDED;
import static org.namecheck.internal.rules.slots.SlotSituation.SLOT_KEPT;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.namecheck.internal.rules.Situations;

/**
 * The first step in updating an instance, which is the same for a redefinition (CLHS 4.3.6.1) and for a change of class
 * (CLHS 7.2.1).
 */
final class Restructuring {
    private final ModelInstance instance;
    private final ModelClass from;
    private final ModelClass to;
    private final ModelCells cells;
    private final Map<String, SlotSituation> fates = new LinkedHashMap<>();

    /** Works out what becomes of each slot that is local before or after, and changes nothing yet. */
    Restructuring(ModelInstance instance, ModelClass to, ModelCells cells) {
        this.instance = instance;
        this.from = instance.type;
        this.to = to;
        this.cells = cells;
        from.localSlots().forEach(slot -> fates.put(slot.name(), SLOT_DISCARDED));
        to.localSlots().forEach(slot -> fates.put(slot.name(), fate(slot)));
    }

    private SlotSituation fate(MergedSlot slot) {
        MergedSlot before = from.slots.get(slot.name());
        if (before == null) {
            return SLOT_ADDED;
        }
        return before.shared() ? SHARED_TO_LOCAL : cells.hasValue(instance.cell(slot)) ? SLOT_KEPT : KEPT_UNBOUND;
    }

    List<String> slots(SlotSituation fate) {
        return fates.keySet().stream().filter(name -> fates.get(name) == fate).toList();
    }

    boolean addsSharedSlot() {
        return to.slots.values().stream().anyMatch(slot -> slot.shared() && !from.slots.containsKey(slot.name()));
    }

    /** Moves the values. If the target may do that later, the instance is left obsolete. */
    void perform(Situations<SlotSituation> situations, boolean mayWait) {
        fates.forEach((name, fate) -> {
            ModelCell cell = new ModelCell(false, instance.name, name);
            MergedSlot before = from.slots.get(name);
            if (before == null || fate == SLOT_DISCARDED) {
                cells.write(cell, null);
            } else if (before.shared()) {
                cells.copy(instance.cell(before), cell);
                if (mayWait) {
                    cells.await(instance.cell(before), cell);
                }
            }
            situations.forget(cell);
            situations.note(fate, cell, true);
        });
        instance.obsolete = mayWait && !layout(from).equals(layout(to));
        instance.type = to;
    }

    private Set<ModelCell> layout(ModelClass type) {
        return type.slots.values().stream().map(instance::cell).collect(Collectors.toSet());
    }
}

package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.rules.slots.SlotSituation.CHANGE_AFTER_REDEFINITION;
import static org.namecheck.internal.rules.slots.SlotSituation.CYCLE;
import static org.namecheck.internal.rules.slots.SlotSituation.EMPTY_INSTANCE;
import static org.namecheck.internal.rules.slots.SlotSituation.KEPT_UNBOUND;
import static org.namecheck.internal.rules.slots.SlotSituation.REDEFINED_SUPERCLASS;
import static org.namecheck.internal.rules.slots.SlotSituation.SHARED_TO_LOCAL;
import static org.namecheck.internal.rules.slots.SlotSituation.SLOT_ADDED;
import static org.namecheck.internal.rules.slots.SlotSituation.SLOT_DISCARDED;
import static org.namecheck.internal.rules.slots.SlotSituation.SLOT_KEPT;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.namecheck.api.Slots.Initarg;
import org.namecheck.api.Slots.SlotNames;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Situations;
import org.namecheck.internal.rules.Undefined;
import org.namecheck.internal.spec.Call;

/** The part of the model that updates instances, for a redefinition or a change of class. */
final class Updates {
    private final SlotModel model;
    private final Situations<SlotSituation> situations;
    private final ModelCells cells;
    private boolean anyRedefined;

    Updates(SlotModel model, Situations<SlotSituation> situations, ModelCells cells) {
        this.model = model;
        this.situations = situations;
        this.cells = cells;
    }

    /** Returns whether a redefinition is defined here and would bring the situation about. It changes nothing. */
    boolean foresees(Call redefinition, SlotSituation situation) {
        situations.startCall();
        try {
            restructurings(model.classes.redefined(redefinition));
            return situations.now().contains(situation);
        } catch (Undefined e) {
            return false;
        }
    }

    Expected redefine(Call call) {
        if (model.classes.closesCycle(call)) {
            situations.meet(CYCLE, true);
            return Expected.error("inconsistent");
        }
        Map<String, ModelClass> next = model.classes.redefined(call);
        restructurings(next).forEach((instance, update) -> update(instance, update, call.text(0)));
        model.classes.replace(call.text(0), next);
        anyRedefined = true;
        return Expected.nothing();
    }

    private Map<ModelInstance, Restructuring> restructurings(Map<String, ModelClass> next) {
        Map<ModelInstance, Restructuring> updates = new LinkedHashMap<>();
        for (ModelInstance instance : model.instances.values()) {
            ModelClass type = next.get(instance.type.name);
            if (type != null) {
                situations.meet(EMPTY_INSTANCE, instance.type.slots.isEmpty());
                Restructuring update = new Restructuring(instance, type, cells);
                List.of(KEPT_UNBOUND, SHARED_TO_LOCAL, SLOT_DISCARDED)
                        .forEach(fate ->
                                situations.meet(fate, !update.slots(fate).isEmpty()));
                List.of(SLOT_KEPT, SLOT_ADDED)
                        .forEach(fate ->
                                situations.note(fate, !update.slots(fate).isEmpty()));
                updates.put(instance, update);
            }
        }
        return updates;
    }

    private void update(ModelInstance instance, Restructuring update, String redefined) {
        if (instance.obsolete) {
            lose(instance); // Lisps differ on whether it goes through the definition in between.
            return;
        }
        if (instance.watched) {
            Map<String, Long> values = new TreeMap<>();
            for (String name : update.slots(SLOT_DISCARDED)) {
                ModelCell cell = new ModelCell(false, instance.name, name);
                instance.hooksAreOpen |= !cells.isKnown(cell);
                values.computeIfAbsent(name, key -> cells.isKnown(cell) ? cells.read(cell) : null);
            }
            instance.hooksAreOpen |= update.addsSharedSlot(); // CLISP names it among the added slots.
            instance.hooks.redefined(update.slots(SLOT_ADDED), update.slots(SLOT_DISCARDED), values);
        }
        update.perform(situations, true);
        model.initialize(instance, new SlotNames(false, update.slots(SLOT_ADDED)), List.of());
        for (MergedSlot slot : instance.type.localSlots()) {
            situations.note(
                    SLOT_ADDED, instance.cell(slot), update.slots(SLOT_ADDED).contains(slot.name()));
            situations.note(REDEFINED_SUPERCLASS, instance.cell(slot), !instance.type.name.equals(redefined));
        }
    }

    Expected changeClass(ModelInstance instance, ModelClass type, List<Initarg> initargs) {
        situations.meet(CHANGE_AFTER_REDEFINITION, anyRedefined);
        if (!model.areValid(type, initargs)) {
            lose(instance); // It has its new structure by then, and some Lisps undo that.
            return Expected.error("invalid-initarg");
        }
        // Only an access is sure to run the second step of a redefinition.
        cells.leaveLogOpen(instance.obsolete);
        instance.hooksAreOpen |= instance.obsolete;
        touch(instance);
        Restructuring change = new Restructuring(instance, type, cells);
        Map<String, ?> previous = seenByHook(instance);
        change.perform(situations, false);
        if (instance.watched) {
            // SBCL does not move a value that an initarg is about to replace.
            Set<String> filled = type.given(initargs).keySet();
            instance.hooksAreOpen |= type.localSlots().stream()
                    .anyMatch(slot -> cells.hasValue(instance.cell(slot)) && filled.contains(slot.name()));
            instance.hooks.changed(previous, seenByHook(instance), initargs);
        }
        return model.initialize(instance, new SlotNames(false, change.slots(SLOT_ADDED)), initargs);
    }

    private Map<String, ?> seenByHook(ModelInstance instance) {
        instance.hooksAreOpen |= instance.watched
                && !instance.type.slots.values().stream().map(instance::cell).allMatch(cells::isKnown);
        return instance.watched && !instance.hooksAreOpen ? model.description(instance) : Map.of();
    }

    /** An access to a local slot is the latest time for an update. */
    void touch(ModelInstance instance) {
        instance.obsolete = false;
        cells.stopAwaiting(instance.name);
    }

    /** Keeps later calls away from an instance whose state is open. It may still be updated, and run initforms. */
    private void lose(ModelInstance instance) {
        model.instances.remove(instance.name);
        cells.leaveLogOpen(true);
    }
}

package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.rules.slots.SlotSituation.CLASSES_C3_REFUSES;
import static org.namecheck.internal.rules.slots.SlotSituation.DEFAULT_INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.INCONSISTENT_CLASSES;
import static org.namecheck.internal.rules.slots.SlotSituation.INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.INITFORMS;
import static org.namecheck.internal.rules.slots.SlotSituation.KEPT_SHARED;
import static org.namecheck.internal.rules.slots.SlotSituation.KEPT_UNBOUND_SHARED;
import static org.namecheck.internal.rules.slots.SlotSituation.NEW_SHARED;
import static org.namecheck.internal.rules.slots.SlotSituation.NEW_SUPERCLASSES;
import static org.namecheck.internal.rules.slots.SlotSituation.ORDERS_UNLIKE_C3;
import static org.namecheck.internal.rules.slots.SlotSituation.REDEFINED_SUPERCLASS;
import static org.namecheck.internal.rules.slots.SlotSituation.SHARED_SLOTS;
import static org.namecheck.internal.rules.slots.SlotSituation.SUPERCLASSES;
import static org.namecheck.internal.rules.slots.SlotSituation.WRONG_METACLASSES;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Slots.Initarg;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Situations;
import org.namecheck.internal.rules.Undefined;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.slots.SlotDeclaration;
import org.namecheck.internal.spec.slots.SlotOperation;

/** The part of the model that defines and redefines classes, and so makes the cells of shared slots. */
final class ClassDefinitions {
    private final Situations<SlotSituation> situations;
    private final ModelCells cells;
    private final boolean earlyInitforms;
    private final Map<String, ModelClass> classes = new LinkedHashMap<>();
    private final Set<String> refused = new HashSet<>();
    private final Set<String> aboveRefused = new HashSet<>();

    /** Takes whether a shared slot has its initform's value as soon as its class is defined. */
    ClassDefinitions(Situations<SlotSituation> situations, ModelCells cells, boolean earlyInitforms) {
        this.situations = situations;
        this.cells = cells;
        this.earlyInitforms = earlyInitforms;
    }

    @Nullable
    ModelClass find(String name) {
        return classes.get(name);
    }

    List<ModelClass> all() {
        return List.copyOf(classes.values());
    }

    ModelClass get(String name) {
        return Undefined.ifNull(find(name));
    }

    boolean hasSubclass(ModelClass type) {
        return classes.values().stream().anyMatch(other -> other.superclasses.contains(type));
    }

    Expected defclass(Call call) {
        String name = call.text(0);
        boolean hash = call.text(1).equals(SlotOperation.HASH);
        Undefined.unless(!classes.containsKey(name) && !refused.contains(name));
        List<ModelClass> superclasses =
                call.<String>list(2).stream().map(this::get).toList();
        Optional<List<ModelClass>> order = order(hash, superclasses);
        List<ModelClass> ancestors = order.orElseGet(() -> List.copyOf(Linearization.ancestors(superclasses)));
        ModelClass type = declared(call, hash, superclasses, ancestors);
        Undefined.unless(fillable(ancestors).isEmpty());
        if (order.isEmpty() || isWrongMetaclass(hash, superclasses)) {
            refused.add(name);
            aboveRefused.addAll(ModelClass.names(ancestors));
            // Lisps differ on whether a class that is refused has run the initforms of its shared slots.
            cells.leaveLogOpen(hasSharedInitform(type));
            return Expected.error(isWrongMetaclass(hash, superclasses) ? "metaclass" : "inconsistent");
        }
        classes.put(name, type);
        type.slots.values().stream().filter(MergedSlot::ownsCell).forEach(this::newCell);
        return Expected.nothing();
    }

    boolean closesCycle(Call redefinition) {
        return redefinition.<String>list(1).stream()
                .anyMatch(superclass -> get(superclass).precedence.contains(get(redefinition.text(0))));
    }

    /**
     * Returns what the class and those below it would become, by name, and changes nothing. No standard says what a
     * redefinition leaves behind if it fails, or whether a class that was refused still counts as a subclass.
     */
    Map<String, ModelClass> redefined(Call call) {
        ModelClass old = get(call.text(0));
        List<ModelClass> superclasses =
                call.<String>list(1).stream().map(this::get).toList();
        Undefined.unless(!aboveRefused.contains(old.name) && !closesCycle(call));
        Undefined.unless(!isWrongMetaclass(old.hash, superclasses));
        situations.meet(NEW_SUPERCLASSES, !superclasses.equals(old.superclasses));
        situations.meet(REDEFINED_SUPERCLASS, hasSubclass(old));
        Map<String, ModelClass> next = new LinkedHashMap<>();
        next.put(old.name, declared(call, old.hash, superclasses, soundOrder(old.hash, superclasses)));
        List<ModelClass> below = classes.values().stream()
                .filter(type -> type.ancestors().contains(old))
                .sorted(Comparator.comparingInt(type -> type.precedence.size()))
                .toList();
        for (ModelClass type : below) {
            situations.meet(KEPT_SHARED, type.slots.values().stream().anyMatch(MergedSlot::ownsCell));
            List<ModelClass> direct = type.superclasses.stream()
                    .map(each -> next.getOrDefault(each.name, each))
                    .toList();
            next.put(
                    type.name,
                    new ModelClass(
                            type.name, type.hash, direct, soundOrder(type.hash, direct), type.declared, type.defaults));
        }
        for (MergedSlot slot : Undefined.ifNull(next.get(old.name)).slots.values()) {
            if (keepsCell(old, slot)) {
                situations.meet(keeping(slot), true);
            } else {
                situations.note(NEW_SHARED, slot.ownsCell());
            }
        }
        return next;
    }

    /** Returns how many slots the class that the call defines, or one below it, could have at most; or else 0. */
    long mostSlotsAfter(Call call) {
        int superclasses = call.operation().indexOf("superclasses");
        if (superclasses < 0) {
            return 0;
        }
        Set<String> slots = new HashSet<>();
        SlotDeclaration.of(call).forEach(slot -> slots.add(slot.name()));
        call.<String>list(superclasses)
                .forEach(name -> slots.addAll(get(name).slots.keySet()));
        ModelClass old = find(call.text(0));
        long mostBelow = classes.values().stream()
                .filter(type -> old != null && type.ancestors().contains(old))
                .mapToLong(type -> type.slots.keySet().stream()
                        .filter(slot -> !slots.contains(slot))
                        .count())
                .max()
                .orElse(0);
        return slots.size() + mostBelow;
    }

    /** Takes on what {@link #redefined} returned for that class. */
    void replace(String redefined, Map<String, ModelClass> next) {
        for (ModelClass type : next.values()) {
            ModelClass old = get(type.name);
            for (MergedSlot slot : type.slots.values()) {
                if (slot.shared()) {
                    share(old, slot, type.name.equals(redefined));
                }
            }
            // Lisps differ, as they do when a subclass is defined. CLHS 4.3.6 speaks only of the class itself.
            fillable(type.precedence).stream()
                    .filter(cell -> !cell.holder().equals(redefined))
                    .forEach(cells::leaveOpen);
            cells.leaveLogOpen(hasSharedInitform(type));
        }
        classes.putAll(next);
    }

    /** The standard retains a shared slot's value, but does not say how when the slot comes to use another cell. */
    private void share(ModelClass old, MergedSlot slot, boolean isRedefined) {
        MergedSlot before = old.slots.get(slot.name());
        ModelCell cell = ModelCell.of("", slot);
        if (before != null && before.shared() && !before.nearest().equals(slot.nearest())) {
            cells.leaveOpen(cell);
        } else if (keepsCell(old, slot)) {
            situations.note(keeping(slot), cell, true);
        } else if (isRedefined && slot.ownsCell()) {
            newCell(slot);
            situations.note(NEW_SHARED, cell, true);
            if (slot.initform() != null && slot.sources().get(0).declared().initform() == null) {
                cells.leaveOpen(cell); // CLHS 4.3.6 promises only an initform of the class's own.
            }
        } else if ((before == null || !before.shared())
                && slot.initform() != null
                && !cells.holds(cell, slot.initform())) {
            cells.leaveOpen(cell); // To the class it is a newly added slot, to be initialized; to its owner it is not.
        }
    }

    private static boolean keepsCell(ModelClass old, MergedSlot slot) {
        return slot.ownsCell()
                && old.slots.containsKey(slot.name())
                && old.slots.get(slot.name()).ownsCell();
    }

    private SlotSituation keeping(MergedSlot slot) {
        return cells.hasValue(ModelCell.of("", slot)) || slot.initform() == null ? KEPT_SHARED : KEPT_UNBOUND_SHARED;
    }

    private void newCell(MergedSlot slot) {
        ModelCell cell = ModelCell.of("", slot);
        cells.write(cell, null);
        cells.initialize(cell, slot);
        if (!earlyInitforms && slot.initform() != null) {
            cells.mayStillBeUnbound(cell);
        }
    }

    private ModelClass declared(Call call, boolean hash, List<ModelClass> superclasses, List<ModelClass> ancestors) {
        List<SlotDeclaration> slots = SlotDeclaration.of(call);
        List<Initarg> defaults = SlotOperation.defaults(call);
        situations.meet(DEFAULT_INITARGS, !defaults.isEmpty());
        for (SlotDeclaration slot : slots) {
            situations.meet(INITARGS, !slot.initargs().isEmpty());
            situations.meet(INITFORMS, slot.initform() != null);
            situations.meet(SHARED_SLOTS, slot.shared());
        }
        return new ModelClass(call.text(0), hash, superclasses, ancestors, slots, defaults);
    }

    private Optional<List<ModelClass>> order(boolean hash, List<ModelClass> superclasses) {
        situations.meet(SUPERCLASSES, !superclasses.isEmpty());
        // Mixed storage needs no allowing, since the shrinker turns hash classes into vector classes one by one.
        situations.meet(WRONG_METACLASSES, isWrongMetaclass(hash, superclasses));
        Optional<List<ModelClass>> order = Linearization.clos(superclasses);
        situations.meet(INCONSISTENT_CLASSES, order.isEmpty());
        if (superclasses.size() > 1 && order.isPresent()) {
            Optional<List<ModelClass>> c3 = Linearization.c3(superclasses);
            situations.meet(c3.isEmpty() ? CLASSES_C3_REFUSES : ORDERS_UNLIKE_C3, !c3.equals(order));
        }
        return order;
    }

    private List<ModelClass> soundOrder(boolean hash, List<ModelClass> superclasses) {
        return Undefined.ifNull(order(hash, superclasses).orElse(null));
    }

    /** Returns the unbound cells of those classes for which one has an initform: Lisps differ on whether they fill them. */
    private List<ModelCell> fillable(List<ModelClass> types) {
        List<ModelCell> unbound = new ArrayList<>();
        Set<String> withInitform = new HashSet<>();
        for (ModelClass type : types) {
            for (SlotDeclaration slot : type.declared) {
                if (slot.shared() && !cells.hasValue(new ModelCell(true, type.name, slot.name()))) {
                    unbound.add(new ModelCell(true, type.name, slot.name()));
                }
                if (slot.initform() != null) {
                    withInitform.add(slot.name());
                }
            }
        }
        unbound.removeIf(cell -> !withInitform.contains(cell.slot()));
        return unbound;
    }

    private static boolean isWrongMetaclass(boolean hash, List<ModelClass> superclasses) {
        return !hash && superclasses.stream().anyMatch(superclass -> superclass.hash);
    }

    private static boolean hasSharedInitform(ModelClass type) {
        return type.slots.values().stream().anyMatch(slot -> slot.shared() && slot.initform() != null);
    }
}

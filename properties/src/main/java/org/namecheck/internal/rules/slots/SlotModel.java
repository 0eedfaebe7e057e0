package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.rules.slots.SlotSituation.BOUND_SLOT_KEPT;
import static org.namecheck.internal.rules.slots.SlotSituation.DEFAULT_USED;
import static org.namecheck.internal.rules.slots.SlotSituation.INITARG_OVER_INITFORM;
import static org.namecheck.internal.rules.slots.SlotSituation.INITFORM_USED;
import static org.namecheck.internal.rules.slots.SlotSituation.MISSING_SLOTS;
import static org.namecheck.internal.rules.slots.SlotSituation.RIVAL_INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.SECOND_INSTANCE;
import static org.namecheck.internal.rules.slots.SlotSituation.UNBOUND_READS;
import static org.namecheck.internal.rules.slots.SlotSituation.UNKNOWN_INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.UNNAMED_SLOT_SKIPPED;
import static org.namecheck.internal.spec.slots.SlotOperation.ALLOCATE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.CELLS;
import static org.namecheck.internal.spec.slots.SlotOperation.CHANGE_CLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.DEFCLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.DEFCLASS_WITH_DEFAULTS;
import static org.namecheck.internal.spec.slots.SlotOperation.DESCRIBE;
import static org.namecheck.internal.spec.slots.SlotOperation.EARLY_SHARED_INITFORMS;
import static org.namecheck.internal.spec.slots.SlotOperation.EVALUATED;
import static org.namecheck.internal.spec.slots.SlotOperation.HOOK_CALLS;
import static org.namecheck.internal.spec.slots.SlotOperation.IGNORES_UNKNOWN_SLOT_NAMES;
import static org.namecheck.internal.spec.slots.SlotOperation.MAKE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.PRECEDENCE;
import static org.namecheck.internal.spec.slots.SlotOperation.REDEFINE_CLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.REINITIALIZE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.SET_SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.SHARED_INITIALIZE;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_BOUNDP;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_MAKUNBOUND;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.SPARSE_TABLES;
import static org.namecheck.internal.spec.slots.SlotOperation.TRAP;
import static org.namecheck.internal.spec.slots.SlotOperation.WATCH;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Slots.Initarg;
import org.namecheck.api.Slots.SlotNames;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Situations;
import org.namecheck.internal.rules.Undefined;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.Limit;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.slots.SlotOperation;

/**
 * CLOS without storage: one map holds the value of every bound slot.
 *
 * <p>A call is undefined if it needs a {@link SlotSituation} that the rule has not allowed, or if its outcome is left
 * open: by the standard, or by a flag of the target.
 */
class SlotModel implements Situations.Marking<SlotSituation> {
    final Situations<SlotSituation> situations;
    final ClassDefinitions classes;
    final Updates updates;
    final Map<String, ModelInstance> instances = new LinkedHashMap<>();

    private final Predicate<Capability> offers;
    private final ModelCells cells;

    private final Set<String> usedHandles = new HashSet<>();
    private final List<Call> calls = new ArrayList<>();

    SlotModel(Set<SlotSituation> allowed, Predicate<Capability> offers) {
        this.offers = offers;
        situations = new Situations<>(SlotSituation.class, allowed);
        cells = new ModelCells(situations);
        classes = new ClassDefinitions(situations, cells, offers.test(EARLY_SHARED_INITFORMS));
        updates = new Updates(this, situations, cells);
    }

    @Override
    public long sizeAfter(Call call, Limit limit) {
        return limit == Limit.ENTRIES ? classes.mostSlotsAfter(call) : 0;
    }

    @Override
    public Expected apply(Call call) {
        situations.startCall();
        Expected right = switch ((SlotOperation) call.operation()) {
            case DEFCLASS, DEFCLASS_WITH_DEFAULTS -> classes.defclass(call);
            case REDEFINE_CLASS -> updates.redefine(call);
            case PRECEDENCE -> precedence(classes.get(call.text(0)));
            case ALLOCATE_INSTANCE, MAKE_INSTANCE -> instantiate(call, classes.get(call.text(1)));
            case REINITIALIZE_INSTANCE -> reinitialize(instance(call), SlotOperation.initargs(call));
            case SHARED_INITIALIZE ->
                sharedInitialize(instance(call), SlotOperation.slotNames(call), SlotOperation.initargs(call));
            case CHANGE_CLASS ->
                updates.changeClass(instance(call), classes.get(call.text(1)), SlotOperation.initargs(call));
            case SLOT_VALUE, SET_SLOT_VALUE, SLOT_BOUNDP, SLOT_MAKUNBOUND -> access(instance(call), call);
            case DESCRIBE -> describe(instance(call));
            case EVALUATED -> evaluated();
            case CELLS -> cells(instance(call));
            case WATCH, TRAP -> addHooks(instance(call), call);
            case HOOK_CALLS -> instance(call).hookCalls();
        };
        situations.endCall(call);
        calls.add(call);
        return right;
    }

    @Override
    public Situations<SlotSituation> situations() {
        return situations;
    }

    boolean hasSeen(Predicate<Call> test) {
        return calls.stream().anyMatch(test);
    }

    boolean hasInstance(String instance) {
        return instances.containsKey(instance);
    }

    ModelClass classOf(String instance) {
        return Undefined.ifNull(instances.get(instance)).type;
    }

    /** Returns the class that the call names, or whose instance it names. */
    Optional<ModelClass> classOf(Call call) {
        return switch ((SlotOperation) call.operation()) {
            case DEFCLASS, DEFCLASS_WITH_DEFAULTS, REDEFINE_CLASS, PRECEDENCE ->
                Optional.ofNullable(classes.find(call.text(0)));
            case MAKE_INSTANCE, ALLOCATE_INSTANCE, CHANGE_CLASS -> Optional.ofNullable(classes.find(call.text(1)));
            case EVALUATED -> Optional.empty();
            default -> Optional.ofNullable(instances.get(call.text(0))).map(instance -> instance.type);
        };
    }

    private ModelInstance instance(Call call) {
        return Undefined.ifNull(instances.get(call.text(0)));
    }

    private static Expected precedence(ModelClass type) {
        return Expected.value(ModelClass.names(type.precedence)).explained(() -> SlotExplanations.precedence(type));
    }

    private Expected instantiate(Call call, ModelClass type) {
        Undefined.unless(!usedHandles.contains(call.text(0)));
        boolean making = call.operation() == MAKE_INSTANCE;
        List<Initarg> initargs = new ArrayList<>(making ? SlotOperation.initargs(call) : List.of());
        List<Initarg> defaults = making ? type.defaultsAfter(initargs) : List.of();
        initargs.addAll(defaults);
        boolean valid = areValid(type, initargs);
        usedHandles.add(call.text(0));
        situations.note(DEFAULT_USED, !defaults.isEmpty());
        defaults.forEach(initarg -> cells.evaluate(initarg.value()));
        if (!valid) {
            cells.leaveLogOpen(!defaults.isEmpty());
            return Expected.error("invalid-initarg");
        }
        situations.note(SECOND_INSTANCE, instances.values().stream().anyMatch(other -> other.type.equals(type)));
        ModelInstance instance = new ModelInstance(call.text(0), type);
        instances.put(instance.name, instance);
        return initialize(instance, making ? SlotNames.ALL : SlotNames.NONE, initargs);
    }

    private Expected reinitialize(ModelInstance instance, List<Initarg> initargs) {
        return areValid(instance.type, initargs)
                ? initialize(instance, SlotNames.NONE, initargs)
                : Expected.error("invalid-initarg");
    }

    private Expected sharedInitialize(ModelInstance instance, SlotNames names, List<Initarg> initargs) {
        boolean missing = !instance.type.slots.keySet().containsAll(names.names());
        Undefined.unless(!missing || offers.test(IGNORES_UNKNOWN_SLOT_NAMES));
        situations.meet(MISSING_SLOTS, missing);
        areValid(instance.type, initargs);
        return initialize(instance, names, initargs);
    }

    boolean areValid(ModelClass type, List<Initarg> initargs) {
        boolean valid = initargs.stream().allMatch(initarg -> type.initargs.contains(initarg.name()));
        situations.meet(UNKNOWN_INITARGS, !valid);
        situations.meet(RIVAL_INITARGS, type.given(initargs).values().stream().anyMatch(values -> values.size() > 1));
        return valid;
    }

    Expected initialize(ModelInstance instance, SlotNames names, List<Initarg> initargs) {
        Map<String, List<Long>> bySlot = instance.type.given(initargs);
        for (MergedSlot slot : instance.type.slots.values()) {
            ModelCell cell = instance.cell(slot);
            List<Long> given = bySlot.getOrDefault(slot.name(), List.of());
            if (!given.isEmpty()) {
                cells.write(cell, given.get(0));
                situations.note(RIVAL_INITARGS, cell, given.size() > 1);
                situations.note(INITARG_OVER_INITFORM, cell, slot.initform() != null);
            } else if (slot.initform() != null && !names.includes(slot.name())) {
                situations.note(UNNAMED_SLOT_SKIPPED, !cells.hasValue(cell));
            } else if (slot.initform() != null) {
                situations.note(BOUND_SLOT_KEPT, cell, cells.hasValue(cell));
                situations.note(INITFORM_USED, !cells.hasValue(cell));
                cells.leaveLogOpen(slot.shared() && !cells.hasValue(cell));
                cells.initialize(cell, slot);
            }
        }
        return Expected.nothing();
    }

    private Expected access(ModelInstance instance, Call call) {
        ModelClass type = instance.type;
        MergedSlot slot = type.slots.get(call.text(1));
        if (slot == null) {
            return missing(instance, call);
        }
        ModelCell cell = instance.cell(slot);
        boolean reading = call.operation().declaration().isQuery();
        Long value = reading ? cells.read(cell) : null;
        situations.meet(UNBOUND_READS, call.operation() == SLOT_VALUE && value == null);
        if (!slot.shared()) {
            updates.touch(instance);
        }
        if (!reading) {
            cells.write(cell, call.operation() == SET_SLOT_VALUE ? call.integer(2) : null);
            if (slot.shared() && !cells.hasValue(cell) && anyObsolete()) {
                cells.leaveOpen(cell); // An update in CLISP may initialize it.
            }
            return Expected.nothing();
        }
        Expected right = call.operation() == SLOT_BOUNDP
                ? Expected.value(value != null)
                : value == null ? unbound(instance, slot) : Expected.value(value);
        return (type.superclasses.isEmpty() && !slot.shared()) || instance.trap != null
                ? right
                : right.explained(() -> SlotExplanations.slot(type, slot));
    }

    private static Expected unbound(ModelInstance instance, MergedSlot slot) {
        if (instance.trap == null) {
            return Expected.error("unbound");
        }
        instance.hooks.unbound(instance.type.name, slot.name());
        return Expected.value(instance.trap);
    }

    private Expected missing(ModelInstance instance, Call call) {
        situations.meet(MISSING_SLOTS, true);
        if (instance.trap == null) {
            return Expected.error("missing");
        }
        OptionalLong value =
                call.operation() == SET_SLOT_VALUE ? OptionalLong.of(call.integer(2)) : OptionalLong.empty();
        instance.hooks.missing(
                instance.type.name, call.text(1), call.operation().wireName(), value);
        return call.operation() == SLOT_VALUE
                ? Expected.value(instance.trap)
                : call.operation() == SLOT_BOUNDP ? Expected.value(true) : Expected.nothing();
    }

    private static Expected addHooks(ModelInstance instance, Call call) {
        if (call.operation() == WATCH) {
            Undefined.unless(!instance.watched && !instance.obsolete);
            instance.watched = true;
        } else {
            Undefined.unless(instance.trap == null);
            instance.trap = call.integer(1);
        }
        return Expected.nothing();
    }

    private Expected describe(ModelInstance instance) {
        Map<String, ?> description = description(instance);
        if (!instance.type.localSlots().isEmpty()) {
            updates.touch(instance);
        }
        return Expected.value(description);
    }

    Map<String, ?> description(ModelInstance instance) {
        Map<String, @Nullable Object> described = new TreeMap<>();
        instance.type.slots.forEach((name, slot) -> described.put(name, cells.read(instance.cell(slot))));
        return described;
    }

    private boolean anyObsolete() {
        return instances.values().stream().anyMatch(instance -> instance.obsolete);
    }

    private Expected evaluated() {
        Undefined.unless(!anyObsolete());
        return Expected.value(cells.takeLog());
    }

    /** A vector may have cells to spare, such as one for each declaration. A sparse table may not. */
    private Expected cells(ModelInstance instance) {
        boolean hash = instance.type.hash;
        Undefined.unless(!instance.obsolete && (!hash || offers.test(SPARSE_TABLES)));
        long needed = instance.type.localSlots().stream()
                .filter(slot -> !hash || cells.read(instance.cell(slot)) != null)
                .count();
        return hash
                ? Expected.value(needed)
                : Expected.satisfying(
                        Reply.ok(needed),
                        (value, memory) -> value instanceof Long count && count >= needed
                                ? null
                                : "a vector needs at least one cell for each of its " + needed + " local slots");
    }
}

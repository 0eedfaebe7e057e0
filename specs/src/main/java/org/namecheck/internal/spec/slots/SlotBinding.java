package org.namecheck.internal.spec.slots;

import static org.namecheck.internal.spec.Binding.nothing;
import static org.namecheck.internal.spec.slots.SlotOperation.initargs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.DynamicSlots;
import org.namecheck.api.Slots;
import org.namecheck.internal.spec.Binding;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Handles;

/** Carries slot calls to a {@link Slots}. It owns the initforms and the hooks, and so their logs. */
final class SlotBinding<C, I> implements Binding {
    private final Slots<C, I> slots;
    private final Handles<C> classes = new Handles<>();
    private final Handles<I> instances = new Handles<>();
    private final List<Long> log = new ArrayList<>();
    private final Map<String, HookLog> hookLogs = new HashMap<>();

    SlotBinding(Slots<C, I> slots) {
        this.slots = slots;
    }

    @Override
    public @Nullable Object perform(Call call) {
        return switch ((SlotOperation) call.operation()) {
            case DEFCLASS ->
                nothing(() -> classes.put(
                        call, 0, slots.defclass(call.text(0), storage(call), classes(call.list(2)), declared(call))));
            case PRECEDENCE -> new ArrayList<>(slots.precedence(classes.get(call, 0)));
            case ALLOCATE_INSTANCE ->
                nothing(() -> instances.put(call, 0, slots.allocateInstance(classes.get(call, 1))));
            case MAKE_INSTANCE ->
                nothing(() -> instances.put(call, 0, slots.makeInstance(classes.get(call, 1), initargs(call))));
            case SHARED_INITIALIZE ->
                nothing(() -> slots.sharedInitialize(instance(call), SlotOperation.slotNames(call), initargs(call)));
            case REINITIALIZE_INSTANCE -> nothing(() -> slots.reinitializeInstance(instance(call), initargs(call)));
            case SLOT_VALUE -> slots.slotValue(instance(call), call.text(1));
            case SET_SLOT_VALUE -> nothing(() -> slots.setSlotValue(instance(call), call.text(1), call.integer(2)));
            case SLOT_BOUNDP -> slots.slotBoundp(instance(call), call.text(1));
            case SLOT_MAKUNBOUND -> nothing(() -> slots.slotMakunbound(instance(call), call.text(1)));
            case DESCRIBE -> describe(instance(call));
            case EVALUATED -> evaluated();
            case CELLS -> slots.cells(instance(call));
            case DEFCLASS_WITH_DEFAULTS ->
                nothing(() -> classes.put(
                        call,
                        0,
                        dynamic()
                                .defclassWithDefaults(
                                        call.text(0),
                                        storage(call),
                                        classes(call.list(2)),
                                        declared(call),
                                        defaults(call))));
            case REDEFINE_CLASS ->
                nothing(() -> dynamic()
                        .redefineClass(classes.get(call, 0), classes(call.list(1)), declared(call), defaults(call)));
            case CHANGE_CLASS ->
                nothing(() -> dynamic().changeClass(instance(call), classes.get(call, 1), initargs(call)));
            case WATCH ->
                nothing(() -> dynamic().watch(instance(call), hookLog(call).updateHooks(this::describe)));
            case TRAP ->
                nothing(() -> dynamic().trap(instance(call), hookLog(call).accessHooks(call.integer(1))));
            case HOOK_CALLS -> hookLog(call).take();
        };
    }

    private I instance(Call call) {
        return instances.get(call, 0);
    }

    private DynamicSlots<C, I> dynamic() {
        return slots instanceof DynamicSlots<C, I> dynamic ? dynamic : new DynamicSlots<>() {};
    }

    private HookLog hookLog(Call call) {
        return hookLogs.computeIfAbsent(call.text(0), instance -> new HookLog());
    }

    private static Slots.Storage storage(Call call) {
        return call.text(1).equals(SlotOperation.HASH) ? Slots.Storage.HASH : Slots.Storage.VECTOR;
    }

    private List<C> classes(List<String> handles) {
        return handles.stream().map(classes::get).toList();
    }

    private List<Slots.Slot> declared(Call call) {
        return SlotDeclaration.of(call).stream().map(this::slot).toList();
    }

    private List<DynamicSlots.DefaultInitarg> defaults(Call call) {
        return initargs(call).stream()
                .map(each -> new DynamicSlots.DefaultInitarg(each.name(), logging(each.value())))
                .toList();
    }

    private Slots.Slot slot(SlotDeclaration declared) {
        Long value = declared.initform();
        return new Slots.Slot(
                declared.name(),
                List.copyOf(declared.initargs()),
                value == null ? null : logging(value),
                declared.shared());
    }

    private LongSupplier logging(long value) {
        return () -> {
            log.add(value);
            return value;
        };
    }

    private Map<String, @Nullable Object> describe(I instance) {
        Map<String, @Nullable Object> values = new TreeMap<>();
        slots.describe(instance)
                .forEach((name, value) -> values.put(name, value.isPresent() ? value.getAsLong() : null));
        return values;
    }

    private List<Long> evaluated() {
        List<Long> values = log.stream().sorted().toList();
        log.clear();
        return values;
    }
}

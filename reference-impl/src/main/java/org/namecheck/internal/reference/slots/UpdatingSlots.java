package org.namecheck.internal.reference.slots;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.DynamicSlots;
import org.namecheck.api.Refusal;

/**
 * Adds default initargs, redefinition and change of class to the article's reference. As in PCL, an instance of a
 * redefined class is brought up to date when it is next used.
 */
public class UpdatingSlots extends ReferenceSlots implements DynamicSlots<SlotClass, Instance> {
    private final Redefinition redefinition;
    private final Map<SlotClass, List<DefaultInitarg>> directDefaults = new HashMap<>();
    private final Map<Instance, UpdateHooks<Instance>> watched = new HashMap<>();

    public UpdatingSlots() {
        this(new Redefinition());
    }

    public UpdatingSlots(Redefinition redefinition) {
        super(new VectorMetaclass(), new HashMetaclass(), redefinition);
        this.redefinition = redefinition;
    }

    @Override
    public Map<String, Boolean> offerFlags() {
        return Map.of("refuses_cycles", true);
    }

    @Override
    public SlotClass defclass(String name, Storage storage, List<SlotClass> superclasses, List<Slot> slots) {
        return defclassWithDefaults(name, storage, superclasses, slots, List.of());
    }

    @Override
    public SlotClass defclassWithDefaults(
            String name,
            Storage storage,
            List<SlotClass> superclasses,
            List<Slot> slots,
            List<DefaultInitarg> defaults) {
        SlotClass type = super.defclass(name, storage, superclasses, slots);
        redefinition.register(type);
        directDefaults.put(type, defaults);
        return type;
    }

    @Override
    public void redefineClass(
            SlotClass type, List<SlotClass> superclasses, List<Slot> slots, List<DefaultInitarg> defaults) {
        if (superclasses.stream().anyMatch(superclass -> superclass.precedence().contains(type))) {
            throw new Refusal("inconsistent");
        }
        redefinition.redefine(type, superclasses, slots);
        directDefaults.put(type, defaults);
    }

    @Override
    public Instance makeInstance(SlotClass type, List<Initarg> initargs) {
        return super.makeInstance(type, defaultInitargs(type, initargs));
    }

    @Override
    public void changeClass(Instance instance, SlotClass type, List<Initarg> initargs) {
        checkObsolete(instance);
        Instance previous = restructure(instance, type);
        checkInitargs(type, initargs);
        if (watched.containsKey(instance)) {
            watched.get(instance).changed(previous, instance, initargs);
        }
        sharedInitialize(instance, new SlotNames(false, addedSlots(previous, instance)), initargs);
    }

    @Override
    public void watch(Instance instance, UpdateHooks<Instance> hooks) {
        watched.put(instance, hooks);
    }

    @Override
    public void sharedInitialize(Instance instance, SlotNames names, List<Initarg> initargs) {
        checkObsolete(instance);
        super.sharedInitialize(instance, names, initargs);
    }

    @Override
    public Map<String, OptionalLong> describe(Instance instance) {
        checkObsolete(instance);
        return super.describe(instance);
    }

    @Override
    protected EffectiveSlot findSlot(Instance instance, String name) {
        checkObsolete(instance);
        return super.findSlot(instance, name);
    }

    /** {@code default-initargs}: those given, and then a default for each other name, the most specific first. */
    protected List<Initarg> defaultInitargs(SlotClass type, List<Initarg> given) {
        List<Initarg> initargs = new ArrayList<>(given);
        for (DefaultInitarg each : defaults(type)) {
            if (initargs.stream().noneMatch(initarg -> initarg.name().equals(each.name()))) {
                initargs.add(new Initarg(each.name(), each.form().getAsLong()));
            }
        }
        return initargs;
    }

    /** Returns the default initargs of the class and its ancestors, in order of precedence. */
    protected List<DefaultInitarg> defaults(SlotClass type) {
        return type.precedence().stream()
                .flatMap(each -> directDefaults.getOrDefault(each, List.of()).stream())
                .toList();
    }

    /** PCL's {@code obsolete-instance-trap}. */
    @SuppressWarnings("ReferenceEquality") // Each finalization makes a new layout.
    protected void checkObsolete(Instance instance) {
        if (instance.layout() != instance.wrapper().slots()) {
            updateForRedefinedClass(restructure(instance, instance.wrapper()), instance);
        }
    }

    /** The first step of either update: new storage, with the values that carry over. Returns the instance as it was. */
    protected Instance restructure(Instance instance, SlotClass type) {
        Instance previous = allocateInstance(type);
        instance.swap(previous);
        for (EffectiveSlot slot : instance.layout().values()) {
            Long value = oldValue(previous, slot.name());
            if (slot.isLocal() && value != null) {
                instance.storage().put(slot, value);
            }
        }
        return previous;
    }

    protected @Nullable Long oldValue(Instance previous, String name) {
        EffectiveSlot slot = previous.layout().get(name);
        return slot == null ? null : storage(previous, slot).get(slot);
    }

    /** Returns the local slots that were neither local nor shared before. */
    protected List<String> addedSlots(Instance previous, Instance current) {
        return localSlots(current).stream()
                .filter(name -> !previous.layout().containsKey(name))
                .toList();
    }

    /** {@code update-instance-for-redefined-class}. */
    private void updateForRedefinedClass(Instance previous, Instance current) {
        List<String> added = addedSlots(previous, current);
        if (watched.containsKey(current)) {
            List<String> discarded = new ArrayList<>(localSlots(previous));
            discarded.removeAll(localSlots(current));
            Map<String, Long> values = new LinkedHashMap<>();
            discarded.forEach(name -> values.computeIfAbsent(name, key -> oldValue(previous, key)));
            watched.get(current).redefined(added, discarded, values);
        }
        sharedInitialize(current, new SlotNames(false, added), List.of());
    }

    private static List<String> localSlots(Instance instance) {
        return instance.layout().values().stream()
                .filter(EffectiveSlot::isLocal)
                .map(EffectiveSlot::name)
                .toList();
    }
}

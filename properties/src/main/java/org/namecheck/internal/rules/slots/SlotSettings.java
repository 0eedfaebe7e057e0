package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.rules.slots.SlotSituation.NEW_SUPERCLASSES;
import static org.namecheck.internal.rules.slots.SlotSituation.RIVAL_INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.SUPERCLASSES;
import static org.namecheck.internal.rules.slots.SlotSituation.UNKNOWN_INITARGS;
import static org.namecheck.internal.spec.slots.SlotOperation.ALLOCATE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.DEFCLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.DEFCLASS_WITH_DEFAULTS;
import static org.namecheck.internal.spec.slots.SlotOperation.EVALUATED;
import static org.namecheck.internal.spec.slots.SlotOperation.HOOK_CALLS;
import static org.namecheck.internal.spec.slots.SlotOperation.MAKE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.REDEFINE_CLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.SET_SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.SHARED_INITIALIZE;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.WATCH;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.Draft;
import org.namecheck.internal.rules.Family;
import org.namecheck.internal.rules.NameFamily;
import org.namecheck.internal.rules.Picker;
import org.namecheck.internal.rules.Quantity;
import org.namecheck.internal.rules.Quantity.Member;
import org.namecheck.internal.rules.Setting;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.slots.SlotDeclaration;
import org.namecheck.internal.spec.slots.SlotOperation;

/** What the general generator is told of slots. Calls are drawn with only the situations that the rule allows. */
final class SlotSettings {
    private static final Setting SORTS = new Setting()
            .naming(new Family("letters", 1 << 10, draft -> LispNames::ofSlot))
            .askingBy(EVALUATED, HOOK_CALLS)
            .avoiding(SlotSettings::losesInstance)
            .draws("storage", SlotSettings::storage)
            .draws("superclasses", SlotSettings::superclasses)
            .draws("slots", SlotSettings::slots)
            .draws(
                    "defaults",
                    picker -> new ClassWriter(picker.draft)
                            .defaults(classOf(picker).stream().toList(), List.of()))
            .draws("initargs", picker -> initargs(picker, classOf(picker).orElse(null)))
            .draws(
                    "slot names",
                    picker -> picker.dice.oneIn(3)
                            ? (Object) true
                            : picker.dice.some(picker.dice.below(4), picker.draft.held("slot")));

    static final Setting EVERYTHING = SORTS.naming(NameFamily.LOWER_CASE)
            .counting(SlotQuantities.ALL)
            .hottest(MAKE_INSTANCE, MAKE_INSTANCE, MAKE_INSTANCE, SET_SLOT_VALUE, SHARED_INITIALIZE);

    /** A few related classes that place the same slots differently. Its members are more instances of them. */
    static final Quantity SCENE = new Quantity("scene", 256, draft -> {
        ClassWriter writer = new ClassWriter(draft).width(3).sharing(25);
        if (draft.dice.oneIn(3)) {
            writer.family();
        } else {
            writer.single().declaring(40).tangle(draft.dice.between(1, 2));
        }
        instantiate(draft);
        List<ModelClass> classes = writer.classes();
        return index -> new Member(
                List.of(
                        MAKE_INSTANCE.call("m" + index, classes.get(index % classes.size()).name, List.of()),
                        draft.call(SET_SLOT_VALUE, "m" + index, draft.name(index % 3))),
                List.of(SLOT_VALUE.call("m" + index, draft.name(index % 3))));
    });

    private SlotSettings() {}

    /** Returns the setting whose cases start with those classes, and an instance or two of each. */
    static Setting with(Consumer<ClassWriter> classes) {
        return SORTS.leavingOut(DEFCLASS, DEFCLASS_WITH_DEFAULTS).startingWith(draft -> {
            classes.accept(new ClassWriter(draft));
            instantiate(draft);
        });
    }

    private static void instantiate(Draft draft) {
        Dice dice = draft.dice;
        int count = 0;
        for (int round = dice.between(1, 2); round > 0; round--) {
            for (ModelClass type : model(draft).classes.all()) {
                String instance = LispNames.ofInstance(count++);
                Call make = draft.call(MAKE_INSTANCE, instance, type.name);
                if (!draft.add(dice.oneIn(2) ? make : make.with(2, List.of()))) {
                    draft.add(ALLOCATE_INSTANCE.call(instance, type.name));
                }
            }
        }
        draft.addEach(WATCH, dice.below(count + 1));
        draft.addEach(SET_SLOT_VALUE, count * draft.held("slot").size() * dice.oneOf(0, 1, 3, 3) / 3);
    }

    /** Nothing is known of an instance whose class is redefined twice before it is touched. */
    private static boolean losesInstance(Draft draft, Call call) {
        return call.operation() == REDEFINE_CLASS
                && model(draft).instances.values().stream()
                        .anyMatch(instance -> instance.obsolete
                                && ModelClass.names(instance.type.precedence).contains(call.text(0)));
    }

    private static Object storage(Picker picker) {
        List<ModelClass> classes = model(picker.draft).classes.all();
        return !classes.isEmpty() && picker.dice.pick(classes).hash ? SlotOperation.HASH : SlotOperation.VECTOR;
    }

    /** A class that is redefined mostly keeps its own. */
    private static Object superclasses(Picker picker) {
        ClassWriter writer = new ClassWriter(picker.draft);
        Optional<ModelClass> old = classOf(picker);
        boolean moves = writer.allows(old.isEmpty() ? SUPERCLASSES : NEW_SUPERCLASSES)
                && (old.isEmpty() || picker.dice.oneIn(2));
        return ModelClass.names(
                moves
                        ? writer.superclasses(picker.dice.below(3))
                        : old.map(type -> type.superclasses).orElse(List.of()));
    }

    private static Object slots(Picker picker) {
        ClassWriter writer = new ClassWriter(picker.draft);
        return classOf(picker).map(type -> writer.slotsAfter(type.declared)).orElseGet(writer::slots).stream()
                .map(SlotDeclaration::toJson)
                .toList();
    }

    /** Mostly the class's own, with rivals and strangers where the rule allows them. */
    private static List<List<Object>> initargs(Picker picker, @Nullable ModelClass type) {
        Dice dice = picker.dice;
        ClassWriter writer = new ClassWriter(picker.draft);
        List<String> names = dice.some(dice.oneOf(0, 0, 1, 2, 2, 3), type == null ? List.of() : type.initargs);
        while (writer.allows(RIVAL_INITARGS) && !names.isEmpty() && dice.oneIn(3)) {
            names.add(dice.below(names.size() + 1), dice.pick(names));
        }
        if (writer.allows(UNKNOWN_INITARGS) && dice.oneIn(4)) {
            names.add(
                    dice.below(names.size() + 1),
                    dice.oneOf(LispNames.ofSlot(dice.below(3)), LispNames.ofInitarg(dice.below(6))));
        }
        return names.stream()
                .map(name -> List.<Object>of(name, picker.draft.value()))
                .toList();
    }

    /** Returns the class that the call names so far, or whose instance it names. */
    private static Optional<ModelClass> classOf(Picker picker) {
        SlotModel model = model(picker.draft);
        return picker.picked("class") instanceof String name
                ? Optional.ofNullable(model.classes.find(name))
                : Optional.ofNullable(model.instances.get(picker.picked("instance")))
                        .map(instance -> instance.type);
    }

    private static SlotModel model(Draft draft) {
        return (SlotModel) draft.model();
    }
}

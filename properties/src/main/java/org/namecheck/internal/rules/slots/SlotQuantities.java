package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.spec.slots.SlotOperation.ALLOCATE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.CHANGE_CLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.DEFCLASS_WITH_DEFAULTS;
import static org.namecheck.internal.spec.slots.SlotOperation.DESCRIBE;
import static org.namecheck.internal.spec.slots.SlotOperation.HASH_CLASSES;
import static org.namecheck.internal.spec.slots.SlotOperation.MAKE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.REDEFINE_CLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.REINITIALIZE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.SET_SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.SHARED_INITIALIZE;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_VALUE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Draft;
import org.namecheck.internal.rules.NameFamily;
import org.namecheck.internal.rules.Quantity;
import org.namecheck.internal.rules.Quantity.Member;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.slots.SlotDeclaration;

/** The things that a case of slots can have many of. In these cases the slot x has the initarg px. */
final class SlotQuantities {
    static final List<Quantity> ALL = List.of(
            quantity("slots", 256, draft -> slots(draft, i -> slot(draft, i, null, false))),
            quantity("initforms", 128, draft -> slots(draft, i -> slot(draft, i, draft.value(), false))),
            // Where all slots are alike, none shows that it was taken for another.
            quantity(
                    "slots of all kinds",
                    256,
                    draft -> slots(draft, i -> slot(draft, i, i % 3 == 2 ? i + 1L : null, i % 7 == 3))),
            quantity("shared slots", 256, draft -> slots(draft, i -> slot(draft, i, null, true))),
            quantity("initargs", 256, SlotQuantities::initargs),
            quantity("initargs of one slot", 64, SlotQuantities::aliases),
            quantity("default initargs", 64, SlotQuantities::defaults, DEFCLASS_WITH_DEFAULTS),
            quantity("slots that an update moves", 256, SlotQuantities::moved, CHANGE_CLASS),
            quantity("instances", 1 << 13, SlotQuantities::instances),
            quantity("classes", 256, SlotQuantities::classes),
            quantity("slots of several classes", 128, SlotQuantities::siblings),
            quantity("ancestors", 64, SlotQuantities::ancestors),
            quantity("names that run together", 8, SlotQuantities::runTogether));

    /** What becomes of the first instance when the last member comes. */
    private enum Update {
        NONE,
        CHANGED,
        REDEFINED,
        BOTH
    }

    private SlotQuantities() {}

    /** Any quantity may meet inheritance, a shared slot, a default initarg, a change of class and a redefinition. */
    private static Quantity quantity(
            String name, int largest, Function<Draft, IntFunction<Member>> setup, Capability... needs) {
        return new Quantity(
                name,
                largest,
                draft -> {
                    boolean inherits = draft.choices.has("mixins");
                    if (inherits) {
                        Call withDefault = ClassWriter.defclass(
                                "y", false, List.of(), List.of(new SlotDeclaration("my", List.of("pmy"), -3L, false)));
                        if (!draft.addUnnoted(ClassWriter.withDefaults(withDefault, List.of(List.of("pmy", -4L))))) {
                            draft.addUnnoted(withDefault);
                        }
                        draft.addUnnoted(ClassWriter.defclass(
                                "z", false, List.of(), List.of(new SlotDeclaration("mz", List.of(), -5L, true))));
                    }
                    Update update = draft.choices.roll("update", List.of(Update.values()));
                    IntFunction<Member> members = setup.apply(draft);
                    String first = members.apply(0).questions().get(0).text(0);
                    return i -> {
                        Member member = members.apply(i);
                        List<Call> additions = new ArrayList<>(member.additions());
                        List<Call> questions = new ArrayList<>(member.questions());
                        if (i == draft.size() - 1) {
                            additions.addAll(updating(draft, first, update));
                        }
                        if (inherits && i % 8 == 0) {
                            Stream.of("my", "mz")
                                    .forEach(slot -> questions.add(
                                            SLOT_VALUE.call(questions.get(0).value(0), slot)));
                        }
                        return new Member(additions, questions);
                    };
                },
                needs);
    }

    /** The instance keeps its slots: it moves to a subclass, or its class is defined again with them in reverse. */
    private static List<Call> updating(Draft draft, String instance, Update update) {
        SlotModel model = (SlotModel) draft.model();
        List<Call> calls = new ArrayList<>();
        if (model.hasInstance(instance)) {
            ModelClass type = model.classOf(instance);
            if (update == Update.CHANGED || update == Update.BOTH) {
                calls.add(ClassWriter.defclass("heir", type.hash, List.of(type), List.of()));
                calls.add(CHANGE_CLASS.call(instance, "heir", List.of()));
            }
            if (update == Update.REDEFINED || update == Update.BOTH) {
                List<Object> slots = new ArrayList<>();
                type.declared.forEach(slot -> slots.add(0, slot.toJson()));
                calls.add(REDEFINE_CLASS.call(type.name, ModelClass.names(type.superclasses), slots, List.of()));
            }
        }
        return calls;
    }

    /** One class of that many slots. A member assigns one of them, unless it has an initform. */
    private static IntFunction<Member> slots(Draft draft, IntFunction<SlotDeclaration> declaration) {
        List<SlotDeclaration> slots = each(draft, declaration);
        draft.addAll(List.of(defclass(draft, "a", List.of(), slots), MAKE_INSTANCE.call("i", "a", List.of())));
        return i -> {
            SlotDeclaration slot = slots.get(i % slots.size());
            return member(
                    slot.initform() == null ? List.of(draft.call(SET_SLOT_VALUE, "i", slot.name())) : List.of(),
                    "i",
                    slot.name());
        };
    }

    /** Each way to initialize gets a long list: with a repeat at its end, with a stranger there, or of slot names. */
    private static IntFunction<Member> initargs(Draft draft) {
        int size = draft.size();
        List<Object> named = each(draft, i -> draft.name(i * 3 / 2));
        Function<Object, List<?>> endingIn = last -> IntStream.rangeClosed(0, size)
                .mapToObj(i -> List.of("p" + (i < size ? named.get(i) : last), draft.value()))
                .toList();
        draft.add(defclass(
                draft,
                "a",
                List.of(),
                IntStream.rangeClosed(0, size * 3 / 2)
                        .mapToObj(i -> slot(draft, i, -1L - i, false))
                        .toList()));
        List.of(
                        MAKE_INSTANCE.call("k", "a", endingIn.apply("-")),
                        ALLOCATE_INSTANCE.call("j", "a"),
                        SHARED_INITIALIZE.call("j", named, List.of()),
                        DESCRIBE.call("j"),
                        REINITIALIZE_INSTANCE.call("j", endingIn.apply(named.get(size - 1))),
                        DESCRIBE.call("j"))
                .forEach(draft::addUnnoted);
        draft.add(MAKE_INSTANCE.call("i", "a", endingIn.apply(named.get(0))));
        return i -> new Member(
                List.of(),
                List.of(SLOT_VALUE.call("i", draft.name(i * 3 / 2)), SLOT_VALUE.call("i", draft.name(i * 3 / 2 + 1))));
    }

    /** The leftmost initarg of each call is the member's own. */
    private static IntFunction<Member> aliases(Draft draft) {
        List<String> initargs = each(draft, i -> "p" + draft.name(i));
        draft.add(defclass(draft, "a", List.of(), List.of(new SlotDeclaration("x", initargs, -1L, false))));
        return i -> member(
                List.of(MAKE_INSTANCE.call(
                        "i" + i,
                        "a",
                        List.of(
                                List.of(initargs.get(i % initargs.size()), draft.value()),
                                List.of(initargs.get(0), 0L)))),
                "i" + i,
                "x");
    }

    private static IntFunction<Member> defaults(Draft draft) {
        Call plain = defclass(draft, "a", List.of(), each(draft, i -> slot(draft, i, null, false)));
        draft.add(ClassWriter.withDefaults(plain, each(draft, i -> List.of("p" + draft.name(i), draft.value()))));
        draft.add(MAKE_INSTANCE.call("i", "a", List.of()));
        return i -> member(List.of(), "i", draft.name(i));
    }

    /** A redefinition or a change of class reverses the slots, and takes their initforms away. */
    private static IntFunction<Member> moved(Draft draft) {
        IntFunction<Member> members = slots(draft, i -> slot(draft, i, draft.value(), false));
        Call reversed =
                defclass(draft, "b", List.of(), each(draft, i -> slot(draft, draft.size() - 1 - i, null, false)));
        draft.addAll(
                draft.dice.oneIn(2)
                        ? List.of(REDEFINE_CLASS.call("a", reversed.value(2), reversed.value(3), List.of()))
                        : List.of(reversed, CHANGE_CLASS.call("i", "b", List.of())));
        return members;
    }

    private static IntFunction<Member> instances(Draft draft) {
        draft.add(defclass(
                draft,
                "a",
                List.of(),
                List.of(slot(draft, 0, null, false), slot(draft, 1, -1L, false), slot(draft, 2, -2L, true))));
        return i -> member(
                List.of(MAKE_INSTANCE.call("i" + i, "a", List.of(List.of("p" + draft.name(0), draft.value())))),
                "i" + i,
                draft.name(0));
    }

    /**
     * Subclasses of one class, which has a shared slot. No two that are a power of two apart have a slot in the same place.
     * Other classes may shift their numbers, so the later ones also start with more slots.
     */
    private static IntFunction<Member> classes(Draft draft) {
        draft.add(defclass(draft, "a", List.of(), List.of(slot(draft, 3, -1L, true))));
        return i -> new Member(
                List.of(
                        defclass(
                                draft,
                                "c" + i,
                                List.of("a"),
                                IntStream.range(i < 128 ? 0 : -3, 3)
                                        .mapToObj(n -> slot(draft, n < 0 ? 3 - n : (i + n) % 3, 6L * i + n, false))
                                        .toList()),
                        MAKE_INSTANCE.call("i" + i, "c" + i, List.of())),
                List.of(SLOT_VALUE.call("i" + i, draft.name(0)), SLOT_VALUE.call("i" + i, draft.name(3))));
    }

    /** Six classes have the same slots, which is more than an inline cache holds. */
    private static IntFunction<Member> siblings(Draft draft) {
        draft.add(defclass(draft, "a", List.of(), each(draft, i -> slot(draft, i, i + 1L, false))));
        for (int n = 0; n < 6; n++) {
            draft.addAll(List.of(
                    defclass(draft, "c" + n, List.of("a"), List.of()),
                    MAKE_INSTANCE.call("i" + n, "c" + n, List.of())));
        }
        return i -> new Member(
                List.of(),
                IntStream.range(0, 6)
                        .mapToObj(n -> SLOT_VALUE.call("i" + n, draft.name(i)))
                        .toList());
    }

    /** They are direct superclasses, or a chain. Each has a slot of its own, and its own initform for one that all have. */
    private static IntFunction<Member> ancestors(Draft draft) {
        boolean chained = draft.dice.oneIn(2);
        List<String> names = each(draft, i -> "c" + i);
        for (int i = 0; i < names.size(); i++) {
            List<SlotDeclaration> slots = List.of(slot(draft, i + 1, i + 1L, false), slot(draft, 0, -1L - i, false));
            draft.addUnnoted(
                    defclass(draft, names.get(i), chained && i > 0 ? names.subList(i - 1, i) : List.of(), slots));
        }
        draft.add(defclass(draft, "a", names.subList(chained ? names.size() - 1 : 0, names.size()), List.of()));
        draft.add(MAKE_INSTANCE.call("i", "a", List.of()));
        return i -> member(List.of(), "i", draft.name(i));
    }

    /** Neighbours have their slot in different places. */
    private static IntFunction<Member> runTogether(Draft draft) {
        return i -> {
            List<SlotDeclaration> slots = List.of(
                    new SlotDeclaration("x", List.of(), -1L, false),
                    new SlotDeclaration(NameFamily.back(i), List.of(), i + 1L, false));
            return member(
                    List.of(
                            defclass(draft, NameFamily.front(i), List.of(), slots.subList(i % 2, 2)),
                            MAKE_INSTANCE.call("i" + i, NameFamily.front(i), List.of())),
                    "i" + i,
                    NameFamily.back(i));
        };
    }

    private static <T> List<T> each(Draft draft, IntFunction<T> item) {
        return IntStream.range(0, draft.size()).mapToObj(item).toList();
    }

    private static SlotDeclaration slot(Draft draft, int index, @Nullable Long initform, boolean shared) {
        return new SlotDeclaration((String) draft.name(index), List.of("p" + draft.name(index)), initform, shared);
    }

    private static Call defclass(Draft draft, String name, List<String> superclasses, List<SlotDeclaration> slots) {
        boolean hash = draft.dice.offers(HASH_CLASSES) && draft.choices.has("hash storage");
        return ClassWriter.defclass(name, hash, List.of(), slots)
                .with(2, superclasses.isEmpty() && draft.choices.has("mixins") ? List.of("y", "z") : superclasses);
    }

    private static Member member(List<Call> additions, String instance, Object slot) {
        return new Member(additions, List.of(SLOT_VALUE.call(instance, slot)));
    }
}

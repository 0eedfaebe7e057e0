package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.rules.slots.SlotSituation.DEFAULT_INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.INCONSISTENT_CLASSES;
import static org.namecheck.internal.rules.slots.SlotSituation.INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.INITFORMS;
import static org.namecheck.internal.rules.slots.SlotSituation.MIXED_STORAGE;
import static org.namecheck.internal.rules.slots.SlotSituation.SHARED_SLOTS;
import static org.namecheck.internal.rules.slots.SlotSituation.SUPERCLASSES;
import static org.namecheck.internal.rules.slots.SlotSituation.UNKNOWN_INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.WRONG_METACLASSES;
import static org.namecheck.internal.spec.slots.SlotOperation.DEFCLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.DEFCLASS_WITH_DEFAULTS;
import static org.namecheck.internal.spec.slots.SlotOperation.HASH_CLASSES;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.Draft;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.slots.SlotDeclaration;
import org.namecheck.internal.spec.slots.SlotOperation;

/** Writes the classes of a case. Their slots have only the situations that the rule allows. */
final class ClassWriter {
    private final Draft draft;
    private final SlotModel model;
    private final Dice dice;
    private final boolean hash;
    private int width;
    private int declaring = 60;
    private int sharing = 40;
    private int strangers = 5;

    ClassWriter(Draft draft) {
        this.draft = draft;
        this.model = (SlotModel) draft.model();
        this.dice = draft.dice;
        this.hash = dice.percent(50);
        this.width = dice.between(2, 4);
    }

    /** Sets how many slot names the classes choose from. */
    ClassWriter width(int slots) {
        width = slots;
        return this;
    }

    /** Has as many slot names as the case's size. */
    ClassWriter wide() {
        return width(draft.size());
    }

    /** Sets the chance in a hundred that a class declares a given name. */
    ClassWriter declaring(int chance) {
        declaring = chance;
        return this;
    }

    /** Sets the chance in a hundred that a declaration is shared. */
    ClassWriter sharing(int chance) {
        sharing = chance;
        return this;
    }

    /** Sets the chance in a hundred that a class has a default for an initarg that none of its slots may declare. */
    ClassWriter strangers(int chance) {
        strangers = chance;
        return this;
    }

    /** One class that declares every name. */
    ClassWriter single() {
        return single(hash);
    }

    ClassWriter single(boolean hashed) {
        declaring(100).define(hashed, List.of());
        return this;
    }

    /** A subclass of the newest class. */
    void subclass(boolean hashed) {
        define(hashed, List.of(newest()));
    }

    /** A vector class and a hash class with the same slots. */
    void twins() {
        List<SlotDeclaration> slots = declaring(100).slots();
        define(false, List.of(), slots);
        define(true, List.of(), slots);
    }

    /** Classes with up to four superclasses each, or with none if the rule allows none. */
    ClassWriter tangle(int count) {
        for (int i = 0; i < count; i++) {
            add(allows(SUPERCLASSES) ? superclasses(dice.oneOf(0, 1, 1, 1, 2, 2, 2, 3, 4)) : List.of());
        }
        return this;
    }

    /** One line of descent, from the newest class if there is one. */
    ClassWriter chain(int length) {
        for (int i = 0; i < length; i++) {
            add(classes().isEmpty() ? List.of() : List.of(newest()));
        }
        return this;
    }

    /** A tree, and classes that join its leaves: every path from one of those meets the others again. */
    ClassWriter diamonds() {
        chain(2);
        add(List.of(classes().get(0)));
        for (int i = dice.below(2); i > 0; i--) {
            add(superclasses(1));
        }
        List<ModelClass> leaves = new ArrayList<>(classes());
        classes().forEach(type -> leaves.removeAll(type.superclasses));
        add(dice.shuffled(leaves));
        add(dice.percent(50) ? dice.shuffled(leaves) : superclasses(dice.between(1, 2)));
        return this;
    }

    /** Diamonds, a tangle or a long chain. */
    ClassWriter family() {
        return dice.percent(50)
                ? diamonds()
                : dice.percent(75) ? tangle(dice.between(3, 6)) : chain(dice.skewed(2, 12));
    }

    /**
     * Returns the slots for a class that is defined again. A class is often loaded again with the same slots, and a
     * runtime may then keep more than it should.
     */
    List<SlotDeclaration> slotsAfter(List<SlotDeclaration> slots) {
        int edit = dice.below(10);
        return edit > 3
                ? slots()
                : slots.stream()
                        .map(slot -> new SlotDeclaration(
                                slot.name(),
                                edit == 1 && allows(INITARGS) ? initargs() : slot.initargs(),
                                edit > 1 && allows(INITFORMS) ? (Long) draft.value() : slot.initform(),
                                slot.shared()))
                        .toList();
    }

    /** A hierarchy with classes whose ancestors C3 would put in another order. */
    ClassWriter orderedUnlikeC3() {
        twoBranches();
        return searching(
                1,
                superclasses -> Linearization.c3(superclasses)
                        .filter(c3 ->
                                !Linearization.clos(superclasses).orElse(c3).equals(c3))
                        .isPresent());
    }

    /** A hierarchy with classes that CLOS accepts and C3 refuses. */
    ClassWriter refusedByC3() {
        add(dice.shuffled(twoBranches()));
        return searching(
                2,
                superclasses -> Linearization.c3(superclasses).isEmpty()
                        && Linearization.clos(superclasses).isPresent());
    }

    /** CLOS and C3 part on under one random hierarchy in a hundred, so this tries many classes for each it defines. */
    private ClassWriter searching(int usualSuperclasses, Predicate<List<ModelClass>> wanted) {
        Optional<List<ModelClass>> hit = Optional.empty();
        for (int round = 0; round < 5 && hit.isEmpty(); round++) {
            add(superclasses(usualSuperclasses + dice.oneOf(0, 0, 0, 1)));
            hit = Stream.generate(this::reachingUp).limit(20).filter(wanted).findFirst();
        }
        hit.ifPresent(this::add);
        return this;
    }

    /** Two lines of descent, with a common root or without. Returns their tips. */
    private List<ModelClass> twoBranches() {
        List<ModelClass> root = List.copyOf(chain(dice.below(2)).classes());
        List<ModelClass> tips = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            add(root);
            add(List.of(newest()));
            tips.add(newest());
        }
        return tips;
    }

    private ModelClass newest() {
        return classes().get(classes().size() - 1);
    }

    /** The two orders part where a class names an ancestor of one of its superclasses again. */
    private List<ModelClass> reachingUp() {
        List<ModelClass> chosen = new ArrayList<>(dice.some(dice.between(1, 3), classes()));
        List<ModelClass> above = new ArrayList<>(Linearization.ancestors(chosen));
        above.removeAll(chosen);
        chosen.addAll(dice.some(dice.between(1, 2), above));
        return chosen;
    }

    List<ModelClass> superclasses(int count) {
        List<ModelClass> chosen = new ArrayList<>(dice.some(count, classes()));
        if (allows(INCONSISTENT_CLASSES)) {
            if (!chosen.isEmpty() && dice.percent(8)) {
                chosen.add(dice.below(chosen.size() + 1), dice.pick(chosen));
            }
            if (dice.percent(40)) {
                return chosen;
            }
        }
        // A class has more ancestors than any of its own has, so this order seldom contradicts itself.
        if (Linearization.clos(chosen).isEmpty()) {
            chosen.sort(Comparator.comparingInt(type -> -type.precedence.size()));
        }
        return chosen;
    }

    private void add(List<ModelClass> superclasses) {
        boolean hashed = hash;
        if (allows(MIXED_STORAGE)) {
            boolean inherited = superclasses.stream().anyMatch(superclass -> superclass.hash);
            hashed = inherited ? !allows(WRONG_METACLASSES) || dice.percent(70) : dice.percent(45);
        }
        define(hashed, superclasses);
    }

    private void define(boolean hashed, List<ModelClass> superclasses) {
        define(hashed, superclasses, slots());
    }

    /** A target without hash classes gets a vector class instead. */
    void define(boolean hashed, List<ModelClass> superclasses, List<SlotDeclaration> slots) {
        Call plain = defclass(
                LispNames.ofClass(draft.held("class").size()),
                hashed && dice.offers(HASH_CLASSES),
                superclasses,
                slots);
        List<List<Object>> defaults = defaults(superclasses, slots);
        draft.add(defaults.isEmpty() ? plain : withDefaults(plain, defaults));
    }

    static Call defclass(String name, boolean hash, List<ModelClass> superclasses, List<SlotDeclaration> slots) {
        return DEFCLASS.call(
                name,
                hash ? SlotOperation.HASH : SlotOperation.VECTOR,
                ModelClass.names(superclasses),
                slots.stream().map(SlotDeclaration::toJson).toList());
    }

    static Call withDefaults(Call defclass, List<?> defaults) {
        return DEFCLASS_WITH_DEFAULTS.call(
                defclass.value(0), defclass.value(1), defclass.value(2), defclass.value(3), defaults);
    }

    List<ModelClass> classes() {
        return model.classes.all();
    }

    boolean allows(SlotSituation situation) {
        return model.situations.allows(situation);
    }

    List<List<Object>> defaults(List<ModelClass> superclasses, List<SlotDeclaration> slots) {
        if (!allows(DEFAULT_INITARGS) || !dice.offers(DEFCLASS_WITH_DEFAULTS)) {
            return List.of();
        }
        Set<String> initargs = new LinkedHashSet<>();
        slots.forEach(slot -> initargs.addAll(slot.initargs()));
        superclasses.forEach(superclass -> initargs.addAll(superclass.initargs));
        Set<String> chosen = new LinkedHashSet<>(dice.some(dice.below(4), initargs));
        if (allows(UNKNOWN_INITARGS) && dice.percent(strangers)) {
            chosen.add(LispNames.ofInitarg(dice.below(6)));
        }
        return chosen.stream().map(name -> List.<Object>of(name, draft.value())).toList();
    }

    List<SlotDeclaration> slots() {
        List<SlotDeclaration> slots = new ArrayList<>();
        for (int i = 0; i < width; i++) {
            draft.hold("slot", draft.name(i));
            if (dice.percent(declaring)) {
                slots.add(new SlotDeclaration(
                        (String) draft.name(i),
                        allows(INITARGS) ? initargs() : List.of(),
                        allows(INITFORMS) && dice.percent(65) ? draft.value() : null,
                        allows(SHARED_SLOTS) && dice.percent(sharing)));
            }
        }
        return dice.shuffled(slots);
    }

    /** Slots draw on few initargs, so that they have some in common. One of those is also a slot's name. */
    private List<String> initargs() {
        List<String> pool = List.of(
                LispNames.ofInitarg(0),
                LispNames.ofInitarg(1),
                LispNames.ofInitarg(2),
                LispNames.ofInitarg(3),
                LispNames.ofSlot(1));
        return dice.some(dice.oneOf(0, 1, 1, 1, 2, 2, 3), pool);
    }
}

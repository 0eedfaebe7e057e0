package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.spec.slots.SlotOperation.MAKE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.PRECEDENCE;
import static org.namecheck.internal.spec.slots.SlotOperation.SET_SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_VALUE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.slots.SlotDeclaration;

/** Every hierarchy of a few classes, and every way for them to declare one slot. */
final class SmallHierarchies {
    private static final String SLOT = LispNames.ofSlot(0);

    /** How one class declares the slot. */
    enum Declares {
        NOT_AT_ALL,
        LOCAL,
        WITH_INITFORM,
        SHARED;

        private List<SlotDeclaration> slots(long initform) {
            return this == NOT_AT_ALL
                    ? List.of()
                    : List.of(new SlotDeclaration(
                            SLOT, List.of(), this == WITH_INITFORM ? initform : null, this == SHARED));
        }
    }

    private SmallHierarchies() {}

    /**
     * Defines each consistent hierarchy of that size, and then every further class whose superclasses pass the test.
     * None of those inherits from another, so one case does for them all. Each class is asked for its precedence list.
     */
    static Stream<List<Call>> extended(int size, Predicate<List<ModelClass>> test) {
        return hierarchies(size).map(classes -> {
            List<Call> calls = new ArrayList<>();
            Stream.concat(
                            classes.stream().map(type -> type.superclasses),
                            arrangements(classes).filter(test))
                    .forEachOrdered(superclasses -> {
                        String name = LispNames.ofClass(calls.size() / 2);
                        calls.add(ClassWriter.defclass(name, false, superclasses, List.of()));
                        calls.add(PRECEDENCE.call(name));
                    });
            return calls;
        });
    }

    /**
     * Defines a class and that many ancestors, in every shape and with the slot declared in every one of the ways. The
     * rest of each case is made from the classes.
     */
    static Stream<List<Call>> declaring(
            int ancestors,
            List<Declares> inAncestors,
            List<Declares> inLast,
            Function<List<ModelClass>, List<Call>> rest) {
        List<List<Declares>> choices = List.of(List.of());
        for (int i = 0; i <= ancestors; i++) {
            List<Declares> ways = i < ancestors ? inAncestors : inLast;
            choices = choices.stream()
                    .flatMap(before -> ways.stream().map(way -> plus(before, way)))
                    .toList();
        }
        List<List<Declares>> declared = choices.stream()
                .filter(ways -> ways.stream().anyMatch(way -> way != Declares.NOT_AT_ALL))
                .toList();
        return hierarchies(ancestors + 1)
                .filter(classes -> classes.get(ancestors).ancestors().size() == ancestors)
                .flatMap(classes -> declared.stream().map(ways -> {
                    List<Call> calls = definitions(classes, ways);
                    calls.addAll(rest.apply(classes));
                    return calls;
                }));
    }

    /** Makes an instance of the last class, and reads the slot. */
    static List<Call> readInLast(List<ModelClass> classes) {
        return List.of(
                MAKE_INSTANCE.call("i", classes.get(classes.size() - 1).name, List.of()), SLOT_VALUE.call("i", SLOT));
    }

    /** Assigns the slot in an instance of the last class, then in one of each class, and reads it in the first. */
    static List<Call> overwriteInEach(List<ModelClass> classes) {
        List<Call> calls = new ArrayList<>();
        List<ModelClass> types = new ArrayList<>(classes);
        types.add(0, classes.get(classes.size() - 1));
        for (int i = 0; i < types.size(); i++) {
            calls.add(MAKE_INSTANCE.call(LispNames.ofInstance(i), types.get(i).name, List.of()));
            calls.add(SET_SLOT_VALUE.call(LispNames.ofInstance(i), SLOT, i + 1));
            calls.add(SLOT_VALUE.call(LispNames.ofInstance(0), SLOT));
        }
        return calls;
    }

    private static List<Call> definitions(List<ModelClass> classes, List<Declares> ways) {
        List<Call> calls = new ArrayList<>();
        for (int i = 0; i < classes.size(); i++) {
            ModelClass type = classes.get(i);
            calls.add(ClassWriter.defclass(
                    type.name, false, type.superclasses, ways.get(i).slots(i + 1L)));
        }
        return calls;
    }

    private static Stream<List<ModelClass>> hierarchies(int size) {
        if (size == 0) {
            return Stream.of(List.of());
        }
        return hierarchies(size - 1)
                .flatMap(classes -> arrangements(classes)
                        .flatMap(superclasses -> Linearization.clos(superclasses).stream()
                                .map(order -> new ModelClass(
                                        LispNames.ofClass(size - 1), false, superclasses, order, List.of(), List.of())))
                        .map(last -> plus(classes, last)));
    }

    /** Returns each subset of the classes, in each order. */
    private static Stream<List<ModelClass>> arrangements(List<ModelClass> classes) {
        Stream<List<ModelClass>> longer = classes.stream()
                .flatMap(last -> arrangements(classes.stream()
                                .filter(other -> !other.equals(last))
                                .toList())
                        .map(before -> plus(before, last)));
        return Stream.concat(Stream.of(List.of()), longer);
    }

    private static <T> List<T> plus(List<T> items, T last) {
        return Stream.concat(items.stream(), Stream.of(last)).toList();
    }
}

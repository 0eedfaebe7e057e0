package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.rules.slots.SlotCalls.at;
import static org.namecheck.internal.rules.slots.SlotCalls.calling;
import static org.namecheck.internal.rules.slots.SlotCalls.onClass;
import static org.namecheck.internal.rules.slots.SlotCalls.since;
import static org.namecheck.internal.rules.slots.SlotRules.rule;
import static org.namecheck.internal.rules.slots.SlotSettings.with;
import static org.namecheck.internal.rules.slots.SlotSituation.CLASSES_C3_REFUSES;
import static org.namecheck.internal.rules.slots.SlotSituation.INCONSISTENT_CLASSES;
import static org.namecheck.internal.rules.slots.SlotSituation.INITFORMS;
import static org.namecheck.internal.rules.slots.SlotSituation.MIXED_STORAGE;
import static org.namecheck.internal.rules.slots.SlotSituation.ORDERS_UNLIKE_C3;
import static org.namecheck.internal.rules.slots.SlotSituation.SHARED_SLOTS;
import static org.namecheck.internal.rules.slots.SlotSituation.SUPERCLASSES;
import static org.namecheck.internal.rules.slots.SlotSituation.WRONG_METACLASSES;
import static org.namecheck.internal.spec.slots.SlotOperation.CELLS;
import static org.namecheck.internal.spec.slots.SlotOperation.DEFCLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.HASH_CLASSES;
import static org.namecheck.internal.spec.slots.SlotOperation.MAKE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.PRECEDENCE;
import static org.namecheck.internal.spec.slots.SlotOperation.SET_SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_VALUE;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;

/** The rules about which classes can be defined, and in what order their ancestors stand. */
final class HierarchyRules {
    private HierarchyRules() {}

    static List<Rule> all() {
        return List.of(
                ModelRule.onOffer(
                                "slots.precedence.local-order",
                                offer -> new LocalOrderModel(EnumSet.of(SUPERCLASSES), offer))
                        .needs(DEFCLASS, PRECEDENCE)
                        .judges(PRECEDENCE)
                        .in(with(classes -> classes.width(0).family())),
                rule("slots.precedence.tie-break", EnumSet.of(SUPERCLASSES, ORDERS_UNLIKE_C3))
                        .in(with(classes -> classes.width(0).orderedUnlikeC3()))
                        .needs(PRECEDENCE)
                        .judges(PRECEDENCE)
                        .about(calling(PRECEDENCE).and(onClass(HierarchyRules::hasTie)))
                        .enumerates(
                                "hierarchies of 4 classes, each with every fifth class that both CLOS and C3 accept",
                                () -> SmallHierarchies.extended(
                                        4,
                                        superclasses ->
                                                Linearization.c3(superclasses).isPresent())),
                rule("slots.precedence.decides-slots", EnumSet.of(SUPERCLASSES, ORDERS_UNLIKE_C3, INITFORMS))
                        .in(with(classes -> classes.width(8).declaring(40).orderedUnlikeC3()))
                        .needs(MAKE_INSTANCE, SLOT_VALUE)
                        .judgesOnlyWhen(calling(SLOT_VALUE).and(onClass(HierarchyRules::isOrderedUnlikeC3))),
                rule("slots.precedence.inconsistent-refused", EnumSet.of(SUPERCLASSES, INCONSISTENT_CLASSES))
                        .in(with(classes -> classes.width(0).diamonds().tangle(6)))
                        .judgesOnlyWhen(since(INCONSISTENT_CLASSES))
                        .enumerates(
                                "hierarchies of 3 classes, each with every inconsistent fourth class",
                                () -> SmallHierarchies.extended(
                                        3,
                                        superclasses ->
                                                Linearization.clos(superclasses).isEmpty())),
                rule(
                                "slots.precedence.consistent-accepted",
                                EnumSet.of(SUPERCLASSES, ORDERS_UNLIKE_C3, CLASSES_C3_REFUSES))
                        .in(with(classes -> classes.width(0).refusedByC3()))
                        .countsWhen(at(CLASSES_C3_REFUSES)),
                rule(
                                "slots.metaclass.vector-under-hash",
                                EnumSet.of(SUPERCLASSES, MIXED_STORAGE, WRONG_METACLASSES, INCONSISTENT_CLASSES))
                        .in(with(classes ->
                                classes.width(0).single(false).single(true).tangle(5)))
                        .needs(HASH_CLASSES)
                        .judgesOnlyWhen(since(WRONG_METACLASSES).or(since(INCONSISTENT_CLASSES)))
                        .about(at(WRONG_METACLASSES)),
                rule("slots.metaclass.hash-under-vector", EnumSet.of(SUPERCLASSES, MIXED_STORAGE, SHARED_SLOTS))
                        .in(with(classes -> classes.single(false).declaring(30).subclass(true)))
                        .needs(MAKE_INSTANCE, SET_SLOT_VALUE, SLOT_VALUE, HASH_CLASSES)
                        .mayUse(CELLS)
                        .judgesOnlyWhen(calling(SLOT_VALUE, CELLS).and(onClass(HierarchyRules::isMixed)))
                        .about(onClass(HierarchyRules::isMixed)));
    }

    private static boolean isMixed(ModelClass type) {
        return type.ancestors().stream().anyMatch(ancestor -> ancestor.hash != type.hash);
    }

    /** The local orders leave no choice only if they put each class of the list right before the next. */
    private static boolean hasTie(ModelClass type) {
        return IntStream.range(1, type.precedence.size())
                .mapToObj(i -> type.precedence.subList(i - 1, i + 1))
                .anyMatch(pair -> type.precedence.stream()
                        .noneMatch(each -> Collections.indexOfSubList(each.localOrder(), pair) >= 0));
    }

    private static boolean isOrderedUnlikeC3(ModelClass type) {
        return !Linearization.c3(type.superclasses).equals(Optional.of(type.ancestors()));
    }
}

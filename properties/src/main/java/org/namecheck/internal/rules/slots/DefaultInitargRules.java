package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.rules.slots.SlotCalls.calling;
import static org.namecheck.internal.rules.slots.SlotCalls.onClass;
import static org.namecheck.internal.rules.slots.SlotCalls.since;
import static org.namecheck.internal.rules.slots.SlotRules.rule;
import static org.namecheck.internal.rules.slots.SlotSettings.with;
import static org.namecheck.internal.rules.slots.SlotSituation.DEFAULT_INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.DEFAULT_USED;
import static org.namecheck.internal.rules.slots.SlotSituation.INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.INITFORMS;
import static org.namecheck.internal.rules.slots.SlotSituation.RIVAL_INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.SUPERCLASSES;
import static org.namecheck.internal.rules.slots.SlotSituation.UNKNOWN_INITARGS;
import static org.namecheck.internal.spec.slots.SlotOperation.ALLOCATE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.CHANGE_CLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.DEFCLASS_WITH_DEFAULTS;
import static org.namecheck.internal.spec.slots.SlotOperation.EVALUATED;
import static org.namecheck.internal.spec.slots.SlotOperation.MAKE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.REINITIALIZE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.SHARED_INITIALIZE;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_VALUE;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Values;

/** The rules about the initargs that a class supplies when the caller does not. */
final class DefaultInitargRules {
    private DefaultInitargRules() {}

    static List<Rule> all() {
        return List.of(
                defaulting("fills-slots", EnumSet.of(INITFORMS))
                        .in(with(ClassWriter::single).storing(Values.AWKWARD))
                        .needs(SLOT_VALUE)
                        .judgesOnlyWhen(calling(SLOT_VALUE).and(since(DEFAULT_USED))),
                defaulting("nearest-wins", EnumSet.of(SUPERCLASSES))
                        .needs(SLOT_VALUE)
                        .judgesOnlyWhen(calling(SLOT_VALUE)
                                .and(onClass(type ->
                                        type.ancestors().stream().anyMatch(ancestor -> !ancestor.defaults.isEmpty())))),
                defaulting("only-when-needed", EnumSet.of(SUPERCLASSES, INITFORMS))
                        .needs(EVALUATED)
                        .mayUse(ALLOCATE_INSTANCE, REINITIALIZE_INSTANCE, SHARED_INITIALIZE, CHANGE_CLASS)
                        .judgesOnlyWhen(calling(EVALUATED).and(since(DEFAULT_INITARGS))),
                defaulting("checked", EnumSet.of(SUPERCLASSES, UNKNOWN_INITARGS))
                        .in(with(classes -> classes.strangers(40).tangle(3)))
                        .judgesOnlyWhen(calling(MAKE_INSTANCE)
                                .and(onClass(type -> type.defaultsAfter(List.of()).stream()
                                        .anyMatch(initarg -> !type.initargs.contains(initarg.name()))))));
    }

    private static ModelRule<SlotModel> defaulting(String name, Set<SlotSituation> situations) {
        situations.addAll(List.of(INITARGS, RIVAL_INITARGS, DEFAULT_INITARGS));
        return rule("slots.default-initarg." + name, situations).needs(DEFCLASS_WITH_DEFAULTS, MAKE_INSTANCE);
    }
}

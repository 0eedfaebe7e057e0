package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.rules.slots.SlotCalls.since;
import static org.namecheck.internal.rules.slots.SlotSituation.CHANGE_AFTER_REDEFINITION;
import static org.namecheck.internal.rules.slots.SlotSituation.CYCLE;
import static org.namecheck.internal.rules.slots.SlotSituation.EMPTY_INSTANCE;
import static org.namecheck.internal.rules.slots.SlotSituation.KEPT_SHARED;
import static org.namecheck.internal.rules.slots.SlotSituation.KEPT_UNBOUND;
import static org.namecheck.internal.rules.slots.SlotSituation.KEPT_UNBOUND_SHARED;
import static org.namecheck.internal.rules.slots.SlotSituation.SHARED_TO_LOCAL;
import static org.namecheck.internal.rules.slots.SlotSituation.SUPERCLASSES;
import static org.namecheck.internal.spec.slots.SlotOperation.DEFCLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.MAKE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.REDEFINE_CLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.SET_SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_VALUE;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.namecheck.internal.rules.GeneralRules;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.slots.SlotOperation;

/** The rules of {@code slots}. */
public final class SlotRules {
    private SlotRules() {}

    public static List<Rule> all() {
        return Stream.of(
                        StorageRules.all(),
                        InitializationRules.all(),
                        InheritanceRules.all(),
                        HierarchyRules.all(),
                        DefaultInitargRules.all(),
                        TrapRules.all(),
                        ChangeClassRules.all(),
                        RedefinitionRules.all(),
                        general(stressed()).all(),
                        List.<Rule>of(
                                general(mixed()).mixed(),
                                general(redefined()).mixed().tries(200)))
                .flatMap(List::stream)
                .toList();
    }

    /** Starts a rule whose cases hold only those situations. They have a family of classes if it allows one, or else two. */
    static ModelRule<SlotModel> rule(String id, Set<SlotSituation> situations) {
        return ModelRule.onOffer(id, offer -> new SlotModel(situations, offer::has))
                .needs(DEFCLASS)
                .in(SlotSettings.with(
                        situations.contains(SUPERCLASSES)
                                ? ClassWriter::family
                                : classes -> classes.declaring(80).tangle(2)));
    }

    private static GeneralRules general(ModelRule<SlotModel> rule) {
        return new GeneralRules(rule, SlotSettings.EVERYTHING, SlotSettings.SCENE);
    }

    /** Redefinition has a mixed rule of its own: most Lisps have bugs there, and accepting them would blunt this one. */
    private static ModelRule<SlotModel> mixed() {
        return rule("slots.model.mixed", EnumSet.allOf(SlotSituation.class))
                .needs(MAKE_INSTANCE, SET_SLOT_VALUE, SLOT_VALUE)
                .mayUse(EnumSet.complementOf(EnumSet.of(REDEFINE_CLASS)).toArray(SlotOperation[]::new));
    }

    private static ModelRule<SlotModel> redefined() {
        return rule("slots.model.redefined", EnumSet.complementOf(EnumSet.of(CYCLE)))
                .needs(MAKE_INSTANCE, SET_SLOT_VALUE, SLOT_VALUE, REDEFINE_CLASS)
                .mayUse(SlotOperation.values())
                .countsWhen(since(REDEFINE_CLASS));
    }

    /** Leaves to their own rules the parts of redefinition that real Lisps get wrong at any size. */
    private static ModelRule<SlotModel> stressed() {
        EnumSet<SlotSituation> left = EnumSet.of(
                CHANGE_AFTER_REDEFINITION,
                CYCLE,
                EMPTY_INSTANCE,
                KEPT_UNBOUND,
                KEPT_SHARED,
                KEPT_UNBOUND_SHARED,
                SHARED_TO_LOCAL);
        return rule("slots.model.mixed", EnumSet.complementOf(left))
                .needs(MAKE_INSTANCE, SET_SLOT_VALUE, SLOT_VALUE)
                .mayUse(SlotOperation.values())
                .admits((model, call) -> call.operation() != REDEFINE_CLASS
                        || model.instances.values().stream().noneMatch(instance -> instance.watched)
                        || !model.updates.foresees(call, SlotSituation.SLOT_DISCARDED));
    }
}

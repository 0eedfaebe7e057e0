package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.rules.slots.SlotCalls.at;
import static org.namecheck.internal.rules.slots.SlotCalls.calling;
import static org.namecheck.internal.rules.slots.SlotCalls.onClass;
import static org.namecheck.internal.rules.slots.SlotCalls.since;
import static org.namecheck.internal.rules.slots.SlotRules.rule;
import static org.namecheck.internal.rules.slots.SlotSettings.with;
import static org.namecheck.internal.rules.slots.SlotSituation.INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.INITFORMS;
import static org.namecheck.internal.rules.slots.SlotSituation.MISSING_SLOTS;
import static org.namecheck.internal.rules.slots.SlotSituation.RIVAL_INITARGS;
import static org.namecheck.internal.rules.slots.SlotSituation.SECOND_INSTANCE;
import static org.namecheck.internal.rules.slots.SlotSituation.SHARED_SLOTS;
import static org.namecheck.internal.rules.slots.SlotSituation.SUPERCLASSES;
import static org.namecheck.internal.rules.slots.SlotSituation.UNBOUND_READS;
import static org.namecheck.internal.rules.slots.SlotSituation.UNKNOWN_INITARGS;
import static org.namecheck.internal.spec.slots.SlotOperation.ALLOCATE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.CELLS;
import static org.namecheck.internal.spec.slots.SlotOperation.DEFCLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.DESCRIBE;
import static org.namecheck.internal.spec.slots.SlotOperation.EVALUATED;
import static org.namecheck.internal.spec.slots.SlotOperation.HASH_CLASSES;
import static org.namecheck.internal.spec.slots.SlotOperation.MAKE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.REINITIALIZE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.SET_SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.SHARED_INITIALIZE;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_BOUNDP;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_MAKUNBOUND;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.SPARSE_TABLES;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.namecheck.internal.rules.Draft;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.NameFamily;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Values;
import org.namecheck.internal.spec.Call;

/** The rules about one class's instances: reaching their slots, and what their storage holds. */
final class StorageRules {
    private StorageRules() {}

    static List<Rule> all() {
        return List.of(
                rule("slots.access.round-trip", Set.of())
                        .in(with(classes -> classes.wide().twins())
                                .sized(4, 300)
                                .naming(NameFamily.LOWER_CASE)
                                .storing(Values.AWKWARD))
                        .tries(24)
                        .needs(MAKE_INSTANCE, SET_SLOT_VALUE, SLOT_VALUE)
                        .judges(SET_SLOT_VALUE, SLOT_VALUE),
                rule("slots.access.missing-refused", EnumSet.of(MISSING_SLOTS))
                        .needs(MAKE_INSTANCE, SLOT_VALUE)
                        .mayUse(SET_SLOT_VALUE, SLOT_BOUNDP, SLOT_MAKUNBOUND)
                        .judgesOnlyWhen(at(MISSING_SLOTS)),
                rule("slots.instance.independent", Set.of())
                        .needs(MAKE_INSTANCE, SET_SLOT_VALUE, SLOT_VALUE)
                        .judgesOnlyWhen(calling(SLOT_VALUE).and(since(SECOND_INSTANCE)))
                        .about(calling(SLOT_VALUE)
                                .and((model, read) -> model.hasSeen(call -> call.operation() == SET_SLOT_VALUE
                                        && !call.text(0).equals(read.text(0))))),
                rule("slots.instance.allocated-unbound", EnumSet.of(INITFORMS))
                        .needs(ALLOCATE_INSTANCE, SLOT_BOUNDP)
                        .mayUse(EVALUATED)
                        .judges(ALLOCATE_INSTANCE, SLOT_BOUNDP, EVALUATED)
                        .about(since(ALLOCATE_INSTANCE).and(calling(DEFCLASS).negate())),
                rule("slots.instance.described", EnumSet.of(SUPERCLASSES, SHARED_SLOTS))
                        .needs(MAKE_INSTANCE, DESCRIBE)
                        .mayUse(SET_SLOT_VALUE)
                        .judges(DESCRIBE),
                rule("slots.unbound.read-refused", EnumSet.of(UNBOUND_READS))
                        .needs(MAKE_INSTANCE, SLOT_VALUE)
                        .mayUse(SET_SLOT_VALUE)
                        .judgesOnlyWhen(at(UNBOUND_READS)),
                rule("slots.unbound.boundp-tells", Set.of())
                        .in(with(ClassWriter::single).storing(Values.AWKWARD))
                        .needs(MAKE_INSTANCE, SET_SLOT_VALUE, SLOT_BOUNDP)
                        .judges(SLOT_BOUNDP),
                rule("slots.unbound.makunbound-clears", EnumSet.of(UNBOUND_READS))
                        .in(with(classes -> classes.wide().single()).sized(1, 20))
                        .needs(MAKE_INSTANCE, SET_SLOT_VALUE, SLOT_MAKUNBOUND, SLOT_VALUE)
                        .judgesOnlyWhen(calling(SLOT_MAKUNBOUND, SLOT_VALUE).and(since(SLOT_MAKUNBOUND)))
                        .about(calling(SLOT_MAKUNBOUND, SET_SLOT_VALUE, SLOT_VALUE)
                                .and(since(SLOT_MAKUNBOUND))),
                ModelRule.onOffer(
                                "slots.storage.invisible",
                                offer -> new TwinModel(
                                        EnumSet.of(
                                                INITARGS,
                                                RIVAL_INITARGS,
                                                UNKNOWN_INITARGS,
                                                INITFORMS,
                                                UNBOUND_READS,
                                                MISSING_SLOTS),
                                        offer))
                        .needs(DEFCLASS, MAKE_INSTANCE, SLOT_VALUE, HASH_CLASSES)
                        .mayUse(
                                SET_SLOT_VALUE,
                                SLOT_BOUNDP,
                                SLOT_MAKUNBOUND,
                                SHARED_INITIALIZE,
                                REINITIALIZE_INSTANCE,
                                DESCRIBE)
                        .about((model, call) -> model.compared())
                        .countsWhen((model, call) -> call.operation() != MAKE_INSTANCE)
                        .in(
                                SlotSettings.EVERYTHING
                                        .sized(2, 30)
                                        .storing(Values.AWKWARD)
                                        .startingWith(draft -> new ClassWriter(draft)
                                                .width(draft.size())
                                                .twins()),
                                StorageRules::sameLife),
                cellCount("slots.storage.sparse", true).needs(HASH_CLASSES, SPARSE_TABLES),
                cellCount("slots.storage.dense", false));
    }

    /** Each call on an instance of the first class is followed by the same call on an instance of the second. */
    private static void sameLife(Draft draft) {
        draft.addAll(List.of(MAKE_INSTANCE.call("i", "a", List.of()), MAKE_INSTANCE.call("j", "b", List.of())));
        for (int step = 0; step < 50; step++) {
            Call call = draft.call(
                    draft.dice.oneOf(
                            SET_SLOT_VALUE,
                            SLOT_VALUE,
                            SLOT_BOUNDP,
                            SLOT_MAKUNBOUND,
                            SHARED_INITIALIZE,
                            REINITIALIZE_INSTANCE,
                            DESCRIBE),
                    "i");
            draft.addAll(List.of(call, call.with(0, "j")));
        }
    }

    private static ModelRule<SlotModel> cellCount(String id, boolean hash) {
        return rule(id, EnumSet.of(SHARED_SLOTS, UNBOUND_READS))
                .in(with(classes -> classes.wide().sharing(15).single(hash)).sized(1, 100))
                .tries(30)
                .needs(MAKE_INSTANCE, CELLS)
                .mayUse(SET_SLOT_VALUE, SLOT_MAKUNBOUND, SLOT_VALUE, SLOT_BOUNDP)
                .judgesOnlyWhen(calling(CELLS).and(onClass(type -> type.hash == hash)));
    }
}

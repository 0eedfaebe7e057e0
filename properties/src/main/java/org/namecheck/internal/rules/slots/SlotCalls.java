package org.namecheck.internal.rules.slots;

import static org.namecheck.internal.spec.slots.SlotOperation.SET_SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_BOUNDP;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_MAKUNBOUND;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_VALUE;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Situations;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.slots.SlotOperation;

/** Tests that pick calls of a case, to say what a rule judges and what it is about. Each suits any call. */
final class SlotCalls {
    private static final SlotOperation[] ACCESSES = {SLOT_VALUE, SET_SLOT_VALUE, SLOT_BOUNDP, SLOT_MAKUNBOUND};

    private SlotCalls() {}

    static BiPredicate<SlotModel, Call> calling(SlotOperation... operations) {
        List<Operation> chosen = List.of(operations);
        return (model, call) -> chosen.contains(call.operation());
    }

    /** Picks the first call of the operation, and all that follow. */
    static BiPredicate<SlotModel, Call> since(SlotOperation operation) {
        return (model, call) -> model.hasSeen(earlier -> earlier.operation() == operation);
    }

    /** Picks the first call at which the situation comes about, and all that follow. */
    static BiPredicate<SlotModel, Call> since(SlotSituation situation) {
        return Situations.since(situation);
    }

    static BiPredicate<SlotModel, Call> at(SlotSituation situation) {
        return Situations.at(situation);
    }

    /** Picks the calls on a class that passes the test, or on an instance of one. */
    static BiPredicate<SlotModel, Call> onClass(Predicate<ModelClass> test) {
        return (model, call) -> model.classOf(call).filter(test).isPresent();
    }

    /** Picks the accesses to a slot that passes the test. */
    static BiPredicate<SlotModel, Call> onSlot(Predicate<MergedSlot> test) {
        return calling(ACCESSES)
                .and((model, call) -> slot(model, call).filter(test).isPresent());
    }

    static BiPredicate<SlotModel, Call> reads(Predicate<MergedSlot> test) {
        return calling(SLOT_VALUE).and(onSlot(test));
    }

    /** Picks the accesses to a slot in which the situation has come about since the slot was last assigned. */
    static BiPredicate<SlotModel, Call> onSlotAfter(SlotSituation situation) {
        return calling(ACCESSES)
                .and((model, call) -> model.situations
                        .in(slot(model, call)
                                .map(slot -> ModelCell.of(call.text(0), slot))
                                .orElse(new ModelCell(false, call.text(0), call.text(1))))
                        .contains(situation));
    }

    static BiPredicate<SlotModel, Call> readsAfter(SlotSituation... situations) {
        return calling(SLOT_VALUE)
                .and(Stream.of(situations)
                        .map(SlotCalls::onSlotAfter)
                        .reduce(BiPredicate::or)
                        .orElseThrow());
    }

    private static Optional<MergedSlot> slot(SlotModel model, Call access) {
        return model.classOf(access).map(type -> type.slots.get(access.text(1)));
    }
}

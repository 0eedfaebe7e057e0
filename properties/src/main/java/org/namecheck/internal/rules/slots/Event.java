package org.namecheck.internal.rules.slots;

import java.util.function.BiPredicate;
import org.namecheck.internal.spec.Call;

/** Something that has happened in a case. A rule about it judges only the replies from then on. */
enum Event {
    /** A class has got a second instance. */
    SECOND_INSTANCE,
    /** A slot has been made unbound. */
    UNBINDING,
    /** An initarg has filled a slot that has an initform. */
    INITARG_OVER_INITFORM,
    /** A call has had several initargs for one slot. */
    RIVALRY,
    /** A call has named an initarg or a slot that the class lacks, to be refused or ignored. */
    UNKNOWN_NAME,
    /** An initform has filled a slot of an instance. */
    INITFORM_USED,
    /** An initform has been passed over because its slot was bound. */
    BOUND_SLOT_KEPT,
    /** An initform has been passed over because its slot was not among those named. */
    UNNAMED_SLOT_SKIPPED,
    /** A {@code defclass} has been refused. */
    CLASS_REFUSED;

    /** Returns a test of whether this has happened by the end of a call. */
    BiPredicate<SlotModel, Call> happened() {
        return (model, call) -> model.hasSeen(this);
    }
}

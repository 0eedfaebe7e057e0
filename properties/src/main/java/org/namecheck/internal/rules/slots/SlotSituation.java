package org.namecheck.internal.rules.slots;

/**
 * Something that can come about in a case. Those in the first group may do so only if the rule allows them, and a rule
 * allows few, so that a bug in another cannot break it.
 */
enum SlotSituation {
    SUPERCLASSES,
    /** A hash class with a vector superclass. */
    MIXED_STORAGE,
    INITARGS,
    /** Several initargs of one call for the same slot. */
    RIVAL_INITARGS,
    /** An initarg that no slot declares. */
    UNKNOWN_INITARGS,
    INITFORMS,
    SHARED_SLOTS,
    UNBOUND_READS,
    MISSING_SLOTS,
    /** A class that has no precedence list. */
    INCONSISTENT_CLASSES,
    /** A class whose ancestors C3 would put in another order. */
    ORDERS_UNLIKE_C3,
    /** A class that has a precedence list, though C3 would find none. */
    CLASSES_C3_REFUSES,
    /** A vector class with a hash superclass. */
    WRONG_METACLASSES,
    DEFAULT_INITARGS,
    /** A class that has a subclass is redefined. */
    REDEFINED_SUPERCLASS,
    /** A redefinition gives a class other direct superclasses. */
    NEW_SUPERCLASSES,
    /** A redefinition would make a class its own ancestor. Only a rule that needs {@code refuses_cycles} may allow it. */
    CYCLE,
    /** A class is redefined while it has an instance without any slot. */
    EMPTY_INSTANCE,
    CHANGE_AFTER_REDEFINITION,
    /** A redefined class declares a shared slot again, or a subclass of it has one of its own. */
    KEPT_SHARED,
    /** The same, where the slot is unbound and has an initform. */
    KEPT_UNBOUND_SHARED,
    /** An instance keeps a local slot that is unbound. This and the next two need no allowing in a change of class. */
    KEPT_UNBOUND,
    SHARED_TO_LOCAL,
    /** An instance loses a local slot, or the slot becomes shared. */
    SLOT_DISCARDED,

    // These only follow from others.
    /** An instance keeps a local slot that is bound. */
    SLOT_KEPT,
    SLOT_ADDED,
    /** A redefined class declares a shared slot that it lacked, or that was local. */
    NEW_SHARED,
    DEFAULT_USED,
    SECOND_INSTANCE,
    /** An initarg fills a slot that has an initform. */
    INITARG_OVER_INITFORM,
    INITFORM_USED,
    /** An initform is passed over because its slot is bound. */
    BOUND_SLOT_KEPT,
    /** An initform is passed over because its slot is not among those named. */
    UNNAMED_SLOT_SKIPPED
}

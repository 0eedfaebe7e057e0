package org.namecheck.internal.rules.slots;

/**
 * Something that a case may hold only if its rule says so. A rule names few of these, so that a bug in another cannot
 * break it.
 */
enum Feature {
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
    WRONG_METACLASSES
}

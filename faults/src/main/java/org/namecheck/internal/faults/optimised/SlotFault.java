package org.namecheck.internal.faults.optimised;

/** The mistakes that {@link CachedSlots} can make. */
enum SlotFault {
    WRITE_COUNT_HAS_8_BITS("cache.after-many-changes", "The last read is checked against an 8-bit count of writes."),
    TRIM_DROPS_A_WORD(
            "life.any-length", "Sparse storage is trimmed after 200 unbindings, and loses its mask's last word."),
    HOT_CONSTRUCTOR_SKIPS_INITFORMS(
            "cache.when-hot", "A hot constructor reuses the values that the initforms gave before."),
    BOUND_MASK_HAS_64_BITS(
            "width.any-size", "Boundness is a 64-bit mask, so the 65th slot shares a bit with the first."),
    EVICTION_KEEPS_SLOT(
            "inheritance.every-slot",
            "A full inline cache takes in a fifth class, and keeps the evicted class's slot for it."),
    CLASS_IDS_HAVE_8_BITS("width.any-size", "An inline cache knows a class by 8 bits of its serial."),
    CONSTRUCTOR_IGNORES_ORDER(
            "cache.when-hot", "A hot constructor serves the same initargs in any order, by their old positions."),
    HOT_CONSTRUCTOR_RESETS_SHARED(
            "cache.when-hot", "A hot constructor runs a shared slot's initform though the slot is bound."),
    INITARGS_CACHED_UNCHECKED(
            "cache.after-one-change",
            "A list of initargs is cached as valid before its check, so it is refused only once."),
    TAGGING_DROPS_A_BIT(
            "access.round-trip", "A value that fits 32 bits is stored with a tag, which leaves room for 31."),
    RANK_COUNTS_ONE_WORD(
            "access.round-trip",
            "Sparse storage counts the bound slots of the word before its own, and of none before that."),
    POSITIONS_HAVE_4_BITS("cache.when-hot", "A compiled constructor keeps each initarg's position in four bits."),
    CACHE_ACCEPTS_SUBCLASS(
            "inheritance.every-slot",
            "An inline cache serves a class from the entry of its first superclass, as if slots never moved."),
    CHECKED_INITARGS_SHARED(
            "initarg.invalid-refused",
            "A class shares its first superclass's set of checked initargs, and adds its own to it."),
    HOT_STORE_SKIPS_BOUND_BIT(
            "cache.when-hot", "A hot assignment to a vector writes the cell, and takes the slot to be bound already."),
    SHARED_VALUE_CACHED_BY_CLASS(
            "inheritance.nearest-allocation",
            "Each class caches a shared slot's value, and misses a write through another class."),
    MISSING_CACHED_BY_NAME(
            "access.missing-refused", "An inline cache remembers that a slot was missing, and not from which class."),
    FULL_MASK_WRAPS(
            "cache.when-hot",
            "A hot constructor that fills every slot sets the mask to (1 << n) - 1, which is 0 for 64 slots."),
    HOT_INITARG_FILLS_ONE_SLOT(
            "cache.when-hot",
            "A compiled constructor gives each initarg to the first slot that declares it, and no other."),
    WIDENING_LOSES_SIGN(
            "access.round-trip",
            "Cells have 32 bits until a value needs more, and are then widened without their sign."),
    MEGAMORPHIC_IGNORES_SHARING(
            "cache.when-hot", "After 32 evictions a name is read by its location alone, as if no slot were shared."),
    HOT_INSTANCES_SHARE_MASK(
            "cache.when-hot",
            "A hot constructor's instances share one mask, which binding copies and unbinding does not."),
    INITIALIZED_OUTLIVES_UNBINDING(
            "cache.after-one-change",
            "An instance whose initforms have all run skips them for good, though a slot is unbound later."),
    GROWTH_APPENDS_CELL(
            "width.any-size",
            "Sparse storage that must grow, from 16 cells on, puts the new cell last and not in its place."),
    STORE_ELIDED_BY_OLD_READ(
            "cache.after-one-change",
            "A store of the value that was last read is skipped, though the slot was written in between."),
    HOT_REPEATED_INITARG_LAST_WINS(
            "cache.when-hot", "A compiled constructor takes the last value of an initarg that is given twice."),
    HOT_CONSTRUCTOR_INHERITED(
            "cache.when-hot",
            "A hot class that adds no slot uses its first superclass's constructors, though it overrides slots."),
    UNBOUND_MARK_IS_A_VALUE(
            "access.round-trip",
            "The least 32-bit integer marks an empty cell, so a slot with that value reads as unbound."),
    SPREADING_KEEPS_RANKS(
            "width.any-size",
            "Sparse storage becomes a vector at its ninth cell, and leaves the eight where they were."),
    HOT_REINITIALIZE_RUNS_INITFORMS(
            "cache.when-hot",
            "Reinitializing borrows a compiled constructor's plan, and so runs the initforms of unbound slots."),
    CACHED_LOCATION_HAS_8_BITS("width.any-size", "An inline cache keeps 8 bits of a slot's location."),
    SHAPES_IGNORE_ALLOCATION(
            "model.mixed",
            "Classes with the same slot names are one class to an inline cache, wherever their slots are held."),
    PLAN_IGNORES_SLOT_NAMES(
            "initialize.named-slots-only",
            "shared_initialize caches its plan by the initargs, so one list of slot names serves for the next."),
    HOT_CONSTRUCTOR_SKIPS_SHARED(
            "cache.when-hot", "A hot constructor passes over a shared slot that is bound, though an initarg fills it."),
    HOT_CONSTRUCTOR_RUNS_EVERY_INITFORM(
            "cache.when-hot", "A hot constructor runs a local slot's initform before it stores the initarg over it."),
    BOUND_COUNT_DROPS_TWICE(
            "model.mixed",
            "Storage whose count of bound slots is 0 reads as empty, and unbinding an unbound slot lowers it."),
    RANKS_OUTLIVE_UNBINDING(
            "width.any-size",
            "Sparse storage counts the cells before each word of its mask, and unbinding leaves the counts."),
    STUB_CACHE_IGNORES_NAME(
            "width.any-size",
            "Full inline caches fall back on 64 common lines, which compare the class and not the name."),
    SHAPE_KNOWN_BY_COUNT(
            "width.any-size",
            "An inline cache keeps a sparse slot's index for any instance of the class with as many cells."),
    REINITIALIZE_CHECKS_AS_IT_GOES(
            "model.mixed",
            "Reinitializing checks and stores in one pass, so the initargs before an invalid one take effect."),
    HOT_INSTANCES_SHARE_SPILL(
            "cache.when-hot",
            "A hot constructor's vectors are shallow copies of a template, and share the cells past the eighth."),
    HOT_CONSTRUCTOR_DROPS_BOUND_SHARED(
            "cache.when-hot", "A constructor that was compiled while a shared slot was bound never runs its initform."),
    HOT_MASK_SHIFTS_AN_INT(
            "cache.when-hot",
            "A hot constructor makes each slot's bit by a 32-bit shift, so it also binds the slot 32 places before."),
    HOT_INITIALIZE_PASSES_FOR_CHECKED(
            "cache.when-hot",
            "A list of initargs that shared_initialize has often had counts as checked, though that checks none.");

    final String rule;
    final String description;

    SlotFault(String rule, String description) {
        this.rule = rule;
        this.description = description;
    }
}

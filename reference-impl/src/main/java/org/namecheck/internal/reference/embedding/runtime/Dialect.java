package org.namecheck.internal.reference.embedding.runtime;

import java.util.EnumSet;
import java.util.Set;
import org.namecheck.api.Profile;

/**
 * Which Ruby to be.
 *
 * @param profile the profile claimed
 * @param traits where to act as Ruby 1.7.3 does; in all else the interpreter acts as Ruby 3.1
 */
public record Dialect(Profile profile, Set<Trait> traits) {
    /** One way in which Ruby 1.7.3 differs from Ruby 3.1. */
    public enum Trait {
        /** {@code stop} kills threads before the EXIT trap, not after the END blocks. */
        THREADS_DIE_FIRST,
        /** A handler that a handler adds runs after the old ones, not next. */
        LATE_HANDLERS_WAIT,
        /** The handlers of wrapped files run after the others, not before. */
        WRAPPED_HANDLERS_LAST,
        /** An error or an {@code exit} in a handler leaves the exit status alone. */
        HANDLERS_KEEP_STATUS,
        /** Evaluations share their local variables. */
        LOCALS_PERSIST,
        /** END within a method is a syntax error. */
        NO_END_IN_METHODS,
        /** A plain load within a wrapped one defines at the real top level. */
        PLAIN_LOAD_UNWRAPS,
        /** The classes of a wrapped file include its wrapper, and so see its top-level methods. */
        CLASSES_INCLUDE_WRAPPER,
        /** Reopening a class with another superclass makes a new class, not a TypeError. */
        NEW_SUPERCLASS_REPLACES,
        /** There is no BasicObject. */
        OBJECT_IS_ROOT,
        /** {@code type} is another name for {@code class}. */
        HAS_TYPE,
        /** {@code def} gives nil, not the method's name. */
        DEF_GIVES_NIL,
        /** SystemStackError is a StandardError. */
        OVERFLOW_IS_STANDARD,
        /**
         * Habits that only a modern rule pins: {@code p} gives nil, an integer's class is not Integer,
         * {@code include} is private, {@code self.f} cannot reach a private method, and a new thread runs at once.
         */
        OLD_LIBRARY
    }

    public static final Dialect CLASSIC = new Dialect(Profile.CLASSIC, EnumSet.allOf(Trait.class));
    public static final Dialect MODERN = new Dialect(Profile.MODERN, EnumSet.noneOf(Trait.class));

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }
}

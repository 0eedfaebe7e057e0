package org.namecheck.api;

import java.util.Locale;

/** A set of rules that an implementation can claim. */
public enum Profile {
    /** What any correct implementation does, whatever its layout. */
    CORE,
    /** Ruby 1.7.3 and Gauche 0.9.2, exactly. */
    CLASSIC,
    /** Ruby 3.1. */
    MODERN;

    /** Returns the name used on the wire, on the command line and in results. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

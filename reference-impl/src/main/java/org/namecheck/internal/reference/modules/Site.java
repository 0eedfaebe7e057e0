package org.namecheck.internal.reference.modules;

import org.jspecify.annotations.Nullable;

/** The operand of a {@code GLOBAL_REF} instruction: an identifier at first, and a location once that is resolved. */
public final class Site {
    /** A name, with the module that it is looked up from ({@code ScmIdentifier}). */
    public record Identifier(ScmModule module, String name) {}

    private final Identifier identifier;
    private volatile @Nullable Gloc location;

    Site(Identifier identifier) {
        this.identifier = identifier;
    }

    public Identifier identifier() {
        return identifier;
    }

    /** Returns null while the site is not resolved. */
    public @Nullable Gloc location() {
        return location;
    }

    public void keep(@Nullable Gloc found) {
        location = found;
    }
}

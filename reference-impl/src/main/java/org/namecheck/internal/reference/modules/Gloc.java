package org.namecheck.internal.reference.modules;

import org.jspecify.annotations.Nullable;

/** A global location ({@code ScmGloc}). One that was exported but never given a value is a phantom. */
public final class Gloc {
    private final ScmModule owner;

    /** Resolved call sites read this without the lock. */
    private volatile @Nullable Long value;

    private boolean exported;

    public Gloc(ScmModule owner) {
        this.owner = owner;
    }

    public ScmModule owner() {
        return owner;
    }

    /** Returns null for a phantom. */
    public @Nullable Long value() {
        return value;
    }

    public void assign(long newValue) {
        value = newValue;
    }

    public void export() {
        exported = true;
    }

    public boolean isExported() {
        return exported;
    }
}

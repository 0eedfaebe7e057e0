package org.namecheck.internal.reference.embedding.runtime;

/** A part of an interpreter that can be replaced. It is handed a {@link Ruby} that is not yet whole, and only keeps it. */
public abstract class Part {
    protected final Ruby ruby;

    Part(Ruby ruby) {
        this.ruby = ruby;
    }
}

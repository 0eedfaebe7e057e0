package org.namecheck.internal.reference.embedding.object;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** {@code struct RObject}: a value that has an identity, instance variables and perhaps a singleton class. */
public class RObject {
    public IdTable<Object> fields = new IdTable<>();

    /** Null only while the first classes boot. */
    private @Nullable RModule klass;

    public RObject(@Nullable RModule klass) {
        this.klass = klass;
    }

    /** Returns where the search for a method starts: the singleton class if there is one. */
    public RModule klass() {
        return requireNonNull(klass);
    }

    public void setKlass(RModule klass) {
        this.klass = klass;
    }
}

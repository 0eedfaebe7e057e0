package org.namecheck.internal.reference.embedding.runtime;

import org.namecheck.internal.reference.embedding.object.RObject;

/** A way of leaving code early that runs {@code ensure} clauses on the way out ({@code JUMP_TAG}). */
@SuppressWarnings("serial") // Never leaves the interpreter.
public abstract sealed class Jump extends RuntimeException {
    private Jump() {
        super(null, null, false, false);
    }

    /** {@code TAG_RAISE}. */
    public static final class Raise extends Jump {
        public final RObject error;

        public Raise(RObject error) {
            this.error = error;
        }
    }

    /** {@code TAG_RETURN}. No block may return, so it is meant for the innermost method. */
    static final class Return extends Jump {
        final Object value;

        Return(Object value) {
            this.value = value;
        }
    }

    /** {@code TAG_FATAL}, as a killed thread meets it. */
    static final class Kill extends Jump {}
}

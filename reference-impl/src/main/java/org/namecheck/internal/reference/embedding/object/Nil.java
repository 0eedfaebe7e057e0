package org.namecheck.internal.reference.embedding.object;

/** {@code Qnil}. */
public enum Nil {
    NIL;

    /** {@code RTEST}: everything is true but nil and false. */
    public static boolean isTrue(Object value) {
        return !value.equals(NIL) && !value.equals(false);
    }
}

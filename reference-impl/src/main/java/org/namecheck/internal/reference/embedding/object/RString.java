package org.namecheck.internal.reference.embedding.object;

/** {@code struct RString}. The subset has no way to change one. */
public final class RString extends RObject {
    public final String text;

    public RString(RModule klass, String text) {
        super(klass);
        this.text = text;
    }
}

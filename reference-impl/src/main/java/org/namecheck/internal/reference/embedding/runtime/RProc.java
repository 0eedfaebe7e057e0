package org.namecheck.internal.reference.embedding.runtime;

import org.namecheck.internal.reference.embedding.object.RModule;
import org.namecheck.internal.reference.embedding.object.RObject;
import org.namecheck.internal.reference.embedding.syntax.Node;

/** A block, closed over the place where it was written ({@code struct BLOCK}). */
public final class RProc extends RObject {
    public final Node.Body body;
    public final Frame.Context context;
    public final Frame.Locals locals;

    /** False for an END block, which uses the variables around it and has none of its own. */
    final boolean hasScope;

    RProc(RModule klass, Node.Body body, Frame frame, boolean hasScope) {
        super(klass);
        this.body = body;
        this.context = frame.context;
        this.locals = frame.locals;
        this.hasScope = hasScope;
    }
}

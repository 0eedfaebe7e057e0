package org.namecheck.internal.reference.embedding.runtime;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.reference.embedding.object.IdTable;
import org.namecheck.internal.reference.embedding.object.RModule;
import org.namecheck.internal.reference.embedding.object.RObject;
import org.namecheck.internal.reference.embedding.syntax.Node;
import org.namecheck.internal.reference.embedding.syntax.SyntaxError;

/** One running file, class body, method or block ({@code struct FRAME} and {@code struct SCOPE}). */
public final class Frame {
    /** One compilation of a source. It remembers which of its END blocks have been registered. */
    public static final class Unit {
        public final String file;
        public final Set<Node.PostExe> registered = Collections.newSetFromMap(new IdentityHashMap<>());

        public Unit(String file) {
            this.file = file;
        }
    }

    /** The classes and modules written around some code, innermost first ({@code ruby_cref}). The last is Object. */
    public record Cref(RModule module, @Nullable Cref outer) {}

    /** A top level: the real one, or that of a wrapped load ({@code ruby_top_self} and {@code ruby_wrapper}). */
    public record Top(RObject self, Cref cref) {
        public boolean isWrapped() {
            return cref.outer() != null;
        }
    }

    /** The local variables of one scope. A block's have those around it as their outer. */
    public record Locals(IdTable<Object> values, @Nullable Locals outer) {
        public Locals() {
            this(new IdTable<>(), null);
        }

        IdTable<Object> at(int hops) {
            return hops == 0 ? values : requireNonNull(outer).at(hops - 1);
        }
    }

    /**
     * What code shares with the blocks written in it.
     *
     * @param isTopLevel whether a {@code def} here is private
     * @param invocation the call that is running, if the code is a method
     */
    public record Context(
            Object self, Cref cref, Unit unit, boolean isTopLevel, Calls.@Nullable Invocation invocation) {}

    public final Context context;
    public final Locals locals;

    /** Unlike the context, this comes from the caller. */
    public final Top top;

    /** How much of the stack is in use here, in the units of {@link Calls#stackCheck}. */
    public int depth;

    /** The line that was last reached. */
    int line;

    /** Whether a rescue or ensure clause waits, so that the frame cannot make way for a tail call. */
    boolean guarded;

    public Frame(Context context, Locals locals, Top top, int depth) {
        this.context = context;
        this.locals = locals;
        this.top = top;
        this.depth = depth;
    }

    /** Returns the frame of code that this frame calls. */
    public Frame call(Context callee, Locals own, int stack) {
        Frame frame = new Frame(callee, own, top, depth + stack);
        frame.line = line;
        return frame;
    }

    /** Returns the refusal of something that only running the program could reveal. */
    public Abort outside(String construct) {
        return new Abort(
                "SyntaxError",
                context.unit().file + ", "
                        + SyntaxError.outside(line, construct).getMessage());
    }
}

package org.namecheck.internal.spec;

import java.util.List;

/**
 * The operation that must change no answer, such as a collection. Every component has one, beside its own
 * {@linkplain ComponentType#operations operations}: no generator proposes it and no model applies it. Only its variants
 * are ever sent.
 */
public record Tidy(Declaration declaration) implements Operation {
    public static final String NAME = "tidy";

    /** Tidies all that the case has made. */
    public static final Tidy EVERYTHING = new Tidy(Declaration.query());

    /** Returns the operation that tidies what one handle names, and is given a capacity to use if it needs one. */
    public static Tidy of(Parameter handle) {
        return new Tidy(Declaration.query(
                handle, Parameter.integer("capacity", 0, 1 << 20).plainest(0L)));
    }

    /** Returns the calls that are not of this operation. */
    public static List<Call> leftOut(List<Call> calls) {
        return calls.stream().filter(call -> !call.isTidy()).toList();
    }

    @Override
    public String name() {
        return "TIDY";
    }

    @Override
    public String wireName() {
        return NAME;
    }
}

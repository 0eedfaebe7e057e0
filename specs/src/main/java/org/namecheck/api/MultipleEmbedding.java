package org.namecheck.api;

/** {@link Embedding}, for a runtime of which one process can hold several interpreters at once. */
public interface MultipleEmbedding extends Embedding {
    /**
     * Starts a further interpreter ({@code mrb_open}), after {@link #init}. The result is sent only {@link #evalString},
     * and perhaps at last {@link #close}. One that is still open at the end of the case is yours to close.
     */
    default Embedding openInterpreter() {
        throw Refusal.unsupported();
    }
}

package org.namecheck.internal.reference.embedding;

import org.namecheck.api.Embedding;

/** The reference for {@code embedding}. */
public class ReferenceEmbedding implements Embedding {
    public static ReferenceEmbedding classic() {
        return new ReferenceEmbedding();
    }

    public static ReferenceEmbedding modern() {
        return new ReferenceEmbedding();
    }
}

package org.namecheck.internal.spec.embedding;

import org.namecheck.api.Embedding;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Operation;

/** The operations of {@code embedding}. */
public final class EmbeddingOperation {
    public static final ComponentType<?> COMPONENT =
            ComponentType.of("embedding", new Operation[0], Embedding.class, component -> call -> null);

    private EmbeddingOperation() {}
}

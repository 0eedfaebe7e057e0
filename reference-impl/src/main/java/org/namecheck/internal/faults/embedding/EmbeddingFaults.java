package org.namecheck.internal.faults.embedding;

import java.util.List;
import org.namecheck.internal.faults.Fault;

/** The planted faults of {@code embedding}. */
public final class EmbeddingFaults {
    private EmbeddingFaults() {}

    public static List<Fault> all() {
        return List.of();
    }
}

package org.namecheck.internal.rules.embedding;

import java.util.List;
import org.namecheck.internal.rules.Rule;

/** The rules of {@code embedding}. */
public final class EmbeddingRules {
    private EmbeddingRules() {}

    public static List<Rule> all() {
        return List.of();
    }
}

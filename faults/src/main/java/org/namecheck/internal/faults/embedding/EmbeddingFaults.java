package org.namecheck.internal.faults.embedding;

import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.faults.Fault;

/** The planted faults of {@code embedding}. */
public final class EmbeddingFaults {
    public static final List<Fault> ALL = Stream.of(
                    LanguageFaults.ALL,
                    EvaluationFaults.ALL,
                    LoadFaults.ALL,
                    TeardownFaults.ALL,
                    HostFaults.ALL,
                    ExitFaults.ALL,
                    OptimiserFaults.ALL,
                    DialectFaults.ALL)
            .flatMap(List::stream)
            .toList();

    private EmbeddingFaults() {}
}

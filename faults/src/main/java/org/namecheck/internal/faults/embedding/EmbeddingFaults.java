package org.namecheck.internal.faults.embedding;

import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.faults.Fault;

/** The planted faults of {@code embedding}. */
public final class EmbeddingFaults {
    private EmbeddingFaults() {}

    public static List<Fault> all() {
        return Stream.of(
                        LanguageFaults.all(),
                        EvaluationFaults.all(),
                        LoadFaults.all(),
                        TeardownFaults.all(),
                        HostFaults.all(),
                        ExitFaults.all(),
                        OptimiserFaults.all(),
                        DialectFaults.all())
                .flatMap(List::stream)
                .toList();
    }
}

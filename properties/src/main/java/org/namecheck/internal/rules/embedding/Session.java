package org.namecheck.internal.rules.embedding;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.namecheck.internal.rules.TreeRule;
import org.namecheck.internal.spec.Limit;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;

/** One case: series that share an interpreter but no name, so that none changes what another is to give. */
record Session(List<Exchange> opening, List<Series<?>> series, Set<Limit> trimmedBy) implements TreeRule.Tree {
    Session(List<Exchange> opening, List<Series<?>> series) {
        this(opening, series, Set.of());
    }

    static Session of(Series<?>... series) {
        return new Session(List.of(Exchange.start(EmbeddingOperation.INIT)), List.of(series));
    }

    /** A case whose series ends in {@code run}, which starts the interpreter itself. */
    static Session ofMain(Series<?> series) {
        return new Session(List.of(), List.of(series));
    }

    Session trimmedBy(Set<Limit> limits) {
        return new Session(opening, series, limits);
    }

    @Override
    public List<TreeRule.Line> lines() {
        return Stream.concat(opening.stream(), series.stream().flatMap(one -> one.exchanges().stream()))
                .sorted(Comparator.comparing(Exchange::act))
                .map(exchange -> new TreeRule.Line(exchange.call(), exchange.expected(), exchange.isSubject()))
                .toList();
    }

    @Override
    public Stream<Session> simpler() {
        return Series.<Series<?>>simpler(series, one -> one.simpler().map(simpler -> simpler))
                .filter(fewer -> !fewer.isEmpty())
                .map(fewer -> new Session(opening, fewer));
    }
}

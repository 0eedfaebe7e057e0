package org.namecheck.internal.rules.embedding;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.rules.TreeRule;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;

/** One case: scripts that share an interpreter but no name, so that none changes what another is to give. */
record Session(List<Step> opening, List<Script<?>> scripts) implements TreeRule.Tree {
    static Session of(Script<?>... scripts) {
        return new Session(List.of(Step.start(EmbeddingOperation.INIT)), List.of(scripts));
    }

    /** A case whose script ends in {@code run}, which starts the interpreter itself. */
    static Session ofMain(Script<?> script) {
        return new Session(List.of(), List.of(script));
    }

    @Override
    public List<TreeRule.Line> lines() {
        return Stream.concat(opening.stream(), scripts.stream().flatMap(script -> script.steps().stream()))
                .sorted(Comparator.comparing(Step::act))
                .map(step -> new TreeRule.Line(step.call(), step.expected()))
                .toList();
    }

    @Override
    public Stream<Session> simpler() {
        return Script.<Script<?>>simpler(scripts, script -> script.simpler().map(simpler -> simpler))
                .filter(fewer -> !fewer.isEmpty())
                .map(fewer -> new Session(opening, fewer));
    }

    @Override
    public boolean meetsPrecondition() {
        return scripts.stream().noneMatch(script -> script.parts().isEmpty());
    }
}

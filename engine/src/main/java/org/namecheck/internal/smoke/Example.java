package org.namecheck.internal.smoke;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.transcript.Transcript;
import org.namecheck.internal.spec.transcript.TranscriptReader;

/** A spec's example, as a small case with known answers. */
record Example(Rule rule, Trial trial) {
    /** Returns the examples that the offer can run. If each costs a process, only enough to use every operation. */
    static List<Example> runnable(List<Rule> rules, Offer offer) {
        Set<Operation> used = new HashSet<>();
        List<Example> examples = new ArrayList<>();
        for (Rule rule : rules) {
            for (Transcript written :
                    TranscriptReader.read(rule.id(), 1, rule.text().example())) {
                Optional<Example> example = admitted(rule, written, offer);
                if (example.isPresent() && (used.addAll(example.get().operations()) || !offer.oneCasePerProcess())) {
                    examples.add(example.get());
                }
            }
        }
        return examples;
    }

    /** Returns nothing if a check would never send the case, for an operation or a flag of the offer. */
    static Optional<Example> admitted(Rule rule, Transcript written, Offer offer) {
        return rule.missing(offer).isEmpty() && written.toCase().missing(offer).isEmpty()
                ? rule.judging(written, offer).map(trial -> new Example(rule, trial))
                : Optional.empty();
    }

    List<Operation> operations() {
        return trial.calls().stream().map(Call::operation).toList();
    }
}

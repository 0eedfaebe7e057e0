package org.namecheck.internal.smoke;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Mixer;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Variants;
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
                Optional<Example> example = admitted(rule, written.within(Variants.NONE), offer);
                if (example.isPresent() && (used.addAll(example.get().operations()) || !offer.oneCasePerProcess())) {
                    examples.add(example.get());
                }
            }
        }
        examples.addAll(byEachVariant(examples, offer));
        return examples;
    }

    /** Returns the first example of each operation once more for each of its variants. */
    private static List<Example> byEachVariant(List<Example> plain, Offer offer) {
        Set<Operation> seen = new HashSet<>();
        List<Example> varied = new ArrayList<>();
        for (Example example : plain) {
            Mixer mixer = new Mixer(example.rule, offer);
            Stream.concat(
                            example.operations().stream(),
                            Stream.of(example.rule.component().tidy()))
                    .filter(operation -> !seen.contains(operation))
                    .distinct()
                    .forEach(operation -> offer.variants().of(operation).stream()
                            .flatMap(name -> mixer.throughout(example.trial, operation, name).stream())
                            .forEach(trial -> {
                                seen.add(operation);
                                varied.add(new Example(example.rule, trial));
                            }));
        }
        return varied;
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

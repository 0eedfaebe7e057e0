package org.namecheck.internal.smoke;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Rules;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.transcript.Transcript;
import org.namecheck.internal.spec.transcript.TranscriptReader;

/** A spec's example, as a small case with known answers. */
record Example(Rule rule, Trial trial) {
    /** No core example of the table hands back a string that is not ASCII, and the wire's encoding shows only then. */
    private static final Map<String, String> EXTRA = Map.of("table.keys.compare-strings-by-content", """
            begin "table"
            init_strtable "t" null
            insert "t" "é名" 10
            foreach "t" [] => [["é名",10]]
            end
            """);

    /** Returns the examples that the offer can run. If each costs a process, only enough to use every operation. */
    static List<Example> runnable(ComponentType<?> component, Offer offer) {
        Set<Operation> used = new HashSet<>();
        List<Example> examples = new ArrayList<>();
        for (Rule rule : Rules.ALL) {
            if (rule.component().equals(component)
                    && offer.claims(rule.text().profile())
                    && rule.missing(offer).isEmpty()) {
                for (Transcript written : TranscriptReader.read(
                        rule.id(), 1, rule.text().example() + "\n" + EXTRA.getOrDefault(rule.id(), ""))) {
                    Example example =
                            new Example(rule, rule.judging(written).orElseGet(() -> Trial.asWritten(written)));
                    if (example.operations().stream().allMatch(offer::has)
                            && (used.addAll(example.operations()) || !offer.oneCasePerProcess())) {
                        examples.add(example);
                    }
                }
            }
        }
        return examples;
    }

    /** Returns whether a rule of a profile that the offer claims cannot do without the operation. */
    static boolean isNeeded(Operation operation, ComponentType<?> component, Offer offer) {
        return Rules.ALL.stream()
                .filter(rule -> rule.component().equals(component)
                        && offer.claims(rule.text().profile()))
                .anyMatch(rule -> rule.missing(Offer.NOTHING).contains(operation.wireName()));
    }

    List<Operation> operations() {
        return trial.calls().stream().map(Call::operation).toList();
    }
}

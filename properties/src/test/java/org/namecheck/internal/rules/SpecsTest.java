package org.namecheck.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.namecheck.api.Implementation;
import org.namecheck.api.Profile;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.faults.Faults;
import org.namecheck.internal.faults.VariantFaults;
import org.namecheck.internal.faults.map.MapFaults;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.search.Violation;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.RuleText;
import org.namecheck.internal.spec.Specs;
import org.namecheck.internal.spec.transcript.Transcript;
import org.namecheck.internal.spec.transcript.TranscriptReader;
import org.namecheck.internal.spec.wire.JavaAdapter;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.Outcome;
import org.namecheck.internal.target.Target;

/** Holds the specs, the rules and the faults to each other, and runs every example. */
class SpecsTest {
    static List<RuleText> rules() {
        return Specs.rules();
    }

    @Test
    void everySpecifiedRuleIsInCodeAndNoOther() {
        assertThat(Rules.BOOK.all()).extracting(Rule::id).containsExactlyElementsOf(ids());
    }

    @Test
    void everyRuleHasAFaultAndEveryFaultARule() {
        assertThat(Faults.ALL.stream().map(Fault::rule).distinct()).containsExactlyInAnyOrderElementsOf(ids());
        assertThat(Faults.ALL).extracting(Fault::name).doesNotHaveDuplicates();
    }

    @TestFactory
    Stream<DynamicTest> examplesHoldOnTheReference() {
        return Specs.rules().stream()
                .map(text -> dynamicTest(text.id(), () -> {
                    List<Transcript> examples =
                            TranscriptReader.read(text.id(), 1, "# rule: " + text.id() + "\n" + text.example());
                    assertThat(examples).isNotEmpty();
                    Implementation reference = Stream.concat(
                                    Stream.of(References.CLASSIC, References.MODERN, VariantFaults.HOST),
                                    MapFaults.hosts())
                            .skip(text.profile() == Profile.MODERN ? 1 : 0)
                            .filter(one -> isOffered(Rules.BOOK.get(text.id()), one))
                            .findFirst()
                            .orElseThrow();
                    try (Target target = new InProcessTarget(reference, Settings.DEFAULT_TIMEOUT)) {
                        examples.forEach(example -> holds(example, target));
                    }
                }));
    }

    /** The reference's replies pass, and so do the written ones, which may differ where the rule leaves a choice. */
    private static void holds(Transcript example, Target target) {
        Trial trial = Rules.BOOK
                .get(example.rule())
                .judging(example, target.hello().offer(example.component()))
                .orElseThrow(() -> new AssertionError("the rule does not admit its example"));
        assertThat(trial.expected())
                .as("calls that the rule judges")
                .anyMatch(expected -> !expected.equals(Expected.success()));
        Outcome outcome = target.run(List.of(trial.toRun())).get(0);
        assertThat(Violation.of(trial, outcome)).isEmpty();
        List<Reply> written = new ArrayList<>(outcome.replies());
        for (int i = 0; i < written.size(); i++) {
            Transcript.Step step = example.steps().get(i);
            if (!step.accepts(written.get(i))) {
                assertThat(trial.expected().get(i))
                        .as("line %s is not what the reference replies", step)
                        .isNotEqualTo(Expected.success());
                written.set(i, step.expected());
            }
        }
        assertThat(trial.judge(written)).isEmpty();
    }

    private static boolean isOffered(Rule rule, Implementation reference) {
        return rule.needed().stream()
                .allMatch(new JavaAdapter(reference).hello().offer(rule.component())::has);
    }

    private static List<String> ids() {
        return Specs.rules().stream().map(RuleText::id).toList();
    }
}

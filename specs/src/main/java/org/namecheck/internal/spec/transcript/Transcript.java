package org.namecheck.internal.spec.transcript;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.Variants;

/**
 * One case as it is written down.
 *
 * @param rule the id in the last {@code # rule:} comment before the case, if any
 * @param line the line of its {@code begin}
 */
public record Transcript(String file, int line, @Nullable String rule, ComponentType<?> component, List<Step> steps) {
    /**
     * One line.
     *
     * @param expected what follows {@code =>}; null if the call only has to succeed
     */
    public record Step(int line, Call call, @Nullable Reply expected) {
        public boolean accepts(Reply reply) {
            return expected == null ? reply.isOk() : expected.agreesWith(reply);
        }

        @Override
        public String toString() {
            return expected == null ? call.toString() : call + " => " + expected;
        }
    }

    /** Returns the case written down with no replies. */
    public static Transcript of(Case bare) {
        return new Transcript(
                "",
                0,
                null,
                bare.component(),
                bare.calls().stream().map(call -> new Step(0, call, null)).toList());
    }

    /** Returns this for a target that may lack its variants: those become plain, and such a {@code tidy} is left out. */
    public Transcript within(Variants offered) {
        List<Step> known = steps.stream()
                .filter(step -> offered.has(step.call) || !step.call.isTidy())
                .map(step -> offered.has(step.call) ? step : new Step(step.line, step.call.plain(), step.expected))
                .toList();
        return new Transcript(file, line, rule, component, known);
    }

    public Case toCase() {
        return new Case(component, steps.stream().map(Step::call).toList());
    }

    /** Returns the case in transcript notation, with a final newline. */
    @Override
    public String toString() {
        return (rule == null ? "" : "# rule: " + rule + "\n")
                + "begin " + Json.text(component.name()) + "\n"
                + steps.stream().map(step -> step + "\n").collect(joining())
                + "end\n";
    }
}

package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Limit;
import org.namecheck.internal.spec.Race;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.Tidy;
import org.namecheck.internal.spec.transcript.Transcript;

/**
 * A case that a rule admits, with what the rule expects of each call.
 *
 * @param meetsPrecondition whether the case is evidence for the rule
 * @param about tells whether a failure of the call at that index contradicts the rule's statement
 * @param shrinking finds the simplest trial of the same rule that still fails
 * @param trimmedBy the target's limits that have made it less than what was proposed
 */
public record Trial(
        Case toRun,
        List<Expected> expected,
        boolean meetsPrecondition,
        IntPredicate about,
        Shrinking shrinking,
        Set<Limit> trimmedBy) {
    /** A search among simpler trials. */
    @FunctionalInterface
    public interface Shrinking {
        /** Leaves a trial as it is. */
        Shrinking NONE = (failing, index, probe) -> failing;

        /** Returns the simplest trial found. The given one is known to fail at that index. */
        Trial shrink(Trial failing, int index, Probe probe);
    }

    /** Runs a candidate for a {@link Shrinking}. */
    public interface Probe {
        /** Returns the index of the call at which the candidate fails in the same way, or -1. */
        int failsAt(Trial candidate);

        /** Returns whether the allowance for shrinking is used up, so that no candidate will fail any more. */
        boolean spent();

        /** Returns whether lists and objects are to stay whole, as when no rule keeps the case to its subject. */
        default boolean keepsArguments() {
            return false;
        }

        /** Uses the allowance up, so that the case is not said to be the shortest. */
        default void giveUp() {}
    }

    /** A reply that the rule does not accept, and the index of its call. */
    public record Miss(int index, Objection objection) {}

    /** Returns a trial that compares replies with the {@code =>} values of a transcript. */
    public static Trial asWritten(Transcript transcript) {
        List<Expected> expected = transcript.steps().stream()
                .map(step -> step.expected() == null ? Expected.success() : Expected.reply(step.expected()))
                .toList();
        return new Trial(transcript.toCase(), expected, true, index -> true, Shrinking.NONE, Set.of());
    }

    /** Returns this trial with each call that it does not judge held to its {@code =>} value, if one is written. */
    Trial withWrittenValues(Transcript transcript) {
        List<Expected> written = asWritten(transcript).expected;
        List<Expected> merged = IntStream.range(0, expected.size())
                .mapToObj(i -> expected.get(i).equals(Expected.success()) ? written.get(i) : expected.get(i))
                .toList();
        return new Trial(toRun, merged, meetsPrecondition, about, shrinking, trimmedBy);
    }

    public List<Call> calls() {
        return toRun.calls();
    }

    public boolean hasThreads() {
        return calls().stream().anyMatch(call -> Race.startsThreads(call.operation()));
    }

    /**
     * Returns the runs that it must pass to count as passing: several if it has threads.
     *
     * @param hurried whether a wrong pass costs little, as in shrinking. One {@code race} has many rounds of its own
     */
    public List<Case> attempts(boolean hurried) {
        boolean few = hurried && calls().stream().anyMatch(call -> Race.repeats(call.operation()));
        return Collections.nCopies(!hasThreads() ? 1 : few ? 4 : 30, toRun);
    }

    /** Returns the first reply that is wrong. There may be fewer replies than calls. */
    public Optional<Miss> judge(List<Reply> replies) {
        Map<Object, Object> memory = new HashMap<>();
        for (int i = 0; i < replies.size(); i++) {
            Objection objection = expected.get(i).judge(replies.get(i), memory);
            if (objection != null) {
                return Optional.of(new Miss(i, objection));
            }
        }
        return Optional.empty();
    }

    /** Returns this trial with any reply accepted but the last. The others are still noted, for it to be compared with. */
    public Trial judgingOnlyLast() {
        List<Expected> lenient = new ArrayList<>(expected);
        lenient.subList(0, Math.max(0, lenient.size() - 1)).replaceAll(Expected.Noted::new);
        return new Trial(toRun, lenient, meetsPrecondition, about, shrinking, trimmedBy);
    }

    /** Returns the trial made of the first {@code length} calls. */
    public Trial prefix(int length) {
        return new Trial(
                toRun.prefix(length), expected.subList(0, length), meetsPrecondition, about, shrinking, trimmedBy);
    }

    /**
     * Returns this trial, or its first part, with other calls: the same ones by any variant, and {@code tidy} among
     * them.
     */
    Trial mixedAs(List<Call> mixed, boolean isEvidence, Shrinking unmixing) {
        Iterator<Expected> own = expected.iterator();
        List<Expected> all = new ArrayList<>(mixed.size());
        mixed.forEach(call -> all.add(call.isTidy() ? Expected.nothing() : own.next()));
        IntPredicate isAbout = index -> !mixed.get(index).isTidy()
                && about.test(Tidy.leftOut(mixed.subList(0, index)).size());
        return new Trial(new Case(toRun.component(), mixed), all, isEvidence, isAbout, unmixing, Set.of());
    }

    /** Returns the trial written down, with a right reply after each call that is judged. */
    public Transcript transcript(@Nullable String rule) {
        List<Transcript.Step> steps = IntStream.range(0, expected.size())
                .mapToObj(i ->
                        new Transcript.Step(0, calls().get(i), expected.get(i).sample()))
                .toList();
        return new Transcript("", 0, rule, toRun.component(), steps);
    }

    @Override
    public String toString() {
        return transcript(null).toString();
    }
}

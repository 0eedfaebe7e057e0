package org.namecheck.internal.search;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.Signature;
import org.namecheck.internal.rules.Objection;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.target.Breakdown;
import org.namecheck.internal.target.Breakdown.Blame;
import org.namecheck.internal.target.Outcome;

/**
 * A trial that failed, and how.
 *
 * @param index the call that failed: -1 is {@code begin}, and the number of calls is {@code end}
 * @param breakdown null if the call got a reply, which was wrong
 */
public record Violation(
        Trial trial, Outcome outcome, int index, @Nullable Breakdown breakdown, Objection objection) {

    /** Judges an outcome. A breakdown comes first, because a lost reply makes those after it look wrong. A bad
     * exit comes last, because it would hide every wrong reply. */
    public static Optional<Violation> of(Trial trial, Outcome outcome) {
        Optional<Violation> broken = Optional.ofNullable(outcome.breakdown())
                .map(breakdown -> new Violation(trial, outcome, breakdown.index(), breakdown, Objection.of("")));
        List<Reply> replies = outcome.replies();
        return broken.filter(seen -> !seen.is(Blame.AT_EXIT))
                .or(() -> trial.judge(replies.subList(
                                0, Math.min(replies.size(), trial.calls().size())))
                        .map(miss -> new Violation(trial, outcome, miss.index(), null, miss.objection())))
                .or(() -> broken);
    }

    /** Returns the first violation among runs of one trial. */
    static Optional<Violation> first(Trial trial, List<Outcome> outcomes) {
        List<Violation> all = outcomes.stream()
                .flatMap(outcome -> of(trial, outcome).stream())
                .toList();
        return all.stream()
                .findFirst()
                .map(seen -> outcomes.size() == 1 || seen.breakdown != null
                        ? seen
                        : new Violation(
                                trial,
                                seen.outcome,
                                seen.index,
                                null,
                                seen.objection.adding(
                                        "The case failed in %d of %d runs.".formatted(all.size(), outcomes.size()))));
    }

    /** Returns whether threads had a part in it. */
    boolean isRace() {
        return trial.prefix(lastCall() + 1).hasThreads();
    }

    public Failure.Kind kind() {
        if (breakdown != null) {
            return breakdown.kind();
        }
        return Reply.ABORTED.equals(outcome.replies().get(index).error())
                ? Failure.Kind.CRASH
                : Failure.Kind.WRONG_REPLY;
    }

    public Signature signature() {
        return new Signature(
                kind(), call().map(call -> call.operation().wireName()).orElse(index < 0 ? "begin" : "end"));
    }

    /**
     * Returns whether both fail at one operation, and in one way: with an error, say, or by finding nothing. Shrinking
     * that keeps to this seldom slips from one bug into another.
     */
    boolean failsLike(Violation other) {
        return signature().equals(other.signature()) && symptom().equals(other.symptom());
    }

    private List<String> symptom() {
        return breakdown != null
                ? List.of()
                : List.of(
                        form(trial.expected().get(index).sample()),
                        form(outcome.replies().get(index)));
    }

    private static String form(@Nullable Reply reply) {
        return reply != null && (reply.value() == null || reply.value() instanceof Boolean)
                ? reply.toString()
                : "a value";
    }

    /** Returns the call that failed, unless it was {@code begin} or {@code end}. */
    public Optional<Call> call() {
        return index >= 0 && index < trial.calls().size()
                ? Optional.of(trial.calls().get(index))
                : Optional.empty();
    }

    /** Returns one right reply to the failing call in transcript notation, or the empty string. */
    public String expected() {
        return call().map(call -> trial.expected().get(index).sample())
                .map(Reply::toString)
                .orElse("");
    }

    /** Returns the wrong reply, or what happened in its place. */
    public String received() {
        if (breakdown != null) {
            return breakdown.cause();
        }
        Reply reply = Objects.requireNonNullElse(
                objection.outcome(), outcome.replies().get(index));
        return reply + (reply.message().isEmpty() ? "" : " (" + reply.message() + ")");
    }

    /** Returns whether {@link #index} is the call that failed, and not only the first that may have. */
    public boolean isExact() {
        return !is(Blame.THIS_OR_LATER) && !is(Blame.ANY_CALL);
    }

    boolean is(Blame blame) {
        return breakdown != null && breakdown.blame() == blame;
    }

    /** Returns the last call that can have played a part. */
    int lastCall() {
        int last = trial.calls().size() - 1;
        return isExact() ? Math.min(index, last) : last;
    }

    /** Returns this violation blamed on that call, with the later ones cut off. */
    Violation blaming(int call) {
        return new Violation(
                trial.prefix(Math.min(call + 1, trial.calls().size())), outcome, call, breakdown, objection);
    }
}

package org.namecheck.internal.search;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Objection;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.RuleBook;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Flag;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.transcript.Transcript;
import org.namecheck.internal.target.Target;

/**
 * What came of running a written case. One that its rule admits is judged by it, and any other by its {@code =>} values.
 *
 * @param ran the case less the variants that the target lacks; a difference has the index of one of its steps
 * @param missing what the case needs and the target does not offer; if there is anything, the case was not run
 * @param byRule whether the case was judged by its rule
 */
public record Replay(Transcript ran, List<String> missing, boolean byRule, List<Violation> differences) {

    /** Runs a case from a file. A counterexample was confirmed on a fresh target; a recording's many cases share one. */
    public static Replay run(RuleBook book, Transcript transcript, Target target) {
        Optional<Rule> rule = Optional.ofNullable(transcript.rule())
                .flatMap(book::find)
                .filter(named -> named.component().equals(transcript.component()));
        return run(rule, transcript, target, rule.isPresent());
    }

    static Replay run(Optional<Rule> rule, Transcript written, Target target, boolean fresh) {
        Offer offer = target.hello().offer(written.component());
        Transcript transcript = written.within(offer.variants());
        List<String> missing = offer.equals(Offer.NOTHING)
                ? List.of(transcript.component().name())
                : offer.lacking(Stream.concat(
                        transcript.toCase().calls().stream().flatMap(Call::needs),
                        rule.stream().flatMap(named -> named.needed().stream()).filter(Flag.class::isInstance)));
        if (!missing.isEmpty()) {
            return new Replay(transcript, missing, false, List.of());
        }
        Optional<Trial> judged = rule.flatMap(named -> named.judging(transcript, offer));
        Trial trial = judged.orElseGet(() -> Trial.asWritten(transcript));
        List<Case> runs = rule.isPresent() ? trial.attempts(false) : List.of(trial.toRun());
        Optional<Violation> first = Violation.first(trial, fresh ? target.runFresh(runs) : target.run(runs));
        return new Replay(
                transcript,
                missing,
                judged.isPresent(),
                first.stream()
                        .flatMap(seen -> judged.isPresent() ? Stream.of(seen) : all(seen))
                        .toList());
    }

    /** Written values do not depend on each other, so every one that differs can be shown. */
    private static Stream<Violation> all(Violation first) {
        Trial trial = first.trial();
        List<Reply> replies = first.outcome().replies();
        Stream<Violation> wrong = IntStream.range(0, replies.size())
                .filter(i -> trial.expected().get(i).judge(replies.get(i), Map.of()) != null)
                .mapToObj(i -> new Violation(trial, first.outcome(), i, null, Objection.of("")));
        return first.breakdown() == null ? wrong : Stream.concat(wrong, Stream.of(first));
    }
}

package org.namecheck.internal.search;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.FailurePattern;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.Signature;
import org.namecheck.internal.rules.Objection;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.RuleBook;
import org.namecheck.internal.rules.TidyRule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.target.Breakdown;

/**
 * A violation that is ready to be shown. It becomes text here, and nowhere else.
 *
 * @param rule the rule whose search found it
 * @param breaks the rule whose statement it contradicts, which is another if it has shrunk out of its own
 * @param repeats whether it failed again on a fresh target; null if that was not tried
 * @param minimal whether shrinking ran to its end
 * @param runs how many cases were run to shrink and confirm it
 * @param generalized its pattern, if variations of it have been tried
 * @param foundIn which of the rule's cases showed it, from 1; 0 for a baseline's saved case
 */
public record Counterexample(
        Rule rule,
        Rule breaks,
        Violation violation,
        @Nullable Boolean repeats,
        boolean minimal,
        long runs,
        @Nullable FailurePattern generalized,
        long foundIn) {
    /** A wrong reply may be as long as a line may be. This much of it is kept. */
    private static final int KEPT = 20_000;

    /** The {@code # rule:} line and {@code begin} come before the first call. */
    private static final int FIRST_CALL_LINE = 3;

    /** Cuts the case after the failing call, where that is known. */
    static Counterexample of(Rule rule, Violation seen, @Nullable Boolean repeats, boolean minimal, long runs) {
        Violation cut = seen.isExact() ? seen.blaming(seen.index()) : seen;
        return new Counterexample(
                rule,
                rule,
                seen.is(Breakdown.Blame.ANY_CALL) ? seen.blaming(seen.lastCall()) : cut,
                repeats,
                minimal,
                runs,
                null,
                0);
    }

    /** Returns this under the most basic rule that it contradicts, if its own is not one. */
    Counterexample attributed(RuleBook book, Offer offer) {
        Rule broken = book.find(TidyRule.idFor(rule.component()))
                .filter(tidying -> violation.trial().calls().stream().anyMatch(Call::isTidy))
                .or(() -> rule.isGeneral() || (isAbout(violation.trial()) && !(rule instanceof TidyRule))
                        ? Optional.empty()
                        : contradicted(book, offer).findFirst())
                .orElse(rule);
        return new Counterexample(rule, broken, violation, repeats, minimal, runs, generalized, foundIn);
    }

    /** Returns its rule's id, if that is about one topic and the case still contradicts it; or else the empty string. */
    String topic() {
        return rule.isGeneral() || rule.isLong() || !isAbout(violation.trial()) ? "" : rule.id();
    }

    /** Only a model can judge a case that its rule did not write. */
    private Stream<Rule> contradicted(RuleBook book, Offer offer) {
        List<Call> calls = violation.trial().calls();
        return book.claimed(rule.component(), offer)
                .filter(other -> !other.isLong() && other.missing(offer).isEmpty())
                .sorted(Comparator.comparing(Rule::isGeneral)
                        .thenComparing(other -> other.text().profile())
                        .thenComparing(other -> other.needed().size()))
                .filter(other -> other.admit(calls, offer)
                        .filter(trial -> trial.calls().size() == calls.size() && failsAlike(trial))
                        .isPresent());
    }

    Counterexample filed(@Nullable FailurePattern pattern, long inCase) {
        return new Counterexample(rule, breaks, violation, repeats, minimal, runs, pattern, inCase);
    }

    private boolean failsAlike(Trial trial) {
        return isAbout(trial)
                && Violation.of(trial, violation.outcome())
                        .filter(other -> violation.breakdown() != null || other.index() == violation.index())
                        .isPresent();
    }

    private boolean isAbout(Trial trial) {
        return violation.call().isPresent() && trial.about().test(violation.index());
    }

    public FailurePattern pattern() {
        return generalized != null ? generalized : ownPattern();
    }

    /** Returns the pattern of this very case. */
    FailurePattern ownPattern() {
        if (violation.isRace()) {
            return FailurePattern.race(violation.kind());
        }
        return Boolean.FALSE.equals(repeats)
                ? FailurePattern.unrepeatable(violation.kind())
                : Traits.pattern(violation, List.of(), topic());
    }

    /** Returns the finding that has this alone. */
    public Finding finding(boolean known) {
        Finding.Member member = new Finding.Member(
                rule.id(),
                breaks.id(),
                violation.trial().calls().size(),
                !Boolean.FALSE.equals(repeats),
                Map.of("text", pattern().toString()),
                foundIn);
        return new Finding(rule.id(), List.of(rule.id()), known, transcript(), failure(), List.of(member));
    }

    public Signature signature() {
        return violation.signature();
    }

    /** Returns the case with the wrong reply marked, as {@code replay} takes it. */
    public String transcript() {
        List<String> lines = new ArrayList<>(
                violation.trial().transcript(rule.id()).toString().lines().toList());
        lines.add(line(), "# " + violation.kind().label() + ": " + received());
        return String.join("\n", lines) + "\n";
    }

    public Failure failure() {
        Objection objection = violation.objection();
        return new Failure(
                violation.kind(),
                signature().operation(),
                line(),
                violation.expected(),
                received(),
                objection
                        .explanation()
                        .lines()
                        .map(part -> Printable.line(part, KEPT))
                        .collect(joining("\n")),
                objection.diagram(),
                violation.outcome().stderr().get(),
                repeats,
                minimal,
                runs,
                breaks.equals(rule) ? null : breaks.id());
    }

    private int line() {
        return FIRST_CALL_LINE + violation.index();
    }

    private String received() {
        return Printable.line(violation.received(), KEPT);
    }
}

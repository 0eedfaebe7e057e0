package org.namecheck.internal.search;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.FailurePattern;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.Signature;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Objection;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.RuleBook;
import org.namecheck.internal.rules.TidyRule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.transcript.Transcript;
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
 */
public record Counterexample(
        Rule rule,
        Rule breaks,
        Violation violation,
        @Nullable Boolean repeats,
        boolean minimal,
        long runs,
        @Nullable FailurePattern generalized) {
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
                null);
    }

    /** Returns this under the most basic rule that it contradicts, if its own is not one. */
    Counterexample attributed(RuleBook book, Offer offer) {
        Optional<Rule> tidying = book.find(TidyRule.idFor(rule.component()));
        if (tidying.isPresent() && violation.trial().calls().stream().anyMatch(Call::isTidy)) {
            return new Counterexample(rule, tidying.get(), violation, repeats, minimal, runs, generalized);
        }
        if (rule.isGeneral() || (isAbout(violation.trial()) && !(rule instanceof TidyRule))) {
            return this;
        }
        Transcript bare = Transcript.of(violation.trial().toRun());
        List<Rule> others = book.claimed(rule.component(), offer)
                .sorted(Comparator.comparing(Rule::isGeneral)
                        .thenComparing(other -> other.text().profile())
                        .thenComparing(other -> other.needed().size()))
                .toList();
        // Only a model can judge a case that its rule did not write.
        Rule broken = others.stream()
                .filter(other ->
                        other instanceof ModelRule && other.missing(offer).isEmpty())
                .filter(other ->
                        other.judging(bare, offer).filter(this::failsAlike).isPresent())
                .findFirst()
                .or(() -> others.stream()
                        .filter(other -> other.isGeneral()
                                && other.text().profile() == rule.text().profile())
                        .findFirst())
                .orElse(rule);
        return new Counterexample(rule, broken, violation, repeats, minimal, runs, generalized);
    }

    Counterexample withPattern(FailurePattern pattern) {
        return new Counterexample(rule, breaks, violation, repeats, minimal, runs, pattern);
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
        return generalized != null ? generalized : Traits.pattern(violation, Stream.empty(), breaks.isGeneral());
    }

    /** Returns the finding that has this alone. */
    public Finding finding(boolean known) {
        Finding.Member member = new Finding.Member(
                rule.id(), breaks.id(), violation.trial().calls().size(), !Boolean.FALSE.equals(repeats), pattern());
        return new Finding(breaks.id(), List.of(rule.id()), known, transcript(), failure(), List.of(member));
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

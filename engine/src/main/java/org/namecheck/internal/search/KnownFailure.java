package org.namecheck.internal.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.FailurePattern;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.Signature;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.transcript.Transcript;
import org.namecheck.internal.spec.transcript.TranscriptReader;

/**
 * One entry of a baseline, which accepts one bug.
 *
 * @param rule the rule of its saved case
 * @param reason the lines that people wrote on why it is accepted
 * @param intermittent whether the saved case may pass by luck, so that a pass does not make the entry stale
 * @param also the other rules that it broke when it was accepted
 * @param patterns the ways in which it shows; none in an entry of format 1, until it is {@linkplain #recalled recalled}
 * @param savedCase the lines from {@code begin} to {@code end} as they stand in the file, comments included
 */
public record KnownFailure(
        List<String> comments,
        String rule,
        Signature signature,
        List<String> reason,
        boolean intermittent,
        List<String> also,
        List<FailurePattern> patterns,
        List<String> savedCase) {

    /** Returns the entry that accepts a finding. */
    public static KnownFailure of(Finding finding) {
        List<FailurePattern> patterns = new ArrayList<>();
        for (FailurePattern pattern : finding.patterns()) {
            if (patterns.stream().noneMatch(kept -> kept.covers(pattern))) {
                patterns.add(pattern);
            }
        }
        return new KnownFailure(
                List.of(),
                finding.rule(),
                Signature.of(finding.failure()),
                List.of(),
                Boolean.FALSE.equals(finding.failure().repeats())
                        || patterns.contains(
                                FailurePattern.race(finding.failure().kind())),
                finding.rules().stream()
                        .filter(rule -> !rule.equals(finding.rule()))
                        .toList(),
                patterns,
                finding.counterexample().lines().skip(1).map(String::strip).toList());
    }

    /** Returns this entry with what people wrote on the one that it replaces. */
    public KnownFailure succeeding(KnownFailure old) {
        return new KnownFailure(old.comments, rule, signature, old.reason, intermittent, also, patterns, savedCase);
    }

    /** Returns this entry with the pattern that its saved case turns out to have, if it has none. */
    KnownFailure recalled(Checker checker) {
        Optional<Rule> own = checker.book().find(rule).filter(checker::isClaimed);
        if (!patterns.isEmpty() || own.isEmpty()) {
            return this;
        }
        List<FailurePattern> found = asSaved(replay(checker, own.get())).stream()
                .map(seen -> PatternFinder.find(checker, Counterexample.of(own.get(), seen, true, true, 0)))
                .toList();
        return new KnownFailure(comments, rule, signature, reason, intermittent, also, found, savedCase);
    }

    public Transcript transcript() {
        return TranscriptReader.read(rule, 1, String.join("\n", savedCase)).get(0);
    }

    public boolean names(String other) {
        return rule.equals(other) || also.contains(other);
    }

    /** Returns whether the counterexample is this bug. One that does not repeat may strike any rule and any call. */
    public boolean accountsFor(Counterexample seen) {
        FailurePattern pattern = seen.pattern();
        return rule.startsWith(seen.rule().component() + ".")
                && (patterns.stream().anyMatch(own -> own.covers(pattern))
                        || (intermittent
                                && FailurePattern.unrepeatable(signature.kind()).covers(pattern)));
    }

    /** Runs the saved case. A wrong reply that the running process repeats needs no new one, which may be slow to start. */
    Replay replay(Checker checker, Rule own) {
        boolean fresh =
                signature.kind() != Failure.Kind.WRONG_REPLY || own.component().outlivesCases();
        Replay first = Replay.run(Optional.of(own), transcript(), checker.target(), fresh);
        return asSaved(first).isPresent() || (fresh && first.differences().isEmpty())
                ? first
                : Replay.run(Optional.of(own), transcript(), checker.target(), true);
    }

    /**
     * Returns the saved case's violation, if it is as this entry says. Replies that were still in an adapter's buffer
     * die with it, so a breakdown can show before the call that causes it, which is the case's last.
     */
    Optional<Violation> asSaved(Replay replay) {
        return replay.differences().stream().findFirst().flatMap(seen -> {
            int end = seen.trial().calls().size();
            return Stream.of(seen.index(), end, end - 1)
                    .filter(index -> index == seen.index()
                            || (index > seen.index()
                                    && seen.breakdown() != null
                                    && (seen.kind() != Failure.Kind.WRONG_REPLY || !seen.isExact())))
                    .map(seen::blaming)
                    .filter(blamed -> blamed.signature().equals(signature))
                    .findFirst();
        });
    }
}

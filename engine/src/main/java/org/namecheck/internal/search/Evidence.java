package org.namecheck.internal.search;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.Call;

/**
 * What a search has learnt of one rule. The fields that it shares with {@link RuleResult} are described there.
 *
 * @param found one counterexample for each way in which the rule was seen to fail
 * @param refuted the baseline's entries that are stale, each with the cause
 */
public record Evidence(
        String rule,
        long cases,
        long met,
        long operations,
        long millis,
        @Nullable String exhaustive,
        List<String> missing,
        @Nullable String note,
        List<Counterexample> found,
        Map<KnownFailure, String> refuted) {

    /** Returns the evidence on a rule that is not run, for want of that. */
    public static Evidence lacking(Rule rule, String what) {
        return new Evidence(rule.id(), 0, 0, 0, 0, null, List.of(what), null, List.of(), Map.of());
    }

    public Status status() {
        if (!missing.isEmpty()) {
            return Status.UNSUPPORTED;
        } else if (!found.isEmpty()) {
            return Status.VIOLATED;
        }
        return note == null ? Status.HOLDS : Status.INCONCLUSIVE;
    }

    /** Returns the counterexamples that none of those entries accounts for. */
    public List<Counterexample> unexplained(List<KnownFailure> entries) {
        return found.stream()
                .filter(seen -> entries.stream().noneMatch(entry -> entry.accountsFor(seen)))
                .toList();
    }

    public RuleResult result() {
        return result(List.of());
    }

    /** Returns the verdict. Of several counterexamples it shows a new one, and one without variants, which any target can run. */
    public RuleResult result(List<KnownFailure> entries) {
        List<Counterexample> fresh = unexplained(entries);
        return (fresh.isEmpty() ? found : fresh)
                .stream()
                        .min(Comparator.comparing(seen ->
                                !seen.violation().trial().calls().stream().allMatch(Call::isPlain)))
                        .map(shown -> new RuleResult(
                                rule,
                                status(),
                                cases,
                                met,
                                operations,
                                millis,
                                null,
                                missing,
                                null,
                                shown.transcript(),
                                shown.failure()))
                        .orElseGet(() -> new RuleResult(
                                rule, status(), cases, met, operations, millis, exhaustive, missing, note, null, null));
    }

    /** Returns the evidence as it stands once a baseline has been made from it. */
    public Evidence accepted() {
        return new Evidence(rule, cases, met, operations, millis, exhaustive, missing, note, found, Map.of());
    }
}

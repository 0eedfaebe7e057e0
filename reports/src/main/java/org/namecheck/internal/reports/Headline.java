package org.namecheck.internal.reports;

import java.util.ArrayList;
import java.util.List;
import org.namecheck.internal.results.Conclusion;
import org.namecheck.internal.results.Results;

/** What a run comes to, and why. It holds only numbers and fixed words, because Allure would run markup in it. */
public final class Headline {
    private Headline() {}

    /** Returns words such as {@code failed: 1 finding, which breaks 15 rules; 1 stale entry}. */
    public static String of(Results results) {
        return Wording.of(results.conclusion()) + ": " + String.join("; ", reasons(results));
    }

    private static List<String> reasons(Results results) {
        List<Verdict> verdicts = Verdict.all(results);
        Tally tally = Tally.of(verdicts);
        if (results.conclusion() == Conclusion.PASSED) {
            return List.of((tally.count(Mark.KNOWN_FAILURE) > 0
                            ? failures(results, true, tally.count(Mark.KNOWN_FAILURE))
                            : "no rule is violated")
                    + (results.isPartial() ? ", in a partial run" : ""));
        }
        List<String> reasons = new ArrayList<>();
        for (Tally.Part part : tally.parts()) {
            switch (part.mark()) {
                case VIOLATED -> reasons.add(failures(results, false, part.count()));
                case LOST_SUPPORT -> reasons.add("lost support for " + Wording.count(part.count(), "rule"));
                case STALE_ENTRY ->
                    reasons.add(
                            verdicts.stream().anyMatch(Verdict::isMisnamed)
                                    ? "the baseline is for another target"
                                    : part.toString());
                case INCONCLUSIVE -> reasons.add(Wording.count(part.count(), "inconclusive rule"));
                default -> {}
            }
        }
        Problem.all(results).stream()
                .map(problem -> (results.targets().size() == 1 ? "the" : "a") + " target " + problem.what())
                .distinct()
                .forEach(reasons::add);
        return reasons.isEmpty() ? List.of("no target was checked") : reasons;
    }

    /** Takes how many verdicts have the mark, so that the number is the one in the totals. */
    private static String failures(Results results, boolean known, long verdicts) {
        long findings = results.targets().stream()
                .flatMap(target -> target.findings().stream())
                .filter(finding -> finding.known() == known)
                .count();
        String kind = known ? "known " : results.scope().baseline() == null ? "" : "new ";
        if (findings == 0) {
            return Wording.count(verdicts, kind + (known ? "failure" : "violation"));
        }
        return Wording.count(findings, kind + "finding")
                + (results.targets().size() > 1
                        ? ", with " + Wording.count(verdicts, known ? "known failure" : "violation")
                        : (findings == 1 ? ", which breaks " : ", which break ") + Wording.count(verdicts, "rule"));
    }
}

package org.namecheck.internal.reports;

import java.util.ArrayList;
import java.util.List;
import org.namecheck.internal.results.CatalogEntry;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.Signature;
import org.namecheck.internal.results.TargetResult;

/**
 * A finding as the reports show it.
 *
 * @param number its place among all those of the run, from 1; the known ones come last
 * @param verdict its own counterexample, as if that were the verdict on its leading rule
 * @param broken the verdicts on the rules that it breaks
 */
record FindingView(int number, Finding finding, Verdict verdict, List<Verdict> broken) {
    static List<FindingView> all(Results results, Commands commands) {
        List<FindingView> views = new ArrayList<>();
        for (boolean known : List.of(false, true)) {
            for (TargetResult target : results.targets()) {
                target.findings().stream()
                        .filter(finding -> finding.known() == known)
                        .forEach(finding -> views.add(of(views.size() + 1, finding, target, results, commands)));
            }
        }
        return views;
    }

    private static FindingView of(
            int number, Finding finding, TargetResult target, Results results, Commands commands) {
        CatalogEntry entry = results.describe(finding.rule()).orElse(null);
        List<GateStatus> accepted = finding.rules().stream()
                .flatMap(rule -> target.statuses(rule).stream())
                .filter(status -> finding.known()
                        && !status.fails()
                        && status.detail()
                                .equals(Signature.of(finding.failure()).toString()))
                .limit(1)
                .toList();
        return new FindingView(
                number,
                finding,
                new Verdict(target, finding.rule(), null, entry, entry, accepted, finding, commands),
                Verdict.on(target, results).stream()
                        .filter(verdict -> finding.rules().contains(verdict.id()))
                        .toList());
    }

    /** Returns a name that holds nothing but a number and a rule's id, and so no markup. */
    String title() {
        return "finding " + number + ", " + finding.rule();
    }

    String breaks() {
        return Wording.count(finding.rules().size(), "rule");
    }

    /** Returns whether the page starts with it unfolded. */
    boolean open() {
        return number == 1 && !finding.known();
    }

    /** Returns whether this is new, and accounts for that verdict. */
    boolean explains(Verdict other) {
        return !finding.known() && other.mark() == Mark.VIOLATED && includes(other);
    }

    boolean includes(Verdict other) {
        return other.target().name().equals(verdict.target().name())
                && finding.rules().contains(other.id());
    }
}

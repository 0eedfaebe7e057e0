package org.namecheck.internal.gate;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.namecheck.api.Profile;
import org.namecheck.internal.results.CatalogEntry;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.RunScope;
import org.namecheck.internal.results.Signature;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.search.RuleFilter;
import org.namecheck.internal.spec.Specs;

/**
 * How one target's verdicts differ between two runs.
 *
 * @param compared how many rules both runs cover
 * @param leftOut how many only one does
 * @param added the rules that the earlier run's version of Namecheck did not have
 */
public record Comparison(
        TargetResult before,
        TargetResult after,
        List<Change> changes,
        long compared,
        long leftOut,
        List<RuleResult> added) {
    /** What a change means, the gravest first. */
    public enum Trend {
        WORSE,
        /** One run has no verdict, or a new bug showed in a case that the earlier run did not get to. */
        UNKNOWN,
        /** The verdicts differ, but perhaps only because the runs had different cases. */
        UNPROVEN,
        BETTER
    }

    /**
     * One rule that differs.
     *
     * @param before its verdict in a few words, such as {@code violated (crash at delete)}
     */
    public record Change(Trend trend, String rule, String before, String after) {}

    /** Compares the targets that have the same name, or else the only target of each run. */
    public static List<Comparison> of(Results earlier, Results later) {
        boolean single = earlier.targets().size() == 1 && later.targets().size() == 1;
        return later.targets().stream()
                .flatMap(after -> earlier.targets().stream()
                        .filter(before -> single || isSame(before, after))
                        .limit(1)
                        .map(before -> of(earlier, before, later, after)))
                .toList();
    }

    public long count(Trend trend) {
        return changes.stream().filter(change -> change.trend() == trend).count();
    }

    /** An adapter that did not start never gave its name. */
    private static boolean isSame(TargetResult before, TargetResult after) {
        return before.name().equals(after.name())
                || (after.error() != null
                        && !after.arguments().isEmpty()
                        && after.arguments().equals(before.arguments()));
    }

    private static Comparison of(Results earlier, TargetResult before, Results later, TargetResult after) {
        List<String> rules = Stream.concat(after.rules().stream(), before.rules().stream())
                .map(RuleResult::id)
                .distinct()
                .toList();
        List<RuleResult> added = after.rules().stream()
                .filter(rule -> predates(earlier, before, later, rule.id()))
                .toList();
        // A new rule that holds is no improvement of the target, but one that is violated is still news.
        List<String> compared = rules.stream()
                .filter(rule -> covers(earlier, before, rule) && covers(later, after, rule))
                .filter(rule -> !predates(later, after, earlier, rule))
                .filter(rule -> added.stream()
                        .noneMatch(one -> one.id().equals(rule)
                                && (one.status() == Status.HOLDS || one.status() == Status.UNSUPPORTED)))
                .toList();
        List<Change> changes = compared.stream()
                .flatMap(rule -> change(rule, new Side(earlier, before), new Side(later, after)).stream())
                .sorted(Comparator.comparing(Change::trend))
                .toList();
        return new Comparison(
                before,
                after,
                changes,
                compared.size(),
                rules.stream()
                        .filter(rule -> !compared.contains(rule)
                                && added.stream().noneMatch(one -> one.id().equals(rule)))
                        .count(),
                added);
    }

    /** Returns whether the run would have a verdict on a rule of the other run, had its version of Namecheck known it. */
    private static boolean predates(Results run, TargetResult target, Results other, String rule) {
        String component = rule.substring(0, rule.indexOf('.') + 1);
        return !run.namecheck().equals(other.namecheck())
                && !run.catalog().isEmpty()
                && target.rule(rule).isEmpty()
                && covers(run, target, rule)
                && other.describe(rule)
                        .map(entry -> entry.text().profile())
                        .filter(profile -> profile == Profile.CORE
                                || run.catalog().stream()
                                        .map(CatalogEntry::text)
                                        .anyMatch(text -> text.profile() == profile
                                                && text.id().startsWith(component)
                                                && target.rule(text.id()).isPresent()))
                        .isPresent();
    }

    /** Returns whether the run has a verdict on the rule, or would have if the target had claimed its profile. */
    private static boolean covers(Results run, TargetResult target, String rule) {
        RunScope scope = run.scope();
        return target.rule(rule).isPresent()
                || (run.complete()
                        && target.error() == null
                        && scope.shard() == null
                        && new RuleFilter(scope.only()).accepts(rule)
                        && Specs.find(rule)
                                .filter(text -> scope.admits(text.profile()))
                                .isPresent());
    }

    private static Optional<Change> change(String rule, Side before, Side after) {
        Status was = before.status(rule);
        Optional<Trend> trend = switch (after.status(rule)) {
            case HOLDS ->
                Optional.of(
                                was == Status.UNSUPPORTED || (was == Status.VIOLATED && after.passed(rule, before))
                                        ? Trend.BETTER
                                        : Trend.UNPROVEN)
                        .filter(any -> was != Status.HOLDS);
            case INCONCLUSIVE -> Optional.of(Trend.UNKNOWN).filter(any -> was != Status.INCONCLUSIVE);
            case UNSUPPORTED -> Optional.of(Trend.WORSE).filter(any -> was != Status.UNSUPPORTED);
            case VIOLATED -> violated(rule, before, after);
        };
        return trend.map(way -> new Change(
                way,
                rule,
                describe(before.target().rule(rule)),
                describe(after.target().rule(rule))));
    }

    private static Optional<Trend> violated(String rule, Side before, Side after) {
        boolean newBug = after.sightings(rule).stream().anyMatch(seen -> !before.has(seen));
        return switch (before.status(rule)) {
            case VIOLATED -> Optional.of(Trend.WORSE).filter(any -> before.passed(rule, after));
            case HOLDS ->
                Optional.of(before.passed(rule, after) ? Trend.WORSE : newBug ? Trend.UNKNOWN : Trend.UNPROVEN);
            case INCONCLUSIVE, UNSUPPORTED -> Optional.of(newBug ? Trend.WORSE : Trend.UNPROVEN);
        };
    }

    private static String describe(Optional<RuleResult> verdict) {
        if (verdict.isEmpty()) {
            return "not checked";
        }
        RuleResult rule = verdict.get();
        if (rule.failure() != null) {
            return rule.status() + " (" + Signature.of(rule) + ")";
        }
        return rule.status() + (rule.missing().isEmpty() ? "" : " (" + rule.lack() + ")");
    }
}

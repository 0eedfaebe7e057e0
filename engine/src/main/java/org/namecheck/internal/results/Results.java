package org.namecheck.internal.results;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * One run, or several merged.
 *
 * @param namecheck the version that made it; empty before 2.0.0, and if runs of several versions were merged
 * @param complete false if the run was interrupted, so that some rules have no verdict
 * @param catalog the text of each rule that has a verdict, as it stood then, in the order of the specs; a file from
 *     another program may have none
 */
public record Results(
        int format,
        String namecheck,
        long seed,
        boolean complete,
        RunScope scope,
        List<TargetResult> targets,
        List<CatalogEntry> catalog) {
    public static final int FORMAT = 1;

    /** This release, as the poms name it. */
    public static final String VERSION = "2.0.0";

    public Results {
        Fields.requireDistinct("target", targets.stream().map(TargetResult::name));
        scope = Objects.requireNonNullElse(scope, RunScope.EVERYTHING);
        namecheck = Fields.orEmpty(namecheck);
        if (!namecheck.matches("[\\w.+-]{0,40}")) {
            throw new IllegalArgumentException("\"namecheck\" must be a version, such as " + VERSION);
        }
    }

    /** Makes results of this release. */
    public Results(
            int format,
            long seed,
            boolean complete,
            RunScope scope,
            List<TargetResult> targets,
            List<CatalogEntry> catalog) {
        this(format, VERSION, seed, complete, scope, targets, catalog);
    }

    /** Returns what the run of that target was asked to cover. */
    public RunScope scopeOf(TargetResult target) {
        return Objects.requireNonNullElse(target.terms().scope(), scope);
    }

    /** Returns whether some of the usual rules or cases may have been left out. */
    @JsonIgnore
    public boolean isPartial() {
        return !complete
                || scope.isPartial()
                || targets.stream().anyMatch(target -> scopeOf(target).isPartial());
    }

    /** Returns what the file says of that rule. */
    public Optional<CatalogEntry> describe(String rule) {
        return catalog.stream().filter(entry -> entry.text().id().equals(rule)).findFirst();
    }

    /** Returns the worst of the targets' conclusions. An interrupted run never passes. */
    public Conclusion conclusion() {
        List<Conclusion> each = targets.stream().map(this::conclusion).toList();
        if (each.contains(Conclusion.FAILED)) {
            return Conclusion.FAILED;
        }
        return each.isEmpty() || each.contains(Conclusion.NO_VERDICT) ? Conclusion.NO_VERDICT : Conclusion.PASSED;
    }

    /** Returns what the gate makes of one target. */
    public Conclusion conclusion(TargetResult target) {
        if (target.gate().stream().anyMatch(GateStatus::fails)
                || !target.newViolations().isEmpty()) {
            return Conclusion.FAILED;
        }
        // A shard may be dealt no rule that the target supports. Only the merged run can tell that none applied.
        boolean applied = scope.shard() != null || target.count(Status.HOLDS) + target.count(Status.VIOLATED) > 0;
        return complete && applied && target.error() == null && target.count(Status.INCONCLUSIVE) == 0
                ? Conclusion.PASSED
                : Conclusion.NO_VERDICT;
    }
}

package org.namecheck.internal.gate;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Signature;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;

/** One target in one of two runs that are compared. */
record Side(Results run, TargetResult target) {

    /**
     * One failure of a rule.
     *
     * @param bug its finding; null in results that have no patterns
     * @param inCase how many of the rule's cases it took, or 0 for a baseline's saved case
     */
    record Sighting(RuleResult rule, @Nullable Finding bug, long inCase, boolean repeats) {}

    Status status(String rule) {
        return target.rule(rule).map(RuleResult::status).orElse(Status.UNSUPPORTED);
    }

    List<Sighting> sightings(String id) {
        RuleResult rule = target.rule(id).orElseThrow();
        List<Sighting> sightings = target.findings().stream()
                .flatMap(bug -> bug.members().stream()
                        .filter(member ->
                                member.rule().equals(id) && member.needs().isPresent())
                        .map(member -> new Sighting(rule, bug, member.foundIn(), member.repeats())))
                .toList();
        return sightings.isEmpty() ? List.of(new Sighting(rule, null, rule.cases(), true)) : sightings;
    }

    /** Returns whether this run met that bug too. Without patterns, there is only its rule and operation to go by. */
    boolean has(Sighting seen) {
        Finding bug = seen.bug();
        if (bug != null
                && target.findings().stream().anyMatch(own -> !own.patterns().isEmpty())) {
            return target.findings().stream().anyMatch(bug::isSameBug);
        }
        return target.rule(seen.rule().id())
                .filter(own -> own.status() == Status.VIOLATED)
                .filter(own -> own.failure() == null
                        || seen.rule().failure() == null
                        || Signature.of(own).equals(Signature.of(seen.rule())))
                .isPresent();
    }

    /** Returns whether this run shows the target to be free of some failure of that rule in the other run. */
    boolean passed(String id, Side other) {
        RuleResult own = target.rule(id).orElseThrow();
        boolean sameSeed = run.seed() == other.run.seed();
        boolean sameGate =
                (run.scope().baseline() == null) == (other.run.scope().baseline() == null);
        return target.limits().equals(other.target.limits())
                && other.sightings(id).stream().anyMatch(seen -> {
                    if (own.status() == Status.VIOLATED) {
                        // A violated rule is searched on only so far, and further behind an accepted failure.
                        return sameSeed
                                && sameGate
                                && !has(seen)
                                && (seen.bug() == null || seen.inCase() <= own.cases());
                    }
                    boolean gotThere =
                            seen.inCase() == 0 ? sameGate || seen.bug() == null : seen.inCase() <= own.cases();
                    return gotThere && ((sameSeed && seen.repeats()) || !has(seen));
                });
    }
}

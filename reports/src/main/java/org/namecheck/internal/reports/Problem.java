package org.namecheck.internal.reports;

import java.util.List;
import java.util.Optional;
import org.namecheck.internal.results.Conclusion;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;

/**
 * A reason for giving no verdict on a target that is no single rule's doing.
 *
 * @param detail plain text of any number of lines
 */
record Problem(TargetResult target, String what, String detail) {
    static Optional<Problem> of(TargetResult target, Results results) {
        if (target.error() != null) {
            return Optional.of(new Problem(target, "did not start", target.error()));
        } else if (!results.complete()) {
            return Optional.of(
                    new Problem(target, "was interrupted", "The run was stopped before every rule was checked."));
        } else if (results.conclusion(target) == Conclusion.NO_VERDICT && target.count(Status.INCONCLUSIVE) == 0) {
            return Optional.of(
                    new Problem(target, "was not checked", "It supports none of the rules that were asked for."));
        }
        return Optional.empty();
    }

    static List<Problem> all(Results results) {
        return results.targets().stream()
                .flatMap(target -> of(target, results).stream())
                .toList();
    }
}

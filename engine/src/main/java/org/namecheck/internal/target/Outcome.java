package org.namecheck.internal.target;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.spec.Reply;

/**
 * What came of one case.
 *
 * @param replies one for each call, or fewer after a breakdown
 * @param stderr the end of what the target has logged
 */
public record Outcome(List<Reply> replies, @Nullable Breakdown breakdown, Supplier<String> stderr) {
    public boolean hung() {
        return breakdown != null && breakdown.kind() == Failure.Kind.HANG;
    }
}

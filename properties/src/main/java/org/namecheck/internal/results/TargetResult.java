package org.namecheck.internal.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The verdicts on one target.
 *
 * @param arguments the command-line words that name it, such as {@code --target cruby}
 * @param error why it could not be started
 */
public record TargetResult(
        String name, String version, List<String> arguments, @Nullable String error, List<RuleResult> rules) {
    public long count(Status status) {
        return rules.stream().filter(rule -> rule.status() == status).count();
    }
}

package org.namecheck.internal.results;

import java.util.List;
import org.namecheck.internal.spec.RuleText;

/**
 * A rule as it stood when it was checked.
 *
 * @param faults the planted faults that it is known to catch
 */
public record CatalogEntry(RuleText text, List<CaughtFault> faults) {
    /**
     * A planted fault.
     *
     * @param name what follows {@code fault:} in its target's name
     */
    public record CaughtFault(String name, String description) {}
}

package org.namecheck.api;

import java.util.Map;
import java.util.Set;

/**
 * The state of one component during one case. Implement one of the subinterfaces, such as {@link Tables}.
 *
 * <p>Every operation is a default method. Override the ones you have: they are the ones offered, and a rule that needs
 * another is reported as unsupported. Throw a {@link Refusal} for an error that the protocol names. Any other exception
 * is reported as the error {@code other}, and an {@link Error} as a crash.
 */
public interface Component extends AutoCloseable {
    /** Returns the profiles claimed besides {@link Profile#CORE}, which always applies. */
    default Set<Profile> profiles() {
        return Set.of();
    }

    /** Returns the flags of the offer, by the names that the protocol gives them. One left out has its default. */
    default Map<String, Boolean> offerFlags() {
        return Map.of();
    }

    /**
     * Returns the sizes that cases must keep within, by the names that the protocol gives them, such as
     * {@code Map.of("name_bytes", 40)}. One left out has no bound.
     */
    default Map<String, Integer> offerLimits() {
        return Map.of();
    }

    /**
     * Returns true if several threads may call a table, symbols or modules component at once. That offers
     * {@code parallel} and {@code race}. The protocol lists the operations that the threads use.
     */
    default boolean threadSafe() {
        return false;
    }

    /** Drops the state at the end of the case. */
    @Override
    default void close() {}
}

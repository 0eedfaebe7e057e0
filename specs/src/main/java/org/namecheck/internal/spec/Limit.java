package org.namecheck.internal.spec;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A size that a target may put a bound on. The protocol's page says what each counts. */
public enum Limit {
    CALLS(10),
    ENTRIES(4),
    /** The protocol's own words and handles are held to it too, and are shorter than this. */
    NAME_BYTES(16),
    /** Only the programs that are about their size come near these three. */
    LOCALS(100),
    PARAMETERS(16),
    NESTING(100);

    /** The smallest bound that can be kept. */
    final int least;

    Limit(int least) {
        this.least = least;
    }

    static Optional<Limit> find(String name) {
        return Stream.of(values())
                .filter(limit -> limit.toString().equals(name))
                .findFirst();
    }

    public static Stream<String> names() {
        return Stream.of(values()).map(Limit::toString);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

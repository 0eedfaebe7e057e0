package org.namecheck.internal.spec;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The sizes that a target's cases keep within. They are numbers, so a target gets the same cases on every machine.
 *
 * @param unknown names that a target gave and that are no limit here, so that a misspelling can be pointed out
 */
public record Limits(Map<Limit, Long> bounds, List<String> unknown) {
    public static final Limits NONE = new Limits(Map.of(), List.of());

    /** Reads a target's own limits. It may be of a later release, and so know more of them. */
    public static Limits declared(Map<?, ?> given) throws Malformed {
        Map<Limit, Long> bounds = new EnumMap<>(Limit.class);
        List<String> unknown = new ArrayList<>();
        for (Map.Entry<?, ?> entry : given.entrySet()) {
            Optional<Limit> limit = Limit.find(String.valueOf(entry.getKey()));
            if (limit.isPresent()) {
                bounds.put(limit.get(), bound(limit.get(), entry.getValue()));
            } else {
                unknown.add(String.valueOf(entry.getKey()));
            }
        }
        return new Limits(Collections.unmodifiableMap(bounds), List.copyOf(unknown));
    }

    /** Reads a user's settings, each {@code NAME=N}. Any mistake is a {@link BadInput} that names their source. */
    public static Limits parse(String source, List<String> settings) {
        Limits limits = NONE;
        for (String setting : settings) {
            String[] parts = setting.split("=", 2);
            String prefix = source + " " + Printable.line(setting, 60) + ": ";
            if (parts.length < 2 || Limit.find(parts[0]).isEmpty()) {
                throw new BadInput(prefix + "expected NAME=N, where NAME is one of "
                        + Limit.names().collect(joining(", "))
                        + (parts.length < 2 ? "" : Spelling.suggestion(parts[0], Limit.names())));
            }
            try {
                Object number = parts[1].matches("-?\\d{1,18}") ? Long.valueOf(parts[1]) : parts[1];
                limits = limits.and(declared(Map.of(parts[0], number)));
            } catch (Malformed e) {
                throw new BadInput(prefix + e.getMessage());
            }
        }
        return limits;
    }

    private static long bound(Limit limit, @Nullable Object value) throws Malformed {
        long number = value instanceof Long || value instanceof Integer ? ((Number) value).longValue() : 0;
        if (number < limit.least || number > Parameter.MAX_INTEGER) {
            throw new Malformed("the limit %s must be a whole number from %d to 2^53 - 1, not %s"
                    .formatted(limit, limit.least, Printable.line(Json.text(value), 60)));
        }
        return number;
    }

    public boolean isEmpty() {
        return bounds.isEmpty();
    }

    /** Returns the bound, which is {@link Long#MAX_VALUE} if there is none. */
    public long of(Limit limit) {
        return bounds.getOrDefault(limit, Long.MAX_VALUE);
    }

    /** Returns the limits that keep within both. */
    public Limits and(Limits other) {
        Map<Limit, Long> both = new EnumMap<>(Limit.class);
        both.putAll(bounds);
        other.bounds.forEach((limit, bound) -> both.merge(limit, bound, Math::min));
        return new Limits(Collections.unmodifiableMap(both), unknown);
    }

    /** Returns those limits as a user writes them, such as {@code calls=1000}. */
    public List<String> settings(Collection<Limit> chosen) {
        return chosen.stream().sorted().map(limit -> limit + "=" + of(limit)).toList();
    }

    public Map<String, Long> toJson() {
        Map<String, Long> json = new LinkedHashMap<>();
        bounds.forEach((limit, bound) -> json.put(limit.toString(), bound));
        return json;
    }
}

package org.namecheck.internal.spec;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.namecheck.api.Profile;

/**
 * What a target says that it can do for one component. Names are kept as they were given, so that a misspelling can be
 * pointed out.
 *
 * @param flags the offer's other boolean fields, such as {@code stored_keys}
 */
public record Offer(
        List<String> operations, List<String> profiles, Map<String, Boolean> flags, Limits limits, Variants variants) {
    /** The flag of an adapter that cannot reset the component. */
    public static final String ONE_CASE_PER_PROCESS = "one_case_per_process";

    /** What a target offers for a component that it does not list. */
    public static final Offer NOTHING = new Offer(List.of(), List.of(), Map.of());

    public Offer(List<String> operations, List<String> profiles, Map<String, Boolean> flags) {
        this(operations, profiles, flags, Limits.NONE, Variants.NONE);
    }

    public boolean has(Capability capability) {
        if (capability instanceof Tidy tidy) {
            return !variants.of(tidy).isEmpty();
        }
        return capability instanceof Flag flag
                ? flags.getOrDefault(flag.wireName(), flag.exemption() != null)
                : operations.contains(capability.wireName());
    }

    /** Returns the names of those that are not offered. */
    public List<String> lacking(Stream<? extends Capability> needed) {
        return needed.distinct()
                .filter(capability -> !has(capability))
                .map(Capability::wireName)
                .toList();
    }

    public boolean claims(Profile profile) {
        return profile == Profile.CORE || profiles.contains(profile.toString());
    }

    public boolean oneCasePerProcess() {
        return flags.getOrDefault(ONE_CASE_PER_PROCESS, false);
    }

    public Offer with(Operation operation) {
        return new Offer(
                Stream.concat(operations.stream(), Stream.of(operation.wireName()))
                        .toList(),
                profiles,
                flags,
                limits,
                variants);
    }

    public Offer without(Operation operation) {
        return new Offer(
                operations.stream()
                        .filter(name -> !name.equals(operation.wireName()))
                        .toList(),
                profiles,
                flags,
                limits,
                variants);
    }

    public Offer with(String flag, boolean value) {
        Map<String, Boolean> more = new TreeMap<>(flags);
        more.put(flag, value);
        return new Offer(operations, profiles, more, limits, variants);
    }

    public Offer with(Limits other) {
        return new Offer(operations, profiles, flags, other, variants);
    }

    public Offer with(Variants other) {
        return new Offer(operations, profiles, flags, limits, other);
    }
}

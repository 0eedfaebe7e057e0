package org.namecheck.internal.results;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Components;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.wire.Hello;

/**
 * The terms on which a target was checked, besides its limits.
 *
 * @param components those that it offers
 * @param uncalled the methods of its library that its adapter never calls
 * @param accepted how many failures the baseline accepts of it, whether or not they showed
 * @param scope that of its own run, if it was merged with runs of another scope
 */
public record Terms(
        Map<String, Offered> components,
        List<String> uncalled,
        int accepted,
        @Nullable RunScope scope) {
    /** The terms of a target that did not start, and of results that do not tell. */
    public static final Terms UNKNOWN = new Terms(Map.of(), List.of(), 0, null);

    /**
     * One component.
     *
     * @param profiles those whose rules were checked
     * @param flags those that differ from their default, so that a false one opts out of rules
     */
    public record Offered(List<String> operations, List<String> profiles, Map<String, Boolean> flags) {
        public Offered {
            flags = flags == null ? Map.of() : flags;
            flags.forEach(Fields::required);
        }
    }

    public Terms {
        components = components == null ? Map.of() : components;
        components.forEach(Fields::required);
    }

    public static Terms of(Hello hello, RunScope scope, int accepted) {
        Map<String, Offered> components = new LinkedHashMap<>();
        Components.KNOWN.stream()
                .filter(type -> hello.components().containsKey(type.name()))
                .forEach(type -> components.put(type.name(), offered(type, hello.offer(type), scope)));
        return new Terms(components, hello.uncalled(), accepted, null);
    }

    Terms within(@Nullable RunScope own) {
        return new Terms(components, uncalled, accepted, own);
    }

    private static Offered offered(ComponentType<?> type, Offer offer, RunScope scope) {
        Map<String, Boolean> flags = new LinkedHashMap<>();
        type.flags().stream()
                .filter(flag -> offer.has(flag) != Offer.NOTHING.has(flag))
                .forEach(flag -> flags.put(flag.wireName(), offer.has(flag)));
        List<String> profiles = Stream.of(Profile.values())
                .filter(profile -> scope.profile() == null ? offer.claims(profile) : scope.admits(profile))
                .map(Profile::toString)
                .toList();
        return new Offered(offer.operations(), profiles, flags);
    }
}

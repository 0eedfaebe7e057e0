package org.namecheck.internal.spec.wire;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Components;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Limits;
import org.namecheck.internal.spec.Malformed;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Variants;

/**
 * A target's answer to {@code hello}: who it is, and what it offers for each component.
 *
 * @param uncalled the methods of the library that its adapter knows of, and never calls
 */
public record Hello(String name, String version, Map<String, Offer> components, List<String> uncalled) {
    public static final long PROTOCOL = 1;

    /** An implementation that knows which methods it leaves out. */
    public interface Partial {
        List<String> uncalled();
    }

    public Offer offer(ComponentType<?> component) {
        return components.getOrDefault(component.name(), Offer.NOTHING);
    }

    /** Returns this with each offer also held to those limits. */
    public Hello within(Limits limits) {
        Map<String, Offer> limited = new LinkedHashMap<>(components);
        limited.replaceAll((component, offer) -> offer.with(offer.limits().and(limits)));
        return new Hello(name, version, limited, uncalled);
    }

    /** Returns the limits of each component that has any, as results store them. */
    public Map<String, Map<String, Long>> limits() {
        Map<String, Map<String, Long>> limits = new LinkedHashMap<>();
        Components.ALL.forEach(
                type -> limits.put(type.name(), offer(type).limits().toJson()));
        limits.values().removeIf(Map::isEmpty);
        return limits;
    }

    public static Hello fromJson(@Nullable Object json) throws Malformed {
        if (!(json instanceof Map<?, ?> fields)) {
            throw new Malformed("the value of \"ok\" must be an object");
        }
        if (!Objects.equals(fields.get("protocol"), PROTOCOL)) {
            throw new Malformed("\"protocol\" must be " + PROTOCOL + ", not " + Json.text(fields.get("protocol")));
        }
        if (!(fields.get("name") instanceof String name) || name.isBlank()) {
            throw new Malformed("\"name\" must be a string that is not blank");
        }
        if (!(fields.get("components") instanceof Map<?, ?> listed)) {
            throw new Malformed("\"components\" must be an object, as in {\"table\":{\"ops\":[...]}}");
        }
        Map<String, Offer> components = new LinkedHashMap<>();
        for (Map.Entry<?, ?> component : listed.entrySet()) {
            components.put((String) component.getKey(), offer(component.getKey(), component.getValue()));
        }
        List<String> uncalled = fields.get("uncalled") instanceof List<?> methods
                ? methods.stream().map(String::valueOf).toList()
                : List.of();
        return new Hello(name, Objects.toString(fields.get("version"), ""), components, uncalled);
    }

    public Map<String, @Nullable Object> toJson() {
        Map<String, Object> listed = new LinkedHashMap<>();
        components.forEach((component, offer) -> {
            Map<String, @Nullable Object> fields = Json.object("ops", offer.operations(), "profiles", offer.profiles());
            fields.putAll(offer.flags());
            if (!offer.limits().isEmpty() || !offer.limits().unknown().isEmpty()) {
                Map<String, Long> limits = offer.limits().toJson();
                // So that the harness hears of a misspelling in a child JVM.
                offer.limits().unknown().forEach(unknown -> limits.put(unknown, 0L));
                fields.put("limits", limits);
            }
            if (!offer.variants().isEmpty()) {
                fields.put("variants", offer.variants().byOperation());
            }
            listed.put(component, fields);
        });
        Map<String, @Nullable Object> json =
                Json.object("protocol", PROTOCOL, "name", name, "version", version, "components", listed);
        if (!uncalled.isEmpty()) {
            json.put("uncalled", uncalled);
        }
        return json;
    }

    private static Offer offer(Object component, @Nullable Object json) throws Malformed {
        if (!(json instanceof Map<?, ?> fields)) {
            throw new Malformed("the offer for " + Json.text(component) + " must be an object, as in {\"ops\":[...]}");
        }
        Map<String, Boolean> flags = new TreeMap<>();
        fields.forEach((name, value) -> {
            if (value instanceof Boolean flag) {
                flags.put((String) name, flag);
            }
        });
        List<String> profiles = fields.get("profiles") == null ? List.of() : names(component, fields, "profiles");
        if (!(Objects.requireNonNullElse(fields.get("limits"), Map.of()) instanceof Map<?, ?> limits)) {
            throw new Malformed("\"limits\" of " + Json.text(component) + " must be an object, as in {\"calls\":5000}");
        }
        return new Offer(
                names(component, fields, "ops"),
                profiles,
                flags,
                Limits.declared(limits),
                Variants.declared(Objects.requireNonNullElse(fields.get("variants"), Map.of())));
    }

    private static List<String> names(Object component, Map<?, ?> fields, String field) throws Malformed {
        if (fields.get(field) instanceof List<?> names && names.stream().allMatch(String.class::isInstance)) {
            return names.stream().map(String.class::cast).toList();
        }
        throw new Malformed(Json.text(field) + " of " + Json.text(component) + " must be a list of strings");
    }
}

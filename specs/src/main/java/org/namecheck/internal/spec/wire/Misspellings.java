package org.namecheck.internal.spec.wire;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.namecheck.api.Profile;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Components;
import org.namecheck.internal.spec.Flag;
import org.namecheck.internal.spec.Limit;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.Spelling;
import org.namecheck.internal.spec.Tidy;

/** Finds names in a {@code hello} that mean nothing. They are legal, but a typo would silently cost rules. */
public final class Misspellings {
    private static final int LIMIT = 20;

    private Misspellings() {}

    /** Returns one line for each. */
    public static List<String> in(Hello hello) {
        return hello.components().entrySet().stream()
                .flatMap(offer -> in(offer.getKey(), offer.getValue()))
                .limit(LIMIT)
                .toList();
    }

    private static Stream<String> in(String component, Offer offer) {
        Optional<ComponentType<?>> type = Components.find(component);
        if (type.isEmpty()) {
            List<String> components =
                    Components.ALL.stream().map(ComponentType::name).toList();
            return unknown("component", List.of(component), components);
        }
        List<String> operations = Stream.concat(
                        type.get().operations().stream().map(Operation::wireName), Stream.of("hello", "begin", "end"))
                .toList();
        // A variant of an operation that is not offered would never be sent.
        List<String> varied =
                Stream.concat(offer.operations().stream(), Stream.of(Tidy.NAME)).toList();
        List<String> profiles =
                Stream.of(Profile.values()).map(Profile::toString).toList();
        List<String> flags = Stream.concat(
                        type.get().flags().stream().map(Flag::wireName), Stream.of(Offer.ONE_CASE_PER_PROCESS))
                .toList();
        // An offer may have fields of its own, so only those that are nearly a flag count.
        List<String> nearFlags = offer.flags().keySet().stream()
                .filter(flag -> !Spelling.suggestion(flag, flags.stream()).isEmpty())
                .toList();
        return Stream.of(
                        unknown(component + " operation", offer.operations(), operations),
                        unknown(
                                component + " operation under \"variants\":",
                                List.copyOf(offer.variants().byOperation().keySet()),
                                varied),
                        unknown(component + " profile", offer.profiles(), profiles),
                        unknown(component + " flag", nearFlags, flags),
                        unknown(
                                component + " limit",
                                offer.limits().unknown(),
                                Limit.names().toList()))
                .flatMap(lines -> lines);
    }

    private static Stream<String> unknown(String what, List<String> given, List<String> known) {
        return given.stream()
                .filter(name -> !known.contains(name))
                .map(name -> "hello lists an unknown " + what + " \"" + Printable.line(name, 60) + "\""
                        + Spelling.suggestion(name, known.stream()));
    }
}

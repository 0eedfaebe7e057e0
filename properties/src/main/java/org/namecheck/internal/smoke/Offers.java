package org.namecheck.internal.smoke;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.namecheck.api.Profile;
import org.namecheck.internal.rules.Rules;
import org.namecheck.internal.smoke.Mistake.Kind;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Components;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.Spelling;
import org.namecheck.internal.spec.table.TableOperation;
import org.namecheck.internal.spec.wire.Hello;

/** Proof-reads what {@code hello} offers. */
final class Offers {
    private static final List<String> PROFILES = List.of(Profile.CLASSIC.toString(), Profile.MODERN.toString());
    private static final List<String> FLAGS = List.of("one_case_per_process", TableOperation.STORED_KEYS);

    /** Adapters list these by mistake, and no harm comes of it. */
    private static final Set<String> IMPLIED = Set.of("hello", "begin", "end", Profile.CORE.toString());

    private Offers() {}

    static List<Mistake> mistakes(Hello hello) {
        List<Mistake> mistakes = new ArrayList<>();
        List<String> components = Components.ALL.stream().map(ComponentType::name).toList();
        unknown("a component", hello.components().keySet(), components).forEach(mistakes::add);
        for (ComponentType<?> component : Components.ALL) {
            Offer offer = hello.offer(component);
            List<String> operations = component.operations().stream().map(Operation::wireName).toList();
            unknown("an operation of " + component, offer.operations(), operations).forEach(mistakes::add);
            unknown("a profile", offer.profiles(), PROFILES).forEach(mistakes::add);
            // An offer may have fields of its own, so only a near miss counts.
            List<String> nearMisses = offer.flags().keySet().stream()
                    .filter(flag -> !Spelling.suggestion(flag, FLAGS.stream()).isEmpty())
                    .toList();
            unknown("a field of an offer", nearMisses, FLAGS).forEach(mistakes::add);
        }
        if (mistakes.isEmpty()) {
            tooLittle(hello).ifPresent(mistakes::add);
        }
        return mistakes;
    }

    private static Stream<Mistake> unknown(String what, Collection<String> given, List<String> known) {
        return given.stream()
                .filter(name -> !known.contains(name) && !IMPLIED.contains(name))
                .distinct()
                .limit(20)
                .map(name -> {
                    String guess = Spelling.suggestion(name, known.stream());
                    return Kind.MISSPELT.seen(Json.text(Printable.line(name, 80)) + " is not " + what
                            + (guess.isEmpty() ? "; there are " + String.join(", ", known) + "." : guess));
                });
    }

    private static Optional<Mistake> tooLittle(Hello hello) {
        return Rules.ALL.stream()
                .filter(rule -> hello.components().containsKey(rule.component().name()))
                .filter(rule -> hello.offer(rule.component()).claims(rule.text().profile()))
                .map(rule -> rule.missing(hello.offer(rule.component())))
                .min(Comparator.comparingInt(List::size))
                .map(missing -> missing.isEmpty()
                        ? Optional.<Mistake>empty()
                        : Optional.of(Kind.TOO_LITTLE.seen(
                                "No rule can run. The nearest also needs " + String.join(", ", missing) + ".")))
                .orElse(Optional.of(Kind.TOO_LITTLE.seen("hello lists no component.")));
    }
}

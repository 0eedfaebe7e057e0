package org.namecheck.internal.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.transcript.Transcript;

/**
 * That {@code tidy} changes no answer. It has the cases of a component's general rule, which the {@link Mixer} tidies
 * often. A counterexample of any rule that needs a {@code tidy} is shown under this one.
 */
public record TidyRule(Rule general) implements Rule {
    public static String idFor(ComponentType<?> component) {
        return component + ".tidy.changes-nothing";
    }

    @Override
    public String id() {
        return idFor(general.component());
    }

    @Override
    public List<Capability> needed() {
        return Stream.<Capability>concat(
                        general.needed().stream(), Stream.of(general.component().tidy()))
                .toList();
    }

    @Override
    public int tries() {
        return general.tries();
    }

    @Override
    public Arbitrary<Trial> trials(Offer offer) {
        return general.trials(offer);
    }

    @Override
    public Optional<SmallWorld> smallWorld(Offer offer) {
        return Optional.empty();
    }

    @Override
    public Optional<Trial> judging(Transcript transcript, Offer offer) {
        return general.judging(transcript, offer);
    }

    @Override
    public Optional<Trial> admit(List<Call> calls, Offer offer) {
        return general.admit(calls, offer);
    }
}

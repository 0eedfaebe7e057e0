package org.namecheck.internal.rules;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Flag;
import org.namecheck.internal.spec.Limits;
import org.namecheck.internal.spec.Malformed;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.suite.Rules;

class OddOffersTest {
    /** The search for a failure's pattern tries every operation that is offered, in any rule's case. */
    @ParameterizedTest
    @ValueSource(strings = {"table", "symbols", "modules"})
    void aModelDropsThreadsWhateverTheFlagsAndLimits(String name) throws Malformed {
        Rule rule = Rules.BOOK.get(name + ".model.core");
        ComponentType<?> type = rule.component();
        Map<String, Boolean> flags = type.flags().stream().collect(toMap(Flag::wireName, flag -> false));
        Offer offer =
                new Offer(type.operations().stream().map(Operation::wireName).toList(), List.of(), flags);
        List<Call> threads = List.of(
                type.call("parallel", List.of(List.of(List.of(), List.of()))),
                type.call("race", List.of(1L, List.of(List.of(), List.of()), List.of())));

        for (Offer each : List.of(offer, offer.with(Limits.parse("", List.of("entries=64", "name_bytes=64"))))) {
            assertThat(rule.admit(threads, each).orElseThrow().calls()).isEmpty();
        }
    }
}

package org.namecheck.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.RandomGenerator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.namecheck.api.Profile;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.wire.JavaAdapter;
import org.namecheck.internal.suite.Rules;

/** A default run meets the declared edge cases, on each of ten seeds. */
class EdgeCasesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            table.lookup.finds-inserted           | insert "t" 0 \\d+
            table.keys.use-all-64-bits            | lookup "t" -9007199254740991
            table.keys.compare-strings-by-content | lookup "t" ""
            table.size-hint.changes-no-answer     | init_numtable "t" 1048576
            table.model.core                      | [ia].+ 4294967296
            symbols.name.round-trip               | intern .* "_a"
            slots.width.any-size                  | set_slot_value .* "[xw]{256}" -?\\d+
            slots.access.round-trip               | set_slot_value .* -2147483649
            """)
    void edgeCaseIsSentOnEverySeed(String id, String call) {
        assertSomeCase(
                id, calls -> calls.stream().anyMatch(sent -> sent.toString().matches(call)));
    }

    @ParameterizedTest
    @CsvSource({
        "table.insert.reports-presence, insert",
        "modules.define.replaces, define",
        "slots.access.round-trip, set_slot_value"
    })
    void valueIsOverwrittenByAnEqualOneOnEverySeed(String id, String operation) {
        assertSomeCase(id, calls -> {
            List<Call> writes = calls.stream()
                    .filter(call -> call.operation().wireName().equals(operation))
                    .toList();
            return Set.copyOf(writes).size() < writes.size();
        });
    }

    private static void assertSomeCase(String id, Predicate<List<Call>> test) {
        Rule rule = Rules.BOOK.get(id);
        for (int seed = 1; seed <= 10; seed++) {
            RandomGenerator<Trial> generator = generator(rule);
            Random random = new Random(seed);
            Stream<List<Call>> cases = Stream.generate(
                            () -> generator.next(random).value().calls())
                    .limit(rule.tries());
            assertThat(cases.anyMatch(test)).as("seed %d", seed).isTrue();
        }
    }

    private static RandomGenerator<Trial> generator(Rule rule) {
        return rule.trials(new JavaAdapter(
                                rule.text().profile() == Profile.MODERN ? References.MODERN : References.CLASSIC)
                        .hello()
                        .offer(rule.component()))
                .generator(rule.tries());
    }
}

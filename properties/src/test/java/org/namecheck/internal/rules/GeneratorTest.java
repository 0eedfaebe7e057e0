package org.namecheck.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.namecheck.api.Profile;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.table.TableOperation;
import org.namecheck.internal.spec.wire.JavaAdapter;
import org.namecheck.internal.suite.Rules;

class GeneratorTest {
    static Stream<Rule> rules() {
        return Rules.BOOK.all().stream().filter(ModelRule.class::isInstance);
    }

    /** A call that the protocol rules out would be a false alarm, and a target in this JVM does not notice one. */
    @ParameterizedTest(name = "{index}")
    @MethodSource("rules")
    void runHasOnlyCallsThatTheProtocolAllowsAndCoversEveryPairOfChoices(Rule rule) {
        RandomGenerator<Trial> generator = rule.trials(offer(rule)).generator(1);

        assertThat(run(rule, generator)
                        .flatMap(trial -> trial.calls().stream())
                        .flatMap(call -> call.flaw().map(flaw -> call + ": " + flaw).stream())
                        .findFirst())
                .as(rule.id())
                .isEmpty();
        if (generator instanceof Author author && !rule.startsFresh()) {
            assertThat(author.pairs.uncovered()).as(rule.id()).isEmpty();
        }
    }

    @Test
    void everyOperationJoinsTheMovesFromItsDeclaration() {
        Rule rule = Rules.BOOK.get("table.cache.after-one-change");
        Offer offer = new JavaAdapter(References.MODERN).hello().offer(rule.component());
        Set<Operation> used = run(rule, rule.trials(offer).generator(1))
                .flatMap(trial -> trial.calls().stream())
                .map(Call::operation)
                .collect(Collectors.toSet());

        Set<? extends Operation> forThreads = EnumSet.range(TableOperation.EXCHANGE, TableOperation.RACE);

        assertThat(used)
                .containsAll(rule.component().operations().stream()
                        .filter(offer::has)
                        .filter(operation -> !operation.looksInside() && !forThreads.contains(operation))
                        .toList());
    }

    @Test
    void sortsAreDrawnOnAnyThreadWithTheSameResult() {
        Sort<String> sort = Sort.repeated(Sort.oneOf(Sort.among("a", "b"), NameFamily.IDENTIFIERS), 1, 5);
        IntFunction<List<String>> draws = seed -> {
            Dice dice = new Dice(seed, Offer.NOTHING);
            return Stream.generate(() -> dice.draw(sort)).limit(200).toList();
        };

        assertThat(IntStream.range(0, 16).parallel().mapToObj(draws).toList())
                .isEqualTo(IntStream.range(0, 16).mapToObj(draws).toList())
                .doesNotHaveDuplicates();
    }

    private static Stream<Trial> run(Rule rule, RandomGenerator<Trial> generator) {
        Random random = new Random(1);
        return Stream.generate(() -> generator.next(random).value()).limit(rule.tries());
    }

    private static Offer offer(Rule rule) {
        return new JavaAdapter(rule.text().profile() == Profile.MODERN ? References.MODERN : References.CLASSIC)
                .hello()
                .offer(rule.component());
    }

    @Test
    void eachFamilyHasOneHashAndNoNameTwice() {
        Map<NameFamily, IntBinaryOperator> steps = Map.of(
                NameFamily.TIMES_31, (hash, next) -> hash * 31 + next,
                NameFamily.TIMES_33, (hash, next) -> hash * 33 + next,
                NameFamily.TIMES_997, (hash, next) -> hash * 997 + next,
                NameFamily.THUE_MORSE, (hash, next) -> hash * 65599 + next,
                NameFamily.FNV_1A, (hash, next) -> (hash ^ next) * 0x01000193,
                NameFamily.FNV_1, (hash, next) -> (hash * 0x01000193) ^ next);
        steps.forEach((family, step) -> {
            List<String> names = IntStream.range(0, 512).mapToObj(family::name).toList();
            assertThat(names).doesNotHaveDuplicates();
            assertThat(names.stream()
                            .map(name -> name.chars().reduce(0x811c9dc5, step))
                            .distinct())
                    .as(family.name())
                    .hasSize(1);
        });
    }
}

package org.namecheck.internal.benchmarks.pairs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.namecheck.internal.spec.table.TableOperation.COPY;
import static org.namecheck.internal.spec.table.TableOperation.DELETE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_NUMTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INSERT;
import static org.namecheck.internal.spec.table.TableOperation.NUM_ENTRIES;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.table.TableOperation;
import org.namecheck.internal.spec.transcript.Transcript;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.Target;

/** Each fault is a bug that a legal case can show, whether or not a generator ever writes that case. */
class PairsTest {
    /** All pairs take a minute, so that by default only those of the usual draw are tried. */
    private static final boolean ALL_PAIRS = Boolean.getBoolean("namecheck.allPairs");

    @TestFactory
    Stream<DynamicTest> everyPairIsSatisfiable() {
        return Family.ALL.stream()
                .flatMap(family -> (ALL_PAIRS ? family.pairs() : family.draw(TwoConditions.DRAW_SEED))
                        .stream()
                                .map(fault -> DynamicTest.dynamicTest(
                                        family.component() + ": " + fault,
                                        () -> shows(
                                                family, fault, Witness.of(family.component(), fault.conditions())))));
    }

    @Test
    void aFaultNeedsBothItsConditions() {
        Family family = Family.ALL.get(0);
        Family.Liar fault = family.pairs().stream()
                .filter(pair -> pair.toString().equals("keys: strings, and most entries > 64"))
                .findFirst()
                .orElseThrow();

        for (History.Condition alone : fault.conditions()) {
            List<Case> cases = List.of(Witness.of(family.component(), List.of(alone)));
            assertThat(family.target(fault).run(cases).get(0).replies())
                    .isEqualTo(family.target(holding -> false).run(cases).get(0).replies());
        }
    }

    @Test
    void theNamedMistakesAreSatisfiable() {
        List<Family.Liar> faults = Family.NAMED.singles(NamedMistakes.SUBJECT);
        Stream<Call> colliding =
                IntStream.range(0, 128).mapToObj(i -> INSERT.call("t", 1024 * i + (i < 70 ? 1023 : 0), 1));

        showsNamed(
                faults.get(0),
                INIT_STRTABLE,
                IntStream.rangeClosed(0, 1 << 15).mapToObj(i -> INSERT.call("t", "k" + i, 1)),
                "t");
        showsNamed(faults.get(1), INIT_NUMTABLE, Stream.concat(thinned(128, 32), Stream.of(COPY.call("t", "u"))), "u");
        showsNamed(faults.get(2), INIT_NUMTABLE, colliding, "t");
        showsNamed(faults.get(3), INIT_NUMTABLE, thinned(2050, 205), "t");
    }

    private static Stream<Call> thinned(int added, int kept) {
        return Stream.concat(
                IntStream.range(0, added).mapToObj(i -> INSERT.call("t", i, 1)),
                IntStream.range(kept, added).mapToObj(i -> DELETE.call("t", i)));
    }

    private static void showsNamed(Family.Liar fault, TableOperation init, Stream<Call> changes, String asked) {
        List<Call> calls = Stream.of(Stream.of(init.call("t", null)), changes, Stream.of(NUM_ENTRIES.call(asked)))
                .flatMap(part -> part)
                .toList();
        shows(Family.NAMED, fault, new Case(TableOperation.COMPONENT, calls));
    }

    /** Some rule admits the whole case, and objects to the fault's replies but not to the reference's. */
    private static void shows(Family family, Family.Liar fault, Case witness) {
        Target honest = family.target(holding -> false);
        Offer offer = honest.hello().offer(family.component());
        List<Reply> right = honest.run(List.of(witness)).get(0).replies();
        List<Reply> wrong = family.target(fault).run(List.of(witness)).get(0).replies();

        assertThat(right.equals(wrong)).as("%s never lies", fault).isFalse();
        assertThat(Rules.BOOK
                        .claimed(family.component(), offer)
                        .filter(Rule::isGeneral)
                        .flatMap(rule -> rule.judging(Transcript.of(witness), offer).stream())
                        .anyMatch(trial -> trial.judge(right).isEmpty()
                                && trial.judge(wrong).isPresent()))
                .as("a rule objects to %s", fault)
                .isTrue();
    }
}

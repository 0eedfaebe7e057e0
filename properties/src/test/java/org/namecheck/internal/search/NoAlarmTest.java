package org.namecheck.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.net.URI;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.namecheck.api.Implementation;
import org.namecheck.internal.faults.VariantFaults;
import org.namecheck.internal.faults.map.MapFaults;
import org.namecheck.internal.faults.optimised.Hosts;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.TidyRule;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.Target;

/** The references raise no alarm, on the seeds from 1 to {@code namecheck.seeds}. */
class NoAlarmTest {
    private static final int SEEDS = Integer.getInteger("namecheck.seeds", 1);

    /** They serve every rule, since each builds Guava's suites once. */
    private static final List<Implementation> MAPS = MapFaults.hosts().toList();

    @TestFactory
    Stream<DynamicTest> eachRuleHoldsOnTheReferencesThatClaimIt() {
        // Surefire reports a test by its name only if its source is not a method.
        return Rules.BOOK.all().stream()
                .map(rule -> dynamicTest(
                        rule.id(),
                        URI.create("classpath:/org/namecheck/rules/" + rule.component() + ".md"),
                        () -> assertThat(references(rule)
                                        .flatMap(reference -> results(rule, reference).stream())
                                        .filter(result -> result.status() != Status.UNSUPPORTED))
                                .isNotEmpty()
                                .filteredOn(result -> result.status() != Status.HOLDS)
                                .isEmpty()));
    }

    /** A fault shows something only if its host is right without it. */
    @TestFactory
    Stream<DynamicTest> eachRuleHoldsOnTheOptimisedHosts() {
        return DynamicTest.stream(
                Hosts.clean().stream(),
                Implementation::name,
                host -> assertThat(Rules.BOOK.all().stream().flatMap(rule -> results(rule, host).stream()))
                        .extracting(RuleResult::status)
                        .contains(Status.HOLDS)
                        .isSubsetOf(Status.HOLDS, Status.UNSUPPORTED));
    }

    /** Variants double a rule's cases, so only the rules that reach every operation are run with them. */
    private static Stream<Implementation> references(Rule rule) {
        if (rule.component().name().equals("map")) {
            return MAPS.stream();
        }
        if (rule.isGeneral() || rule instanceof TidyRule) {
            return Stream.of(References.CLASSIC, References.MODERN, VariantFaults.HOST);
        }
        // Both references have the same slots.
        return rule.component().name().equals("slots")
                ? Stream.of(References.CLASSIC)
                : Stream.of(References.CLASSIC, References.MODERN);
    }

    private static List<RuleResult> results(Rule rule, Implementation reference) {
        try (Target target = new InProcessTarget(reference, Settings.DEFAULT_TIMEOUT)) {
            return IntStream.rangeClosed(1, SEEDS)
                    .filter(seed -> target.hello()
                            .components()
                            .containsKey(rule.component().name()))
                    .mapToObj(seed -> new Checker(Rules.BOOK, target, Settings.seeded(seed)))
                    .filter(checker -> checker.isClaimed(rule))
                    .map(checker -> checker.check(rule))
                    .toList();
        }
    }
}

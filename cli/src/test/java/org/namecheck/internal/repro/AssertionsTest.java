package org.namecheck.internal.repro;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.namecheck.api.Implementation;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.faults.Faults;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Counterexample;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.transcript.Transcript;
import org.namecheck.internal.spec.transcript.TranscriptReader;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.Outcome;
import org.namecheck.internal.target.Target;

/** What a program asserts is false of the planted fault and true of both references, which walk in different orders. */
final class AssertionsTest {
    /** The rules that accept several replies. With {@code REPRO_ALL} set, every fault is tried. */
    private static final String RULES = System.getenv("REPRO_ALL") != null
            ? ".*"
            : "table\\.(foreach|delete|list).*|symbols\\.intern\\.(same|near).*";

    @Test
    void theClaimsTellTheFaultFromEveryImplementationThatTheRuleAccepts(@TempDir Path folder) throws IOException {
        List<String> wrong = new ArrayList<>();
        Set<Assertion.Kind> kinds = EnumSet.noneOf(Assertion.Kind.class);
        for (Fault fault : Faults.ALL) {
            Rule rule = Rules.BOOK.get(fault.rule());
            if (rule.id().matches(RULES) && !rule.isRace()) {
                List<Counterexample> found;
                try (Target target = new InProcessTarget(fault.implementation(), Settings.DEFAULT_TIMEOUT)) {
                    found = new Checker(Rules.BOOK, target, Settings.seeded(1))
                            .search(rule)
                            .found();
                }
                // Whether the rules catch every fault is another test's business.
                if (found.isEmpty()) {
                    continue;
                }
                String transcript = found.get(0).transcript();
                Transcript read = TranscriptReader.read(
                                Files.writeString(folder.resolve(fault.name() + ".txt"), transcript))
                        .get(0);
                List<Assertion> assertions;
                try {
                    assertions = Assertions.of(read, Optional.of(rule), Reproducer.mark(transcript.lines()));
                } catch (BadInput refusal) {
                    assertThat(rule.id()).as(refusal.getMessage()).startsWith("symbols.");
                    continue;
                }
                kinds.add(assertions.get(assertions.size() - 1).kind());
                if (hold(assertions, rule, fault.implementation()).orElseThrow()) {
                    wrong.add(fault.name() + " passes\n" + transcript);
                }
                for (Implementation reference : List.of(References.CLASSIC, References.MODERN)) {
                    // A program takes it that any name can be interned.
                    if (!hold(assertions, rule, reference).orElse(true)
                            && !(reference.equals(References.CLASSIC) && transcript.contains("\\u0000"))) {
                        wrong.add(reference.name() + " fails\n" + transcript);
                    }
                }
            }
        }
        assertThat(wrong).isEmpty();
        assertThat(kinds).contains(Assertion.Kind.EQUAL, Assertion.Kind.UNORDERED, Assertion.Kind.NOT);
    }

    /** Returns nothing if the rule is not for that implementation. */
    private static Optional<Boolean> hold(List<Assertion> assertions, Rule rule, Implementation implementation) {
        try (Target target = new InProcessTarget(implementation, Settings.DEFAULT_TIMEOUT)) {
            Offer offer = target.hello().offer(rule.component());
            Case calls = new Case(
                    rule.component(), assertions.stream().map(Assertion::call).toList());
            if (!offer.claims(rule.text().profile())
                    || !rule.missing(offer).isEmpty()
                    || !calls.missing(offer).isEmpty()) {
                return Optional.empty();
            }
            Outcome outcome = target.runFresh(List.of(calls)).get(0);
            return Optional.of(outcome.breakdown() == null
                    && IntStream.range(0, assertions.size())
                            .allMatch(i ->
                                    holds(assertions.get(i), outcome.replies().get(i))));
        }
    }

    private static boolean holds(Assertion assertion, Reply reply) {
        return switch (assertion.kind()) {
            case NONE -> reply.isOk();
            case EQUAL -> reply.agreesWith(Reply.ok(assertion.value()));
            case UNORDERED -> reply.isOk() && sorted(reply.value()).equals(sorted(assertion.value()));
            case NOT -> reply.isOk() && !Objects.equals(reply.value(), assertion.value());
            case OUTCOME -> throw new AssertionError("races are left out");
            case ERROR -> !reply.isOk();
            case ERROR_KIND -> assertion.value().equals(reply.error());
        };
    }

    private static List<String> sorted(Object items) {
        return ((List<?>) items).stream().map(String::valueOf).sorted().toList();
    }
}

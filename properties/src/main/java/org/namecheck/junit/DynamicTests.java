package org.namecheck.junit;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.function.Executable;
import org.namecheck.api.Implementation;
import org.namecheck.internal.gate.Agenda;
import org.namecheck.internal.gate.Baseline;
import org.namecheck.internal.gate.TargetExam;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.target.Target;

/** The tests of one implementation. A rule is checked when its test runs, so that an IDE can run one alone. */
final class DynamicTests {
    private final TestOptions options;
    private final Agenda plan;
    private final List<Rule> selected;
    private final @Nullable Baseline baseline;
    private final Target target;
    private final Checker checker;

    DynamicTests(Implementation implementation, TestOptions options) {
        this.options = options;
        this.plan = options.plan(options.only());
        this.selected = plan.rules();
        this.baseline = options.baseline().map(this::read).orElse(null);
        this.target = options.target(implementation);
        this.checker = options.checker(target);
    }

    /** Returns a test for each rule that applies. One that does not has a test only if the baseline counts on it. */
    Stream<DynamicTest> rules(String component) {
        return selected.stream()
                .filter(rule -> rule.component().name().equals(component))
                .flatMap(rule -> testOf(rule).stream())
                .onClose(target::close);
    }

    /** Returns the tests of what is no one rule's business. */
    Stream<DynamicTest> gate() {
        List<DynamicTest> tests = new ArrayList<>(
                List.of(gateTest("some-rule-is-supported", () -> options.runnable(target.hello(), options.only()))));
        if (baseline != null) {
            tests.add(gateTest("baseline-names-only-rules-that-exist", this::requireKnownRules));
        }
        return tests.stream().onClose(target::close);
    }

    private Optional<DynamicTest> testOf(Rule rule) {
        if (applies(rule)) {
            return Optional.of(test(rule, () -> examine(rule).deliver()));
        }
        return options.baseline()
                .map(file -> examine(rule))
                .filter(TestResult::failsGate)
                .map(verdict -> test(rule, verdict::deliver));
    }

    /** An exam that has run no rule reports only the entries whose rule is gone. */
    private void requireKnownRules() {
        List<GateStatus> stale = new ArrayList<>(settle(exam(plan)).gate());
        if (baseline != null && !options.updating()) {
            baseline.unused(List.of(target.hello().name())).ifPresent(stale::add);
        }
        if (!stale.isEmpty()) {
            throw new AssertionError(TestResult.describe(stale));
        }
    }

    private boolean applies(Rule rule) {
        return target.hello().components().containsKey(rule.component().name()) && checker.isClaimed(rule);
    }

    private TestResult examine(Rule rule) {
        TargetExam exam = exam(options.plan(List.of(rule.id())));
        exam.run(checker, 1, Duration.ZERO, new TargetExam.Listener() {});
        return new TestResult(rule.text(), settle(exam), options);
    }

    private TargetExam exam(Agenda part) {
        return new TargetExam(target.hello().name(), target.hello(), List.of(), part, baseline);
    }

    private TargetResult settle(TargetExam exam) {
        if (!options.updating()) {
            return exam.result();
        }
        Path file = options.baseline().orElseThrow();
        // Test classes that run in parallel may share one file.
        synchronized (DynamicTests.class) {
            Baseline old = read(file);
            Baseline updated = exam.accept(old);
            if (!updated.text().equals(old.text())) {
                updated.write(file);
            }
        }
        return exam.acceptedResult();
    }

    private Baseline read(Path file) {
        if (Files.notExists(file) && !options.updating()) {
            throw new BadInput(file + ": no such baseline; run with -Dnamecheck.updateBaseline=true to make it");
        }
        return Files.notExists(file) ? Baseline.EMPTY : Baseline.read(file);
    }

    private static DynamicTest test(Rule rule, Executable body) {
        return test(rule.id(), "rules/" + rule.component() + ".md", body);
    }

    private static DynamicTest gateTest(String claim, Executable body) {
        return test("gate." + claim, "junit/Conformance.class", body);
    }

    /** Surefire reports a test by its name only if its source is not a method. Otherwise it is table()[1], and so on. */
    private static DynamicTest test(String name, String resource, Executable body) {
        return DynamicTest.dynamicTest(name, URI.create("classpath:/org/namecheck/" + resource), body);
    }
}

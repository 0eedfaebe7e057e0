package org.namecheck.internal.reports;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.TargetResult;

/** {@code junit.xml}: a suite for each target and a test for each rule. It fails where the gate fails. */
final class JUnitXml {
    private JUnitXml() {}

    /** @param element {@code failure}, {@code error}, {@code skipped}, or empty for a pass */
    private record TestCase(
            String className,
            String name,
            BigDecimal time,
            String element,
            String type,
            String message,
            String text,
            String evidence) {}

    private record Counts(int tests, long failures, long errors, long skipped, BigDecimal time) {
        static Counts of(List<TestCase> cases) {
            ToLongFunction<String> count = element -> cases.stream()
                    .filter(each -> each.element().equals(element))
                    .count();
            return new Counts(
                    cases.size(),
                    count.applyAsLong("failure"),
                    count.applyAsLong("error"),
                    count.applyAsLong("skipped"),
                    cases.stream().map(TestCase::time).reduce(BigDecimal.ZERO, BigDecimal::add));
        }
    }

    private record Suite(TargetResult target, String terms, Counts counts, List<TestCase> cases) {}

    static String of(Results results, Commands commands) {
        List<Suite> suites = results.targets().stream()
                .map(target -> suite(target, results, commands))
                .toList();
        Counts counts = Counts.of(
                suites.stream().flatMap(suite -> suite.cases().stream()).toList());
        String options = String.join(" ", Wording.options(results));
        return Markup.render(
                "junit.xml", Map.of("suites", suites, "counts", counts, "results", results, "options", options));
    }

    private static Suite suite(TargetResult target, Results results, Commands commands) {
        List<TestCase> cases = Stream.concat(
                        Problem.of(target, results).stream().map(JUnitXml::testCase),
                        Verdict.on(target, results, commands).stream().map(JUnitXml::testCase))
                .toList();
        return new Suite(target, new Claim(results, target).allTerms(), Counts.of(cases), cases);
    }

    private static TestCase testCase(Problem problem) {
        return new TestCase(
                problem.target().name(),
                "run",
                BigDecimal.ZERO,
                "error",
                "no verdict",
                problem.what(),
                problem.detail(),
                "");
    }

    private static TestCase testCase(Verdict verdict) {
        String element = switch (verdict.mark()) {
            case VIOLATED, LOST_SUPPORT, STALE_ENTRY -> "failure";
            case INCONCLUSIVE -> "error";
            case KNOWN_FAILURE, UNSUPPORTED, DOES_NOT_APPLY -> "skipped";
            case HOLDS -> "";
        };
        return new TestCase(
                verdict.target().name() + "." + verdict.component(),
                verdict.id(),
                BigDecimal.valueOf(verdict.millis(), 3),
                element,
                // The schemas that CI servers go by allow no type on a skipped test.
                element.equals("skipped") ? "" : verdict.mark().toString(),
                verdict.headline(),
                element.isEmpty() ? "" : verdict.details(),
                verdict.evidence());
    }
}

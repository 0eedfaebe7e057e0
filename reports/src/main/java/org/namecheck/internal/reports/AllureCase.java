package org.namecheck.internal.reports;

import io.qameta.allure.model.Attachment;
import io.qameta.allure.model.Label;
import io.qameta.allure.model.Parameter;
import io.qameta.allure.model.Stage;
import io.qameta.allure.model.Status;
import io.qameta.allure.model.StatusDetails;
import io.qameta.allure.model.TestResult;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Printable;

/**
 * One test in Allure's model, from which both its result file and its entry in the page are made.
 *
 * @param message one line of plain text, or empty
 * @param trace plain text, or empty
 * @param files the texts of the attachments by their sources
 */
record AllureCase(
        TestResult result,
        AllureCategory category,
        String message,
        String trace,
        long millis,
        Map<String, String> files) {

    static List<AllureCase> all(Results results, Commands commands) {
        List<FindingView> findings = FindingView.all(results, commands);
        return results.targets().stream()
                .flatMap(target -> Stream.concat(
                        Problem.of(target, results).stream().map(AllureCase::of),
                        Verdict.on(target, results, commands).stream()
                                .map(verdict -> of(verdict, findings, results.seed()))))
                .toList();
    }

    /** Returns an id that is the same in every run, so it also ties the test to its history. */
    String uuid() {
        return result.getUuid();
    }

    private static AllureCase of(Problem problem) {
        String target = problem.target().name();
        AllureCase test = of(
                target,
                SafeName.uuid(target),
                AllureCategory.NO_VERDICT,
                ": the target " + problem.what(),
                problem.detail(),
                0);
        test.result
                .setName("run")
                .setFullName(Printable.line(target))
                .setDescriptionHtml(
                        "<pre style=\"white-space:pre-wrap\">" + Markup.escape(problem.detail()) + "</pre>");
        return test;
    }

    private static AllureCase of(Verdict verdict, List<FindingView> all, long seed) {
        List<FindingView> findings =
                all.stream().filter(finding -> finding.includes(verdict)).toList();
        String target = verdict.target().name();
        Failure failure = verdict.failure();
        // Allure groups the tests of a category by their message, so one that names a finding makes a group of it.
        String cause = findings.stream()
                .filter(finding -> finding.verdict().mark() == verdict.mark())
                .findFirst()
                .map(finding -> ": " + finding.title())
                .orElse(
                        failure != null && verdict.mark() == Mark.VIOLATED
                                ? " at " + Printable.line(failure.operation(), 200)
                                : verdict.cause().isEmpty() ? "" : ": " + Printable.line(verdict.cause(), 200));
        AllureCase test = of(
                target,
                SafeName.uuid(target, verdict.id()),
                AllureCategory.of(verdict),
                cause,
                verdict.details(),
                verdict.millis());
        test.result
                .setName(Printable.line(verdict.id()))
                .setFullName(Printable.line(target + " " + verdict.id()))
                .setDescriptionHtml(Markup.render(
                        "allure-case.html", Json.object("verdict", verdict, "text", verdict.brokenText())));
        test.label("suite", verdict.component());
        test.label("tag", verdict.profile());
        // Allure 3 finds a test's history by its name and the parameters that are not excluded.
        test.result
                .getParameters()
                .add(new Parameter()
                        .setName("seed")
                        .setValue(Long.toString(seed))
                        .setExcluded(true));
        test.attach("counterexample", verdict.counterexample());
        findings.forEach(finding ->
                test.attach("finding-" + finding.number(), finding.verdict().counterexample()));
        test.attach("stderr", failure == null ? "" : failure.stderr());
        return test;
    }

    private static AllureCase of(
            String target, String uuid, AllureCategory category, String cause, String trace, long millis) {
        TestResult result = new TestResult()
                .setUuid(uuid)
                .setHistoryId(uuid)
                .setStage(Stage.FINISHED)
                .setStatus(Status.fromValue(category.status().value()));
        result.getParameters().add(new Parameter().setName("target").setValue(Printable.line(target)));
        String message = category == AllureCategory.HOLDS ? "" : category.title() + cause;
        if (!message.isEmpty()) {
            result.setStatusDetails(new StatusDetails()
                    .setKnown(category == AllureCategory.KNOWN_FAILURE)
                    .setMessage(inert(message))
                    .setTrace(inert(trace)));
        }
        AllureCase test = new AllureCase(result, category, message, trace, millis, new LinkedHashMap<>());
        // Allure's timeline gives each thread of each host a lane.
        List.of("framework", "host").forEach(name -> test.label(name, "namecheck"));
        List.of("parentSuite", "thread").forEach(name -> test.label(name, target));
        return test;
    }

    private void label(String name, String value) {
        if (!value.isEmpty()) {
            result.getLabels().add(new Label().setName(name).setValue(Printable.line(value)));
        }
    }

    private void attach(String name, String text) {
        if (!text.isEmpty()) {
            String source = uuid() + "-" + name + "-attachment.txt";
            result.getAttachments()
                    .add(new Attachment().setName(name).setSource(source).setType("text/plain"));
            files.put(source, text);
        }
    }

    /**
     * Some versions of Allure run markup in a message or trace, and others escape it, so HTML escapes would suit only
     * some. JSON's escape suits all, and within a reply it even means the same.
     */
    private static String inert(String text) {
        return Printable.text(text).replaceAll("<(?=[A-Za-z/!?])", "\\\\u003c");
    }
}

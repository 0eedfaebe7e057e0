package org.namecheck.internal.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.qameta.allure.Aggregator2;
import io.qameta.allure.DefaultLaunchResults;
import io.qameta.allure.Extension;
import io.qameta.allure.ReportStorage;
import io.qameta.allure.category.CategoriesPlugin;
import io.qameta.allure.category.CategoriesTrendPlugin;
import io.qameta.allure.core.Configuration;
import io.qameta.allure.core.LaunchResults;
import io.qameta.allure.core.Plugin;
import io.qameta.allure.core.TestsResultsPlugin;
import io.qameta.allure.duration.DurationPlugin;
import io.qameta.allure.duration.DurationTrendPlugin;
import io.qameta.allure.entity.Attachment;
import io.qameta.allure.entity.Label;
import io.qameta.allure.entity.Parameter;
import io.qameta.allure.entity.StageResult;
import io.qameta.allure.entity.TestResult;
import io.qameta.allure.entity.Time;
import io.qameta.allure.environment.Allure1EnvironmentPlugin;
import io.qameta.allure.executor.ExecutorPlugin;
import io.qameta.allure.history.HistoryPlugin;
import io.qameta.allure.history.HistoryTrendPlugin;
import io.qameta.allure.launch.LaunchPlugin;
import io.qameta.allure.retry.RetryTrendPlugin;
import io.qameta.allure.severity.SeverityPlugin;
import io.qameta.allure.status.StatusChartPlugin;
import io.qameta.allure.suites.SuitesPlugin;
import io.qameta.allure.summary.SummaryPlugin;
import io.qameta.allure.tags.TagsPlugin;
import io.qameta.allure.timeline.TimelinePlugin;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.namecheck.internal.spec.Json;

/**
 * {@code allure/index.html}: Allure's own aggregators and web application, in one file.
 *
 * <p>Its {@code ReportGenerator} is not used. That posts analytics, puts a tracking tag and random ids in the page, and
 * spends most of its time starting a template engine and a detector of file types.
 */
final class AllurePage {
    /** Encoded once, so that the warm-up does it. */
    private static final String APPLICATION = base64(resource("app.js"));

    private static final String STYLE = base64(resource("styles.css"));

    private AllurePage() {}

    static String of(AllureRun run) {
        Storage storage = new Storage(new TreeMap<>());
        Set<TestResult> tests = new LinkedHashSet<>();
        run.tests().forEach(test -> tests.add(entity(test, storage)));
        Map<String, Object> blocks = new HashMap<>(run.history());
        blocks.put("categories", run.categories());
        blocks.put("executor", run.executor());
        blocks.put("environment", run.environment());
        List<LaunchResults> launches = List.of(new DefaultLaunchResults(tests, Map.of(), blocks));
        Configuration configuration = new Named(run.name());
        aggregators().forEach(aggregator -> aggregator.aggregate(configuration, launches, storage));
        return Markup.render(
                "allure.html",
                Map.of(
                        "icon", base64(resource("favicon.ico")),
                        "style", STYLE,
                        "application", APPLICATION,
                        "start", base64(Markup.resource("allure.js").getBytes(UTF_8)),
                        "data", Json.text(storage.files())));
    }

    /** Returns them in Allure's own order: some add to the tests what later ones write out. */
    private static List<Aggregator2> aggregators() {
        return List.of(
                new TagsPlugin(),
                new RetryTrendPlugin(),
                new SeverityPlugin(),
                new HistoryPlugin(),
                new HistoryTrendPlugin(),
                new CategoriesPlugin(),
                new CategoriesTrendPlugin(),
                new DurationPlugin(),
                new DurationTrendPlugin(),
                new StatusChartPlugin(),
                new TimelinePlugin(),
                new SuitesPlugin(),
                new TestsResultsPlugin(),
                new SummaryPlugin(),
                new ExecutorPlugin(),
                new LaunchPlugin(),
                new Allure1EnvironmentPlugin());
    }

    private static TestResult entity(AllureCase test, Storage storage) {
        var result = test.result();
        TestResult entity = new TestResult()
                .setUid(test.uuid())
                .setHistoryId(test.uuid())
                .setName(result.getName())
                .setFullName(result.getFullName())
                .setTime(Time.create(result.getStart(), result.getStop()))
                .setDescriptionHtml(result.getDescriptionHtml())
                .setStatus(test.category().status())
                .setLabels(result.getLabels().stream()
                        .map(each -> new Label().setName(each.getName()).setValue(each.getValue()))
                        .toList())
                .setParameters(result.getParameters().stream()
                        .map(each -> new Parameter().setName(each.getName()).setValue(each.getValue()))
                        .toList());
        if (!test.message().isEmpty()) {
            // The application inserts these two as markup.
            entity.setStatusMessage(test.message().replace("&", "&amp;").replace("<", "&lt;"));
            entity.setStatusTrace(Markup.escape(test.trace()));
        }
        List<Attachment> attachments = new ArrayList<>();
        for (var attachment : result.getAttachments()) {
            byte[] bytes =
                    requireNonNull(test.files().get(attachment.getSource())).getBytes(UTF_8);
            storage.addDataBinary("data/attachments/" + attachment.getSource(), bytes);
            attachments.add(new Attachment()
                    .setUid(test.uuid() + "-" + attachment.getName())
                    .setName(attachment.getName())
                    .setSource(attachment.getSource())
                    .setType("text/plain")
                    .setSize((long) bytes.length));
        }
        return attachments.isEmpty()
                ? entity
                : entity.setTestStage(
                        new StageResult().setStatus(entity.getStatus()).setAttachments(attachments));
    }

    private static byte[] resource(String name) {
        try (InputStream in = DefaultLaunchResults.class.getResourceAsStream("/" + name)) {
            return requireNonNull(in, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String base64(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    private record Named(String name) implements Configuration {
        @Override
        public String getReportName() {
            return name;
        }

        @Override
        public List<Plugin> getPlugins() {
            return List.of();
        }

        @Override
        public List<Extension> getExtensions() {
            return List.of();
        }
    }

    /** The files that the application asks for, in Base64. */
    private record Storage(Map<String, String> files) implements ReportStorage {
        @Override
        public void addDataJson(String name, Object data) {
            addDataBinary(name, AllureRun.json(data).getBytes(UTF_8));
        }

        @Override
        public void addDataBinary(String name, byte[] data) {
            files.put(name, base64(data));
        }

        @Override
        public void addDataFile(String name, Path file) {
            throw new UnsupportedOperationException("attachments are added from memory");
        }
    }
}

package org.namecheck.internal.reports;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.namecheck.internal.reports.Samples.MARKUP;
import static org.namecheck.internal.reports.Samples.holds;
import static org.namecheck.internal.reports.Samples.target;
import static org.namecheck.internal.reports.Samples.violated;

import io.qameta.allure.Extension;
import io.qameta.allure.allure2.Allure2Plugin;
import io.qameta.allure.category.CategoriesPlugin;
import io.qameta.allure.category.Category;
import io.qameta.allure.context.JacksonContext;
import io.qameta.allure.context.RandomUidContext;
import io.qameta.allure.core.Configuration;
import io.qameta.allure.core.Plugin;
import io.qameta.allure.core.ResultsVisitor;
import io.qameta.allure.entity.Attachment;
import io.qameta.allure.entity.Parameter;
import io.qameta.allure.entity.TestResult;
import io.qameta.allure.history.HistoryTrendItem;
import io.qameta.allure.history.HistoryTrendPlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.ResultsFile;
import org.namecheck.internal.spec.BadInput;

/** {@code allure-results/}, read back by Allure's own readers. */
final class AllureTest {
    @TempDir
    Path folder;

    @Test
    void allureReadsEachRuleWithItsGroupsSeedAndCounterexample() {
        TestResult test =
                read(Samples.render(Samples.carrying(""), folder)).tests.get("name table.crash");
        assertThat(test.findOneLabel("parentSuite")).contains("name");
        assertThat(test.findOneLabel("suite")).contains("table");
        assertThat(test.getParameters())
                .contains(new Parameter().setName("seed").setValue("7"));
        assertThat(test.getDescriptionHtml()).contains("The statement of <code>table.crash</code>", "3 cases");
        assertThat(Path.of(test.getTestStage().getAttachments().get(0).getSource()))
                .hasContent(Samples.violated("table.crash", Failure.Kind.CRASH, "", null)
                        .counterexample());
    }

    /** Allure 3 hashes the full name and the parameters that are not excluded, and ignores {@code historyId}. */
    @Test
    void theSeedIsNoPartOfWhatTiesATestToItsHistory() {
        Samples.render(Samples.of(target("one", holds("table.a"))), folder);
        assertThat(folder.resolve("allure-results/" + SafeName.uuid("one", "table.a") + "-result.json"))
                .content()
                .contains(
                        "[{\"name\":\"target\",\"value\":\"one\"},{\"name\":\"seed\",\"value\":\"7\",\"excluded\":true}]");
    }

    @Test
    void eachFailureFallsInExactlyItsCategory() {
        Read read = read(Samples.render(Samples.carrying(""), folder));
        Map<String, String> found = new HashMap<>();
        read.tests.forEach((name, test) -> found.put(
                name,
                test.getStatus().value()
                        + read.block("categories", Category.class).stream()
                                .filter(category -> CategoriesPlugin.matches(test, category))
                                .map(category -> " " + category.getName())
                                .collect(joining())));
        assertThat(found)
                .hasSize(14)
                .containsAllEntriesOf(Map.of(
                        "name table.holds", "passed",
                        "name modules.wrong", "failed Wrong reply",
                        "name table.crash", "failed Crash",
                        "name table.hang", "failed Hang",
                        "name table.known", "failed Known failure",
                        "name table.lost", "failed Lost support",
                        "name table.fixed", "failed Stale entry",
                        "name table.rare", "broken Inconclusive",
                        "name table.unsupported", "skipped",
                        "absent", "broken No verdict"));
    }

    @Test
    void aFailureIsInOneCategoryUnderItsFindingAndAKnownFindingIsNotShownAsNew() {
        Read read = read(Samples.render(Samples.withFindings(MARKUP), folder));
        TestResult hang = read.tests.get("name" + MARKUP + " table.hang");
        assertThat(read.block("categories", Category.class).stream()
                        .filter(category -> CategoriesPlugin.matches(hang, category)))
                .extracting(Category::getName)
                .containsExactly("Hang");
        assertThat(hang.getStatusMessage()).isEqualTo("Hang: finding 1, table.crash");
        assertThat(read.tests.get("name" + MARKUP + " table.known").getStatusMessage())
                .isEqualTo("Known failure: finding 3, table.known");
        assertThat(Path.of(hang.getTestStage().getAttachments().get(2).getSource()))
                .content()
                .contains("reply hidden");
    }

    @Test
    void allure3IsGivenTheSameCategoriesAndTheHeadline() throws IOException {
        Path results = Samples.render(Samples.withFindings(""), folder).resolve("allure-results");
        assertThat(results.resolve("allurerc.json"))
                .content()
                .startsWith("{\"name\":\"Namecheck failed: 2 new findings")
                .endsWith("\"categories\":" + Files.readString(results.resolve("categories.json")) + "}");
    }

    @Test
    void anotherAllureIsGivenNoMarkupToRun() {
        assertThat(read(Samples.render(Samples.carrying(MARKUP), folder)).tests.values())
                .hasSize(14)
                .allSatisfy(
                        test -> assertThat(test.getStatusMessage() + test.getStatusTrace() + test.getDescriptionHtml())
                                .doesNotContain("<img", "<script", "<b id", "href=\"javascript"));
    }

    @Test
    void theTrendGrowsFromReportToReportAndStopsAtTwenty() {
        Samples.render(Samples.of(target("one", holds("table.a"))), folder);
        for (int run = 2; run <= 21; run++) {
            Results results = Samples.of(target("one", run == 20 ? violated("table.a") : holds("table.a")));
            History history = History.read(folder);
            ResultsFile.write(results, folder.resolve(ResultsFile.NAME));
            new Folder(folder).replaceWith(new AllureRun(results, Commands.USUAL, history, Instant.EPOCH).files());
        }
        List<HistoryTrendItem> trend = read(folder).block("history-trend", HistoryTrendItem.class);
        assertThat(trend)
                .extracting(HistoryTrendItem::getBuildOrder)
                .hasSize(19)
                .startsWith(20L, 19L)
                .endsWith(2L);
        assertThat(trend).extracting(item -> item.getData().getFailed()).startsWith(1L, 0L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[null]",
                "{}",
                "[{}]",
                "[{\"findings\": {\"a\": \"<b>\"}}]",
                "[{\"findings\": {\"a\": null}}]"
            })
    void aDamagedTrendIsRefusedByName(String trend) throws IOException {
        ResultsFile.write(Samples.of(target("one", holds("table.a"))), folder.resolve(ResultsFile.NAME));
        Files.writeString(folder.resolve(History.FILE), trend);
        assertThatThrownBy(() -> History.read(folder))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("trend.json");
    }

    private static Read read(Path report) {
        Read read = new Read();
        Stream.of(new Allure2Plugin(), new CategoriesPlugin(), new HistoryTrendPlugin())
                .forEach(reader -> reader.readResults(read, read, report.resolve("allure-results")));
        return read;
    }

    /** What Allure's readers need, and what they find. */
    private static final class Read implements Configuration, ResultsVisitor {
        private final Map<String, TestResult> tests = new ConcurrentHashMap<>();
        private final Map<String, Object> blocks = new HashMap<>();

        <T> List<T> block(String name, Class<T> type) {
            return ((List<?>) blocks.get(name)).stream().map(type::cast).toList();
        }

        @Override
        public List<Plugin> getPlugins() {
            return List.of();
        }

        @Override
        public List<Extension> getExtensions() {
            return List.of(new JacksonContext(), new RandomUidContext());
        }

        @Override
        public Attachment visitAttachmentFile(Path file) {
            return new Attachment().setSource(file.toString());
        }

        @Override
        public void visitTestResult(TestResult test) {
            tests.put(test.getFullName(), test);
        }

        @Override
        public void visitExtra(String name, Object block) {
            blocks.put(name, block);
        }

        @Override
        public void error(String message, Exception cause) {
            throw new AssertionError(message, cause);
        }

        @Override
        public void error(String message) {
            throw new AssertionError(message);
        }
    }
}

package org.namecheck.internal.reports;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.qameta.allure.category.CategoriesTrendItem;
import io.qameta.allure.category.Category;
import io.qameta.allure.duration.DurationTrendItem;
import io.qameta.allure.entity.ExecutorInfo;
import io.qameta.allure.entity.Statistic;
import io.qameta.allure.entity.Time;
import io.qameta.allure.history.HistoryData;
import io.qameta.allure.history.HistoryItem;
import io.qameta.allure.history.HistoryTrendItem;
import io.qameta.allure.trend.TrendItem;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.namecheck.internal.results.Conclusion;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Printable;

/** A run in Allure's terms, and its {@code allure-results/}. */
final class AllureRun {
    private static final JsonMapper JSON = JsonMapper.builder()
            .defaultPropertyInclusion(JsonInclude.Value.ALL_NON_NULL)
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .build();

    private final Results results;
    private final Commands commands;
    private final List<History.Run> earlier;
    private final List<AllureCase> tests;

    AllureRun(Results results, Commands commands, History history, Instant now) {
        this.commands = commands;
        this.results = results;
        this.earlier = history.runs();
        this.tests = AllureCase.all(results, commands);
        // Results hold only durations, so the tests are laid end to end, up to the present.
        long time = now.toEpochMilli()
                - tests.stream().mapToLong(AllureCase::millis).sum();
        for (AllureCase test : tests) {
            test.result().setStart(time).setStop(time + test.millis());
            time += test.millis();
        }
    }

    List<AllureCase> tests() {
        return tests;
    }

    /** Returns the files of {@code allure-results/}, and the trend for the next report, by their paths in the report. */
    Map<String, String> files() {
        Map<String, String> files = new LinkedHashMap<>();
        BiConsumer<String, String> put = (name, text) -> files.put("allure-results/" + name, text);
        for (AllureCase test : tests) {
            test.files().forEach(put);
            put.accept(test.uuid() + "-result.json", json(test.result()) + "\n");
        }
        put.accept("categories.json", json(categories()));
        // Allure 3 takes categories only from its configuration.
        put.accept("allurerc.json", json(Json.object("name", name(), "categories", categories())));
        put.accept("executor.json", json(executor()));
        put.accept("environment.properties", properties(environment()));
        if (!earlier.isEmpty()) {
            history().forEach((name, data) -> put.accept("history/" + name + ".json", json(data)));
            files.put(History.FILE, new JsonMapper().valueToTree(earlier).toString());
        }
        return files;
    }

    String name() {
        return "Namecheck " + (results.conclusion() == Conclusion.NO_VERDICT ? "has " : "") + Headline.of(results);
    }

    List<Category> categories() {
        return Stream.of(AllureCategory.values())
                .filter(AllureCategory::isDefect)
                .map(category -> new Category()
                        .setName(category.title())
                        .setMatchedStatuses(List.of(category.status()))
                        .setMessageRegex("^" + category.title() + ".*"))
                .toList();
    }

    ExecutorInfo executor() {
        long number = earlier.isEmpty() ? 1 : earlier.get(0).number() + 1;
        return new ExecutorInfo().setName("Namecheck").setBuildOrder(number).setBuildName("Run " + number);
    }

    Map<String, String> environment() {
        Map<String, String> environment = new LinkedHashMap<>();
        environment.put("Result", Headline.of(results));
        List<String> accept = commands.accept(results);
        if (!accept.isEmpty()) {
            environment.put("Accept", Printable.line(String.join(" && ", accept)));
        }
        environment.put("Suite", Wording.suite(results));
        environment.put("Options", Printable.line(String.join(" ", Wording.options(results))));
        for (int i = 0; i < results.targets().size(); i++) {
            TargetResult target = results.targets().get(i);
            environment.put(
                    "Target." + (i + 1),
                    Printable.line(target.name() + " " + target.version()).strip());
            if (!target.terms().components().isEmpty()) {
                environment.put("Terms." + (i + 1), Printable.line(new Claim(results, target).allTerms()));
            }
            if (!target.limits().isEmpty()) {
                environment.put("Limits." + (i + 1), target.withinLimits());
            }
        }
        return environment;
    }

    /** Returns what Allure knows of the earlier runs, by its names for those blocks and their files. */
    Map<String, Object> history() {
        Map<String, HistoryData> byTest = new TreeMap<>();
        List<HistoryTrendItem> statuses = new ArrayList<>();
        List<TrendItem> kinds = new ArrayList<>();
        List<TrendItem> durations = new ArrayList<>();
        for (History.Run run : earlier) {
            Statistic statistic = new Statistic();
            Map<String, Long> counts = new TreeMap<>();
            run.categories().forEach((uuid, category) -> {
                statistic.update(category.status());
                if (category.isDefect()) {
                    counts.merge(category.title(), 1L, Long::sum);
                }
                HistoryData data = byTest.computeIfAbsent(uuid, key -> new HistoryData().setStatistic(new Statistic()));
                data.getStatistic().update(category.status());
                data.getItems()
                        .add(new HistoryItem()
                                .setStatus(category.status())
                                .setStatusDetails(category == AllureCategory.HOLDS ? null : category.title())
                                .setTime(new Time().setStart(run.time()).setStop(run.time())));
            });
            statuses.add(new HistoryTrendItem().setStatistic(statistic).setBuildOrder(run.number()));
            kinds.add(new CategoriesTrendItem().setData(counts).setBuildOrder(run.number()));
            durations.add(new DurationTrendItem()
                    .setData(Map.of("duration", run.millis()))
                    .setBuildOrder(run.number()));
        }
        return Map.of(
                "history", byTest, "history-trend", statuses, "categories-trend", kinds, "duration-trend", durations);
    }

    static String json(Object value) {
        try {
            return JSON.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The values are single lines and the keys plain words. {@code Properties.store} would add the date. */
    private static String properties(Map<String, String> values) {
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue().replace("\\", "\\\\") + "\n")
                .collect(joining());
    }
}

package org.namecheck.internal.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;

import java.net.URLEncoder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.internal.results.Conclusion;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.results.Unlock;

/** {@code index.html}. It is whole without its script, which adds only the filters and the buttons. */
final class Page {
    /** Beyond this many targets a cell has room for a mark but not for its word. */
    private static final int MOST_WITH_WORDS = 4;

    private static final int ATTENTION_SHOWN = 6;

    /** A target's totals: overall, and then for each component and profile. */
    record Column(
            String key,
            TargetResult target,
            String conclusion,
            String style,
            boolean whole,
            Tally tally,
            List<Total> totals) {
        String targetQuery() {
            return "target=" + URLEncoder.encode(key, UTF_8);
        }

        /** Returns what it could offer next. A shard or an interrupted run does not know. */
        List<Unlock> unlocks() {
            return whole ? Unlock.next(target) : List.of();
        }

        /** Returns the name cut where a narrow heading may wrap. */
        List<String> words() {
            return List.of(target.name().split("(?<=[.:/_])", -1));
        }
    }

    /** @param filter the filter that takes that name */
    record Total(String filter, String name, boolean first, Tally tally) {
        boolean any() {
            return !tally.parts().isEmpty();
        }

        String query() {
            return filter + "=" + URLEncoder.encode(name, UTF_8);
        }
    }

    record Group(String name, List<Row> rows) {
        /** Such a component goes last, so that the author of a table does not scroll past the rules on slots. */
        boolean noneSupported() {
            return rows.stream()
                    .flatMap(row -> row.cells().stream())
                    .allMatch(cell -> cell.verdict() == null || cell.verdict().mark() == Mark.UNSUPPORTED);
        }
    }

    record Row(
            String id,
            String anchor,
            String profile,
            @Nullable RuleView text,
            List<Cell> cells) {
        List<Cell> failures() {
            return cells.stream().filter(Cell::hasFailure).toList();
        }
    }

    /** @param verdict null if the rule was not asked of that target */
    record Cell(String column, @Nullable Verdict verdict) {
        boolean hasFailure() {
            return verdict != null
                    && (!verdict.counterexample().isEmpty()
                            || verdict.failure() != null
                            || !verdict.statuses().isEmpty());
        }
    }

    private Page() {}

    /** @param allure whether Allure's page is written beside it */
    static String of(Results results, Commands commands, boolean allure) {
        List<List<Verdict>> byTarget = results.targets().stream()
                .map(target -> Verdict.on(target, results, commands))
                .toList();
        List<Verdict> all = byTarget.stream().flatMap(List::stream).toList();
        Map<String, List<Row>> rows = rows(results, byTarget);
        List<String> components = List.copyOf(rows.keySet());
        List<String> profiles = Stream.of(Profile.values())
                .map(Profile::toString)
                .filter(profile ->
                        all.stream().anyMatch(verdict -> verdict.profile().equals(profile)))
                .toList();
        List<Column> columns = IntStream.range(0, byTarget.size())
                .mapToObj(i -> column(
                        i,
                        results,
                        Stream.concat(
                                        totals(byTarget.get(i), "component", components, Verdict::component),
                                        totals(byTarget.get(i), "profile", profiles, Verdict::profile))
                                .toList(),
                        byTarget.get(i)))
                .toList();
        List<Group> groups = rows.entrySet().stream()
                .map(group -> new Group(group.getKey(), group.getValue()))
                .sorted(Comparator.comparing(Group::noneSupported))
                .toList();
        List<FindingView> findings = FindingView.all(results, commands);
        List<Verdict> attention = all.stream()
                .filter(verdict -> findings.stream().noneMatch(finding -> finding.explains(verdict)))
                .filter(verdict -> verdict.mark().needsAttention())
                .sorted(Comparator.comparing(Verdict::mark))
                .toList();
        int shown = Math.min(ATTENTION_SHOWN, attention.size());
        int rules = rows.values().stream().mapToInt(List::size).sum();
        String subject =
                byTarget.size() == 1 ? results.targets().get(0).name() : Wording.count(byTarget.size(), "target");
        List<Column> offering =
                columns.stream().filter(column -> !column.unlocks().isEmpty()).toList();
        String script = Markup.resource("page.js");
        return Markup.render(
                "page.html",
                Map.ofEntries(
                        entry("style", Markup.resource("page.css")),
                        entry("script", script),
                        entry("scriptHash", sha256(script)),
                        entry("conclusion", Wording.of(results.conclusion())),
                        entry("mark", mark(results.conclusion())),
                        entry("subject", subject),
                        entry("ruleCount", Wording.count(rules, "rule")),
                        entry("findings", findings),
                        entry("hasFindings", !findings.isEmpty()),
                        entry("headline", Headline.of(results)),
                        entry("suite", Wording.suite(results)),
                        entry("accept", commands.accept(results)),
                        entry(
                                "misnamed",
                                all.stream()
                                        .filter(Verdict::isMisnamed)
                                        .limit(1)
                                        .toList()),
                        entry("repeat", Commands.repeat(results)),
                        entry("claims", Claim.all(results)),
                        entry("obstacle", Claim.obstacle(results).orElse("")),
                        entry("verdictCount", byTarget.size() > 1 ? Wording.count(all.size(), "verdict") : ""),
                        entry("options", Wording.options(results)),
                        entry("overall", Tally.of(all)),
                        entry("problems", Problem.all(results)),
                        entry("hasAttention", shown > 0),
                        entry("attention", attention.subList(0, shown)),
                        entry(
                                "moreAttention",
                                shown == attention.size() ? "" : Wording.number(attention.size() - shown)),
                        entry("restOfAttention", attention.subList(shown, attention.size())),
                        entry("components", components),
                        entry("componentCount", components.size()),
                        entry("profiles", profiles),
                        entry("profileCount", profiles.isEmpty() ? "" : profiles.size()),
                        entry("columns", columns),
                        entry("columnCount", columns.size()),
                        entry("rowSpan", columns.size() + 1),
                        entry("several", columns.size() > 1),
                        entry("layout", columns.size() <= MOST_WITH_WORDS ? "words" : "marks"),
                        entry("allure", allure ? Format.ALLURE.path() : ""),
                        entry("offering", offering),
                        entry("marks", List.of(Mark.values())),
                        entry("groups", groups)));
    }

    /** Returns the rows of each component, in the order of the specs where the results tell it. */
    private static Map<String, List<Row>> rows(Results results, List<List<Verdict>> byTarget) {
        Map<String, Map<Integer, Verdict>> byRule = new LinkedHashMap<>();
        results.catalog().forEach(entry -> byRule.put(entry.text().id(), new HashMap<>()));
        for (int column = 0; column < byTarget.size(); column++) {
            for (Verdict verdict : byTarget.get(column)) {
                byRule.computeIfAbsent(verdict.id(), id -> new HashMap<>()).put(column, verdict);
            }
        }
        Map<String, List<Row>> rows = new LinkedHashMap<>();
        byRule.forEach((id, verdicts) -> verdicts.values().stream().findAny().ifPresent(any -> {
            List<Cell> cells = IntStream.range(0, byTarget.size())
                    .mapToObj(i -> new Cell(SafeName.of(results.targets().get(i).name()), verdicts.get(i)))
                    .toList();
            rows.computeIfAbsent(any.component(), name -> new ArrayList<>())
                    .add(new Row(id, SafeName.of(id), any.profile(), RuleView.of(any.entry()), cells));
        }));
        return rows;
    }

    private static Column column(int index, Results results, List<Total> totals, List<Verdict> verdicts) {
        TargetResult target = results.targets().get(index);
        Conclusion conclusion = results.conclusion(target);
        return new Column(
                SafeName.of(target.name()),
                target,
                Wording.of(conclusion),
                mark(conclusion).style(),
                results.complete() && results.scope().shard() == null,
                Tally.of(verdicts),
                totals);
    }

    private static Stream<Total> totals(
            List<Verdict> verdicts, String filter, List<String> names, Function<Verdict, String> key) {
        Map<String, List<Verdict>> groups = verdicts.stream().collect(Collectors.groupingBy(key));
        return names.stream()
                .map(name -> new Total(
                        filter, name, name.equals(names.get(0)), Tally.of(groups.getOrDefault(name, List.of()))));
    }

    /** Returns the mark that stands for that conclusion. */
    private static Mark mark(Conclusion conclusion) {
        return switch (conclusion) {
            case PASSED -> Mark.HOLDS;
            case FAILED -> Mark.VIOLATED;
            case NO_VERDICT -> Mark.INCONCLUSIVE;
        };
    }

    private static String sha256(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JVM has SHA-256", e);
        }
    }
}

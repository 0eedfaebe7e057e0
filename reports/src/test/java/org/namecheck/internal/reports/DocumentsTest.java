package org.namecheck.internal.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.namecheck.internal.reports.Samples.MARKUP;
import static org.namecheck.internal.reports.Samples.holds;
import static org.namecheck.internal.reports.Samples.target;
import static org.namecheck.internal.reports.Samples.unsupported;
import static org.namecheck.internal.reports.Samples.violated;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.RunScope;
import org.namecheck.internal.results.TargetResult;
import org.w3c.dom.Document;

/** {@code junit.xml}, {@code summary.md} and {@code badge.svg}, read back with real parsers. */
final class DocumentsTest {
    @Test
    void junitFailsWhereTheGateFails() throws Exception {
        Document xml = parse(junit(Samples.carrying("")));
        Map<String, String> elements = Map.of(
                "table.holds", "system-out",
                "table.crash", "failure",
                "table.lost", "failure",
                "table.fixed", "failure",
                "gone", "failure",
                "table.known", "skipped",
                "table.unsupported", "skipped",
                "table.rare", "error",
                "run", "error");
        for (String rule : elements.keySet()) {
            assertThat(at(xml, "name(//testcase[@name='" + rule + "']/*)"))
                    .as(rule)
                    .isEqualTo(elements.get(rule));
        }
        assertThat(at(xml, "/*/@tests")).isEqualTo(at(xml, "count(//testcase)")).isEqualTo("14");
        assertThat(at(xml, "/*/@failures")).isEqualTo(at(xml, "count(//failure)"));
        assertThat(at(xml, "/*/@errors")).isEqualTo(at(xml, "count(//error)"));
        assertThat(at(xml, "//testcase[@name='table.holds']/@time")).isEqualTo("0.080");
        assertThat(at(xml, "//testcase[@name='table.known']/skipped")).contains("guards less", "reason: reason");
    }

    @Test
    void junitStaysWellFormedWithControlCharacters() throws Exception {
        String controls =
                IntStream.range(0, 32).mapToObj(Character::toString).collect(joining()) + "\uffff\ufffe\ud800 \udc00😀";
        Document xml = parse(junit(Samples.carrying(MARKUP + controls)));
        assertThat(at(xml, "//testsuite/@name"))
                .startsWith("name" + MARKUP + "\\u0000\\u0001")
                .endsWith("\\ud800 \\udc00😀");
        assertThat(at(xml, "//testcase[@name='table.crash']/failure"))
                .contains("stderr" + MARKUP, "reply" + MARKUP, "\\u001b");
    }

    @Test
    void anInterruptedRunAndARunOfNothingAreNoPass() throws Exception {
        Results interrupted =
                new Results(1, 7, false, RunScope.EVERYTHING, List.of(target("one", holds("table.a"))), List.of());
        for (Results results : List.of(interrupted, Samples.of(target("one", unsupported("table.a", "shift"))))) {
            assertThat(at(parse(junit(results)), "/*/@errors")).isEqualTo("1");
            assertThat(badge(results))
                    .isEqualTo("namecheck 2.0.0: " + (results.complete() ? "" : "partial run: ") + "no verdict");
            assertThat(summary(results).lines().findFirst().orElseThrow()).endsWith("no verdict");
            assertThat(Page.of(results, Commands.USUAL, false)).contains("<title>Namecheck: one, no verdict</title>");
        }
    }

    @Test
    void aRuleThatTheTargetOptsOutOfDoesNotApply() throws Exception {
        Results results = Samples.carrying("");
        assertThat(at(parse(junit(results)), "//testcase[@name='table.policy']/skipped/@message"))
                .isEqualTo("does not apply: policy");
        assertThat(summary(results))
                .containsSubsequence("Rules that do not apply", "`table.policy` on `name`: `policy`");
        assertThat(AllureCase.all(results, Commands.USUAL))
                .extracting(AllureCase::message)
                .contains("Does not apply: policy");
    }

    @Test
    void theLegendExplainsAVariantWithPunctuationInItsName() {
        assertThat(Legend.of("begin \"table\"\ndelete:keySet.remove \"t\" 1\n"))
                .startsWith("The calls are delete(")
                .contains("delete:keySet.remove is the target's own way to delete.");
    }

    @Test
    void reproIsOfferedOnlyForAMapThatItCanWrite() {
        Path file = Path.of("case.txt");
        assertThat(Commands.repro(List.of(), List.of("--map", "java.util.HashMap"), file))
                .isPresent();
        assertThat(Commands.repro(List.of(), List.of("--map", "new java.util.HashMap(4)"), file))
                .isEmpty();
    }

    @Test
    void theBadgeCountsOnlyWhatHolds() throws Exception {
        assertThat(badge(
                        Samples.of(target("one", holds("table.a"), holds("table.b"), unsupported("table.c", "shift")))))
                .isEqualTo("namecheck 2.0.0: no claim: 2 hold, 1 unsupported");
        assertThat(badge(Samples.of(target("one", holds("table.a"), violated("table.b")))))
                .isEqualTo("namecheck 2.0.0: 1 violated, 1 holds");
        GateStatus known = new GateStatus("table.b", GateStatus.Kind.KNOWN_FAILURE, "wrong reply at lookup", "");
        assertThat(badge(Samples.of(new TargetResult(
                        "one", "", List.of(), null, List.of(), List.of(known), List.of(violated("table.b"))))))
                .isEqualTo("namecheck 2.0.0: 0 hold, 1 known failure");
    }

    @Test
    void aNewWayToFailOutranksTheKnownOne() {
        List<GateStatus> gate = List.of(
                new GateStatus("table.b", GateStatus.Kind.KNOWN_FAILURE, "wrong reply at lookup", ""),
                new GateStatus("table.b", GateStatus.Kind.NEW_VIOLATION, "crash at delete", ""));
        Results results =
                Samples.of(new TargetResult("one", "", List.of(), null, List.of(), gate, List.of(violated("table.b"))));
        assertThat(Verdict.all(results)).extracting(Verdict::headline).containsExactly("violated: crash at delete");
    }

    @Test
    void theSummaryLeadsWithWhatChanged() {
        assertThat(summary(Samples.carrying("")))
                .containsSubsequence(
                        "Namecheck: failed",
                        "--update-baseline",
                        "3 violated, 1 lost support, 2 stale entries, 1 inconclusive, 1 known failure, 3 hold",
                        "| `name version` | failed | 3 | 1 | 2 | 1 | 1 | 1 | 1 | 1 |",
                        "New violations",
                        "table.crash",
                        "Lost support",
                        "table.lost",
                        "Stale baseline entries",
                        "Known failures",
                        "> lookup 1 => 2");
    }

    @Test
    void theSummaryLeadsWithFindingsAndShowsEachCaseOnce() {
        assertThat(summary(Samples.withFindings("")))
                .containsSubsequence(
                        "Failed: 2 new findings, which break 3 rules",
                        "table.crash</code> on <code>name</code> breaks 2 rules",
                        "namecheck repro namecheck-report/counterexamples/name/table.crash.txt --target mruby",
                        "reply hidden",
                        "name/finding-3.txt",
                        "| Target |",
                        "- `table.hang`",
                        "Counterexamples",
                        "modules.wrong")
                .containsOnlyOnce("# crash: reply")
                .doesNotContain("# hang: reply");
    }

    @Test
    void theSummaryKeepsMarkupAndMarkdownAsText() {
        String summary = summary(Samples.carrying("|`![x](planted.png)``\n```\n\n# planted\n" + MARKUP));
        String html =
                HtmlRenderer.builder().build().render(Parser.builder().build().parse(summary));
        assertThat(Pattern.compile("<(\\w+)")
                        .matcher(html)
                        .results()
                        .map(tag -> tag.group(1))
                        .distinct())
                .isSubsetOf("h2", "h3", "p", "ul", "li", "code", "pre", "details", "summary", "strong");
        assertThat(html.replaceAll("(?s)<code.*?</code>", "")).doesNotContain("planted");
        assertThat(summary.lines()
                        .filter(line -> line.startsWith("|"))
                        .map(row -> row.replace("\\|", "").split("\\|").length))
                .hasSize(5)
                .containsOnly(11);
    }

    @Test
    void theSummaryFitsInAComment() {
        RuleResult[] rules = IntStream.range(0, 3000)
                .mapToObj(i -> violated("table.rule-" + i))
                .toArray(RuleResult[]::new);
        assertThat(summary(Samples.of(target("one", rules))))
                .hasSizeLessThan(65_536)
                .contains("cut short");
    }

    private static String junit(Results results) {
        return JUnitXml.of(results, Commands.USUAL);
    }

    private static String summary(Results results) {
        return Summary.of(results, Commands.USUAL);
    }

    private static String badge(Results results) throws Exception {
        return at(parse(Badge.of(results)), "/svg/title");
    }

    private static Document parse(String xml) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml.getBytes(UTF_8)));
    }

    private static String at(Document xml, String path) throws Exception {
        return XPathFactory.newDefaultInstance().newXPath().evaluate(path, xml);
    }
}

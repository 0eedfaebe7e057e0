package org.namecheck.internal.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.internal.results.Diagram;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Status;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** What a reader does with the page, on a phone and on a desktop. */
@ParameterizedClass
@ValueSource(ints = {360, 1280})
final class ReaderTest {
    private static final int TARGETS = 14;

    private static Browser browser;

    @TempDir
    static Path folder;

    private static Path plain;
    private static Path wide;
    private static Path found;

    private final int width;

    ReaderTest(int width) {
        this.width = width;
    }

    @BeforeAll
    static void start() {
        browser = Browser.shared();
        plain = folder.resolve("the team's report");
        Reports.write(Samples.carrying(""), Set.of(Format.HTML, Format.BADGE), plain, History.NONE);
        found = Samples.render(Samples.withFindings(Samples.MARKUP), folder.resolve("found"));
        Samples.render(Samples.withFindings(Samples.MARKUP), found, History.read(found));
        wide = folder.resolve("wide");
        Reports.write(Samples.violatedInTheLastColumn(TARGETS, 40), Set.of(Format.HTML), wide, History.NONE);
    }

    @AfterEach
    void photograph(TestInfo test) throws IOException {
        browser.screenshot(test.getTestMethod().orElseThrow().getName() + "-" + width);
    }

    @Test
    void filtersLiveInTheAddress() {
        open(plain, "");
        browser.find("[name=verdict] [value=violated]").click();
        browser.find("[name=text]").sendKeys("hang");
        String query = (String) browser.evaluate("location.search");
        assertThat(query).isEqualTo("?text=hang&verdict=violated");
        browser.navigate().refresh();
        assertOnlyTheHangIsShown();

        browser.find(".attention a[href*=crash]").click();
        assertThat(browser.ids(".rule")).hasSize(11);
        assertThat(browser.evaluate("location.search")).isEqualTo("");
        browser.navigate().back();
        assertOnlyTheHangIsShown();

        browser.navigate().to(plain.resolve("badge.svg").toUri().toString());
        browser.navigate().back();
        assertOnlyTheHangIsShown();
        open(plain, query + "&target=gone#Rules");
        assertOnlyTheHangIsShown();
    }

    @Test
    void theNamesOfTargetsAndTheLastColumnStayInView() {
        open(wide, "");
        WebElement last = browser.find("[id='table.rule-30'] .line > :last-child .mark.violated");
        for (int each : List.of(width + 420, width - 40, width)) {
            browser.emulate(each, "light");
            browser.evaluate("document.getElementById('table.rule-29').scrollIntoView()");
            assertThat(browser.inView(last)).isTrue();
            for (int column : List.of(0, TARGETS - 1)) {
                assertThat(browser.inView(browser.find("thead [data-column=target-" + column + "] span")))
                        .isTrue();
            }
            var name = browser.find(".matrix thead th:last-child").getRect();
            assertThat(last.getRect().getX()).isBetween(name.getX(), name.getX() + name.getWidth() - 10);
        }
    }

    @Test
    void aLinkToAViolationLandsOnTheRulesStatement() {
        open(wide, "#table.rule-30/target-13");
        WebElement statement = browser.find(".open .failure .claim");
        assertThat(statement.getText()).isEqualTo("The statement of table.rule-30.");
        assertThat(browser.inView(statement)).isTrue();
        assertThat(browser.inView(browser.find(".open .failure h4"))).isTrue();
    }

    @Test
    void theTotalsAreLinks() {
        open(plain, "");
        browser.find(".counts a[href*=known]").click();
        assertThat(browser.ids(".rule")).containsExactly("table.known");
        browser.find(".totals tr:nth-child(2) .all a").click();
        assertThat(browser.ids(".rule")).containsExactly("table.holds", "modules.wrong");
        browser.find(".totals tr:nth-child(2) [data-name=classic] a").click();
        assertThat(browser.ids(".rule")).containsExactly("modules.wrong");
        browser.find(".totals tr:nth-child(2) [data-name=table] a").click();
        assertThat(browser.ids(".rule")).containsExactly("table.holds");
        assertThat(browser.inView(browser.find("[id='table.holds'] .opener"))).isTrue();
    }

    @Test
    void aLinkLeadsToAllureWhichLeadsWithFindingsAndPaintsOnlyDefects() {
        open(wide, "");
        assertThat(browser.text()).doesNotContain("Allure");
        open(found, "");
        browser.find(".brand a").click();
        browser.find("widget", "Known failure");
        assertThat(browser.text()).containsIgnoringCase("Namecheck failed: 2 new findings");
        browser.evaluate("location.hash = '#graph'");
        browser.find("[data-id=categories-trend] svg path");
        assertThat(
                        browser.strings(
                                "JSON.parse(atob(reportData['widgets/categories-trend.json'])).flatMap(run => Object.keys(run.data))"))
                .contains("Crash", "Inconclusive")
                .doesNotContain("Unsupported", "Does not apply");
        browser.evaluate("document.querySelector('[data-id=categories-trend]').scrollIntoView()");
    }

    @Test
    void theKeyboardCopiesACommandThatNamesTheReportsFolder() {
        open(plain, "#table.crash/name");
        browser.press(Keys.TAB);
        for (int i = 0; i < 9 && !browser.focused().getTagName().equals("button"); i++) {
            browser.press(Keys.TAB);
        }
        WebElement button = browser.focused();
        browser.press(Keys.ENTER);
        assertThat(button.getText()).isEqualTo("Copied");
        browser.find("[name=text]").sendKeys(Keys.chord(Keys.CONTROL, "v"));
        assertThat(browser.find("[name=text]").getDomProperty("value"))
                .isEqualTo("namecheck replay '" + folder
                        + "/the team'\\''s report/counterexamples/name/table.crash.txt' --exec run");
    }

    @Test
    void focusNeverGoesUnderTheStickyHeading() {
        open(wide, "");
        browser.evaluate("document.querySelector('[id=\"table.rule-25\"] .opener').focus()");
        browser.evaluate("scrollBy(0, document.activeElement.getBoundingClientRect().top - 200)");
        IntStream.range(0, 6).forEach(i -> {
            browser.press(Keys.chord(Keys.SHIFT, Keys.TAB));
            assertThat(browser.inView(browser.focused()))
                    .as(browser.focused().getText())
                    .isTrue();
        });
    }

    @Test
    void unsupportedSaysWhatToOfferAndAPolicySaysWhyItDoesNotApply() {
        open(plain, "#table.policy");
        assertThat(browser.find(".open .evidence").getText())
                .contains("does not apply: policy")
                .doesNotContain("unlock", "needs");
        browser.find(".next summary").click();
        assertThat(browser.find(".next").getText())
                .contains("table: missing would unlock 1 rule")
                .doesNotContain("flag");
        browser.find("[id='table.unsupported'] .opener").click();
        assertThat(browser.text()).contains("unsupported: needs missing. Offering that would unlock 1 rule.");
    }

    @Test
    void theFaultsOfARuleAreSaidToBeThoseAimedAtIt() {
        open(plain, "#table.holds");
        browser.find(".open details:last-child summary").click();
        assertThat(browser.find(".open details:last-child").getText())
                .contains("Planted faults aimed at this rule", "may catch others", "fault:fault description");
    }

    @Test
    void thePageLeadsWithFindings() throws Exception {
        open(found, "");
        assertThat(browser.find("h1").getText()).contains("2 new findings");
        assertThat(browser.ids(".failure")).singleElement().asString().startsWith("Finding-2/");
        assertThat(browser.find(".finding").getText()).contains("breaks 2 rules", "namecheck repro", "--target mruby");
        assertThat(browser.find(".attention").getText())
                .contains("modules.wrong")
                .doesNotContain("table.crash");
        browser.screenshot("findings-" + width);
        browser.find(".finding:nth-of-type(2) summary").click();
        assertThat(browser.text()).contains("reply hidden" + Samples.MARKUP);
        browser.find(".broken a[href*=hang]").click();
        assertThat(browser.find(".open .failure h4").getText()).contains("hang at lookup");
        browser.assertUntouched(found.resolve("index.html"));
    }

    @Test
    void aSharedLinkLandsOnItsListAndBackUndoesEachFilter() {
        open(plain, "?verdict=violated");
        assertThat(browser.inView(browser.find("[id='table.crash'] .opener"))).isTrue();
        browser.find("[name=component] [value=table]").click();
        browser.find("[name=text]").sendKeys("hang");
        assertThat(browser.ids(".rule")).containsExactly("table.hang");
        browser.navigate().back();
        browser.find("[id='table.crash']:not([hidden])");
        assertThat(browser.ids(".rule")).containsExactly("table.crash", "table.hang");
        browser.navigate().back();
        browser.find("[id='modules.wrong']:not([hidden])");
        assertThat(browser.evaluate("location.search")).isEqualTo("?verdict=violated");
    }

    @Test
    void theAddressTakesATargetsNameAsItIsShown() {
        Path report = page(Samples.of(
                Samples.target("My Ruby:3", Samples.violated("table.a")),
                Samples.target("other", Samples.holds("table.b"))));
        open(report, "?target=My%20Ruby:3");
        assertThat(browser.ids(".rule")).containsExactly("table.a");
        open(report, "#table.a/My%20Ruby:3");
        assertThat(browser.inView(browser.find(".open .failure h4"))).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "table.b, LOST_SUPPORT, lost support for 1 rule",
        "table.b, STALE_ENTRY, 1 stale entry",
        "baseline, STALE_ENTRY, the baseline is for another target"
    })
    void theHeadlineGivesTheTrueReasonAndTheCommandThatAcceptsIt(String rule, GateStatus.Kind kind, String reason) {
        Path report = page(Samples.gatedWithAKnownFinding(new GateStatus(rule, kind, "detail", "")));
        String accept = "namecheck check --exec mine --seed 7 --baseline b --out " + report + " --update-baseline";
        open(report, "");
        assertThat(browser.find("h1").getText())
                .startsWithIgnoringCase("✕\nFailed: " + reason)
                .doesNotContain("known");
        assertThat(browser.find(".accept code").getText()).isEqualTo(accept);
        assertThat(browser.find(".accept").getText().contains("change the name"))
                .isEqualTo(rule.equals("baseline"));
        assertThat(report.resolve("summary.md")).content().containsSubsequence("Failed: " + reason + ".", accept);
        if (width > 1000 && rule.equals("baseline")) {
            browser.find(".brand a").click();
            browser.find("widget", accept);
            assertThat(browser.text()).containsIgnoringCase("Namecheck failed: " + reason);
        }
    }

    @Test
    void aCommandAfterAVariableStillNamesItsFile() {
        Path report =
                page(Samples.of(Samples.failing("one", List.of(), false, null).chosenBy(List.of("RUBY=/my  ruby"))));
        open(report, "");
        assertThat(browser.evaluate("document.querySelector('.finding .command code').innerText"))
                .isEqualTo("RUBY='/my  ruby' namecheck replay " + report
                        + "/counterexamples/one/finding-1.txt --exec one");
    }

    @Test
    void theThreadsOfARaceStandSideBySideOrOnAPhoneOneAboveTheOther() {
        String explanation = """
    No order gives these replies.
    thread 1                  | thread 2
      delete "|" 1 => [1,103] |   exchange "t" 1 103 false => null
                              | * exchange "t" 1 104 false => <b>
    It struck in 11 of 43 rounds.""";
        Failure failure =
                new Failure(Failure.Kind.WRONG_REPLY, "race", 2, "", "", explanation, null, "", true, true, 1, null);
        String race = "begin \"table\"\nrace 250 [[[\"delete\",\"t\",1]]] []\nend\n";
        open(
                page(Samples.of(Samples.target(
                        "one",
                        new RuleResult("table.a", Status.VIOLATED, 1, 1, 1, 1, null, List.of(), null, race, failure)))),
                "#table.a/one");
        assertThat(browser.strings("[...document.querySelectorAll('.lanes div')].map(lane => lane.textContent)"))
                .containsExactly(
                        "thread 1\n  delete \"|\" 1 => [1,103]",
                        "thread 2\n  exchange \"t\" 1 103 false => null\n* exchange \"t\" 1 104 false => <b>");
        assertThat(browser.find(".lanes :first-child").getRect().getY()
                        == browser.find(".lanes :last-child").getRect().getY())
                .isEqualTo(width > 1000);
        assertThat(browser.find(".open .failure").getText())
                .contains("No order", "11 of 43", "delete(table, key)", "that many rounds");
    }

    @Test
    void theCountsAgreeAcrossTargets() {
        open(
                page(Samples.of(
                        Samples.failing("one", List.of(), false, null),
                        Samples.failing("two", List.of(), false, null))),
                "");
        assertThat(browser.find("h1").getText())
                .contains("2 findings, with 2 violations", "4 verdicts, for 2 rules on 2 targets");
        assertThat(browser.find(".counts").getText()).contains("2 violated", "2 hold");
    }

    @Test
    void aFindingExplainsItsNumbersAndItsLargeGraphOpensOnTheAnswer() {
        Diagram chain = Samples.graph(
                60, IntStream.range(0, 59).mapToObj(i -> List.of(i, i + 1)).toList());
        open(
                page(Samples.of(
                        Samples.failing("one", List.of(), false, chain),
                        Samples.failing("two", List.of(), false, chain))),
                "");
        assertThat(browser.find(".legend").getText())
                .contains(
                        "init_table(table, size, modulus, spread, bias)",
                        "key % modulus % spread + bias",
                        "delete:extract is");
        browser.find(".finding:nth-of-type(2) summary").click();
        for (String finding : List.of(".finding:nth-of-type(1)", ".finding:nth-of-type(2)")) {
            browser.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))");
            browser.evaluate("document.querySelector('" + finding + " .drawing').scrollIntoView()");
            assertThat(browser.inView(browser.find(finding + " .answer .label")))
                    .isTrue();
        }
    }

    @Test
    void holdsIsSaidToBeEvidenceWithALinkToTheKeyAndAClaimIsText() throws Exception {
        Path report = page(Samples.conforming(Samples.MARKUP, Claim.REQUIRED.get("modules"), 0));
        open(report, "");
        assertThat(browser.find("header").getText()).contains("evidence, not proof");
        browser.find(".conformance summary").click();
        assertThat(browser.find(".sentence").getText()).contains(Samples.MARKUP + " 1.2 conforms to Namecheck");
        browser.assertUntouched(report.resolve("index.html"));
        browser.find(".caution a").click();
        assertThat(browser.inView(browser.find(".key dt"))).isTrue();
    }

    private static Path page(Results results) {
        return Samples.render(results, folder.resolve("page"));
    }

    private void open(Path report, String rest) {
        browser.open(report.resolve("index.html"), rest, width);
    }

    private static void assertOnlyTheHangIsShown() {
        browser.find("[id='table.crash'][hidden]");
        assertThat(browser.ids(".rule")).containsExactly("table.hang");
        assertThat(browser.strings("[...new FormData(document.forms[0]).values()]"))
                .containsExactly("hang", "violated", "", "", "");
    }
}

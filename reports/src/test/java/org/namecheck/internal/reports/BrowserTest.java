package org.namecheck.internal.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.namecheck.internal.reports.Samples.MARKUP;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.internal.results.Diagram;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.TargetResult;
import org.openqa.selenium.Keys;

/** Both pages, opened from disk in a real browser. */
final class BrowserTest {
    private static Browser browser;

    @TempDir
    static Path folder;

    private static Path plain;
    private static Path hostile;

    @BeforeAll
    static void start() {
        browser = Browser.shared();
        plain = Samples.render(Samples.carrying(""), folder.resolve("plain"));
        hostile = Samples.render(Samples.carrying(MARKUP), folder.resolve("hostile"));
        Samples.render(Samples.carrying(MARKUP), hostile, History.read(hostile));
    }

    @Test
    void theProbesNoticeMarkupThatIsNotEscaped() throws Exception {
        Path file = Files.writeString(folder.resolve("careless.html"), "<!DOCTYPE html>" + MARKUP);
        browser.open(file, "");
        assertThat(browser.find("#planted").getText()).isEqualTo("b");
        assertThat(browser.evaluate("window.ran")).isEqualTo(1L);
        assertThat(browser.requests()).anyMatch(address -> address.endsWith("/planted.png"));
        assertThat(browser.complaints()).isNotEmpty();
    }

    @Test
    void thePageShowsMarkupAsTextAndRequestsNothing() throws Exception {
        Path page = hostile.resolve("index.html");
        browser.open(page, "");
        browser.evaluate("document.querySelectorAll('.opener').forEach(link => link.click())");
        browser.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)");
        for (String field : List.of(
                "name",
                "version",
                "warning",
                "error",
                "reply",
                "expected",
                "stderr",
                "explanation",
                "reason",
                "detail",
                "note",
                "missing",
                "gone",
                "example",
                "description")) {
            assertThat(browser.text()).contains(field + MARKUP);
        }
        browser.assertUntouched(page);
    }

    @Test
    void aRuleOpensByKeyboardAndItsAddressOpensItAgain() {
        browser.open(plain.resolve("index.html"), "");
        assertThat(browser.text()).doesNotContain("The source.");
        browser.find("[id='table.holds'] .opener").sendKeys(Keys.ENTER);
        assertThat(browser.focused().getDomAttribute("aria-expanded")).isEqualTo("true");
        assertThat(browser.text())
                .contains("The source.", "1,200 cases, 1,100 met the precondition", "all 585 sequences");
        String fragment = (String) browser.evaluate("location.hash");
        browser.focused().sendKeys(Keys.SPACE);
        assertThat(browser.text()).doesNotContain("The source.");

        browser.open(plain.resolve("index.html"), fragment);
        assertThat(browser.ids(".rule.open")).containsExactly("table.holds");
    }

    @Test
    void filtersNarrowTheMatrixAndALinkStillReachesAHiddenRule() {
        browser.open(plain.resolve("index.html"), "");
        browser.find("[name=verdict] [value=violated]").click();
        assertThat(browser.ids(".rule")).containsExactly("table.crash", "table.hang", "modules.wrong");
        browser.find("[name=profile]").sendKeys("core");
        assertThat(browser.ids(".rule")).containsExactly("table.crash", "table.hang");
        browser.find("[name=text]").sendKeys("HANG");
        assertThat(browser.ids(".rule")).containsExactly("table.hang");
        browser.find("[name=target] [value=sound]").click();
        assertThat(browser.text()).contains("No rule matches", "0 of 11");

        browser.find(".attention a").click();
        assertThat(browser.ids(".failure")).containsExactly("modules.wrong/name");
        assertThat(browser.find(".open .fails").getText()).isEqualTo("lookup 1 => 2");
        assertThat(browser.find(".open .answer .order").getText()).isEqualTo("2");
    }

    @Test
    void marksDifferWithoutColour() {
        browser.open(plain.resolve("index.html"), "");
        assertThat(
                        browser.strings(
                                "[...new Set([...document.querySelectorAll('.line [data-mark] .mark')].map(mark => mark.innerText))]"))
                .hasSameSizeAs(Mark.values());
        assertThat(browser.find("[id='table.unsupported'] td").getText())
                .contains("unsupported")
                .doesNotContain("holds");
        assertThat(browser.find(".totals .all").getDomProperty("textContent")).startsWith("1/11");
    }

    @Test
    void withoutScriptsALinkStillOpensItsRule() {
        browser.devTools("Emulation.setScriptExecutionDisabled", Map.of("value", true));
        try {
            browser.open(plain.resolve("index.html"), "#table.crash/name");
            assertThat(browser.evaluate("document.documentElement.className")).isEqualTo("");
            assertThat(browser.ids(".failure")).containsExactly("table.crash/name");
        } finally {
            browser.devTools("Emulation.setScriptExecutionDisabled", Map.of("value", false));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 360", "12, 360", "13, 1400"})
    void aLargeMatrixAndALargeGraphStayWithinTheWindow(int targets, int width, @TempDir Path out) {
        Diagram chain = Samples.graph(
                70, IntStream.range(1, 70).mapToObj(i -> List.of(i - 1, i)).toList());
        RuleResult[] rules = IntStream.range(0, 170)
                .mapToObj(i -> i == 0
                        ? Samples.violated("modules.deep", Failure.Kind.WRONG_REPLY, "x".repeat(2000), chain)
                        : Samples.holds("table.rule-" + i))
                .toArray(RuleResult[]::new);
        Results results = Samples.of(IntStream.range(0, targets)
                .mapToObj(i -> Samples.target("a-long-name".repeat(4) + i, rules))
                .toArray(TargetResult[]::new));
        Reports.write(results, Set.of(Format.HTML), out, History.NONE);
        browser.open(out.resolve("index.html"), "#modules.deep");
        browser.emulate(width, "light");
        assertThat(browser.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth"))
                .isEqualTo(0L);
        assertThat(browser.find(".open .panel").getRect().getWidth()).isLessThan(width);
        assertThat(browser.find(".answer .order").getDomProperty("textContent")).isEqualTo("70");
    }

    /** The bar is WCAG's for ordinary text. */
    @ParameterizedTest
    @ValueSource(strings = {"light", "dark"})
    void allTextHasEnoughContrast(String scheme) {
        browser.open(plain.resolve("index.html"), "#modules.wrong");
        browser.emulate(1400, scheme);
        Object least = browser.evaluate("""
                (() => {
                  const parts = colour => colour.match(/[\\d.]+/g).map(Number);
                  const light = colour => [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
                    const value = parts(colour)[i] / 255;
                    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
                  }, 0.05);
                  const behind = element => {
                    const colour = getComputedStyle(element).backgroundColor;
                    return parts(colour)[3] === 0 ? behind(element.parentElement) : colour;
                  };
                  return Math.min(...[...document.querySelectorAll('body *')].filter(element => element.innerText).map(element => {
                    const ratio = light(getComputedStyle(element).color) / light(behind(element));
                    return Math.max(ratio, 1 / ratio);
                  }));
                })()""");
        assertThat((Double) least).isGreaterThan(4.5);
        assertThat(browser.find("body").getCssValue("background-color"))
                .startsWith(scheme.equals("dark") ? "rgba(15," : "rgba(246,");
    }

    @Test
    void allureShowsMarkupAsTextOnEveryTabAndRequestsNothing() throws Exception {
        Path page = hostile.resolve("allure/index.html");
        browser.open(page, "");
        browser.find("widget", "Known failure");
        browser.find("widget", "version<b id=planted>");
        browser.find("[data-id=history-trend] svg path");
        assertThat(browser.text()).contains("name" + MARKUP, "Wrong reply", "Crash", "Hang");
        assertNothingPlanted();

        visit("#testresult/" + SafeName.uuid("name" + MARKUP, "table.crash"));
        browser.find("status-details__message", "Crash at lookup").click();
        assertThat(browser.find(".status-details__trace").getText()).contains("reply" + MARKUP, "stderr" + MARKUP);
        browser.find("attachment-row__name", "stderr").click();
        assertThat(browser.find(".attachment__text").getText()).isEqualTo("stderr" + MARKUP);
        assertThat(browser.text())
                .contains("The statement of table.crash", "seed", "3 cases", "Crash at lookup" + MARKUP);
        assertNothingPlanted();

        visit("#testresult/" + SafeName.uuid("name" + MARKUP, "table.crash") + "/history");
        browser.find("test-result-history__success-rate", "0 of 2");
        assertNothingPlanted();

        visit("#testresult/" + SafeName.uuid("absent"));
        assertThat(browser.find("description", "error").getText()).contains("error" + MARKUP);
        assertNothingPlanted();

        for (String tab : List.of("categories", "suites")) {
            visit("#" + tab);
            browser.find("tree", tab.equals("suites") ? "sound" : "Lost support");
            browser.evaluate(
                    "document.querySelectorAll('.node').forEach(node => node.classList.add('node__expanded'))");
            assertThat(browser.text()).contains(tab.equals("suites") ? "name" + MARKUP : "Crash at lookup");
            assertNothingPlanted();
        }
        visit("#graph");
        browser.find("[data-id=categories-trend] svg path");
        assertNothingPlanted();
        visit("#timeline");
        browser.find(".timeline__item");
        for (int i = 0; i < (Long) browser.evaluate("document.querySelectorAll('.timeline__item').length"); i++) {
            browser.evaluate("document.querySelectorAll('.timeline__item')[" + i
                    + "].dispatchEvent(new MouseEvent('mouseenter'))");
            assertThat(browser.find(".tooltip").getDomProperty("textContent")).isNotBlank();
            assertNothingPlanted();
        }
        browser.assertUntouched(page);
    }

    private static void visit(String fragment) {
        browser.evaluate("location.hash = '" + fragment + "'");
    }

    private static void assertNothingPlanted() {
        assertThat(browser.evaluate("document.querySelectorAll('#planted, img').length"))
                .isEqualTo(0L);
    }
}

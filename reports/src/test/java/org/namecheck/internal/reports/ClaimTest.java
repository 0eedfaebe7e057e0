package org.namecheck.internal.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.namecheck.internal.reports.Samples.holds;
import static org.namecheck.internal.reports.Samples.unsupported;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.RunScope;
import org.namecheck.internal.results.Shard;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.spec.Components;

/** Each clause of docs/conformance.md. */
final class ClaimTest {
    private static final List<String> OPERATIONS = Claim.REQUIRED.get("modules");
    private static final Results WHOLE = Samples.conforming("", OPERATIONS, 0, holds("modules.a"));

    @Test
    void theSentenceNamesVersionsProfilesOptOutsLimitsAndSeed() {
        assertThat(sentence(WHOLE))
                .isEqualTo("mine 1.2 conforms to Namecheck " + Results.VERSION + " for modules (core, classic),"
                        + " opting out of lazy_sites, within calls=5000 for modules, with seed 7.");
        assertThat(Badge.of(WHOLE)).contains(Badge.GREEN, "modules (core, classic), 1 opt-out, within limits");
    }

    @Test
    void aProfileBeyondCoreNeedsEveryOneOfItsRules() {
        assertThat(sentence(Samples.conforming("", OPERATIONS, 0, holds("modules.a"), unsupported("modules.b", "set"))))
                .contains("for modules (core),");
    }

    @Test
    void nothingElseEarnsTheBadgeOrTheSentence() {
        RuleResult unsure =
                new RuleResult("modules.a", Status.INCONCLUSIVE, 1, 0, 1, 1, null, List.of(), "", null, null);
        Map.ofEntries(
                        Map.entry(run(false, RunScope.EVERYTHING), "partial run: no verdict"),
                        Map.entry(run(true, new RunScope(List.of("*"), null, null, null, null, null)), "partial run"),
                        Map.entry(run(true, new RunScope(List.of(), null, 5, null, null, null)), "partial run"),
                        Map.entry(
                                run(true, new RunScope(List.of(), null, null, null, new Shard(1, 2), null)),
                                "partial run"),
                        Map.entry(
                                new Results(1, "", 7, true, RunScope.EVERYTHING, WHOLE.targets(), WHOLE.catalog()),
                                "no claim"),
                        Map.entry(Samples.conforming("", OPERATIONS, 1), "accepted failures"),
                        Map.entry(Samples.conforming("", OPERATIONS.subList(1, OPERATIONS.size()), 0), "no claim"),
                        Map.entry(Samples.conforming("", OPERATIONS, 0, unsure), "no verdict"),
                        Map.entry(Samples.conforming("", OPERATIONS, 0, Samples.violated("modules.a")), "1 violated"))
                .forEach((results, why) -> {
                    assertThat(Badge.of(results)).contains(why).doesNotContain(Badge.GREEN);
                    assertThat(Summary.of(results, Commands.USUAL)).doesNotContain("conforms to");
                });
    }

    @Test
    void thePageListsTheRequiredOperationsOfEveryComponent() throws IOException {
        String page = Files.readString(Path.of(System.getProperty("namecheck.root"), "docs/conformance.md"));
        Components.ALL.forEach(type -> assertThat(Claim.REQUIRED.get(type.name()))
                .allMatch(name -> type.operation(name).isPresent()));
        Claim.REQUIRED.forEach((component, operations) -> assertThat(page)
                .contains(operations.stream().collect(Collectors.joining("`, `", "| `" + component + "` | `", "` |"))));
    }

    private static Results run(boolean complete, RunScope scope) {
        return new Results(Results.FORMAT, 7, complete, scope, WHOLE.targets(), WHOLE.catalog());
    }

    private static String sentence(Results results) {
        return Claim.all(results).get(0).sentence();
    }
}

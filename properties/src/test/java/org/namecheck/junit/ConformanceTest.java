package org.namecheck.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.namecheck.api.Component;
import org.namecheck.api.Implementation;
import org.namecheck.api.Symbols;
import org.namecheck.api.Tables;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Components;
import org.namecheck.internal.spec.RuleText;
import org.namecheck.internal.spec.Specs;

/** Runs a user's test class through a real launcher, and looks at what JUnit was told. */
class ConformanceTest {
    private static final String OVERWRITES = "table.insert.overwrites-value";
    private static final String COUNTS = "table.count.follows-entries";
    private static final String SUPPORTED = "gate.some-rule-is-supported";

    private static class Maps implements Tables<Map<Object, Object>> {
        @Override
        public Map<Object, Object> initNumtable(OptionalInt size) {
            return new HashMap<>();
        }

        @Override
        public boolean insert(Map<Object, Object> table, Object key, Object value) {
            return table.put(key, value) != null;
        }

        @Override
        public Object lookup(Map<Object, Object> table, Object key) {
            return table.get(key);
        }
    }

    private static final class KeepsFirstValue extends Maps {
        @Override
        public boolean insert(Map<Object, Object> table, Object key, Object value) {
            return table.putIfAbsent(key, value) != null;
        }
    }

    /** Set only while this class launches it, so that a scan for tests does not run it. */
    private static Implementation subject;

    @EnabledIf("isLaunched")
    static class UsersTest extends Conformance {
        static boolean isLaunched() {
            return subject != null;
        }

        @Override
        protected Implementation implementation() {
            return subject;
        }

        @Override
        protected List<String> only() {
            return List.of("table.insert.*", COUNTS, "table.order.*", "slots.*");
        }

        @Override
        protected long seed() {
            return 7;
        }
    }

    @EnabledIf("isLaunched")
    static class OtherUsersTest extends UsersTest {}

    @TempDir
    Path scratch;

    private final List<String> properties = new ArrayList<>();

    @AfterEach
    void clearProperties() {
        properties.forEach(System::clearProperty);
    }

    @Test
    void eachComponentHasAGroup() {
        assertThat(Stream.of(Conformance.class.getDeclaredMethods())
                        .filter(method -> method.isAnnotationPresent(TestFactory.class)))
                .extracting(method -> method.getName())
                .containsAll(Components.ALL.stream().map(ComponentType::name).toList());
    }

    @Test
    void passesWhatHoldsAndSkipsWhatIsUnsupported() {
        assertThat(run(Maps::new))
                .containsEntry(OVERWRITES, "SUCCESSFUL")
                .containsEntry(SUPPORTED, "SUCCESSFUL")
                .hasEntrySatisfying(
                        COUNTS,
                        outcome -> assertThat(outcome)
                                .startsWith("ABORTED unsupported: needs")
                                .contains("num_entries"))
                .allSatisfy((name, outcome) ->
                        assertThat(name).doesNotStartWith("slots.").doesNotStartWith("table.order."));
    }

    @Test
    void aFailureShowsTheRuleTheShrunkCaseAndTheHint() {
        RuleText rule = Specs.rule(OVERWRITES);
        assertThat(run(KeepsFirstValue::new).get(OVERWRITES))
                .startsWith("FAILED " + OVERWRITES)
                .contains(rule.statement(), rule.hint(), "-Dnamecheck.seed=7")
                .containsPattern("init_numtable.*\n( +insert .*\n){2}  > lookup .*\n +# received: ");
    }

    @Test
    void propertiesOutrankOverrides() {
        set("only", " table.lookup.finds-inserted , " + OVERWRITES);
        set("seed", "99");
        Map<String, String> outcomes = run(KeepsFirstValue::new);
        assertThat(outcomes).containsOnlyKeys("table.lookup.finds-inserted", OVERWRITES, SUPPORTED);
        assertThat(outcomes.get(OVERWRITES)).contains("-Dnamecheck.seed=99");
    }

    @Test
    void anInconclusiveRuleFails() {
        set("tries", "1");
        assertThat(run(Maps::new).get(OVERWRITES)).startsWith("FAILED").contains("inconclusive");
    }

    @Test
    void checkingNothingFails() {
        assertThat(run(() -> new Tables<Object>() {}).get(SUPPORTED)).startsWith("FAILED No selected rule");
    }

    @ParameterizedTest
    @CsvSource({
        "seed, soon, namecheck.seed takes",
        "tries, 0, namecheck.tries takes",
        "only, tabel.*, did you mean table.*",
        "updateBaseline, true, needs a file",
        "baseline, absent.baseline, no such baseline"
    })
    void aWrongSettingFails(String name, String value, String message) {
        set(name, value);
        assertThat(run(Maps::new).get("table()")).startsWith("FAILED").contains(message);
    }

    @Test
    void aBaselineExcusesItsFailureUntilItIsMended() throws IOException {
        Path file = accept(KeepsFirstValue::new);
        Files.writeString(file, Files.readString(file).replace("  reason:", "  reason: first one wins"));
        Map<String, String> outcomes = run(KeepsFirstValue::new);
        assertThat(outcomes).containsEntry(OVERWRITES, "ABORTED known failure (wrong reply at lookup): first one wins");
        assertThat(outcomes.values()).noneMatch(outcome -> outcome.startsWith("FAILED"));
        assertThat(run(Maps::new).get(OVERWRITES))
                .startsWith("FAILED stale entry")
                .contains("now passes");
    }

    @Test
    void aBaselineCatchesANewViolationALostComponentAndAnUnknownRule() throws IOException {
        Path file = accept(Maps::new);
        assertThat(run(KeepsFirstValue::new).get(OVERWRITES))
                .startsWith("FAILED")
                .contains("is violated");
        assertThat(run(() -> new Symbols() {}).get(OVERWRITES)).startsWith("FAILED lost support");
        Files.writeString(file, Files.readString(file) + "supported: table.insert.sings\n");
        assertThat(run(Maps::new).get("gate.baseline-names-only-rules-that-exist"))
                .startsWith("FAILED")
                .contains("table.insert.sings");
    }

    /** Surefire 3.5 knows a test by its name and its parent's, and takes a namesake's pass for a successful rerun. */
    @Test
    void theTestsOfTwoSubclassesHaveDifferentParents() {
        List<String> names = new ArrayList<>();
        TestExecutionListener listener = new TestExecutionListener() {
            private final Map<String, String> seen = new HashMap<>();

            @Override
            public void executionStarted(TestIdentifier test) {
                seen.put(test.getUniqueId(), test.getDisplayName());
                if (test.isTest()) {
                    names.add(seen.get(test.getParentId().orElseThrow()) + " " + test.getDisplayName());
                }
            }
        };
        launch(Maps::new, listener, selectClass(UsersTest.class), selectClass(OtherUsersTest.class));
        assertThat(names).doesNotHaveDuplicates().contains(OtherUsersTest.class.getName() + " " + OVERWRITES);
    }

    private Path accept(Supplier<? extends Component> component) {
        Path file = scratch.resolve("namecheck.baseline");
        set("baseline", file.toString());
        set("updateBaseline", "true");
        assertThat(run(component).values()).noneMatch(outcome -> outcome.startsWith("FAILED"));
        set("updateBaseline", "false");
        return file;
    }

    private void set(String name, String value) {
        properties.add("namecheck." + name);
        System.setProperty("namecheck." + name, value);
    }

    /** Returns the status and message of each test, and of each container that did not succeed. */
    private static Map<String, String> run(Supplier<? extends Component> component) {
        Map<String, String> outcomes = new HashMap<>();
        TestExecutionListener listener = new TestExecutionListener() {
            @Override
            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                if (test.isTest() || result.getThrowable().isPresent()) {
                    outcomes.put(
                            test.getDisplayName(),
                            result.getStatus()
                                    + result.getThrowable()
                                            .map(e -> " " + e.getMessage())
                                            .orElse(""));
                }
            }
        };
        launch(component, listener, selectClass(UsersTest.class));
        return outcomes;
    }

    private static void launch(
            Supplier<? extends Component> component, TestExecutionListener listener, DiscoverySelector... classes) {
        subject = Implementation.of("maps", List.of(component));
        try {
            // On another thread and without listeners, so that Allure does not take these outcomes for this test's.
            CompletableFuture.runAsync(
                            () -> LauncherFactory.create(LauncherConfig.builder()
                                            .enableTestExecutionListenerAutoRegistration(false)
                                            .build())
                                    .execute(
                                            LauncherDiscoveryRequestBuilder.request()
                                                    .selectors(classes)
                                                    .filters(EngineFilter.includeEngines("junit-jupiter"))
                                                    .build(),
                                            listener),
                            task -> new Thread(null, task, "launcher", 0, false).start())
                    .join();
        } finally {
            subject = null;
        }
    }
}

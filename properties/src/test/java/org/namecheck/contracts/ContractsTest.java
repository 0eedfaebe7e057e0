package org.namecheck.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.LifecycleContext;
import net.jqwik.api.lifecycle.SkipExecutionHook;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;
import org.namecheck.api.Component;
import org.namecheck.api.Modules;
import org.namecheck.api.Symbols;
import org.namecheck.api.Tables;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.faults.Faults;
import org.namecheck.internal.reference.References;

/** Each contract, inherited by a class and run by jqwik, holds on the references and fails on its topic's faults. */
class ContractsTest {
    /** A contract, and the rules whose faults it must see. */
    private record Topic(Class<?> contract, Class<?> api, String rules) {}

    private static final List<Topic> TOPICS = List.of(
            new Topic(
                    InterningContract.class,
                    Symbols.class,
                    "symbols\\.(intern\\..*|name\\.(round-trip|never-changes)|buffer\\.name-copied)"),
            new Topic(RehashingContract.class, Tables.class, "table\\.growth\\.keeps-entries"),
            new Topic(
                    SafeDeletionContract.class,
                    Tables.class,
                    "table\\.(delete-safe\\..*|cleanup-safe\\.(keeps|drops)-.*|.*allows-(delete-safe|later-cleanup))"),
            new Topic(
                    SearchOrderContract.class,
                    Modules.class,
                    "modules\\.(search\\..*|import\\.(shows|latest|not-trans|live).*|export\\.private.*)"));

    /** The contract never asks to stay in the module, and calls no variant. */
    private static final Set<String> UNSEEN = Set.of("modules.stay-reads-parents", "symbols.literal-counts-characters");

    /** Set only while this class launches the contracts, so that a scan for tests does not run them. */
    private static Supplier<? extends Component> subject;

    @PropertyDefaults(shrinking = ShrinkingMode.OFF)
    @AddLifecycleHook(WhenLaunched.class)
    static class UsersClass
            implements InterningContract, RehashingContract<Object>, SafeDeletionContract<Object>, SearchOrderContract {
        @Override
        public Symbols symbols() {
            return (Symbols) subject.get();
        }

        @Override
        @SuppressWarnings("unchecked")
        public Tables<Object> tables() {
            return (Tables<Object>) subject.get();
        }

        @Override
        public Modules<?> modules() {
            return (Modules<?>) subject.get();
        }
    }

    static class WhenLaunched implements SkipExecutionHook {
        @Override
        public SkipResult shouldBeSkipped(LifecycleContext context) {
            return subject == null ? SkipResult.skip("ContractsTest launches it") : SkipResult.doNotSkip();
        }
    }

    @TestFactory
    Stream<DynamicTest> eachHoldsOnBothReferences() {
        return TOPICS.stream()
                .flatMap(topic -> Stream.of(References.CLASSIC, References.MODERN)
                        .flatMap(reference -> reference.components().stream()
                                .filter(factory -> topic.api.isInstance(factory.get()))
                                .map(factory -> dynamicTest(
                                        topic.contract.getSimpleName() + " on " + reference.name(),
                                        () -> assertThat(failures(topic, factory))
                                                .isEmpty()))));
    }

    @TestFactory
    Stream<DynamicTest> eachFailsOnTheFaultsOfItsTopic() {
        return TOPICS.stream().flatMap(topic -> {
            List<Fault> faults = Faults.ALL.stream()
                    .filter(fault -> fault.rule().matches(topic.rules) && !UNSEEN.contains(fault.name()))
                    .toList();
            assertThat(faults).hasSizeGreaterThan(3);
            return faults.stream()
                    .map(fault -> dynamicTest(
                            fault.name(),
                            () -> assertThat(failures(topic, fault.factory())).hasSize(1)));
        });
    }

    private static List<Throwable> failures(Topic topic, Supplier<? extends Component> factory) {
        Method property = Stream.of(topic.contract.getMethods())
                .filter(method -> method.isAnnotationPresent(Property.class))
                .findFirst()
                .orElseThrow();
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        subject = factory;
        try {
            LauncherFactory.create(LauncherConfig.builder()
                            .enableTestExecutionListenerAutoRegistration(false)
                            .build())
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(selectMethod(UsersClass.class, property))
                                    .filters(EngineFilter.includeEngines("jqwik"))
                                    .configurationParameter("jqwik.reporting.usejunitplatform", "true")
                                    .build(),
                            listener);
        } finally {
            subject = null;
        }
        assertThat(listener.getSummary().getTestsStartedCount()).isOne();
        return listener.getSummary().getFailures().stream()
                .map(TestExecutionSummary.Failure::getException)
                .toList();
    }
}

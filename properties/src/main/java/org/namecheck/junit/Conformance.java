package org.namecheck.junit;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.platform.engine.UniqueId;
import org.namecheck.api.Implementation;
import org.namecheck.internal.search.Settings;

/**
 * Makes each rule a test of your implementation, named by the rule's id and grouped by component.
 *
 * <pre>{@code
 * class MyTableTest extends Conformance {
 *     protected Implementation implementation() {
 *         return Implementation.of("my-table", List.of(MyTables::new));
 *     }
 * }
 * }</pre>
 *
 * <p>A rule that is violated or inconclusive fails. One that is unsupported, or fails as the baseline says, is skipped
 * with the reason. A system property outranks the method of the same name. Two have no method:
 * {@code namecheck.updateBaseline=true} makes the baseline accept what the run finds, and {@code namecheck.timeout} is
 * the number of seconds that one operation may take.
 */
@Execution(ExecutionMode.SAME_THREAD)
public abstract class Conformance {
    private String testClass = "";

    @RegisterExtension
    final BeforeEachCallback noteTestClass = context -> testClass = nameOf(context.getUniqueId());

    /** For subclasses. */
    protected Conformance() {}

    /** Returns what is to be checked. It runs in this JVM, on a thread that is not the test's. */
    protected abstract Implementation implementation();

    /**
     * Returns globs, such as {@code table.growth.*}, for the ids of the rules to run; none means all. The property
     * {@code namecheck.only} separates them with commas.
     */
    protected List<String> only() {
        return List.of();
    }

    /** Returns where the random cases come from. The property {@code namecheck.seed} may also be {@code random}. */
    protected long seed() {
        return Settings.DEFAULT_SEED;
    }

    /** Returns how many cases to generate for each rule, or nothing for each rule's own number ({@code namecheck.tries}). */
    protected OptionalInt tries() {
        return OptionalInt.empty();
    }

    /** Returns the file of known failures and supported rules, if there is one ({@code namecheck.baseline}). */
    protected Optional<Path> baseline() {
        return Optional.empty();
    }

    /**
     * Returns sizes that every component's cases must keep within, such as {@code calls=5000}, besides those that it
     * {@linkplain org.namecheck.api.Component#offerLimits declares}. The property {@code namecheck.limits} separates them
     * with commas.
     */
    protected List<String> limits() {
        return List.of();
    }

    /** Returns the cases to run. Override it to add keys or names of your own: {@code standard.withKeys(...)}. */
    protected Cases cases(Cases standard) {
        return standard;
    }

    @TestFactory
    final Stream<DynamicContainer> table() {
        return group(suite().rules("table"));
    }

    @TestFactory
    final Stream<DynamicContainer> symbols() {
        return group(suite().rules("symbols"));
    }

    @TestFactory
    final Stream<DynamicContainer> modules() {
        return group(suite().rules("modules"));
    }

    @TestFactory
    final Stream<DynamicContainer> slots() {
        return group(suite().rules("slots"));
    }

    @TestFactory
    final Stream<DynamicContainer> embedding() {
        return group(suite().rules("embedding"));
    }

    @TestFactory
    final Stream<DynamicContainer> map() {
        return group(suite().rules("map"));
    }

    @TestFactory
    final Stream<DynamicContainer> gate() {
        return group(suite().gate());
    }

    /**
     * Surefire 3.5 takes the name of a dynamic test's parent for its class. Were that {@code table()} in every subclass,
     * one's pass would count as the successful rerun of another's failure.
     */
    private Stream<DynamicContainer> group(Stream<DynamicTest> tests) {
        List<DynamicTest> all = tests.toList();
        return Stream.of(DynamicContainer.dynamicContainer(testClass, all))
                .filter(container -> !all.isEmpty())
                .onClose(tests::close);
    }

    /** Returns the name of the class, with what tells its runs apart if it is nested or parameterized. */
    private static String nameOf(String factoryId) {
        return UniqueId.parse(factoryId).removeLastSegment().getSegments().stream()
                .filter(segment -> !segment.getType().equals("engine"))
                .map(UniqueId.Segment::getValue)
                .collect(joining("$"));
    }

    private DynamicTests suite() {
        return new DynamicTests(implementation(), TestOptions.of(this));
    }
}

package org.namecheck.junit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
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
    final Stream<DynamicTest> table() {
        return suite().rules("table");
    }

    @TestFactory
    final Stream<DynamicTest> symbols() {
        return suite().rules("symbols");
    }

    @TestFactory
    final Stream<DynamicTest> modules() {
        return suite().rules("modules");
    }

    @TestFactory
    final Stream<DynamicTest> slots() {
        return suite().rules("slots");
    }

    @TestFactory
    final Stream<DynamicTest> embedding() {
        return suite().rules("embedding");
    }

    @TestFactory
    final Stream<DynamicTest> gate() {
        return suite().gate();
    }

    private DynamicTests suite() {
        return new DynamicTests(implementation(), TestOptions.of(this));
    }
}

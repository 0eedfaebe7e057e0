package org.namecheck.internal.adapters.map;

import static java.util.stream.Collectors.groupingBy;

import com.google.common.base.Throwables;
import com.google.common.collect.testing.AbstractTester;
import com.google.common.collect.testing.ConcurrentMapTestSuiteBuilder;
import com.google.common.collect.testing.MapTestSuiteBuilder;
import com.google.common.collect.testing.NavigableMapTestSuiteBuilder;
import com.google.common.collect.testing.SortedMapTestSuiteBuilder;
import com.google.common.collect.testing.features.CollectionFeature;
import com.google.common.collect.testing.features.CollectionSize;
import com.google.common.collect.testing.features.Feature;
import com.google.common.collect.testing.features.MapFeature;
import com.google.common.collect.testing.testers.MapGetTester;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import junit.framework.Test;
import junit.framework.TestSuite;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.map.MapOperation;
import org.namecheck.internal.spec.table.TableOperation;

/** Guava testlib's suites for maps of one class. Each is built when it is first asked for. */
final class GuavaContract {
    /** The tests that demand a certain exception for a null that the map does not take. */
    private static final Pattern LEFT_OPEN = Pattern.compile(
            "(?i).*(null.*(unsupported|notsupported|notallowed)|unsupported.*null|NullValuesAbsent|MergeNull(Value|Function)).*");

    /** The testers of what is no optional operation. */
    private static final Pattern QUERIES = Pattern.compile(
            ".*(Get|GetOrDefault|Contains.*|Size|IsEmpty|ForEach|Equals|HashCode|ToArray|Spliterator|Stream)Tester");

    private final MapTraits traits;
    private final Map<List<Object>, Map<String, List<AbstractTester<?>>>> suites = new ConcurrentHashMap<>();

    GuavaContract(MapTraits traits) {
        this.traits = traits;
    }

    /** Returns a line for each test that fails. */
    Stream<String> failures(String suite, String tester, int size) {
        if (MapGetTester.class.getResource(tester + ".class") == null) {
            throw new IllegalArgumentException("Guava has no tester " + tester);
        }
        boolean ranges = suite.equals(MapOperation.SORTED.wireName());
        boolean failingFast = suite.equals(MapOperation.FAILS_FAST.wireName());
        return suites
                .computeIfAbsent(List.of(ranges, size), any -> build(ranges, size))
                .getOrDefault(tester, List.of())
                .stream()
                .filter(test -> test.getTestMethodName().contains("Concurrent") == failingFast)
                .filter(test -> !LEFT_OPEN.matcher(test.getTestMethodName()).matches())
                .filter(test -> isFair(test.getName()))
                .flatMap(test -> failure(test, !QUERIES.matcher(tester).matches()).stream());
    }

    /** An iterator need not remove, and an entry need only be valid until the map changes. */
    private boolean isFair(String test) {
        if (!test.contains("OrderRemoveSupported")) {
            return true;
        }
        return Stream.of(View.values())
                        .allMatch(view -> traits.variants.containsKey("delete:" + view.method + ".iterator"))
                && !(traits.spoilsEntries && test.contains("entrySet") && test.contains("unknownOrder"));
    }

    private Map<String, List<AbstractTester<?>>> build(boolean ranges, int size) {
        TestSuite suite = builder(ranges)
                .named(traits.type.getSimpleName())
                .withFeatures(features())
                .withFeatures(size == 0 ? CollectionSize.ZERO : size == 1 ? CollectionSize.ONE : CollectionSize.SEVERAL)
                .createTestSuite();
        return tests(suite).collect(groupingBy(test -> test.getClass().getSimpleName()));
    }

    private MapTestSuiteBuilder<Object, Object> builder(boolean ranges) {
        if (ranges) {
            GuavaSamples.Sorted sorted = new GuavaSamples.Sorted(traits);
            return NavigableMap.class.isAssignableFrom(traits.type)
                    ? NavigableMapTestSuiteBuilder.using(sorted)
                    : SortedMapTestSuiteBuilder.using(sorted);
        }
        GuavaSamples samples = traits.isSorted ? new GuavaSamples.Sorted(traits) : new GuavaSamples(traits);
        return ConcurrentMap.class.isAssignableFrom(traits.type)
                ? ConcurrentMapTestSuiteBuilder.using(samples)
                : MapTestSuiteBuilder.using(samples);
    }

    /** Every change is claimed, since a test that the map refuses is not held against it. */
    private List<Feature<?>> features() {
        List<Feature<?>> features = new ArrayList<>(List.of(
                MapFeature.GENERAL_PURPOSE,
                CollectionFeature.SUPPORTS_ITERATOR_REMOVE,
                MapFeature.FAILS_FAST_ON_CONCURRENT_MODIFICATION));
        if (traits.takesNullKeys) {
            features.add(MapFeature.ALLOWS_NULL_KEYS);
        }
        if (traits.takesNullValues) {
            features.add(MapFeature.ALLOWS_NULL_VALUES);
        }
        if (traits.isSorted || traits.has(TableOperation.INSERTION_ORDER)) {
            features.add(CollectionFeature.KNOWN_ORDER);
        }
        return features;
    }

    private static Stream<AbstractTester<?>> tests(Test test) {
        return test instanceof TestSuite suite
                ? Collections.list(suite.tests()).stream().flatMap(GuavaContract::tests)
                : Stream.of((AbstractTester<?>) test);
    }

    private static Optional<String> failure(AbstractTester<?> test, boolean isOptional) {
        try {
            test.runBare();
            return Optional.empty();
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Throwable thrown) {
            Throwable cause = Throwables.getRootCause(thrown);
            if (isOptional && cause instanceof UnsupportedOperationException) {
                return Optional.empty();
            }
            String name = test.getName().replaceAll(" \\[collection size: \\w+]", "");
            String why = cause instanceof AssertionError && cause.getMessage() != null
                    ? cause.getMessage()
                    : cause.toString();
            return Optional.of(Printable.line(name + ": " + why, 300));
        }
    }
}

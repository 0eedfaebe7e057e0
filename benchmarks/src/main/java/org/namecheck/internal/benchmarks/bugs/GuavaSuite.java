package org.namecheck.internal.benchmarks.bugs;

import com.google.common.collect.testing.MapTestSuiteBuilder;
import com.google.common.collect.testing.SampleElements;
import com.google.common.collect.testing.TestMapGenerator;
import com.google.common.collect.testing.features.CollectionSize;
import com.google.common.collect.testing.features.MapFeature;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import junit.framework.Test;
import junit.framework.TestCase;
import junit.framework.TestSuite;

/** Guava's JVM in {@link Peers}: testlib's map suite, run once on the buggy release. */
final class GuavaSuite implements TestMapGenerator<Object, Object> {
    private final MapFeatures features;

    /** Each test makes its maps anew, so changing this runs the same test on the other release. */
    private MapClass release;

    GuavaSuite(MapFeatures features, MapClass release) {
        this.features = features;
        this.release = release;
    }

    public static void main(String[] arguments) {
        MapReleases releases = MapReleases.parse(arguments);
        GuavaSuite maps = new GuavaSuite(releases.features(), releases.buggy());
        List<TestCase> tests = maps.tests();
        for (TestCase test : tests) {
            Attempt attempt = test::runBare;
            maps.use(releases.buggy());
            Optional<String> failure = attempt.failure();
            maps.use(releases.fixed());
            if (failure.isPresent() && attempt.passes()) {
                new Witness(1, test.getName() + ": " + failure.get()).print();
            } else if (failure.isPresent()) {
                System.err.println("both releases fail " + test.getName() + ": "
                        + attempt.failure().orElse("at times"));
            }
        }
        System.err.println(tests.size() + " tests ran");
    }

    void use(MapClass other) {
        release = other;
    }

    List<TestCase> tests() {
        return leaves(MapTestSuiteBuilder.using(this)
                        .named("map")
                        .withFeatures(MapFeature.SUPPORTS_PUT, CollectionSize.ANY)
                        .withFeatures(features.traits().stream()
                                .map(MapTrait::feature)
                                .toList())
                        .createTestSuite())
                .toList();
    }

    private static Stream<TestCase> leaves(Test test) {
        return test instanceof TestSuite suite
                ? Collections.list(suite.tests()).stream().flatMap(GuavaSuite::leaves)
                : Stream.of((TestCase) test);
    }

    /** The keys are 0 to 4, as in Guava's own {@link SampleElements.Ints}. */
    @Override
    public SampleElements<Map.Entry<Object, Object>> samples() {
        return new SampleElements<>(sample(0), sample(1), sample(2), sample(3), sample(4));
    }

    private Map.Entry<Object, Object> sample(int i) {
        return Map.entry(features.keys().box(i), features.values().box(10 + i));
    }

    @Override
    public Map<Object, Object> create(Object... entries) {
        Map<Object, Object> map = release.empty();
        for (Object entry : entries) {
            map.put(((Map.Entry<?, ?>) entry).getKey(), ((Map.Entry<?, ?>) entry).getValue());
        }
        return map;
    }

    @Override
    @SuppressWarnings("unchecked")
    public Map.Entry<Object, Object>[] createArray(int length) {
        return (Map.Entry<Object, Object>[]) new Map.Entry<?, ?>[length];
    }

    @Override
    public Object[] createKeyArray(int length) {
        return new Object[length];
    }

    @Override
    public Object[] createValueArray(int length) {
        return new Object[length];
    }

    @Override
    public Iterable<Map.Entry<Object, Object>> order(List<Map.Entry<Object, Object>> inserted) {
        return inserted;
    }
}

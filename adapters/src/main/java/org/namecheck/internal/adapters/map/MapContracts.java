package org.namecheck.internal.adapters.map;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.namecheck.internal.spec.map.MapContract;
import org.namecheck.internal.spec.map.MapOperation;

/** The {@code map} component over some classes of map. It serves every case, and loads Guava only for the first. */
final class MapContracts implements MapContract {
    /** One bug may fail a test on each of a hundred views. */
    private static final int MOST_FAILURES = 3;

    private final List<MapTraits> classes;
    private final Map<MapTraits, GuavaContract> contracts = new ConcurrentHashMap<>();

    MapContracts(List<MapTraits> classes) {
        this.classes = classes;
    }

    @Override
    public Map<String, Boolean> offerFlags() {
        return Map.of(
                MapOperation.SORTED.wireName(), classes.stream().allMatch(traits -> traits.isSorted),
                MapOperation.FAILS_FAST.wireName(), classes.stream().allMatch(traits -> traits.failsFast),
                MapOperation.CONCURRENT.wireName(),
                        classes.stream().allMatch(traits -> ConcurrentMap.class.isAssignableFrom(traits.type)));
    }

    @Override
    public List<String> test(String suite, String tester, int size) {
        return classes.stream()
                .flatMap(traits ->
                        contracts.computeIfAbsent(traits, GuavaContract::new).failures(suite, tester, size))
                .limit(MOST_FAILURES)
                .toList();
    }
}

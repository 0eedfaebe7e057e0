package org.namecheck.internal.rules.map;

import static org.namecheck.internal.spec.map.MapOperation.CONCURRENT;
import static org.namecheck.internal.spec.map.MapOperation.FAILS_FAST;
import static org.namecheck.internal.spec.map.MapOperation.GENERAL;
import static org.namecheck.internal.spec.map.MapOperation.SORTED;
import static org.namecheck.internal.spec.map.MapOperation.TEST;

import java.util.List;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Model;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Undefined;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Limit;
import org.namecheck.internal.spec.map.MapOperation;

/**
 * The rules of {@code specs/rules/map.md}. Testers are named without the word {@code Tester}. Those of {@code toString},
 * of {@code add} on a view, of creation and of serialization are in no rule: {@link java.util.Map} leaves those open.
 */
public final class MapRules {
    private static final String QUERIES =
            "MapGet MapGetOrDefault MapContainsKey MapContainsValue MapSize MapIsEmpty MapForEach";
    private static final String CHANGES = "MapPut MapPutAll MapPutIfAbsent MapReplace MapReplaceEntry MapReplaceAll"
            + " MapRemove MapRemoveEntry MapClear";
    private static final String FUNCTIONS = "MapCompute MapComputeIfAbsent MapComputeIfPresent MapMerge";
    private static final String EQUALITY = "MapEquals MapHashCode SetEquals SetHashCode CollectionEquals";
    private static final String VIEW_QUERIES =
            "CollectionSize CollectionIsEmpty CollectionContains" + " CollectionContainsAll CollectionToArray";
    private static final String VIEW_REMOVALS =
            "CollectionRemove SetRemove CollectionRemoveAll CollectionRetainAll CollectionRemoveIf CollectionClear";
    private static final String WALKS = "CollectionIterator CollectionForEach CollectionSpliterator CollectionStream";
    private static final String ENTRIES = "MapEntrySet";
    private static final String ALL =
            String.join(" ", QUERIES, CHANGES, FUNCTIONS, EQUALITY, VIEW_QUERIES, VIEW_REMOVALS, WALKS, ENTRIES);
    private static final String FAILING_FAST =
            "MapPut MapPutAll MapRemove MapClear CollectionRemove CollectionRemoveAll CollectionRemoveIf CollectionClear";
    private static final String ATOMIC =
            "ConcurrentMapPutIfAbsent ConcurrentMapRemove ConcurrentMapReplace ConcurrentMapReplaceEntry";
    private static final String NAVIGATION =
            "SortedMapNavigation NavigableMapNavigation SortedSetNavigation NavigableSetNavigation";

    private MapRules() {}

    public static List<Rule> all() {
        return List.of(
                rule("methods.answer-queries", GENERAL, QUERIES),
                rule("methods.store-and-remove", GENERAL, CHANGES),
                rule("methods.follow-functions", GENERAL, FUNCTIONS),
                rule("equality.is-by-content", GENERAL, EQUALITY),
                rule("views.answer-queries", GENERAL, VIEW_QUERIES),
                rule("views.remove-items", GENERAL, VIEW_REMOVALS),
                rule("views.walk-each-once", GENERAL, WALKS),
                rule("entries.write-through", GENERAL, ENTRIES),
                rule("iterators.fail-fast", FAILS_FAST.wireName(), FAILING_FAST).needs(FAILS_FAST),
                rule("concurrent.checks-then-acts", GENERAL, ATOMIC).needs(CONCURRENT),
                rule("sorted.finds-neighbours", SORTED.wireName(), NAVIGATION).needs(SORTED),
                rule("sorted.ranges-are-maps", SORTED.wireName(), ALL).needs(SORTED));
    }

    private static ModelRule<Testers> rule(String id, String suite, String names) {
        List<String> testers =
                Stream.of(names.split(" ")).map(name -> name + "Tester").toList();
        return new ModelRule<>("map." + id, () -> new Testers(suite, testers))
                .needs(TEST)
                .tries(0)
                .enumerates(
                        "runs of Guava's testers on maps of 0, 1 and 3 entries",
                        () -> MapOperation.SIZES.stream()
                                .flatMap(size ->
                                        testers.stream().map(tester -> List.of(TEST.call(suite, tester, size)))));
    }

    /** None of a rule's testers may fail. */
    private record Testers(String suite, List<String> testers) implements Model {
        /** A test adds up to two entries, and the map around a range has up to four more. */
        private static final int MORE_ENTRIES = 6;

        @Override
        public Expected apply(Call call) {
            Undefined.unless(call.text(0).equals(suite) && testers.contains(call.text(1)));
            return Expected.value(List.of());
        }

        @Override
        public long sizeAfter(Call call, Limit limit) {
            return limit == Limit.ENTRIES ? call.integer(2) + MORE_ENTRIES : 0;
        }
    }
}

package org.namecheck.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.script.SimpleBindings;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.namecheck.api.Implementation;
import org.namecheck.api.Tables;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.spec.Limits;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.table.TableOperation;
import org.namecheck.internal.spec.wire.JavaAdapter;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.LimitedTarget;
import org.namecheck.internal.target.Target;

/** {@link Implementation#ofMap} offers what a map has, and no more. */
class OfMapTest {
    @Nested
    class InOneLine extends Conformance {
        @Override
        protected Implementation implementation() {
            return Implementation.ofMap(LinkedHashMap::new);
        }

        @Override
        protected List<String> only() {
            return List.of("table.foreach.stops-when-told");
        }
    }

    /** Its count stops at 20, which fails the rule unless the limit is kept. */
    @Nested
    class WithinLimits extends Conformance {
        @Override
        protected Implementation implementation() {
            return Implementation.ofMap(() -> new HashMap<Object, Object>() {
                @Override
                public int size() {
                    return Math.min(super.size(), 20);
                }
            });
        }

        @Override
        protected List<String> only() {
            return List.of("table.model.core");
        }

        @Override
        protected List<String> limits() {
            return List.of("entries=20");
        }
    }

    /** Only {@code put}, {@code remove} and a view that cannot be changed. */
    private static final class Minimal extends AbstractMap<Object, Object> {
        private final Map<Object, Object> entries = new HashMap<>();

        @Override
        public Object put(Object key, Object value) {
            return entries.put(key, value);
        }

        @Override
        public Object get(Object key) {
            return entries.get(key);
        }

        @Override
        public boolean containsKey(Object key) {
            return entries.containsKey(key);
        }

        @Override
        public Object remove(Object key) {
            return entries.remove(key);
        }

        @Override
        public Set<Map.Entry<Object, Object>> entrySet() {
            return Collections.unmodifiableMap(entries).entrySet();
        }
    }

    static Stream<Supplier<Map<?, ?>>> correctMaps() {
        return Stream.of(
                Minimal::new,
                () -> new LinkedHashMap<>(4, 0.75f, true),
                () -> Collections.checkedMap(new HashMap<>(), Integer.class, Integer.class),
                () -> Collections.checkedMap(new HashMap<>(), String.class, Double.class),
                () -> Collections.checkedMap(new HashMap<>(), Double.class, String.class));
    }

    @ParameterizedTest
    @MethodSource("correctMaps")
    void raisesNoAlarm(Supplier<Map<?, ?>> maps) {
        try (Target target = new InProcessTarget(Implementation.ofMap(maps), Settings.DEFAULT_TIMEOUT)) {
            var result = new Checker(Rules.BOOK, target, Settings.seeded(1)).check(Rules.BOOK.get("table.model.core"));
            assertThat(result.status()).as(result.counterexample()).isEqualTo(Status.HOLDS);
        }
    }

    @ParameterizedTest
    @MethodSource("correctMaps")
    void norDoGuavasTesters(Supplier<Map<?, ?>> maps) {
        assertThat(violated(maps, rule -> rule.id().startsWith("map."))).isEmpty();
    }

    /** From that size on, it keeps the newer of two equal keys. */
    private static class NewKey extends HashMap<Object, Object> {
        private final int from;

        NewKey(int from) {
            this.from = from;
        }

        @Override
        public Object put(Object key, Object value) {
            if (size() < from) {
                return super.put(key, value);
            }
            Object old = remove(key);
            super.put(key, value);
            return old;
        }
    }

    /** Like a map whose keys are never taken out of their cells, it brings back the first of several equal keys. */
    private static final class OldKey extends HashMap<Object, Object> {
        private final Map<Object, Object> cells = new HashMap<>();

        @Override
        public Object put(Object key, Object value) {
            return super.put(cells.computeIfAbsent(key, first -> first), value);
        }
    }

    private static final class PositiveKeys extends TreeMap<Object, Object> {
        PositiveKeys() {
            super((one, other) -> {
                if ((Long) one <= 0) {
                    throw new IllegalArgumentException("a key must be positive");
                }
                return Long.compare((Long) one, (Long) other);
            });
        }
    }

    static Stream<Supplier<Map<?, ?>>> mapsWithPolicies() {
        return Stream.of(() -> new NewKey(0), () -> new NewKey(9), OldKey::new, PositiveKeys::new, SimpleBindings::new);
    }

    @ParameterizedTest
    @MethodSource("mapsWithPolicies")
    void judgesNothingThatTheContractLeavesOpen(Supplier<Map<?, ?>> maps) {
        assertThat(violated(maps, rule -> rule.id().startsWith("table.") && !rule.isLong()))
                .isEmpty();
    }

    @Test
    void norDoTheLongRules() {
        assertThat(violated(() -> new NewKey(0), Rule::isLong)).isEmpty();
    }

    @Test
    void aMapThatMayKeepEitherKeyMustStillFindTheEqualOne() {
        assertThat(offer(HashMap::new).has(TableOperation.KEEPS_FIRST_KEY)).isTrue();
        Supplier<Map<?, ?>> losesTheValue = () -> new NewKey(0) {
            @Override
            public Object put(Object key, Object value) {
                boolean onlyEqual = keySet().stream()
                        .anyMatch(old -> old.equals(key) && !old.toString().equals(key.toString()));
                return super.put(key, onlyEqual ? get(key) : value);
            }
        };
        assertThat(offer(losesTheValue).has(TableOperation.KEEPS_FIRST_KEY)).isFalse();
        assertThat(violated(losesTheValue, rule -> rule.id().contains(".keys.")))
                .contains("table.keys.follow-custom-equality");
    }

    @Test
    void copiesAsTheUserSays() {
        Predicate<Rule> versions = rule -> rule.id().equals("table.copy.keeps-every-version");
        Supplier<Map<Object, Object>> maps = HashMap::new;
        assertThat(violated(Implementation.ofMap(maps, HashMap::new), versions)).isEmpty();
        assertThat(violated(Implementation.ofMap(maps, map -> map), versions)).hasSize(1);
    }

    /** The long rules are kept short, which leaves each of their kinds of case in. */
    private static List<String> violated(Supplier<Map<?, ?>> maps, Predicate<Rule> chosen) {
        return violated(Implementation.ofMap(maps), chosen);
    }

    private static List<String> violated(Implementation maps, Predicate<Rule> chosen) {
        Limits quick = Limits.parse("", List.of("calls=500"));
        try (Target target = LimitedTarget.of(new InProcessTarget(maps, Settings.DEFAULT_TIMEOUT), quick)) {
            Checker checker = new Checker(Rules.BOOK, target, Settings.seeded(1).withoutShrinking());
            return Rules.BOOK.all().stream()
                    .filter(chosen)
                    .filter(rule ->
                            checker.isClaimed(rule) && checker.check(rule).status() == Status.VIOLATED)
                    .map(Rule::id)
                    .toList();
        }
    }

    @Test
    void aMapOfDoublesMustTellTheTwoZerosApart() {
        Supplier<Map<?, ?>> oneZero = () -> new TreeMap<Double, Object>((a, b) -> Double.compare(a + 0.0, b + 0.0));
        Predicate<Rule> general = rule -> rule.id().equals("table.model.core");
        assertThat(violated(oneZero, general)).isNotEmpty();
        assertThat(violated(() -> new TreeMap<Double, Object>(Double::compare), general))
                .isEmpty();
    }

    @Test
    void leavesOutOnlyWhatIsRefused() {
        assertThat(offer(HashMap::new).operations())
                .contains("init_table", "update", "clear", "foreach_with_replace")
                .doesNotContain("shift");
        assertThat(offer(TreeMap::new).operations()).contains("shift", "pop").doesNotContain("init_table");
        assertThat(offer(Minimal::new).operations())
                .contains("delete", "update")
                .doesNotContain("clear", "discard");
        assertThat(offer(Minimal::new).has(TableOperation.DELETE_IN_WALK)).isFalse();
        assertThat(offer(HashMap::new).has(TableOperation.DELETE_IN_WALK)).isTrue();
    }

    @Test
    void claimsInsertionOrderOnlyOfAMapThatPromisesIt() {
        assertThat(offer(LinkedHashMap::new).has(TableOperation.INSERTION_ORDER))
                .isTrue();
        assertThat(offer(() -> new LinkedHashMap<>(4, 0.75f, true)).has(TableOperation.INSERTION_ORDER))
                .isFalse();
        assertThat(offer(() -> Collections.synchronizedMap(new LinkedHashMap<>()))
                        .has(TableOperation.INSERTION_ORDER))
                .isFalse();
    }

    @Test
    void aWeakMapLosesNothingToTheCollector() {
        assertThat(sizeAfterCollection((Tables<?>) Implementation.ofMap(WeakHashMap::new)
                        .components()
                        .get(0)
                        .get()))
                .isOne();
    }

    private static <T> long sizeAfterCollection(Tables<T> tables) {
        T table = tables.initStrtable(OptionalInt.empty());
        tables.insert(table, "key".repeat(2), 1L);
        System.gc();
        return tables.isMember(table, "keykey") ? tables.numEntries(table) : 0;
    }

    @Test
    void refusesWhatCannotBeATable() {
        Map<Object, Object> shared = new HashMap<>();
        assertThatThrownBy(() -> Implementation.ofMap(() -> shared)).hasMessageContaining("a new, empty map");
        assertThatThrownBy(() -> Implementation.ofMap(() -> Collections.unmodifiableMap(new HashMap<>())))
                .hasMessageContaining("does not support put");
        assertThatThrownBy(() ->
                        Implementation.ofMap(() -> Collections.checkedMap(new HashMap<>(), Byte.class, Long.class)))
                .hasMessageContaining("Long, Integer, Double or String");
    }

    private static Offer offer(Supplier<Map<?, ?>> maps) {
        return new JavaAdapter(Implementation.ofMap(maps)).hello().offer(TableOperation.COMPONENT);
    }
}

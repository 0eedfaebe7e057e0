package org.namecheck.internal.faults.map;

import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Implementation;
import org.namecheck.internal.faults.Fault;

/** The faults of {@code map}. Each overrides one method of a map of the JDK's, which stands in for a reference. */
@SuppressWarnings({"serial", "JdkObsolete", "EqualsHashCode"})
public final class MapFaults {
    public static final List<Fault> ALL = List.of(
            fault(
                    "default-for-null",
                    "methods.answer-queries",
                    "getOrDefault takes a null value for no entry.",
                    () -> new HashMap<Object, Object>() {
                        @Override
                        public Object getOrDefault(Object key, Object fallback) {
                            return get(key) == null ? fallback : get(key);
                        }
                    }),
            fault(
                    "null-value-stays",
                    "methods.store-and-remove",
                    "putIfAbsent leaves a null value, as fastutil's does.",
                    () -> new HashMap<Object, Object>() {
                        @Override
                        public @Nullable Object putIfAbsent(Object key, Object value) {
                            return containsKey(key) ? get(key) : put(key, value);
                        }
                    }),
            fault(
                    "compute-removes-first",
                    "methods.follow-functions",
                    "compute loses the entry if its function throws.",
                    () -> new HashMap<Object, Object>() {
                        @Override
                        public Object compute(Object key, BiFunction<? super Object, ? super Object, ?> function) {
                            Object old = remove(key);
                            return super.compute(key, (same, absent) -> function.apply(key, old));
                        }
                    }),
            fault(
                    "hash-of-keys",
                    "equality.is-by-content",
                    "hashCode leaves the values out, as Netty's does.",
                    () -> new HashMap<Object, Object>() {
                        @Override
                        public int hashCode() {
                            return keySet().hashCode();
                        }
                    }),
            fault(
                    "values-contain-keys",
                    "views.answer-queries",
                    "values().contains looks among the keys.",
                    () -> new HashMap<Object, Object>() {
                        @Override
                        public Collection<Object> values() {
                            return new Through(super.values()) {
                                @Override
                                public boolean contains(Object item) {
                                    return containsKey(item);
                                }
                            };
                        }
                    }),
            fault(
                    "retain-says-no",
                    "views.remove-items",
                    "values().retainAll never says that it removed something.",
                    () -> new HashMap<Object, Object>() {
                        @Override
                        public Collection<Object> values() {
                            return new Through(super.values()) {
                                @Override
                                public boolean retainAll(Collection<?> kept) {
                                    super.retainAll(kept);
                                    return false;
                                }
                            };
                        }
                    }),
            fault(
                    "one-iterator",
                    "views.walk-each-once",
                    "values() hands out its first iterator again.",
                    () -> new HashMap<Object, Object>() {
                        @Override
                        public Collection<Object> values() {
                            Iterator<Object> only = super.values().iterator();
                            return new Through(super.values()) {
                                @Override
                                public Iterator<Object> iterator() {
                                    return only;
                                }
                            };
                        }
                    }),
            fault(
                    "entries-are-copies",
                    "entries.write-through",
                    "setValue changes only a copy of the entry.",
                    () -> new HashMap<Object, Object>() {
                        @Override
                        public Set<Map.Entry<Object, Object>> entrySet() {
                            return copies(super.entrySet());
                        }
                    }),
            fault(
                    "put-all-uncounted",
                    "iterators.fail-fast",
                    "putAll moves to a new table, and open iterators go on in the old.",
                    () -> new AbstractMap<Object, Object>() {
                        private Map<Object, Object> table = new HashMap<>();

                        @Override
                        public @Nullable Object put(Object key, Object value) {
                            return table.put(key, value);
                        }

                        @Override
                        public void putAll(Map<?, ?> others) {
                            table = new HashMap<>(table);
                            table.putAll(others);
                        }

                        @Override
                        public Set<Map.Entry<Object, Object>> entrySet() {
                            return table.entrySet();
                        }
                    }),
            fault(
                    "replaces-any-value",
                    "concurrent.checks-then-acts",
                    "replace does not compare the old value.",
                    () -> new ConcurrentHashMap<Object, Object>() {
                        @Override
                        public boolean replace(Object key, Object old, Object value) {
                            return replace(key, value) != null;
                        }
                    }),
            fault(
                    "floor-is-lower",
                    "sorted.finds-neighbours",
                    "floorKey passes over the key itself.",
                    () -> new TreeMap<Object, Object>() {
                        @Override
                        public Object floorKey(Object key) {
                            return lowerKey(key);
                        }
                    }),
            fault(
                    "head-has-its-bound",
                    "sorted.ranges-are-maps",
                    "headMap includes the key that ends it.",
                    () -> new TreeMap<Object, Object>() {
                        @Override
                        public NavigableMap<Object, Object> headMap(Object end, boolean inclusive) {
                            return super.headMap(end, true);
                        }
                    }));

    private MapFaults() {}

    /** Returns correct maps, one of which suits each rule. */
    public static Stream<Implementation> hosts() {
        return Stream.<Supplier<Map<?, ?>>>of(TreeMap::new, ConcurrentHashMap::new)
                .map(maps -> contractOf("host", maps));
    }

    private static Fault fault(String name, String rule, String description, Supplier<Map<?, ?>> maps) {
        return new Fault("map." + name, "map." + rule, description, target -> contractOf(target, maps));
    }

    /** A map's first component is its {@code table}. */
    private static Implementation contractOf(String name, Supplier<Map<?, ?>> maps) {
        return Implementation.of(name, Implementation.ofMap(maps).components().subList(1, 2));
    }

    private static Set<Map.Entry<Object, Object>> copies(Set<Map.Entry<Object, Object>> entries) {
        return new AbstractSet<>() {
            @Override
            public Iterator<Map.Entry<Object, Object>> iterator() {
                return entries.stream()
                        .<Map.Entry<Object, Object>>map(AbstractMap.SimpleEntry::new)
                        .iterator();
            }

            @Override
            public int size() {
                return entries.size();
            }
        };
    }

    /** A view that does everything by the iterator of another. */
    private static class Through extends AbstractCollection<Object> {
        private final Collection<Object> items;

        Through(Collection<Object> items) {
            this.items = items;
        }

        @Override
        public Iterator<Object> iterator() {
            return items.iterator();
        }

        @Override
        public int size() {
            return items.size();
        }
    }
}

package org.namecheck.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.internal.adapters.Workshop;
import org.namecheck.internal.adapters.map.MapImplementation;
import org.namecheck.internal.results.ResultsFile;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Components;
import org.namecheck.internal.spec.Malformed;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.spec.wire.JavaAdapter;

/** {@code --map}, on maps of the JDK and of published libraries. */
class MapTest {
    private static final String FLAT3 = "org.apache.commons.collections.map.Flat3Map";
    private static final String RETURNS_ENTRY = "table.delete.returns-entry";
    private static final String SIZE_HINT = "table.size-hint.changes-no-answer";

    @TempDir
    Path out;

    @ParameterizedTest
    @ValueSource(strings = {"HashMap", "TreeMap", "Hashtable", "concurrent.ConcurrentHashMap"})
    void passesACorrectMap(String name) {
        check("--map", "java.util." + name, "--only", "table.model.*", "--only", "table.keys.*")
                .exits(0);
        assertThat(Cli.result(out, "table.model.core").status()).isEqualTo(Status.HOLDS);
        assertThat(Cli.result(out, "table.keys.follow-custom-equality").status())
                .isEqualTo(name.equals("TreeMap") ? Status.UNSUPPORTED : Status.HOLDS);
    }

    @Test
    void failsAMapThatComparesByIdentity() {
        check("--map", "java.util.IdentityHashMap", "--only", "table.keys.compare-strings-by-content")
                .exits(1);
    }

    @Test
    void findsTheBugOfFlat3MapInTheReleaseThatHasIt() {
        Path buggy = Runtimes.needJar("commons-collections", "commons-collections", "3.2.1");
        Path fixed = Runtimes.needJar("commons-collections", "commons-collections", "3.2.2");
        check("--map", FLAT3, "--classpath", buggy, "--only", RETURNS_ENTRY).exits(1);
        assertThat(ResultsFile.read(out.resolve(ResultsFile.NAME))
                        .targets()
                        .get(0)
                        .arguments())
                .containsExactly("--map", FLAT3, "--classpath", buggy.toString());
        assertThat(Cli.result(out, RETURNS_ENTRY).failure().operation()).isEqualTo("delete");
        check("--map", FLAT3, "--classpath", fixed, "--only", RETURNS_ENTRY).exits(0);
    }

    @ParameterizedTest
    @CsvSource({
        FLAT3 + ", neither the JDK nor the class path has a class " + FLAT3,
        "java.util.Map.Entry, not a concrete class that implements java.util.Map",
        "java.util.EnumMap, Name a factory method",
        "java.util.HashMap(), a constructor needs the word new",
        "java.util.Map.off(), has no public static off()",
        "java.util.List.of(), which is no java.util.Map",
        "java.util.Map.of(), must give a new",
        "new java.util.HashMap(-1), it threw java.lang.IllegalArgumentException",
        "new java.util.HashMap(size), only numbers"
    })
    void saysWhyAClassCannotBeChecked(String name, String cause) {
        assertThat(check("--map", name, "--only", RETURNS_ENTRY).exits(3).err()).contains(cause);
    }

    /** The map is of a Guava that is older than Namecheck's own. */
    @Test
    void checksAMapThatABuilderMakes() {
        Path guava = Runtimes.needJar("com.google.guava", "guava", "25.1-jre");
        String builder = "com.google.common.cache.CacheBuilder.newBuilder().concurrencyLevel(1).build().asMap()";
        String rule = "map.concurrent.checks-then-acts";
        check("--map", builder, "--classpath", guava, "--only", rule).exits(0);
        assertThat(Cli.result(out, rule).status()).isEqualTo(Status.HOLDS);
    }

    @Test
    void aFailureOfGuavasTestsIsACounterexampleThatReplays() throws IOException {
        String rule = "map.views.walk-each-once";
        check("--map", "java.util.WeakHashMap", "--only", rule).exits(1);
        assertThat(Cli.result(out, rule).failure().received()).contains("testIterator_unknownOrderRemoveSupported");
        Path saved =
                Files.writeString(out.resolve("case.txt"), Cli.result(out, rule).counterexample());
        Cli.run("replay", saved, "--map", "java.util.WeakHashMap").exits(1);
        Cli.run("replay", saved, "--map", "java.util.HashMap").exits(0);
    }

    /** Its {@code trim} loses an entry. */
    public static final class Trimmed extends HashMap<Object, Object> {
        public void trim() {
            keySet().stream().findAny().ifPresent(this::remove);
        }

        public void shrink() {}

        public void ensureCapacity(long entries) {}

        public void shuffle(int times) {}
    }

    @Test
    void callsAMethodOfTheMapsOwnOrSaysThatItDidNot() {
        String rule = "table.tidy.changes-nothing";
        assertThat(checkOwn(Trimmed.class, "--only", rule).exits(1).out()).contains("not tested (1): shuffle(int)");
        assertThat(Cli.result(out, rule).counterexample()).contains("tidy:trim");
    }

    /** Unbounded, unless it is given a number. */
    public static final class Bounded extends HashMap<Object, Object> {
        private final int most;

        public Bounded() {
            this(Integer.MAX_VALUE);
        }

        public Bounded(int most) {
            this.most = most;
        }

        @Override
        public Object put(Object key, Object value) {
            if (size() >= most && !containsKey(key)) {
                throw new IllegalArgumentException("full");
            }
            return super.put(key, value);
        }
    }

    /** Its number is a hint, which it gets wrong once. */
    public static final class BadHint extends HashMap<Object, Object> {
        private final boolean broken;

        public BadHint() {
            this(16);
        }

        public BadHint(int hint) {
            broken = hint == 1;
        }

        @Override
        public Object put(Object key, Object value) {
            return broken && !isEmpty() ? null : super.put(key, value);
        }
    }

    /** Its first constructor is for a subclass that will call {@code init}. */
    public static class Unfinished extends HashMap<Object, Object> {
        protected Unfinished() {}

        @Override
        public Object put(Object key, Object value) {
            throw new NullPointerException("init was not called");
        }
    }

    /** All but {@code put} is inherited, and walks the entries. */
    public static final class Endless extends AbstractMap<Object, Object> {
        private final Map<Object, Object> entries = new HashMap<>();

        @Override
        public Object put(Object key, Object value) {
            return entries.put(key, value);
        }

        @Override
        public Set<Map.Entry<Object, Object>> entrySet() {
            return new AbstractSet<>() {
                @Override
                public Iterator<Map.Entry<Object, Object>> iterator() {
                    return Stream.generate(() -> entries.entrySet().iterator().next())
                            .limit(entries.isEmpty() ? 0 : Long.MAX_VALUE)
                            .iterator();
                }

                @Override
                public int size() {
                    return entries.size();
                }
            };
        }
    }

    /** Needs 300 MB for the key 3 as its third entry. */
    public static final class Greedy extends HashMap<Object, Object> {
        private byte[] room = new byte[0];

        @Override
        public Object put(Object key, Object value) {
            if (size() == 2 && key.equals(3L) && room.length == 0) {
                room = new byte[300 << 20];
            }
            return super.put(key, value);
        }
    }

    @Test
    void aNumberThatIsABoundIsNotGivenButABrokenHintIsFound() {
        checkOwn(Bounded.class, "--only", SIZE_HINT + ",table.model.core").exits(0);
        assertThat(Cli.result(out, SIZE_HINT).note()).contains("is no hint");
        checkOwn(BadHint.class, "--only", SIZE_HINT).exits(1);
    }

    @Test
    void aClassThatIsNotMeantToBeBuiltGetsNoVerdict() {
        assertThat(checkOwn(Unfinished.class, "--only", RETURNS_ENTRY).exits(3).err())
                .contains("not meant to be built directly");
    }

    @Test
    void anIteratorThatNeverEndsIsAViolation() {
        checkOwn(Endless.class, "--only", "table.foreach.visits-each-once").exits(1);
        assertThat(Cli.result(out, "table.foreach.visits-each-once").failure().received())
                .contains("the walk does not end");
    }

    public static final class StuckInRemove extends HashMap<Object, Object> {
        private static final long serialVersionUID = 1;

        @Override
        public Object remove(Object key) {
            return new CompletableFuture<>().join();
        }
    }

    @Test
    void anOperationThatHangsWhileItIsTriedOutIsStillOffered() throws Malformed {
        assertThat(new JavaAdapter(MapImplementation.of(StuckInRemove.class))
                        .hello()
                        .offer(Components.named("table"))
                        .operations())
                .contains("delete", "clear");
    }

    public static final class ComputesWithNewKey extends HashMap<Object, Object> {
        private static final long serialVersionUID = 1;

        @Override
        public Object computeIfPresent(Object key, BiFunction<Object, Object, ?> function) {
            Object result = super.computeIfPresent(key, function);
            if (result != null) {
                remove(key);
                put(key, result);
            }
            return result;
        }
    }

    @Test
    void computeIfPresentMayKeepEitherOfTwoEqualKeys() throws IOException {
        Path file = Files.writeString(out.resolve("equal.txt"), """
                # rule: table.model.core
                begin "table"
                init_table "t" null 1 1 1
                insert "t" 1 1
                lookup:computeIfPresent "t" 2 => 1
                entries "t" 1 => [[1,1]]
                end
                """);
        Cli.run("replay", file, "--map", ComputesWithNewKey.class.getName(), "--classpath", ownClasses())
                .exits(0);
    }

    public static final class StuckInTrim extends HashMap<Object, Object> {
        private static final long serialVersionUID = 1;

        public void trim() {
            new CompletableFuture<>().join();
        }
    }

    @Test
    void soIsAVariant() throws Malformed {
        ComponentType<?> table = Components.named("table");
        Hello hello = new JavaAdapter(MapImplementation.of(StuckInTrim.class)).hello();
        assertThat(hello.offer(table).variants().of(table.tidy())).contains("trim");
    }

    @Test
    void theChildHasAModestHeapThatCanBeRaised() throws IOException {
        Path three = Files.writeString(out.resolve("three.txt"), """
                begin "table"
                init_numtable "t" null
                insert "t" 1 1
                insert "t" 2 1
                insert "t" 3 1
                end
                """);
        Object[] replay = {"replay", three, "--map", Greedy.class.getName(), "--classpath", ownClasses()};
        assertThat(Cli.run(replay).exits(1).out()).contains("OutOfMemoryError", "raise --heap");
        Cli.run(Stream.concat(Stream.of(replay), Stream.of("--heap", "1g")).toArray())
                .exits(0);
        assertThat(checkOwn(Greedy.class, "--heap", "lots").exits(2).err()).contains("--heap takes a size");
    }

    private Cli checkOwn(Class<?> map, Object... arguments) {
        return check(Stream.concat(Stream.of("--map", map.getName(), "--classpath", ownClasses()), Stream.of(arguments))
                .toArray());
    }

    private static Path ownClasses() {
        return Path.of(URI.create(MapTest.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
    }

    @Test
    void theBugInFastutilsCustomMapShowsWithoutNamecheck() {
        Path jar = Runtimes.needJar("it.unimi.dsi", "fastutil-core", "8.5.19");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = List.of(java, "-XX:TieredStopAtLevel=1", "-cp", jar.toString(), "GrowthZeroesKey.java");
        assertThat(new Workshop(System.getenv())
                        .run(Cli.ROOT.resolve("adapters/confirmations/fastutil"), command, "It failed."))
                .isEqualTo("expected 84, got 0\n");
    }

    private Cli check(Object... arguments) {
        return Cli.run(Stream.concat(Stream.of("check", "--format", "json", "--out", out), Stream.of(arguments))
                .toArray());
    }
}

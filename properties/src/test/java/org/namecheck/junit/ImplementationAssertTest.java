package org.namecheck.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.namecheck.junit.ImplementationAssert.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.namecheck.api.Implementation;
import org.namecheck.api.Symbols;
import org.namecheck.api.Tables;
import org.namecheck.internal.reference.References;

/** A user's own arbitraries, properties and assertions. */
class ImplementationAssertTest {
    private static final Implementation SOUND = table(key -> key);
    private static final Implementation ONE_KEY = table(key -> 0L);

    /** Takes two keys for one, which no generator of ours would find. */
    private static final Implementation CONFUSED = table(key -> key.equals(987_654_321L) ? 123_456_789L : key);

    private static Implementation table(UnaryOperator<Object> identity) {
        return Implementation.of("mine", List.of(() -> new Tables<Map<Object, Object>>() {
            @Override
            public Map<Object, Object> initNumtable(OptionalInt size) {
                return new HashMap<>();
            }

            @Override
            public boolean insert(Map<Object, Object> table, Object key, Object value) {
                return table.put(identity.apply(key), value) != null;
            }

            @Override
            public Object lookup(Map<Object, Object> table, Object key) {
                return table.get(identity.apply(key));
            }
        }));
    }

    @Test
    void ownKeysFindWhatTheStandardOnesMiss() {
        Cases cases = Cases.standard()
                .withKeys(Arbitraries.oneOf(
                        Arbitraries.of(123_456_789L, 987_654_321L),
                        Arbitraries.longs().between(0, 9)));
        assertThat(CONFUSED).conforms("table.lookup.*");
        assertThat(SOUND).conforms(cases, "table.lookup.*");
        assertThatThrownBy(() -> assertThat(CONFUSED).conforms(cases, "table.lookup.*"))
                .hasMessageContainingAll("is violated by mine", "123456789", "987654321", "-Dnamecheck.seed=1")
                .satisfies(error -> assertThat(error.getMessage().lines().filter(line -> line.contains("insert \"")))
                        .hasSizeLessThan(3));
    }

    @Test
    void edgeCaseOfOwnNamesIsMet() {
        Implementation dropsOneName = Implementation.of("mine", List.of(() -> new Symbols() {
            private final Map<String, Long> ids = new HashMap<>();

            @Override
            public long intern(byte[] name) {
                ids.remove("needle");
                return ids.computeIfAbsent(new String(name, UTF_8), text -> ++last);
            }

            private long last;
        }));
        Arbitrary<String> names = Arbitraries.strings().alpha().ofMinLength(1).edgeCases(edges -> edges.add("needle"));
        assertThat(dropsOneName).conforms("symbols.intern.same-name");
        assertThatThrownBy(() -> assertThat(dropsOneName)
                        .conforms(Cases.standard().withNames(names), "symbols.intern.same-name"))
                .hasMessageContaining("\"needle\"");
    }

    @Test
    void ownKeysAndNamesRaiseNoAlarm() {
        Cases cases = Cases.standard()
                .withKeys(Arbitraries.longs().between(-50, 1L << 40))
                .withKeys(Arbitraries.strings().withChars("ab\u00e9 ").ofMaxLength(4))
                .withNames(
                        Arbitraries.strings().withChars("abxA@?").ofMinLength(1).ofMaxLength(3));
        assertThat(References.CLASSIC)
                .conforms(
                        cases,
                        "table.model.core",
                        "table.foreach.*",
                        "symbols.model.*",
                        "symbols.intern.near-names",
                        "modules.search.own-*",
                        "modules.model.classic",
                        "slots.model.mixed");
    }

    @Test
    void illegalKeyIsRefused() {
        assertThatThrownBy(
                        () -> assertThat(SOUND).conforms(Cases.standard().withKeys(Arbitraries.just(Long.MAX_VALUE))))
                .hasMessageContaining("your arbitrary gave 9223372036854775807, but a key is");
    }

    @Test
    void checkingNothingIsNoPass() {
        assertThatThrownBy(() -> assertThat(SOUND).conforms("slots.*"))
                .hasMessageContaining("No selected rule can run on mine");
        assertThatThrownBy(() -> assertThat(SOUND).replays("# nothing")).hasMessage("transcript: holds no case");
        assertThatThrownBy(() -> assertThat(SOUND).replays("begin \"table\"\ninit_strtable \"t\" null\nend"))
                .hasMessage("transcript:1: the case needs init_strtable");
    }

    @Test
    void replayNamesTheLineThatDiffers() {
        String transcript = """
                begin "table"
                init_numtable "t" null
                insert "t" 1 5
                lookup "t" 2 => null
                end
                """;
        assertThat(SOUND).replays(transcript);
        assertThatThrownBy(() -> assertThat(ONE_KEY).as("100%").replays(transcript))
                .hasMessage("[100%] transcript:4: lookup \"t\" 2\n  expected: null\n  received: 5");
    }

    @Property(seed = "1", tries = 20)
    void generatedCaseFailsShrunk(@ForAll("cases") GeneratedCase generated) {
        assertThat(generated.rule()).isEqualTo("table.lookup.misses-absent");
        assertThat(SOUND).passes(generated);
        Assume.that(generated.calls().stream()
                                        .filter(call -> call.startsWith("insert"))
                                        .count()
                                * 2
                        + 1
                < generated.calls().size());
        assertThatThrownBy(() -> assertThat(ONE_KEY).passes(generated))
                .hasMessageContaining("table.lookup.misses-absent is violated by mine")
                .hasMessageContaining("insert \"t\" 1 1");
    }

    @Provide
    Arbitrary<GeneratedCase> cases() {
        return Cases.standard()
                .withKeys(Arbitraries.longs().between(0, 999))
                .generatedFor(SOUND, "table.lookup.misses-absent");
    }
}

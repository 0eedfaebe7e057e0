package org.namecheck.internal.benchmarks.bugs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.namecheck.internal.adapters.map.MapImplementation;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.spec.transcript.TranscriptReader;
import org.namecheck.internal.spec.wire.ClassPath;
import org.namecheck.internal.spec.wire.Launch;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.ProcessTarget;
import org.namecheck.internal.target.Target;

/** Each child is told of one core. So no round is left to luck, and all but the first few are Lincheck's. */
class LincheckTest {
    private static final Rule RULE = Rules.BOOK.get("table.parallel.one-at-a-time");
    private static final ClassPath MAPS = ClassPath.parse("target/test-classes");
    private static final ClassPath LINCHECK = LincheckJars.with(MAPS);

    private static final String NUMBERS = "init_numtable \"t\" null";

    /** Left to itself, Lincheck gives the key 1 of this table another hash. */
    private static final String OBJECTS = "init_table \"t\" null 1048576 1000 0";

    /** An entry cannot be found between two writes, with no callback between them. */
    public static class Blinking extends ConcurrentHashMap<Object, Object> {
        private static final long serialVersionUID = 1;
        private volatile boolean hidden;

        @Override
        public @Nullable Object get(Object key) {
            return hidden ? null : super.get(key);
        }

        @Override
        public Object put(Object key, Object value) {
            hidden = true;
            hidden = false;
            return super.put(key, value);
        }
    }

    /** The same, with readers kept out meanwhile. */
    public static final class Locked extends Blinking {
        private static final long serialVersionUID = 1;

        @Override
        public synchronized @Nullable Object get(Object key) {
            return super.get(key);
        }

        @Override
        public synchronized Object put(Object key, Object value) {
            return super.put(key, value);
        }
    }

    /** Lincheck takes so long a loop for a livelock. */
    public static final class Looping extends ConcurrentHashMap<Object, Object> {
        private static final long serialVersionUID = 1;

        @Override
        public @Nullable Object get(Object key) {
            int turns = 0;
            while (turns < 5000) {
                turns++;
            }
            return super.get(key);
        }
    }

    private record Raced(long rounds, Optional<Trial.Miss> miss) {}

    @Test
    void aGapOfOneInstructionIsCaughtOnlyOnLincheck() {
        try (Target on = target(Blinking.class, LINCHECK);
                Target off = target(Blinking.class, MAPS)) {
            assertThat(race(on, NUMBERS).miss).isPresent();
            assertThat(on.hello().version()).endsWith("under Lincheck");
            assertThat(race(off, NUMBERS).miss).isEmpty();
            assertThat(off.hello().version()).doesNotContain("Lincheck");
        }
    }

    @Test
    void itsCorrectTwinPasses() {
        try (Target target = target(Locked.class, LINCHECK)) {
            assertThat(List.of(race(target, NUMBERS), race(target, OBJECTS))).allSatisfy(raced -> {
                assertThat(raced.miss).isEmpty();
                assertThat(raced.rounds).isGreaterThan(15);
            });
        }
    }

    @Test
    void whenLincheckGivesUpTheCaseStillPasses() {
        try (Target target = target(Looping.class, LINCHECK)) {
            assertThat(race(target, NUMBERS)).isEqualTo(new Raced(1, Optional.empty()));
        }
    }

    @Test
    void aMissingJarIsNoViolation() {
        ClassPath partial = new ClassPath(LINCHECK.entries().stream()
                .filter(jar -> !jar.getName().startsWith("kotlin"))
                .toList());

        assertThatThrownBy(() -> target(Locked.class, partial))
                .isInstanceOf(Unavailable.class)
                .hasMessageContaining("Lincheck does not start");
    }

    private static Target target(Class<?> map, ClassPath classPath) {
        Launch launch =
                MapImplementation.launch(classPath, "map", map.getName()).withJvmOption("-XX:ActiveProcessorCount=1");
        return new ProcessTarget(classPath.equals(MAPS) ? launch : launch.onLincheck(), Duration.ofMinutes(1));
    }

    private static Raced race(Target target, String init) {
        String text = """
                begin "table"
                %s
                insert "t" 1 10
                race 100 [[["lookup","t",1]],[["insert","t",2,20]]] [["lookup","t",2]]
                end
                """.formatted(init);
        Trial trial = RULE.judging(
                        TranscriptReader.read("", 1, text).get(0),
                        target.hello().offer(RULE.component()))
                .orElseThrow();
        List<Reply> replies =
                target.run(trial.attempts(true).subList(0, 1)).get(0).replies();
        long rounds = ((List<?>) replies.get(2).value())
                .stream()
                        .mapToLong(outcome -> (Long) ((Map<?, ?>) outcome).get("times"))
                        .sum();
        return new Raced(rounds, trial.judge(replies));
    }
}

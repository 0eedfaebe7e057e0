package org.namecheck.internal.rules.modules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.api.Implementation;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.reference.modules.ReferenceModules;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Malformed;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.transcript.TranscriptReader;
import org.namecheck.internal.spec.wire.JavaAdapter;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.Target;

class SharedModulesTest {
    private static final Rule RULE = Rules.BOOK.get("modules.parallel.one-at-a-time");

    /** Each thread imports a module that exports x, and then looks x up. */
    private static final String RACE = """
            begin "modules"
            make_module "a"
            make_module "b"
            make_module "u"
            define "a" "x" 1
            export "a" "x"
            define "b" "x" 1
            export "b" "x"
            parallel [[["import","u","a"],["find_binding","u","x",false]],[["import","u","b"],["find_binding","u","x",false]]]
            find_binding "u" "x" false
            end
            """;

    @ParameterizedTest(name = "the threads find {0} and {1}, and then {2} is found: {3}")
    @CsvSource({
        "a, b, a, true", "a, b, b, true", "a, a, a, true", "b, b, b, true",
        "b, a, a, false", "b, a, b, false", "a, a, b, false", "b, b, a, false"
    })
    void acceptsExactlyTheRepliesThatSomeOrderGives(String first, String second, String afterwards, boolean explained) {
        List<Reply> replies = new ArrayList<>(Collections.nCopies(7, Reply.NULL));
        replies.add(Reply.ok(Stream.of(first, second)
                .map(owner -> List.of(Reply.NULL.toJson(), found(owner).toJson()))
                .toList()));
        replies.add(found(afterwards));
        assertThat(race().judge(replies).isEmpty()).isEqualTo(explained);
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "[]", "[[],[]]", "[[1,2],[3,4]]", "{\"ok\":null}"})
    void rejectsRepliesOfAnotherShape(String json) throws Malformed {
        List<Reply> replies = new ArrayList<>(Collections.nCopies(7, Reply.NULL));
        replies.add(Reply.ok(Json.read(json)));
        assertThat(race().judge(replies)).map(Trial.Miss::index).contains(7);
    }

    /** Gauche stores the value after it has let go of the lock. */
    @ParameterizedTest
    @CsvSource({"a, x, true", "u, x, false", "a, y, false"})
    void locationThatAnotherThreadIsDefiningMayBeEmpty(String owner, String defined, boolean explained) {
        Trial race = trial("""
begin "modules"
make_module "a"
parallel [[["define","a","%s",1]],[["find_binding","a","x",false]]]
end
""".formatted(defined));
        Reply threads = Reply.ok(List.of(
                List.of(Reply.NULL.toJson()),
                List.of(Reply.ok(Json.list(owner, null)).toJson())));
        assertThat(race.judge(List.of(Reply.NULL, threads)).isEmpty()).isEqualTo(explained);
    }

    @Test
    void crashInOneThreadIsACrashOfTheCase() {
        Supplier<ReferenceModules> crashing = () -> new ReferenceModules() {
            private final Thread maker = Thread.currentThread();

            @Override
            public void importModule(String module, String other) {
                if (!maker.equals(Thread.currentThread())) {
                    throw new AssertionError("imported on another thread");
                }
            }
        };
        RuleResult result = check(Implementation.of("crashing", List.of(crashing)), 1);
        assertThat(result.failure().kind()).isEqualTo(Failure.Kind.CRASH);
        assertThat(result.failure().operation()).isEqualTo("race");
        assertThat(result.failure().received()).contains("imported on another thread");
    }

    @Test
    void isUnsupportedUnlessThreadSafe() {
        Supplier<ReferenceModules> singleThreaded = () -> new ReferenceModules() {
            @Override
            public boolean threadSafe() {
                return false;
            }
        };
        assertThat(check(Implementation.of("single", List.of(singleThreaded)), 1)
                        .missing())
                .containsExactly("parallel");
    }

    private static RuleResult check(Implementation implementation, int seed) {
        try (Target target = new InProcessTarget(implementation, Settings.DEFAULT_TIMEOUT)) {
            return new Checker(Rules.BOOK, target, Settings.seeded(seed).withoutShrinking()).check(RULE);
        }
    }

    private static Trial race() {
        return trial(RACE);
    }

    private static Trial trial(String transcript) {
        return RULE.judging(
                        TranscriptReader.read("", 1, transcript).get(0),
                        new JavaAdapter(References.CLASSIC).hello().offer(RULE.component()))
                .orElseThrow();
    }

    private static Reply found(String owner) {
        return Reply.ok(List.of(owner, 1L));
    }
}

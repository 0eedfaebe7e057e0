package org.namecheck.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.namecheck.api.Component;
import org.namecheck.api.Implementation;
import org.namecheck.api.Profile;
import org.namecheck.api.Symbols;
import org.namecheck.api.Tables;
import org.namecheck.internal.faults.Faults;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.reference.table.ChainedTable;
import org.namecheck.internal.reference.table.LockedTables;
import org.namecheck.internal.reference.table.StTable;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Malformed;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.transcript.TranscriptReader;
import org.namecheck.internal.spec.wire.JavaAdapter;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.Target;

/** Nothing here waits for luck: replies are written down, or an order is forced. */
class RacesTest {
    private static final Rule TABLES = Rules.BOOK.get("table.parallel.one-at-a-time");

    /** The table starts with 1 => 10 and 2 => 20. Each row has one call for each thread, and one afterwards. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "exchange","t",1,11,false | 10             | "delete","t",1            | [1,11]          | null | true
            "exchange","t",1,11,false | null           | "delete","t",1            | [1,10]          | 11   | true
            "exchange","t",1,11,false | 10             | "delete","t",1            | [1,10]          | 11   | false
            "exchange","t",1,11,false | 10             | "delete","t",1            | [1,11]          | 11   | false
            "replace_if","t",1,10,11  | true           | "replace_if","t",1,10,12  | false           | 11   | true
            "replace_if","t",1,10,11  | true           | "replace_if","t",1,10,12  | true            | 12   | false
            "add_to","t",1,1          | 11             | "add_to","t",1,2          | 12              | 12   | false
            "update","t",1,11         | [true,[[1,10],[1,12]]] | "insert","t",1,12 | true            | 11   | true
            "update","t",1,11         | [true,[[1,10]]] | "insert","t",1,12        | true            | 11   | false
            "num_entries","t"         | 7              | "insert","t",3,30         | false           | 10   | true
            "num_entries","t"         | 7              | "lookup","t",3            | null            | 10   | false
            "foreach","t",[]          | [[2,20],[3,30],[1,10]] | "insert","t",3,30 | false           | 10   | true
            "foreach","t",[]          | [[1,10],[2,20]] | "insert","t",3,30        | false           | 10   | true
            "foreach","t",[]          | [[1,10],[3,30]] | "insert","t",3,30        | false           | 10   | false
            "foreach","t",[]          | [[1,10],[2,20],[1,10]] | "insert","t",3,30 | false           | 10   | false
            "foreach","t",[]          | [[1,10],[2,20],[3,31]] | "insert","t",3,30 | false           | 10   | false
            "foreach","t",[]          | [[1,10]]       | "delete","t",2            | [2,20]          | 10   | true
            """)
    void acceptsOnlyWhatTheContractAllows(
            String one, String itsReply, String other, String otherReply, String left, boolean accepted)
            throws Malformed {
        Trial trial = trial("""
                insert "t" 1 10
                insert "t" 2 20
                race 9 [[[%s]],[[%s]]] [["lookup","t",1]]""".formatted(one, other));
        String outcome = "[{\"times\":9,\"threads\":[[{\"ok\":%s}],[{\"ok\":%s}]],\"after\":[{\"ok\":%s}]}]"
                .formatted(itsReply, otherReply, left);

        assertThat(judge(trial, outcome).isEmpty()).isEqualTo(accepted);
    }

    @Test
    void showsTheThreadsSideBySideAndHowOftenItStruck() throws Malformed {
        Trial trial = trial("""
                insert "t" 1 10
                race 9 [[["lookup","t",1],["delete","t",1]],[["delete","t",1]]] []""");

        assertThat(judge(trial, """
                [{"times":7,"threads":[[{"ok":10},{"ok":[1,10]}],[{"ok":null}]],"after":[]},
                 {"times":2,"threads":[[{"ok":10},{"ok":[1,10]}],[{"ok":[1,10]}]],"after":[]}]""").orElseThrow().objection().explanation()).isEqualTo("""
                        No order of these calls, one at a time, gives these replies.
                        thread 1                 | thread 2
                          lookup "t" 1 => 10     | * delete "t" 1 => [1,10]
                          delete "t" 1 => [1,10] |
                        * delete: after the order that explains most, it should give null.
                        It struck in 2 of 9 rounds.""");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "null",
                "[]",
                "[1]",
                "[{\"times\":0,\"threads\":[[{\"ok\":null}]],\"after\":[]}]",
                "[{\"times\":1,\"threads\":[[]],\"after\":[]}]"
            })
    void refusesOutcomesOfAnotherShape(String reply) throws Malformed {
        assertThat(judge(trial("race 9 [[[\"lookup\",\"t\",1]]] []"), reply)).isPresent();
    }

    /** No sleep widens the gap, and a single round in step would hardly hit it. The hash function's pause does. */
    @Test
    void aPauseInTheHashFunctionForcesAnOrder() {
        Supplier<Tables<?>> unlocked = () -> new LockedTables(Profile.CLASSIC, ChainedTable::new) {
            @Override
            public Object getOrInsert(StTable table, Object key, Object value, int way) {
                Object old = table.lookup(key);
                if (old == null) {
                    table.insert(key, value);
                }
                return old == null ? value : old;
            }
        };
        String saved = """
                # rule: table.parallel.one-winner
                begin "table"
                init_table "t" null 1048576 4 0
                race 5 [[["get_or_insert","t",1,10,0]],[["get_or_insert","t",1,20,0]]] []
                end
                """;

        try (Target target = target(unlocked, Settings.DEFAULT_TIMEOUT)) {
            assertThat(Replay.run(
                                    Rules.BOOK,
                                    TranscriptReader.read("", 1, saved).get(0),
                                    target)
                            .differences())
                    .hasSize(1);
        }
    }

    @Test
    void aRaceIsShrunkAndEntersTheBaselineAsIntermittent() {
        Implementation faulty =
                Faults.find("symbols.serial-per-thread").orElseThrow().implementation();

        Counterexample found = first("symbols.parallel.nothing-lost", faulty);

        assertThat(found.transcript().split("intern", -1)).hasSizeBetween(2, 3);
        assertThat(found.failure().explanation()).contains("is already the ID of", "It struck in");
        assertThat(KnownFailure.of(found.finding(false)).intermittent()).isTrue();
    }

    @Test
    void aBugThatNeedsNoThreadsIsShownWithoutThem() {
        Supplier<Tables<?>> forgetful = () -> new LockedTables(Profile.CLASSIC, ChainedTable::new) {
            @Override
            public Object getOrInsert(StTable table, Object key, Object value, int way) {
                return value;
            }
        };

        Counterexample found = first("table.parallel.one-winner", Implementation.of("mine", List.of(forgetful)));

        assertThat(found.violation().isRace()).isFalse();
        assertThat(KnownFailure.of(found.finding(false)).intermittent()).isFalse();
    }

    @Test
    void aDeadlockIsAHangWithTheStacks() {
        Supplier<Tables<?>> stuck = () -> new LockedTables(Profile.CLASSIC, ChainedTable::new) {

            @Override
            public boolean isMember(StTable table, Object key) {
                try {
                    new CountDownLatch(1).await();
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
                return false;
            }
        };
        Trial trial = trial("race 9 [[[\"is_member\",\"t\",1]],[[\"is_member\",\"t\",2]]] []");

        try (Target target = target(stuck, Duration.ofMillis(1500))) {
            Violation seen =
                    Violation.first(trial, target.run(List.of(trial.toRun()))).orElseThrow();

            assertThat(seen.kind()).isEqualTo(Failure.Kind.HANG);
            assertThat(seen.outcome().stderr().get()).contains("thread 1 is WAITING", "thread 2 is", ".isMember(");
        }
    }

    /** Were a name not new in each round, only the first round of a process could fail. */
    @Test
    void eachRoundInternsNewNames() {
        Map<String, String> interned = new ConcurrentHashMap<>();
        String saved = """
                begin "symbols"
                race 3 [[["intern","a","x"],["id2name","a"]],[["intern","b","x"]]] [["same","a","b"]]
                end
                """;

        try (Target target = target(
                () -> Symbols.ofInterner(name -> interned.computeIfAbsent(name, first -> name), true),
                Settings.DEFAULT_TIMEOUT)) {
            var once = TranscriptReader.read("", 1, saved).get(0).toCase();

            assertThat(target.run(List.of(once, once)))
                    .allSatisfy(
                            outcome -> assertThat(outcome.replies().get(0).toString())
                                    .endsWith(
                                            "\"threads\":[[{\"ok\":1},{\"ok\":\"x\"}],[{\"ok\":1}]],\"after\":[{\"ok\":true}]}]"));
            assertThat(interned).hasSizeGreaterThanOrEqualTo(2);
        }
    }

    @Test
    void onlyMapsThatPromiseItAreRaced() {
        assertThat(offer(ConcurrentHashMap::new).operations()).contains("race", "get_or_insert");
        assertThat(offer(ConcurrentHashMap::new).flags()).containsEntry("walk_in_parallel", true);
        Offer wrapped = offer(() -> Collections.synchronizedMap(new HashMap<>()));
        assertThat(wrapped.operations()).contains("race");
        assertThat(wrapped.flags()).containsEntry("walk_in_parallel", false);
        assertThat(offer(HashMap::new).operations()).doesNotContain("parallel", "race", "exchange");
    }

    /** Most adapters that are not in Java will offer only that. */
    @ParameterizedTest
    @ValueSource(
            strings = {"table.parallel.no-lost-update", "symbols.parallel.one-id", "modules.parallel.nothing-lost"})
    void withoutRaceTheCasesUseParallel(String id) {
        Rule rule = Rules.BOOK.get(id);
        Offer offer = new JavaAdapter(References.CLASSIC)
                .hello()
                .offer(rule.component())
                .without(rule.component().operation("race").orElseThrow());
        List<Trial> trials = new ArrayList<>();
        var random = Settings.seeded(1).randomFor(rule);
        for (int i = 0; i < 3; i++) {
            trials.add(rule.trials(offer).generator(1).next(random).value());
        }

        try (Target target = new InProcessTarget(References.CLASSIC, Settings.DEFAULT_TIMEOUT)) {
            Search search = new Checker(Rules.BOOK, target, Settings.seeded(1)).start(rule);
            search.run(trials.stream());

            assertThat(trials).allMatch(trial -> trial.toString().contains("\nparallel ") && trial.meetsPrecondition());
            assertThat(search.evidence().result().status()).isNotEqualTo(Status.VIOLATED);
        }
    }

    private static Offer offer(Supplier<Map<?, ?>> maps) {
        return new JavaAdapter(Implementation.ofMap(maps)).hello().offer(TABLES.component());
    }

    private static Target target(Supplier<? extends Component> component, Duration timeout) {
        return new InProcessTarget(Implementation.of("mine", List.of(component)), timeout);
    }

    private static Counterexample first(String rule, Implementation implementation) {
        try (Target target = new InProcessTarget(implementation, Settings.DEFAULT_TIMEOUT)) {
            return new Checker(Rules.BOOK, target, Settings.seeded(1))
                    .search(Rules.BOOK.get(rule))
                    .found()
                    .get(0);
        }
    }

    private static Trial trial(String calls) {
        String text = "begin \"table\"\ninit_numtable \"t\" null\n" + calls + "\nend\n";
        return TABLES.judging(
                        TranscriptReader.read("", 1, text).get(0),
                        new JavaAdapter(References.CLASSIC).hello().offer(TABLES.component()))
                .orElseThrow();
    }

    private static Optional<Trial.Miss> judge(Trial trial, String last) throws Malformed {
        List<Reply> replies = new ArrayList<>(Collections.nCopies(trial.calls().size(), Reply.FALSE));
        replies.set(0, Reply.NULL);
        replies.set(replies.size() - 1, Reply.ok(Json.read(last)));
        return trial.judge(replies);
    }
}

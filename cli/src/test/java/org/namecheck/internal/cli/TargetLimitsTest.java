package org.namecheck.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.namecheck.api.Component;
import org.namecheck.api.Implementation;
import org.namecheck.api.Symbols;
import org.namecheck.internal.adapters.Workshop;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.results.ResultsFile;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Limits;
import org.namecheck.internal.spec.Malformed;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.spec.wire.JavaAdapter;
import org.namecheck.internal.spec.wire.Misspellings;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.InProcessTarget;
import org.namecheck.internal.target.LimitedTarget;
import org.namecheck.internal.target.Target;

/** A target is sent nothing past its limits, and its verdict says what they cost. */
class TargetLimitsTest {
    @TempDir
    Path out;

    /** Like Lua, it makes a name of more than 40 bytes anew each time. */
    private record ShortNames(Map<String, Integer> offerLimits, Map<String, Long> ids, Map<Long, String> names)
            implements Symbols {
        @Override
        public long intern(byte[] bytes) {
            String name = new String(bytes, UTF_8);
            long fresh = names.size() + 1L;
            long id = bytes.length > 40 ? fresh : ids.computeIfAbsent(name, first -> fresh);
            names.put(id, name);
            return id;
        }

        @Override
        public String id2name(long id) {
            return names.get(id);
        }
    }

    @ParameterizedTest
    @CsvSource({"40, false", "41, true"})
    void anInternerOfShortNamesPassesWithinItsLimitAlone(int bytes, boolean fails) {
        Supplier<Component> symbols =
                () -> new ShortNames(Map.of("name_bytes", bytes), new HashMap<>(), new HashMap<>());
        assertThat(violated(Implementation.of("short", List.of(symbols)), "symbols.")
                        .isEmpty())
                .isNotEqualTo(fails);
    }

    @ParameterizedTest
    @CsvSource({"20, false", "21, true"})
    void aBoundedMapPassesWithinItsLimitAlone(int entries, boolean fails) {
        Implementation bounded = Implementation.ofMap(() -> new HashMap<Object, Object>() {
            @Override
            public int size() {
                return Math.min(super.size(), 20);
            }
        });
        assertThat(violated(bounded, "table.model.core", "entries=" + entries).isEmpty())
                .isNotEqualTo(fails);
    }

    @ParameterizedTest
    @CsvSource({"modules.width.any-size, define", "slots.width.any-size, defclass"})
    void modulesAndClassesKeepWithinTheirEntries(String id, String operation) {
        Stream<Integer> sizes = cases(id, "entries=20", "calls=400").flatMap(trial -> {
            assertThat(trial.calls()).hasSizeLessThanOrEqualTo(400);
            Map<Object, Set<Object>> entries = new HashMap<>();
            trial.calls().stream()
                    .filter(call -> call.operation().wireName().equals(operation))
                    .forEach(call -> entries.computeIfAbsent(call.value(0), first -> new HashSet<>())
                            .addAll(operation.equals("define") ? List.of(call.value(1)) : call.list(3)));
            return entries.values().stream().map(Set::size);
        });
        assertThat(sizes.max(Integer::compare).orElseThrow()).isBetween(17, 20);
    }

    @Test
    void mrubyRunsEveryProgramWithinItsLimits() throws IOException {
        Runtimes.needProgram("mruby");
        Trial largest = cases("embedding.width.any-size", "locals=253", "parameters=31", "nesting=249")
                .reduce((first, last) -> last)
                .orElseThrow();
        List<String> programs = largest.calls().stream()
                .filter(call -> call.operation() == EmbeddingOperation.EVAL_STRING)
                .map(call -> call.text(0))
                .filter(source -> !source.matches(".*(END|finalizer|\\$files).*"))
                .map(source -> "p((" + source + "))")
                .toList();
        Files.write(out.resolve("sums.rb"), programs);
        assertThat(new Workshop(System.getenv())
                        .run(out, List.of("mruby", "sums.rb"), "It failed.")
                        .lines())
                .hasSameSizeAs(programs)
                .containsOnly(sumTo(253), sumTo(30), sumTo(249), sumTo(257));
    }

    @Test
    void theVerdictSaysWhatALimitHasCost() throws IOException {
        Cli check = Cli.run(
                        "check",
                        "--limit",
                        "entries=4",
                        "--limit",
                        "calls=200",
                        "--out",
                        out,
                        "--only",
                        "table.growth.keeps-entries,table.lookup.*,table.width.any-size")
                .exits(0);
        assertThat(Cli.result(out, "table.lookup.finds-inserted").status()).isEqualTo(Status.HOLDS);
        RuleResult nothingLeft = Cli.result(out, "table.growth.keeps-entries");
        assertThat(nothingLeft.status()).isEqualTo(Status.UNSUPPORTED);
        assertThat(nothingLeft.note()).contains("entries=4");
        assertThat(Cli.result(out, "table.width.any-size").exhaustive())
                .doesNotStartWith("all")
                .contains("cut down to");
        assertThat(ResultsFile.read(out).targets().get(0).limits().get("table"))
                .isEqualTo(Map.of("calls", 200L, "entries", 4L));
        assertThat(check.out()).contains("within calls=200, entries=4 for table");
        for (String report : List.of("summary.md", "index.html")) {
            assertThat(Files.readString(out.resolve(report))).containsPattern("within calls\\S+200");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "cals=100, did you mean calls?",
        "calls, expected NAME=N",
        "calls=0, from 10 to",
        "entries=1e3, a whole number"
    })
    void aMistakeOnTheCommandLineIsRefused(String limit, String cause) {
        assertThat(Cli.run("check", "--limit", limit, "--out", out).exits(2).err())
                .contains("--limit " + limit, cause);
    }

    @Test
    void aHelloIsHeldToNumbersAndWarnedOfMisspellings() throws Malformed {
        assertThatThrownBy(() -> hello(Map.of("calls", -1L))).hasMessageContaining("the limit calls must be");
        assertThatThrownBy(() -> hello(100L)).hasMessageContaining("must be an object");
        Hello hello =
                Hello.fromJson(hello(Map.of("calls", 50L, "nameBytes", 40L)).toJson());
        assertThat(Misspellings.in(hello)).singleElement().asString().endsWith("did you mean name_bytes?");
        assertThat(hello.within(Limits.parse("", List.of("calls=60", "entries=9")))
                        .limits())
                .isEqualTo(Map.of("table", Map.of("calls", 50L, "entries", 9L)));
    }

    private static Hello hello(Object limits) throws Malformed {
        return Hello.fromJson(Json.object(
                "protocol",
                1L,
                "name",
                "x",
                "components",
                Map.of("table", Map.of("ops", List.of(), "limits", limits))));
    }

    private static String sumTo(int last) {
        return String.valueOf(last * (last + 1) / 2);
    }

    private static Stream<Trial> cases(String id, String... limits) {
        Rule rule = Rules.BOOK.get(id);
        Offer offer = new JavaAdapter(References.CLASSIC)
                .hello()
                .within(Limits.parse("", List.of(limits)))
                .offer(rule.component());
        var generator = rule.trials(offer).generator(1);
        Random random = new Random(1);
        return rule.smallWorld(offer)
                .map(world -> world.trials().get())
                .orElseGet(() ->
                        Stream.generate(() -> generator.next(random).value()).limit(rule.tries()));
    }

    private static List<String> violated(Implementation implementation, String prefix, String... limits) {
        try (Target target = LimitedTarget.of(
                new InProcessTarget(implementation, Duration.ofSeconds(10)), Limits.parse("", List.of(limits)))) {
            Checker checker = new Checker(Rules.BOOK, target, Settings.seeded(1).withoutShrinking());
            return Rules.BOOK.all().stream()
                    .filter(rule -> rule.id().startsWith(prefix) && checker.isClaimed(rule))
                    .filter(rule -> checker.check(rule).status() == Status.VIOLATED)
                    .map(Rule::id)
                    .toList();
        }
    }
}

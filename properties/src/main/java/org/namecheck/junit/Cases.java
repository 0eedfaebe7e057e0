package org.namecheck.junit;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomGenerator;
import org.namecheck.api.Implementation;
import org.namecheck.internal.rules.Mixer;
import org.namecheck.internal.rules.RenamingRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.RuleBook;
import org.namecheck.internal.rules.Sort;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Components;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.Printable;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.spec.wire.JavaAdapter;
import org.namecheck.internal.suite.Rules;

/**
 * The cases that Namecheck generates, with any keys and names of your own. A rule then runs twice as many, and every
 * second one has yours in place of its own. Instances do not change.
 */
public final class Cases {
    /** An arbitrary's edge cases and this many of its random values stand for it. */
    private static final int SAMPLES = 2000;

    private record Addition(Set<String> sorts, Arbitrary<?> values) {}

    private final List<Addition> additions;

    private Cases(List<Addition> additions) {
        this.additions = additions;
    }

    /** Returns the cases of {@code namecheck check}. */
    public static Cases standard() {
        return new Cases(List.of());
    }

    /** Adds keys for {@code table}, such as those that collide under your hash. Each is a {@link Long} or a {@link String}. */
    public Cases withKeys(Arbitrary<?> keys) {
        return with(new Addition(Set.of("key"), keys));
    }

    /** Adds names for symbols, for the bindings of modules, and for slots. */
    public Cases withNames(Arbitrary<String> names) {
        return with(new Addition(Set.of("name", "slot"), names));
    }

    /**
     * Returns the cases of some rules, for a {@code @Property} of your own. They use only what the implementation offers.
     *
     * @param rules globs for rule ids, such as {@code table.growth.*}; none means all
     */
    public Arbitrary<GeneratedCase> generatedFor(Implementation implementation, String... rules) {
        Hello hello = new JavaAdapter(implementation).hello();
        List<Rule> chosen = TestOptions.of(this).runnable(hello, List.of(rules));
        return Arbitraries.fromGeneratorWithSize(size -> {
            List<RandomGenerator<GeneratedCase>> generators = chosen.stream()
                    .map(rule -> generator(rule, hello.offer(rule.component()), size))
                    .toList();
            return random -> generators.get(random.nextInt(generators.size())).next(random);
        });
    }

    private static RandomGenerator<GeneratedCase> generator(Rule rule, Offer offer, int size) {
        RandomGenerator<Trial> plain = rule.trials(offer).generator(size);
        Mixer mixer = new Mixer(rule, offer);
        return random -> {
            long seed = random.nextLong();
            return plain.next(random).map(trial -> {
                List<Trial> choices = mixer.cases(trial, seed);
                return new GeneratedCase(rule, choices.get(Math.floorMod(seed, choices.size())));
            });
        };
    }

    RuleBook book(long seed) {
        List<RenamingRule.Pool> pools =
                additions.stream().flatMap(added -> pools(added, seed)).toList();
        return new RuleBook(Rules.BOOK.all().stream()
                .map(rule -> RenamingRule.of(rule, pools))
                .toList());
    }

    private Cases with(Addition addition) {
        return new Cases(Stream.concat(additions.stream(), Stream.of(addition)).toList());
    }

    /** Most of jqwik's arbitraries need its global store, which is open only inside {@code sample} and to one thread. */
    private static synchronized Stream<RenamingRule.Pool> pools(Addition added, long seed) {
        List<Object> edges = new ArrayList<>();
        List<Object> all = Arbitraries.randomValue(unused -> {
                    added.values.edgeCases(50).forEach(edge -> edges.add(edge.value()));
                    RandomGenerator<?> generator = added.values.generator(1000);
                    Random random = new Random(seed);
                    return Stream.concat(
                                    edges.stream(),
                                    Stream.<Object>generate(
                                                    () -> generator.next(random).value())
                                            .limit(SAMPLES))
                            .distinct()
                            .toList();
                })
                .sample();
        all.forEach(value -> requireLegal(value, added.sorts));
        return Stream.<Class<?>>of(Long.class, String.class)
                .filter(type -> all.stream().anyMatch(type::isInstance))
                .map(type -> {
                    List<Object> typed = all.stream().filter(type::isInstance).toList();
                    return new RenamingRule.Pool(
                            added.sorts,
                            type,
                            Sort.among(typed)
                                    .withEdges(edges.stream()
                                            .filter(type::isInstance)
                                            .toList()));
                });
    }

    private static void requireLegal(Object value, Set<String> sorts) {
        List<Parameter> parameters = Components.ALL.stream()
                .flatMap(component -> component.operations().stream())
                .flatMap(operation -> operation.parameters().stream())
                .filter(parameter -> sorts.contains(parameter.sort()))
                .toList();
        if (parameters.stream().noneMatch(parameter -> parameter.accepts().test(value))) {
            throw new BadInput("your arbitrary gave " + Printable.line(String.valueOf(value), 100) + ", but a "
                    + parameters.get(0).sort() + " is " + parameters.get(0).wanted()
                    + (value instanceof Number ? ", and an integer is a Long of up to 53 bits" : ""));
        }
    }
}

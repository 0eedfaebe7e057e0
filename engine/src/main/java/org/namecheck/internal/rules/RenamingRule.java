package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.transcript.Transcript;

/**
 * A rule with twice the cases, of which every second one has a user's keys or names in place of its own. No generator
 * has to know of that, and the rule still admits and judges each call.
 */
public record RenamingRule(ModelRule<?> rule, List<Pool> pools) implements Rule {
    /** A case that has more keys than a pool keeps some of its own. */
    private static final int DRAWS = 8;

    /** Values for the arguments of one type and of those {@linkplain org.namecheck.internal.spec.Parameter#sort sorts}. */
    public record Pool(Set<String> sorts, Class<?> type, Sort<?> values) {}

    /** Returns the rule itself if no pool concerns it. */
    public static Rule of(Rule rule, List<Pool> pools) {
        List<Pool> useful = pools.stream()
                .filter(pool -> rule.component().operations().stream()
                        .flatMap(operation -> operation.parameters().stream())
                        .anyMatch(parameter -> pool.sorts.contains(parameter.sort())))
                .toList();
        return rule instanceof ModelRule<?> modelled && !useful.isEmpty() ? new RenamingRule(modelled, useful) : rule;
    }

    @Override
    public Arbitrary<Trial> trials(Offer offer) {
        Function<List<Call>, Trial> admit = rule.admitting(offer);
        return Arbitraries.fromGeneratorWithSize(size -> {
            RandomGenerator<Trial> own = rule.trials(offer).generator(size);
            RandomGenerator<Trial> source = rule.trials(offer).generator(size);
            RandomGenerator<Trial> renamed = Dice.rolling(
                            offer,
                            dice -> admit.apply(
                                    rename(source.next(dice.random()).value().calls(), dice)))
                    .generator(size);
            AtomicInteger turn = new AtomicInteger();
            return random -> (turn.getAndIncrement() % 2 == 0 ? own : renamed).next(random);
        });
    }

    private List<Call> rename(List<Call> calls, Dice dice) {
        Pool pool = dice.pick(pools);
        Set<Object> own = new LinkedHashSet<>();
        for (Call call : calls) {
            for (int i = 0; i < call.arguments().size(); i++) {
                if (isOf(pool, call, i) && pool.type.isInstance(call.arguments().get(i))) {
                    own.add(call.value(i));
                }
            }
        }
        Map<Object, @Nullable Object> names = new HashMap<>();
        Set<Object> taken = new HashSet<>();
        for (Object name : own) {
            Stream.generate(() -> dice.draw(pool.values))
                    .limit(DRAWS)
                    .filter(taken::add)
                    .findFirst()
                    .ifPresent(other -> names.put(name, other));
        }
        return calls.stream()
                .map(call -> rename(call, pool, names))
                .filter(call -> call.flaw().isEmpty())
                .toList();
    }

    /** Inside a list the sort is unknown, so all that is equal is renamed. */
    private static Call rename(Call call, Pool pool, Map<Object, @Nullable Object> names) {
        List<@Nullable Object> arguments = new ArrayList<>(call.arguments());
        for (int i = 0; i < arguments.size(); i++) {
            if (isOf(pool, call, i) || arguments.get(i) instanceof List) {
                arguments.set(i, PlainValues.renamed(arguments.get(i), names));
            }
        }
        return new Call(call.operation(), arguments);
    }

    private static boolean isOf(Pool pool, Call call, int index) {
        return pool.sorts.contains(call.operation().parameters().get(index).sort());
    }

    @Override
    public int tries() {
        return 2 * rule.tries();
    }

    @Override
    public String id() {
        return rule.id();
    }

    @Override
    public List<? extends Capability> needed() {
        return rule.needed();
    }

    @Override
    public Optional<SmallWorld> smallWorld(Offer offer) {
        return rule.smallWorld(offer);
    }

    @Override
    public Optional<Trial> admit(List<Call> calls, Offer offer) {
        return rule.admit(calls, offer);
    }

    @Override
    public Optional<Trial> judging(Transcript transcript, Offer offer) {
        return rule.judging(transcript, offer);
    }

    @Override
    public boolean startsFresh() {
        return rule.startsFresh();
    }
}

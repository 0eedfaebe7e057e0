package org.namecheck.internal.benchmarks.pairs;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.namecheck.internal.spec.Binding;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.modules.ModuleOperation;
import org.namecheck.internal.spec.slots.SlotOperation;
import org.namecheck.internal.spec.symbols.SymbolOperation;
import org.namecheck.internal.spec.table.TableOperation;
import org.namecheck.internal.target.Target;

/** The faults that can be made from one component's conditions. */
record Family(ComponentType<?> component, Function<Binding, History> histories) {
    /** How many faults are drawn for each component. */
    static final int DRAWN = 50;

    static final List<Family> ALL = List.of(
            new Family(TableOperation.COMPONENT, TableHistory::new),
            new Family(SymbolOperation.COMPONENT, SymbolHistory::new),
            new Family(ModuleOperation.COMPONENT, ModuleHistory::new),
            new Family(SlotOperation.COMPONENT, SlotHistory::new));

    static final Family NAMED = new Family(TableOperation.COMPONENT, NamedMistakes::new);

    /** A fault, which lies when all its conditions hold. It knows them by their places in a {@link History}. */
    record Liar(List<History.Condition> conditions, List<Integer> places) implements Predicate<BitSet> {
        @Override
        public boolean test(BitSet holding) {
            return places.stream().allMatch(holding::get);
        }

        @Override
        public String toString() {
            return conditions.stream().map(Object::toString).collect(Collectors.joining(", and "));
        }
    }

    /** Returns a fault for every two conditions on different subjects. */
    List<Liar> pairs() {
        List<History.Condition> all = conditions();
        List<Liar> pairs = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            for (int j = i + 1; j < all.size(); j++) {
                if (!all.get(i).subject().equals(all.get(j).subject())) {
                    pairs.add(new Liar(List.of(all.get(i), all.get(j)), List.of(i, j)));
                }
            }
        }
        return pairs;
    }

    List<Liar> draw(long seed) {
        List<Liar> pairs = pairs();
        Collections.shuffle(pairs, new Random(seed + component.name().hashCode()));
        return pairs.subList(0, DRAWN);
    }

    /** Returns a fault for each condition on that subject alone. */
    List<Liar> singles(String subject) {
        List<History.Condition> all = conditions();
        return IntStream.range(0, all.size())
                .filter(i -> all.get(i).subject().equals(subject))
                .mapToObj(i -> new Liar(List.of(all.get(i)), List.of(i)))
                .toList();
    }

    Target target(Predicate<BitSet> lies) {
        return new LyingTarget(histories, lies);
    }

    private List<History.Condition> conditions() {
        return histories.apply(call -> null).conditions();
    }
}

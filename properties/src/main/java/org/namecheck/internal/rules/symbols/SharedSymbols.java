package org.namecheck.internal.rules.symbols;

import static org.namecheck.internal.spec.symbols.SymbolOperation.ID2NAME;
import static org.namecheck.internal.spec.symbols.SymbolOperation.INTERN;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SAME;
import static org.namecheck.internal.spec.symbols.SymbolOperation.STR_INTERN;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.namecheck.api.Profile;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Sharing;
import org.namecheck.internal.rules.Threaded;
import org.namecheck.internal.rules.Threaded.Scene;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Race;
import org.namecheck.internal.spec.symbols.SymbolOperation;

/** A symbol table under threads, and the rules about it. */
final class SharedSymbols implements Sharing<SymbolModel> {
    private static final Set<Operation> RACING = Set.of(INTERN, STR_INTERN, ID2NAME, SAME);

    static List<Rule> rules() {
        return List.of(rule("one-id", SharedSymbols::sameNames), rule("nothing-lost", SharedSymbols::ownNames));
    }

    private static Rule rule(String name, Function<Dice, Scene> scenes) {
        return Threaded.rule(
                        "symbols.parallel." + name,
                        offer -> new SymbolModel(Profile.CORE, List.of(Claim.ONE_ID, Claim.ONE_NAME), offer),
                        new SharedSymbols(),
                        scenes)
                .needs(INTERN, SAME)
                .mayUse(STR_INTERN, ID2NAME)
                .tries(12);
    }

    @Override
    public boolean covers(Race race) {
        return race.calls().stream().allMatch(call -> RACING.contains(call.operation()));
    }

    /** Which thread was the first to intern a name shows in no reply that is judged, so no order matters. */
    @Override
    public Object subject(Call call) {
        return new Object();
    }

    /** Both threads intern the same new names. One that falls behind finds them made, and so catches up. */
    private static Scene sameNames(Dice dice) {
        List<String> names = newNames(dice, dice.skewed(1, 20));
        return new Scene(
                List.of(),
                List.of(interning(dice, "a", names), interning(dice, "b", names)),
                comparing("a", "b", names.size()));
    }

    /** Each thread interns names of its own, which are then interned again. */
    private static Scene ownNames(Dice dice) {
        int each = dice.skewed(1, 20);
        List<String> names = newNames(dice, 2 * each);
        List<String> first = names.subList(0, each);
        List<String> second = names.subList(each, 2 * each);
        List<Call> after = new ArrayList<>(interning(dice, "c", first));
        after.addAll(interning(dice, "d", second));
        after.addAll(comparing("a", "c", each));
        after.addAll(comparing("b", "d", each));
        after.addAll(comparing("a", "b", each));
        return new Scene(List.of(), List.of(interning(dice, "a", first), interning(dice, "b", second)), after);
    }

    /** Names outlast a case. Where no round makes them new, they have to be new to the process. */
    private static List<String> newNames(Dice dice, int count) {
        String stem = dice.offers(SymbolOperation.RACE) ? "n" : "n" + dice.below(1_000_000_000) + "_";
        return IntStream.range(0, count).mapToObj(i -> stem + i).toList();
    }

    private static List<Call> interning(Dice dice, String handle, List<String> names) {
        Operation operation = dice.offers(STR_INTERN) && dice.oneIn(3) ? STR_INTERN : INTERN;
        List<Call> calls = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            calls.add(operation.call(handle + i, names.get(i)));
            if (dice.oneIn(3)) {
                calls.add(ID2NAME.call(handle + i));
            }
        }
        return calls;
    }

    private static List<Call> comparing(String one, String other, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> SAME.call(one + i, other + i))
                .toList();
    }
}

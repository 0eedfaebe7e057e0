package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Quantity.Member;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Operation;

/**
 * One way to call an operation on any member of a quantity, with what the model says that it does. So the moves know
 * which operations add or remove a member without being told.
 *
 * @param seeds each fixes the choices among arguments, such as what a walk does at the member, and which of its calls leads
 * @param takesMember whether an argument is the member, and not only what holds it. Such a call is cheap at any size
 */
record Action(Operation operation, List<Integer> seeds, Effect effect, boolean takesMember) {
    /** What becomes of the replies to the members' questions, the mildest first. */
    enum Effect {
        NONE,
        CHANGES,
        /** It changes a member that is there, and adds one that is not. */
        STORES,
        /** The member's are as they were before it was added. */
        REMOVES,
        CHANGES_OTHERS,
        /** They can no longer be asked. */
        ENDS_ALL
    }

    private static final int SEEDS = 8;

    /** Tries each operation on the first of three members, and returns one action for each effect that it has. */
    static List<Action> allOn(Quantity quantity, Supplier<Draft> drafts) {
        Map<List<Object>, Action> actions = new LinkedHashMap<>();
        for (Operation operation : drafts.get().operations) {
            for (int seed = 0; seed < (operation.declaration().isQuery() ? 1 : SEEDS); seed++) {
                Action action = tried(operation, seed, quantity, drafts.get());
                actions.merge(List.of(operation, action.effect, action.takesMember), action, Action::orAs);
            }
        }
        return List.copyOf(actions.values());
    }

    private static Action tried(Operation operation, int seed, Quantity quantity, Draft draft) {
        List<Member> members =
                IntStream.range(0, 4).mapToObj(quantity.setup().apply(draft)).toList();
        IntFunction<List<Optional<Object>>> answers = index -> members.get(index).questions().stream()
                .map(question -> Optional.<Object>of(draft.addAgain(question))
                        .filter(Boolean.TRUE::equals)
                        .<Object>map(admitted -> Optional.ofNullable(draft.lastReply())))
                .toList();
        Action action = new Action(operation, List.of(seed), Effect.NONE, false);
        var absent = answers.apply(0);
        members.subList(0, 3).forEach(member -> draft.addAll(member.additions()));
        var own = answers.apply(0);
        var others = answers.apply(2);
        Call call = action.on(draft, members.subList(0, 1));
        draft.add(call);
        Effect effect = Effect.NONE;
        if (!answers.apply(2).equals(others)) {
            effect = answers.apply(2).stream().allMatch(Optional::isEmpty) ? Effect.ENDS_ALL : Effect.CHANGES_OTHERS;
        } else if (!answers.apply(0).equals(own)) {
            effect = answers.apply(0).equals(absent) ? Effect.REMOVES : Effect.CHANGES;
        }
        var next = answers.apply(3);
        Call onNext = action.on(draft, members.subList(3, 4));
        if (effect.compareTo(Effect.CHANGES) <= 0
                && draft.add(onNext)
                && !answers.apply(3).equals(next)) {
            effect = Effect.STORES;
        }
        boolean takesMember = IntStream.range(0, call.arguments().size())
                .anyMatch(i -> !operation.parameters().get(i).isNew()
                        && !draft.setting.sorts.containsKey(
                                operation.parameters().get(i).sort())
                        && !Objects.equals(
                                call.arguments().get(i), onNext.arguments().get(i)));
        return new Action(operation, List.of(seed), effect, takesMember);
    }

    /** Returns the call on the first of the members. An argument that is a list may name them all. */
    Call on(Draft draft, List<Member> members) {
        int seed = draft.dice.pick(seeds);
        List<Call> near = new ArrayList<>();
        members.forEach(member -> near.addAll(member.calls(seed)));
        return new Picker(draft, new Dice(seed, draft.dice.offer()), near).complete(operation, List.of());
    }

    private Action orAs(Action other) {
        return new Action(
                operation, Stream.concat(seeds.stream(), other.seeds.stream()).toList(), effect, takesMember);
    }

    boolean isMild() {
        return effect.compareTo(Effect.REMOVES) <= 0;
    }
}

package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.namecheck.internal.spec.Call;

/**
 * What has come about in one case, as its model tells it: an overwrite, say, or a diamond of parents. A rule names
 * situations to say what it is about, and which of them its cases may hold at all, so that one bug breaks few rules.
 *
 * @param <S> the component's enum of situations
 */
public final class Situations<S> {
    private final Set<S> allowed;
    private final Set<S> now = new HashSet<>();
    private final Map<S, List<Call>> calls = new HashMap<>();
    private final Map<Object, Set<S>> byPlace = new HashMap<>();

    public Situations(Set<S> allowed) {
        this.allowed = allowed;
    }

    /** A model that marks situations. */
    public interface Marking<S> extends Model {
        Situations<S> situations();
    }

    /** Picks the calls at which the situation comes about. */
    public static <S, M extends Marking<S>> BiPredicate<M, Call> at(S situation) {
        return (model, call) -> model.situations().now().contains(situation);
    }

    /** Picks the first call at which the situation comes about, and all that follow. */
    public static <S, M extends Marking<S>> BiPredicate<M, Call> since(S situation) {
        return (model, call) -> !model.situations().calls(situation).isEmpty();
    }

    /** Begins a call, which may yet turn out to be undefined. */
    public void startCall() {
        now.clear();
    }

    public void endCall(Call call) {
        now.forEach(situation ->
                calls.computeIfAbsent(situation, first -> new ArrayList<>()).add(call));
    }

    public boolean allows(S situation) {
        return allowed.contains(situation);
    }

    /** Makes the call undefined if the situation comes about and the rule does not allow it. */
    public void meet(S situation, boolean happens) {
        Undefined.unless(!happens || allows(situation));
        note(situation, happens);
    }

    /** Marks a situation that needs no allowing. */
    public void note(S situation, boolean happens) {
        if (happens) {
            now.add(situation);
        }
    }

    /** Also marks where it comes about, such as in which table or slot. */
    public void note(S situation, Object place, boolean happens) {
        note(situation, happens);
        if (happens) {
            in(place).add(situation);
        }
    }

    /** Returns those of the latest call. */
    public Set<S> now() {
        return now;
    }

    /** Returns those that have come about in that place. The set may be changed. */
    public Set<S> in(Object place) {
        return byPlace.computeIfAbsent(place, first -> new HashSet<>());
    }

    public void forget(Object place) {
        byPlace.remove(place);
    }

    /** Returns the calls at which it has come about. */
    public List<Call> calls(S situation) {
        return calls.getOrDefault(situation, List.of());
    }
}

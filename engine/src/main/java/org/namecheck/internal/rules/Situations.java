package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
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
public final class Situations<S extends Enum<S>> {
    private final Set<S> allowed;
    private final Class<S> type;
    private final Set<S> now;
    private final Map<S, List<Call>> calls;
    private final Map<Object, Set<S>> byPlace = new HashMap<>();

    public Situations(Class<S> type, Set<S> allowed) {
        this.type = type;
        this.now = EnumSet.noneOf(type);
        this.calls = new EnumMap<>(type);
        this.allowed = allowed;
    }

    /** A model that marks situations. */
    public interface Marking<S extends Enum<S>> extends Model {
        Situations<S> situations();
    }

    /** Picks the calls at which the situation comes about. */
    public static <S extends Enum<S>, M extends Marking<S>> BiPredicate<M, Call> at(S situation) {
        return (model, call) -> model.situations().now().contains(situation);
    }

    /** Picks the first call at which the situation comes about, and all that follow. */
    public static <S extends Enum<S>, M extends Marking<S>> BiPredicate<M, Call> since(S situation) {
        return (model, call) -> !model.situations().calls(situation).isEmpty();
    }

    /** Begins a call, which may yet turn out to be undefined. */
    public void startCall() {
        now.clear();
    }

    public void endCall(Call call) {
        for (S situation : now) {
            calls.computeIfAbsent(situation, first -> new ArrayList<>()).add(call);
        }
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
        Set<S> there = byPlace.get(place);
        if (there == null) {
            there = EnumSet.noneOf(type);
            byPlace.put(place, there);
        }
        return there;
    }

    public void forget(Object place) {
        byPlace.remove(place);
    }

    /** Returns the calls at which it has come about. */
    public List<Call> calls(S situation) {
        return calls.getOrDefault(situation, List.of());
    }
}

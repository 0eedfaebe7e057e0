package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;

/** Chooses the arguments of one call from its declaration, mostly from the calls that it is to be near. */
public final class Picker {
    /** Stands for an argument that is still to be drawn. */
    static final Object ANY = new Object();

    private static final int NEWEST = 8;

    public final Draft draft;
    public final Dice dice;

    private final List<Call> near;

    /** The parameters of the call, and the arguments that have been chosen for them so far. */
    private List<Parameter> parameters = List.of();

    private @Nullable Object[] arguments = {};
    private boolean reusing;

    Picker(Draft draft, Dice dice, List<Call> near) {
        this.draft = draft;
        this.dice = dice;
        this.near = near;
    }

    /** Takes values and lists from the near calls too, whenever it can. */
    Picker reusing() {
        reusing = true;
        return this;
    }

    /** Returns an earlier argument of this call. */
    public @Nullable Object picked(String sort) {
        for (int i = arguments.length - 1; i >= 0; i--) {
            if (arguments[i] != null
                    && !parameters.get(i).isNew()
                    && parameters.get(i).sort().equals(sort)) {
                return arguments[i];
            }
        }
        return null;
    }

    /** Returns any value of that sort that the case holds, or the fallback. */
    public Object any(String sort, Object fallback) {
        return draft.held(sort).isEmpty() ? fallback : dice.pick(draft.held(sort));
    }

    /**
     * Returns the values of that sort in the near calls, what each makes first. Failing that, it looks at what their handles
     * were made from, and then at the newest things that were made from them.
     */
    public List<Object> nearby(String sort) {
        List<Object> values = new ArrayList<>();
        for (Call call : near) {
            collect(call, sort, values);
        }
        for (int i = 0; i < near.size() && values.isEmpty(); i++) {
            for (Object handle : near.get(i).arguments()) {
                Call origin = draft.origin(handle);
                if (origin != null) {
                    collect(origin, sort, values);
                }
            }
        }
        List<Object> held = draft.held(sort);
        for (int i = held.size() - 1;
                i >= Math.max(0, held.size() - NEWEST) && values.isEmpty() && !near.isEmpty();
                i--) {
            Call origin = draft.origin(held.get(i));
            if (origin != null
                    && !near.get(0).arguments().isEmpty()
                    && origin.arguments().contains(near.get(0).value(0))
                    && dice.oneIn(2)) {
                values.add(held.get(i));
            }
        }
        return values.size() < 2 ? values : new ArrayList<>(new LinkedHashSet<>(values));
    }

    Call complete(Operation operation, List<? extends @Nullable Object> given) {
        parameters = operation.parameters();
        arguments = new Object[parameters.size()];
        for (int i = 0; i < arguments.length; i++) {
            Object value = i < given.size() ? given.get(i) : ANY;
            arguments[i] = ANY.equals(value) ? argument(parameters.get(i)) : value;
        }
        return new Call(operation, Arrays.asList(arguments));
    }

    private @Nullable Object argument(Parameter parameter) {
        if (parameter.isNew()) {
            return draft.newHandle(parameter);
        }
        Function<Picker, @Nullable Object> way = draft.setting.sorts.get(parameter.sort());
        // A value or a list is mostly new, and sometimes the very one that a near call has.
        List<Object> nearby = way == null || reusing || dice.oneIn(4) ? nearby(parameter.sort()) : new ArrayList<>();
        nearby.remove(picked(parameter.sort()));
        Object value = !nearby.isEmpty() ? nearby.get(0) : way != null ? way.apply(this) : any(parameter.sort(), ANY);
        for (Object candidate : new @Nullable Object[] {value, null, dice.oneIn(2), 1L, "x", List.of()}) {
            if (parameter.accepts().test(candidate)) {
                return candidate;
            }
        }
        throw new IllegalStateException("the component's Setting must say how to draw the sort " + parameter.sort());
    }

    private static void collect(Call call, String sort, List<Object> values) {
        List<Parameter> parameters = call.operation().parameters();
        int first = values.size();
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            Object value = parameter.sort().equals(sort) ? call.arguments().get(i) : null;
            if (value != null) {
                values.add(parameter.isNew() ? first++ : values.size(), value);
            }
        }
    }
}

package org.namecheck.internal.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;

/**
 * What the general generator is told of a component: how a case starts, and how to draw the sorts of its parameters.
 * docs/cases.md describes it. Instances do not change, so a rule can take its component's and alter one thing.
 */
public final class Setting {

    Consumer<Draft> scene = draft -> {};

    List<Family> families = List.of(NameFamily.NUMBERED);
    List<Quantity> quantities = List.of();
    int smallest = 3;
    int largest = 40;

    @Nullable
    Sort<Long> values;

    Map<String, Function<Picker, @Nullable Object>> sorts = Map.of("value", picker -> picker.draft.value());
    Set<Operation> questions = Set.of();
    Set<Operation> leftOut = Set.of();
    List<Operation> hot = List.of();
    BiPredicate<Draft, Call> wasteful = (draft, call) -> false;

    /** Says how the cases of a single rule begin. */
    public Setting startingWith(Consumer<Draft> start) {
        return changed(copy -> copy.scene = start);
    }

    /** Gives the families of keys or names, the plainest first. */
    public Setting naming(List<Family> kinds) {
        return changed(copy -> copy.families = kinds);
    }

    public Setting naming(Family... kinds) {
        return naming(List.of(kinds));
    }

    /** Gives the things that a case can have many of, the most basic first. */
    public Setting counting(List<Quantity> counted) {
        return changed(copy -> copy.quantities = counted);
    }

    /** Changes the {@linkplain Draft#size size} of a single rule's cases from 3 to 40. */
    public Setting sized(int min, int max) {
        return changed(copy -> {
            copy.smallest = min;
            copy.largest = max;
        });
    }

    /** Mixes those in with the plain {@link Values}. */
    public Setting storing(Sort<Long> others) {
        return changed(copy -> copy.values = others);
    }

    /** Says how to draw an argument of that sort. Any other is one that the case holds already, as handles and names are. */
    public Setting draws(String sort, Function<Picker, @Nullable Object> way) {
        Map<String, Function<Picker, @Nullable Object>> all = new HashMap<>(sorts);
        all.put(sort, way);
        return changed(copy -> copy.sorts = all);
    }

    /** Names changes that serve as questions too, such as running a call site or reading a log. */
    public Setting askingBy(Operation... operations) {
        return changed(copy -> copy.questions = Set.of(operations));
    }

    /** Names the operations for which runtimes most often compile a path. They are repeated in more cases than others. */
    public Setting hottest(Operation... operations) {
        return changed(copy -> copy.hot = List.of(operations));
    }

    /** Names operations that only a generator of their own can use. */
    public Setting leavingOut(Operation... operations) {
        return changed(copy -> copy.leftOut = Set.of(operations));
    }

    List<Quantity> quantities(Offer offer) {
        return quantities.stream()
                .filter(each -> each.needs().stream().allMatch(offer::has))
                .toList();
    }

    /** Returns those that the target has; or, for a rule that cannot run on it, the first. */
    List<Family> families(Offer offer) {
        List<Family> offered = families.stream()
                .filter(each -> each.needs().stream().allMatch(offer::has))
                .toList();
        return offered.isEmpty() ? families.subList(0, 1) : offered;
    }

    /** Names calls that the rule admits, but after which little of the case could be judged. */
    public Setting avoiding(BiPredicate<Draft, Call> test) {
        return changed(copy -> copy.wasteful = test);
    }

    private Setting changed(Consumer<Setting> change) {
        Setting copy = new Setting();
        copy.scene = scene;
        copy.families = families;
        copy.quantities = quantities;
        copy.smallest = smallest;
        copy.largest = largest;
        copy.hot = hot;
        copy.wasteful = wasteful;
        copy.values = values;
        copy.sorts = sorts;
        copy.questions = questions;
        copy.leftOut = leftOut;
        change.accept(copy);
        return copy;
    }
}

package org.namecheck.internal.reference.modules;

import java.util.ArrayList;
import java.util.List;
import org.namecheck.api.Refusal;

/** The C3 merge ({@code Scm_MonotonicMerge}). */
public final class MonotonicMerge {
    private MonotonicMerge() {}

    /** Returns one list that keeps the order of each of these, or throws {@code inconsistent}. */
    public static <T> List<T> of(List<List<T>> lists) {
        List<List<T>> rest = new ArrayList<>();
        lists.forEach(list -> rest.add(new ArrayList<>(list)));
        List<T> merged = new ArrayList<>();
        rest.removeIf(List::isEmpty);
        while (!rest.isEmpty()) {
            T next = rest.stream()
                    .map(list -> list.get(0))
                    .filter(head -> rest.stream().noneMatch(list -> inTail(head, list)))
                    .findFirst()
                    .orElseThrow(() -> new Refusal("inconsistent"));
            merged.add(next);
            rest.forEach(list -> list.remove(next));
            rest.removeIf(List::isEmpty);
        }
        return merged;
    }

    private static <T> boolean inTail(T item, List<T> list) {
        return list.lastIndexOf(item) > 0;
    }
}

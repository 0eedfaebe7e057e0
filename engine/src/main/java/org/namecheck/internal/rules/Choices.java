package org.namecheck.internal.rules;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The few choices that shape one case, such as its kind of key, its size and its moves. The same dice and choices give
 * the same case again, so a failing case can be written anew with a plainer choice or a smaller size.
 */
public final class Choices {
    /** Stands for the first option of any choice. */
    static final Object PLAINEST = new Object();

    /** The place of the case in its run. */
    final int number;

    final Map<String, Object> taken;

    /** The greatest number that was {@linkplain #limited limited}. */
    int greatest;

    private final Dice dice;
    private final @Nullable Pairs pairs;
    private final Map<String, Object> paired = new HashMap<>();
    private final int limit;

    /** Starts with the choices that are taken already. Without pairs to cover, any other takes its last option. */
    Choices(int number, Dice dice, @Nullable Pairs pairs, Map<String, Object> taken, int limit) {
        this.number = number;
        this.dice = dice;
        this.pairs = pairs;
        this.taken = new TreeMap<>(taken);
        this.limit = limit;
    }

    /**
     * Returns one of the options, so that in a run each meets every option of the other such choices. They go from the
     * plainest to the most demanding, and one that is listed twice comes more often. A case makes each choice once.
     */
    public <T> T choose(String choice, List<T> options) {
        List<T> shuffled = dice.shuffled(options);
        if (pairs != null && !taken.containsKey(choice)) {
            T option = pairs.choose(choice, shuffled, paired);
            paired.put(choice, option);
            taken.put(choice, option);
        }
        return taken(choice, options);
    }

    /** As {@link #choose}, but by the dice alone. It is for a choice that only some cases make, or that matters less. */
    public <T> T roll(String choice, List<T> options) {
        T option = dice.pick(options);
        if (pairs != null) {
            taken.putIfAbsent(choice, option);
        }
        return taken(choice, options);
    }

    /** Returns whether the case has that extra, as half of them do. */
    public boolean has(String extra) {
        return roll(extra, List.of(false, true));
    }

    /** Returns a size or a number of repeats, or less while the case is being shrunk. */
    int limited(int count) {
        greatest = Math.max(greatest, Math.min(count, limit));
        return Math.min(count, limit);
    }

    @SuppressWarnings("unchecked") // The name of a choice fixes the type of its options.
    private <T> T taken(String choice, List<T> options) {
        Object option = taken.computeIfAbsent(choice, first -> options.get(options.size() - 1));
        return PLAINEST.equals(option) ? options.get(0) : (T) option;
    }
}

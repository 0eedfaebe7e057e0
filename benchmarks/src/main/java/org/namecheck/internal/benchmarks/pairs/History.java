package org.namecheck.internal.benchmarks.pairs;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Binding;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Reply;

/** What has happened in one case, as far as the conditions need to know. Each component lists its own conditions. */
abstract class History {
    /**
     * Something that an implementation could depend on. Two conditions on one subject are never paired.
     *
     * @param value a word, or the number that the subject must exceed
     * @param holds whether it holds for the latest question
     */
    record Condition(String subject, Object value, BooleanSupplier holds) {
        @Override
        public String toString() {
            return subject + (value instanceof Integer ? " > " : ": ") + value;
        }
    }

    private final List<Condition> conditions = new ArrayList<>();
    private final Map<Call, Integer> timesAsked = new HashMap<>();
    private final Binding reference;
    private int repeats;
    private int calls;

    History(Binding reference) {
        this.reference = reference;
        above("calls in the case", () -> calls, 100, 1000, 10_000);
        above("times this was asked", () -> repeats, 1, 16, 255);
    }

    /** Takes note of a call that has run. Returns whether it is a question that a fault may answer wrongly. */
    abstract boolean note(Call call, Reply reply);

    /** Returns the conditions, in the same order for every case. */
    final List<Condition> conditions() {
        return conditions;
    }

    /** Takes note of a call, and returns the places in {@link #conditions} of those that hold for it. */
    final BitSet holdingAfter(Call call, Reply reply) {
        calls++;
        BitSet holding = new BitSet();
        if (note(call, reply)) {
            repeats = timesAsked.merge(call, 1, Integer::sum);
            for (int i = 0; i < conditions.size(); i++) {
                holding.set(i, conditions.get(i).holds().getAsBoolean());
            }
        }
        return holding;
    }

    /** Returns the reference's answer to a query. */
    final @Nullable Object ask(Call query) {
        return reference.perform(query);
    }

    final void when(String subject, String value, BooleanSupplier holds) {
        conditions.add(new Condition(subject, value, holds));
    }

    final void oneOf(String subject, Supplier<String> actual, String... values) {
        for (String value : values) {
            when(subject, value, () -> actual.get().equals(value));
        }
    }

    final void above(String subject, LongSupplier actual, int... limits) {
        for (int limit : limits) {
            conditions.add(new Condition(subject, limit, () -> actual.getAsLong() > limit));
        }
    }
}

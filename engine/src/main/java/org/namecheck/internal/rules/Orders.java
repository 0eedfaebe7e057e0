package org.namecheck.internal.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Race;
import org.namecheck.internal.spec.Reply;

/**
 * Searches for an order of a race's calls, one at a time, in which the model accepts their replies, as in Wing and
 * Gong's "Testing and Verifying Concurrent Objects". Each thread's own order is kept. The calls after the threads are
 * one more list, whose turn comes last. What the model expects in each order is kept, as a race has many outcomes.
 */
final class Orders<M extends Model> {
    /** The start of an order. One with a call that is undefined expects nothing, and explains whatever follows. */
    static final class Step {
        private final @Nullable Step previous;
        private final @Nullable Call call;
        private final @Nullable Expected expected;
        private final int[] taken;
        private final @Nullable Step[] next;

        private Step(@Nullable Step previous, @Nullable Call call, @Nullable Expected expected, int[] taken) {
            this.previous = previous;
            this.call = call;
            this.expected = expected;
            this.taken = taken;
            this.next = new Step[taken.length];
        }
    }

    /** A reply that is wrong after the order that explains most: the call's place, and what it should have been. */
    record Stuck(int list, int index, String complaint) {}

    final List<List<Call>> lists = new ArrayList<>();
    private final int threads;
    private final Supplier<M> prepared;
    private final Sharing<M> sharing;
    private final List<List<Call>> others = new ArrayList<>();

    /** For each call of each thread, whether its place among the other threads' calls can matter. */
    private final List<List<Boolean>> contended = new ArrayList<>();

    private final Step first;
    private @Nullable M model;
    private @Nullable Step modelAt;

    /** Takes a way to get the model as the race finds it. */
    Orders(Race race, Supplier<M> prepared, Sharing<M> sharing) {
        this.prepared = prepared;
        this.sharing = sharing;
        this.threads = race.threads().size();
        lists.addAll(race.threads());
        lists.add(new ArrayList<>(race.after()));
        for (int thread = 0; thread < threads; thread++) {
            List<List<Call>> rest = new ArrayList<>(race.threads());
            rest.remove(thread);
            others.add(rest.stream().flatMap(List::stream).toList());
            contended.add(contention(lists.get(thread), others.get(thread)));
        }
        others.add(List.of());
        first = new Step(null, null, Expected.success(), new int[threads + 1]);
    }

    private List<Boolean> contention(List<Call> own, List<Call> rest) {
        Set<@Nullable Object> touched = new HashSet<>();
        Set<@Nullable Object> changed = new HashSet<>();
        for (Call call : rest) {
            touched.add(sharing.subject(call));
            if (!call.operation().declaration().isQuery()) {
                changed.add(sharing.subject(call));
            }
        }
        return own.stream()
                .map(call -> {
                    Set<@Nullable Object> rivals =
                            call.operation().declaration().isQuery() ? changed : touched;
                    Object subject = sharing.subject(call);
                    return subject == null ? !rivals.isEmpty() : rivals.contains(subject) || rivals.contains(null);
                })
                .toList();
    }

    /** Returns how many orders a search may have to try. */
    double count() {
        double orders = 1;
        int all = 0;
        for (List<Boolean> thread : contended) {
            for (int own = 1, most = Collections.frequency(thread, true); own <= most; own++) {
                orders = orders * ++all / own;
            }
        }
        return orders;
    }

    /** Returns the end of an order that explains the replies, or null. It notes where the best of the others stops. */
    @Nullable
    Step explain(List<List<Reply>> replies, Map<Object, Object> memory, List<Stuck> stuck) {
        return new Search(replies, memory, stuck).from(first, 0);
    }

    /** As {@link #explain}, among the orders that go on from that one. */
    @Nullable
    Step extend(Step order, List<List<Reply>> replies, Map<Object, Object> memory) {
        return new Search(replies, memory, new ArrayList<>()).from(order, 0);
    }

    private Step after(Step step, int list) {
        Step next = step.next[list];
        if (next == null) {
            Call call = lists.get(list).get(step.taken[list]);
            int[] taken = step.taken.clone();
            taken[list]++;
            next = new Step(step, call, expected(modelAt(step), call, others.get(list)), taken);
            step.next[list] = next;
            modelAt = next;
        }
        return next;
    }

    private @Nullable Expected expected(M state, Call call, List<Call> rest) {
        try {
            Expected expected = sharing.apply(state, call, rest);
            return expected instanceof Expected.Explained full ? full.plain() : expected;
        } catch (Undefined e) {
            return null;
        }
    }

    /** A model cannot be copied or set back, so another branch starts from a new one. */
    @SuppressWarnings("ReferenceEquality")
    private M modelAt(Step step) {
        if (model == null || modelAt != step) {
            Deque<Call> path = new ArrayDeque<>();
            for (Step at = step; at != null && at.call != null; at = at.previous) {
                path.push(at.call);
            }
            model = prepared.get();
            path.forEach(model::apply);
        }
        return model;
    }

    private final class Search {
        private final List<List<Reply>> replies;
        private final Map<Object, Object> memory;
        private final List<Stuck> stuck;
        private int furthest = -1;

        Search(List<List<Reply>> replies, Map<Object, Object> memory, List<Stuck> stuck) {
            this.replies = replies;
            this.memory = memory;
            this.stuck = stuck;
        }

        @Nullable
        Step from(Step step, int depth) {
            int[] ready = ready(step.taken);
            if (step.expected == null || ready.length == 0) {
                return step;
            }
            List<Stuck> here = new ArrayList<>();
            for (int list : ready) {
                Step next = after(step, list);
                Expected expected = next.expected;
                int index = step.taken[list];
                Objection objection = expected == null
                        ? null
                        : expected.judge(replies.get(list).get(index), memory);
                if (expected != null && objection != null) {
                    here.add(new Stuck(list, index, complaint(expected, objection)));
                } else {
                    Step end = from(next, depth + 1);
                    if (end != null) {
                        return end;
                    }
                }
            }
            if (depth > furthest) {
                furthest = depth;
                stuck.clear();
                stuck.addAll(here);
            }
            return null;
        }

        /** Returns the lists whose next call may come next. One that nothing contends with need be tried only here. */
        private int[] ready(int[] taken) {
            int[] unfinished = IntStream.range(0, threads)
                    .filter(thread -> taken[thread] < lists.get(thread).size())
                    .toArray();
            for (int thread : unfinished) {
                if (!contended.get(thread).get(taken[thread])) {
                    return new int[] {thread};
                }
            }
            return unfinished.length == 0
                            && taken[threads] < replies.get(threads).size()
                    ? new int[] {threads}
                    : unfinished;
        }

        private String complaint(Expected expected, Objection objection) {
            return objection.explanation().isEmpty() ? "it should give " + expected.sample() : objection.explanation();
        }
    }
}

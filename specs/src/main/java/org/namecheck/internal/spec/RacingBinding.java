package org.namecheck.internal.spec;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Refusal;

/** Adds {@code parallel} and {@code race} to the binding of a component that is safe for threads. */
final class RacingBinding implements Binding {
    /** A race ends after about this long, with fewer rounds than it asks for, if the target is slow or the cores are busy. */
    private static final long MOST_NANOS = 30_000_000;

    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private static final int BATCH = 500;
    private static final int PAUSES_PER_THREAD = 6;

    /** Static, as names may outlast a component. */
    private static final AtomicLong ROUNDS_EVER = new AtomicLong();

    /** A round, with what it adds to each lasting name. */
    private record Prepared(Crew.Round round, String suffix) {}

    private final Binding own;
    private final Supplier<Binding> others;
    private final Supplier<ScheduledRace.Fresh> fresh;
    private final List<Call> before = new ArrayList<>();

    /** Takes the case's binding, and ways to get another with handles of its own: on the same component, and on a new one. */
    RacingBinding(Binding own, Supplier<Binding> others, Supplier<ScheduledRace.Fresh> fresh) {
        this.own = own;
        this.others = others;
        this.fresh = fresh;
    }

    @Override
    public @Nullable Object perform(Call call) {
        if (Race.repeats(call.operation())) {
            if (before.size() > Race.MOST_BEFORE) {
                throw new Refusal("other", "a race may follow at most " + Race.MOST_BEFORE + " calls");
            }
            return new Rounds(Race.of(call)).run();
        } else if (Race.startsThreads(call.operation())) {
            Crew.Round round = new Crew.Round(own, Race.of(call).threads());
            Crew.runAll(List.of(round));
            return Stream.of(round.replies).map(thread -> json(List.of(thread))).toList();
        } else if (before.size() <= Race.MOST_BEFORE && !call.isTidy()) {
            before.add(call);
        }
        return own.perform(call);
    }

    private static List<?> json(List<Reply> replies) {
        return replies.stream().map(Reply::toJson).toList();
    }

    private static @Nullable Object withStrings(@Nullable Object value, UnaryOperator<String> change) {
        if (value instanceof List<?> items) {
            return items.stream().map(item -> withStrings(item, change)).toList();
        }
        return value instanceof String text ? change.apply(text) : value;
    }

    /** The rounds of one {@code race}. */
    private final class Rounds {
        private final Race race;

        private final List<Prepared> ready = new ArrayList<>();

        /** The replies of each thread and then those after them, with how many rounds had them. */
        private final Map<List<List<Reply>>, Long> outcomes = new LinkedHashMap<>();

        private long left;

        Rounds(Race race) {
            this.race = race;
            this.left = race.rounds();
        }

        Object run() {
            prepare(1);
            int[] callbacks = ready.get(0).round.callbacks;
            Crew.runAll(rounds());
            finish(1);
            pauseIn(callbacks);
            boolean fits = race.threads().size() > 1 && race.threads().size() <= CORES;
            if (left > 0 && own.lastingSorts().isEmpty() && race.threads().size() > 1) {
                Lincheck.ifAskedFor().ifPresent(this::runUnder);
            }
            for (long start = System.nanoTime(); fits && left > 0 && System.nanoTime() - start < MOST_NANOS; ) {
                if (ready.isEmpty()) {
                    prepare(BATCH);
                }
                finish(Crew.runWhileTogether(rounds()));
            }
            return outcomes.entrySet().stream()
                    .map(outcome -> written(outcome.getKey(), outcome.getValue()))
                    .toList();
        }

        private void runUnder(Lincheck lincheck) {
            for (List<List<Reply>> replies : new ScheduledRace(lincheck, fresh, before, race).run((int) left)) {
                outcomes.merge(replies, 1L, Long::sum);
                left--;
            }
        }

        /** Runs rounds in which one thread stops in one of its callbacks, of which each makes about that many. */
        private void pauseIn(int[] callbacks) {
            for (int thread = 0; thread < callbacks.length; thread++) {
                int first = ready.size();
                prepare(first + Math.min(callbacks[thread], PAUSES_PER_THREAD));
                for (int i = 0, count = ready.size() - first; i < count; i++) {
                    ready.get(first + i).round.pause(thread, (2 * i + 1) * callbacks[thread] / (2 * count));
                }
            }
            Crew.runAll(rounds());
            finish(ready.size());
        }

        private List<Crew.Round> rounds() {
            return ready.stream().map(Prepared::round).toList();
        }

        /** Gets up to that many rounds ready, or fewer if the target is slow to make them, which also bounds their memory. */
        private void prepare(int count) {
            for (long start = System.nanoTime(), spent = 0;
                    ready.size() < Math.min(count, left) && spent < MOST_NANOS / 3;
                    spent = System.nanoTime() - start) {
                Binding binding = others.get();
                String suffix = own.lastingSorts().isEmpty() ? "" : "r" + ROUNDS_EVER.incrementAndGet();
                renamed(before, suffix).forEach(binding::reply);
                List<List<Call>> threads = suffix.isEmpty()
                        ? race.threads()
                        : race.threads().stream()
                                .map(thread -> renamed(thread, suffix))
                                .toList();
                ready.add(new Prepared(new Crew.Round(binding, threads), suffix));
            }
        }

        /** Takes the outcomes of the first rounds, whose threads have run. */
        private void finish(int count) {
            for (Prepared one : ready.subList(0, count)) {
                List<List<Reply>> replies = new ArrayList<>();
                for (Reply[] thread : one.round.replies) {
                    replies.add(Arrays.asList(thread));
                }
                List<Reply> after = new ArrayList<>();
                renamed(race.after(), one.suffix).forEach(call -> after.add(one.round.binding.reply(call)));
                replies.add(after);
                if (!one.suffix.isEmpty()) {
                    makeComparable(replies, one.suffix);
                }
                outcomes.merge(replies, 1L, Long::sum);
            }
            ready.subList(0, count).clear();
            left -= count;
        }

        private List<Call> renamed(List<Call> calls, String suffix) {
            if (suffix.isEmpty()) {
                return calls;
            }
            List<Call> renamed = new ArrayList<>(calls);
            renamed.replaceAll(call -> {
                List<@Nullable Object> arguments = new ArrayList<>(call.arguments());
                for (int i = 0; i < arguments.size(); i++) {
                    if (own.lastingSorts()
                            .contains(call.operation().parameters().get(i).sort())) {
                        arguments.set(i, withStrings(arguments.get(i), name -> name + suffix));
                    }
                }
                return new Call(call.operation(), arguments);
            });
            return renamed;
        }

        /** Takes the suffix off the names, and numbers the IDs, which are what comes back with a new handle. */
        private void makeComparable(List<List<Reply>> replies, String suffix) {
            Map<Long, Long> ids = new HashMap<>();
            for (int thread = 0; thread < replies.size(); thread++) {
                List<Call> calls =
                        thread < race.threads().size() ? race.threads().get(thread) : race.after();
                for (int i = 0; i < calls.size(); i++) {
                    Reply reply = replies.get(thread).get(i);
                    Object value = reply.value() instanceof Long id
                                    && calls.get(i).operation().declaration().makes()
                            ? ids.computeIfAbsent(id, first -> ids.size() + 1L)
                            : withStrings(reply.value(), name -> name.replace(suffix, ""));
                    replies.get(thread)
                            .set(
                                    i,
                                    new Reply(
                                            value,
                                            reply.error(),
                                            reply.message().replace(suffix, "")));
                }
            }
        }

        private Object written(List<List<Reply>> replies, long times) {
            List<?> lists = replies.stream().map(RacingBinding::json).toList();
            int threads = race.threads().size();
            return Json.object("times", times, "threads", lists.subList(0, threads), "after", lists.get(threads));
        }
    }
}

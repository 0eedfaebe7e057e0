package org.namecheck.internal.spec;

import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Component;

/**
 * The rounds of a {@code race}, under schedules that {@link Lincheck} chooses. Only the replies of finished rounds come
 * back, so when Lincheck fails or is slow there are fewer rounds, and nothing else changes.
 */
public final class ScheduledRace {
    /** The longest that a {@code race} waits for Lincheck. Few get there, as one that is cut short may not repeat. */
    public static final Duration LONGEST = Duration.ofSeconds(20);

    /** Threads with more calls than this have so many schedules that the few which could be run would add nothing. */
    private static final int MOST_CALLS = 24;

    /** Each round has a component of its own, since Lincheck needs the same steps every time. */
    record Fresh(Component component, Binding binding) {}

    /** A case that may fail by luck is sent many times in a row, and Lincheck would choose the same schedules again. */
    private static @Nullable ScheduledRace latest;

    private final Lincheck lincheck;
    private final Supplier<Fresh> components;
    private final List<Call> before;
    private final Race race;
    private final List<List<List<Reply>>> outcomes = new CopyOnWriteArrayList<>();

    /** No round starts later, so that the last one ends while it is still awaited. */
    private final long deadline = System.nanoTime() + LONGEST.toNanos() * 9 / 10;

    ScheduledRace(Lincheck lincheck, Supplier<Fresh> components, List<Call> before, Race race) {
        this.lincheck = lincheck;
        this.components = components;
        this.before = List.copyOf(before);
        this.race = race;
    }

    /** Returns, for up to that many rounds, the replies of each thread and then those after them. */
    List<List<List<Reply>>> run(int rounds) {
        if (race.threads().stream().mapToInt(List::size).sum() > MOST_CALLS) {
            return List.of();
        }
        ScheduledRace done = latest;
        if (done == null || !done.before.equals(before) || !done.race.equals(race)) {
            explore(rounds);
            done = this;
            latest = this;
        }
        return done.outcomes.stream().limit(rounds).toList();
    }

    private void explore(int rounds) {
        Thread worker = new Thread(() -> {
            // An earlier race may have left its worker behind.
            synchronized (lincheck) {
                if (isFaithful()) {
                    lincheck.run(rounds, this::round);
                }
            }
        });
        worker.setDaemon(true);
        worker.setUncaughtExceptionHandler((thread, gaveUp) -> {});
        worker.start();
        try {
            worker.join(LONGEST.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Lincheck fakes the clock, among other things. Returns whether the calls, on one thread, get their usual replies. */
    private boolean isFaithful() {
        Race alone = new Race(
                1, List.of(race.threads().stream().flatMap(List::stream).toList()), race.after());
        ScheduledRace control = new ScheduledRace(lincheck, components, before, alone);
        Fresh sample = prepare();
        control.finish(
                sample, new Reply[][] {replies(sample.binding, alone.threads().get(0))});
        lincheck.instrument(sample);
        lincheck.run(1, control::round);
        return Collections.frequency(control.outcomes, control.outcomes.get(0)) == 2;
    }

    private void round() {
        Fresh fresh = lincheck.unwatched(this::prepare);
        Reply[][] replies = new Reply[race.threads().size()][];
        Thread[] threads = lincheck.unwatched(() -> IntStream.range(0, replies.length)
                .mapToObj(i -> new Thread(() -> replies[i] =
                        replies(Lincheck.guarded(fresh.binding), race.threads().get(i))))
                .toArray(Thread[]::new));
        for (Thread thread : threads) {
            thread.start();
        }
        try {
            for (Thread thread : threads) {
                thread.join();
            }
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
        lincheck.unwatched(() -> finish(fresh, replies));
    }

    private Fresh prepare() {
        if (System.nanoTime() - deadline > 0) {
            throw new CancellationException();
        }
        Fresh fresh = components.get();
        before.forEach(fresh.binding::reply);
        return fresh;
    }

    /** A thread that died has no replies, and its round does not count. */
    private boolean finish(Fresh fresh, Reply[][] replies) {
        try (Component unused = fresh.component) {
            return !Arrays.asList(replies).contains(null)
                    && outcomes.add(
                            Stream.concat(Stream.of(replies), Stream.<Reply[]>of(replies(fresh.binding, race.after())))
                                    .map(List::of)
                                    .toList());
        }
    }

    private static Reply[] replies(Binding binding, List<Call> calls) {
        Reply[] replies = new Reply[calls.size()];
        for (int i = 0; i < replies.length; i++) {
            replies[i] = binding.reply(calls.get(i));
        }
        return replies;
    }
}

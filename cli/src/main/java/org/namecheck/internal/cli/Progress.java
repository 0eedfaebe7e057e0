package org.namecheck.internal.cli;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.Printable;

/** Shows that a slow target is not a dead one: by a bar on a terminal, and by a line every ten seconds in a log. */
final class Progress implements AutoCloseable {
    private static final int BAR = 20;
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    private static final long LOG_PERIOD = 10 * SECOND;

    private final Terminal terminal;
    private final LongSupplier clock;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private Map<String, Integer> waiting = Map.of();
    private String target = "";
    private int rules;
    private int total;
    private long start;
    private long deadline;
    private long logged;
    private String work = "";
    private String news = "";
    private long workBegan;
    private boolean isLong;
    private boolean advised;

    /** Takes a clock that counts nanoseconds. */
    Progress(Terminal terminal, LongSupplier clock) {
        this.terminal = terminal;
        this.clock = clock;
        logged = clock.getAsLong();
        var unused = timer.scheduleWithFixedDelay(this::tick, 200, 200, TimeUnit.MILLISECONDS);
    }

    /** Starts on a target, which will be checked against those rules for at least that long. */
    synchronized void begin(String name, List<Rule> supported, Duration budget) {
        target = Printable.line(name, 20);
        waiting = supported.stream().collect(Collectors.toMap(Rule::id, Progress::cost));
        rules = waiting.size();
        total = costLeft();
        start = clock.getAsLong();
        deadline = start + budget.toNanos();
    }

    /** Takes words on the work, and whether a limit on the length of a case would shorten it. */
    synchronized void doing(String what, boolean longCases) {
        work = what;
        workBegan = clock.getAsLong();
        isLong = longCases;
    }

    /** Shows that beside the bar in place of the work, from now on. */
    synchronized void note(String text) {
        news = text;
    }

    synchronized void done(String rule) {
        waiting.remove(rule);
    }

    synchronized void tick() {
        long now = clock.getAsLong();
        if (work.isEmpty() || timer.isShutdown()) {
            return;
        }
        double spent = now - start;
        int done = total - costLeft();
        double left = Math.max((double) (deadline - now), spent * costLeft() / Math.max(1, done));
        String state = (rules - waiting.size()) + "/" + rules + (done == 0 ? "" : ", " + about(left) + " left") + ": ";
        int filled = done == 0 ? 0 : (int) (BAR * spent / (spent + left + 1));
        terminal.progress(
                "[" + "=".repeat(filled) + " ".repeat(BAR - filled) + "] " + state + (news.isEmpty() ? work : news));
        if (now - logged >= LOG_PERIOD && !terminal.isInteractive()) {
            logged = now;
            terminal.aside(Printable.line("  " + target + ", " + state + work, 97));
        }
        if (now - workBegan >= 2 * LOG_PERIOD && isLong && !advised) {
            advised = true;
            terminal.aside(
                    "  This rule's cases are long. To cut them on every machine alike, add --limit calls=10000.");
        }
    }

    @Override
    public synchronized void close() {
        timer.shutdownNow();
    }

    private int costLeft() {
        return waiting.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** Roughly how many usual rules take as long as this one does on the reference. */
    private static int cost(Rule rule) {
        return rule.isLong() ? 40 : rule.isGeneral() ? 15 : 1;
    }

    private static String about(double nanos) {
        long seconds = (long) Math.ceil(nanos / SECOND);
        return "about " + (seconds < 100 ? Math.max(1, seconds) + " s" : Math.round(seconds / 60.0) + " min");
    }
}

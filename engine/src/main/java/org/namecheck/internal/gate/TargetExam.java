package org.namecheck.internal.gate;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.results.RuleResult;
import org.namecheck.internal.results.Status;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.results.Terms;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.search.Counterexample;
import org.namecheck.internal.search.Evidence;
import org.namecheck.internal.search.Goal;
import org.namecheck.internal.search.KnownFailure;
import org.namecheck.internal.search.Search;
import org.namecheck.internal.spec.Specs;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.spec.wire.Misspellings;
import org.namecheck.internal.target.BadEnd;
import org.namecheck.internal.target.Target;

/**
 * One target against the rules of a plan and a baseline. Another thread may ask for the {@link #result} at any time, and
 * gets the rules that are finished or violated.
 */
public final class TargetExam {
    /** Hears of a run as it goes, from one thread at a time. */
    public interface Listener {
        default void starting(Rule rule) {}

        /**
         * Called once for each rule, and again if its status changes. A violation is told at once, and any other status
         * in the order of the work.
         */
        default void verdict(RuleResult result) {}

        /** Called when a violation that the baseline does not hold is found, and whenever it gets shorter. */
        default void shrinking(Counterexample soFar) {}

        /** Called with each shrunk case that the baseline does not hold, perhaps more than once. */
        default void found(Finding alone) {}

        default void warning(String text) {}

        /** Called often while the budget is being spent. */
        default void deepening() {}
    }

    private final String name;
    private final Hello hello;
    private final List<String> arguments;
    private final Agenda plan;
    private final @Nullable Baseline baseline;
    private final Set<String> warnings = new CopyOnWriteArraySet<>();

    private final Map<KnownFailure, KnownFailure> recalled = new ConcurrentHashMap<>();
    private final Map<String, Evidence> evidence = new ConcurrentSkipListMap<>(Comparator.comparingInt(Specs::place));
    private final Map<String, Status> announced = new HashMap<>();

    /**
     * Prepares the exam.
     *
     * @param name the target's name in results and in the baseline
     * @param arguments the command-line words that name it
     */
    public TargetExam(String name, Hello hello, List<String> arguments, Agenda plan, @Nullable Baseline baseline) {
        this.name = name;
        this.hello = hello;
        this.arguments = arguments;
        this.plan = plan;
        this.baseline = baseline;
        warnings.addAll(Misspellings.in(hello));
        warnings.addAll(plan.idleProfiles(hello));
    }

    /** Checks every rule, and then searches deeper until that much time has passed since this call. */
    public void run(Target target, Duration budget, Listener listener) {
        run(new Checker(plan.book(), target, plan.settings()), 1, budget, listener);
    }

    /** As above, with that many jobs. Several exams may share the checker, and with it one allowance of time-outs. */
    public void run(Checker checker, int jobCount, Duration budget, Listener listener) {
        long deadline = System.nanoTime() + budget.toNanos();
        Expectations expected = expected();
        Predicate<Rule> applies = rule -> plan.scope().profile() != null || checker.isClaimed(rule);
        List<Rule> rules = Agenda.inOrderOfWork(plan.rules().stream()
                .filter(applies.or(rule -> expected.supported().containsKey(rule.id())))
                .toList());
        recall(checker, rules);
        List<KnownFailure> known = expected().known();
        Map<Rule, Search> started = new ConcurrentHashMap<>();
        try (Jobs jobs = new Jobs(checker, jobCount)) {
            jobs.check(
                    rules,
                    (rule, own) -> {
                        tell(() -> listener.starting(rule));
                        if (applies.test(rule)) {
                            started.put(rule, search(rule, own, known, listener));
                        } else {
                            // To stop claiming a profile is one more way to stop supporting its rules.
                            evidence.put(
                                    rule.id(),
                                    Evidence.lacking(
                                            rule, "profile " + rule.text().profile()));
                        }
                    },
                    rule -> publish(requireNonNull(evidence.get(rule.id())), listener),
                    cause -> tell(() -> listener.warning(cause)));
            List<Search> searches = rules.stream()
                    .flatMap(rule -> Stream.ofNullable(started.get(rule)))
                    .toList();
            jobs.withEach(target -> deepen(
                    searches.stream().filter(search -> search.runsOn(target)).toList(), deadline, listener));

            jobs.targets().stream()
                    .flatMap(target -> target.finish().stream())
                    .max(Comparator.comparing(BadEnd::isViolation))
                    .ifPresent(end -> ended(end, searches, listener));
        }
    }

    public TargetResult result() {
        return result(gate());
    }

    /** Returns the result as it stands against the baseline that {@link #accept} makes. */
    public TargetResult acceptedResult() {
        return result(gate().accepting());
    }

    /** Returns that baseline with this target's part made to say what was found. */
    public Baseline accept(Baseline into) {
        return into.with(gate(expected(into)).accepting().expected());
    }

    /** Returns the rules that the target supports and the baseline does not list. */
    public List<String> unlisted() {
        return gate().unlisted();
    }

    private Search search(Rule rule, Checker checker, List<KnownFailure> known, Listener listener) {
        Search search =
                new Search(checker, rule, known, plan.updating() ? Goal.EVERY_FAILURE : Goal.FINDINGS, soFar -> {
                    publish(soFar, listener);
                    soFar.unexplained(known).stream()
                            .reduce((first, last) -> last)
                            .ifPresent(newest -> tell(() -> listener.shrinking(newest)));
                });
        search.run();
        evidence.put(rule.id(), search.evidence());
        tellFound(search, listener);
        return search;
    }

    private void tellFound(Search search, Listener listener) {
        search.evidence()
                .unexplained(expected().known())
                .forEach(seen -> tell(() -> listener.found(seen.finding(false))));
    }

    /** An entry without a pattern gets one from its saved case, whichever rules of its component are checked. */
    private void recall(Checker checker, List<Rule> rules) {
        for (KnownFailure entry : expected().known()) {
            if (rules.stream().anyMatch(rule -> entry.rule().startsWith(rule.component() + "."))) {
                recalled.put(entry, checker.recall(entry));
            }
        }
    }

    private void ended(BadEnd end, List<Search> searches, Listener listener) {
        boolean filed = false;
        if (end.isViolation()) {
            for (Search search : searches) {
                search.traceExit();
                publish(search.evidence(), listener);
            }
            filed = searches.stream().anyMatch(Search::hasTracedExit);
            for (int i = searches.size() - 1; i >= 0 && !filed; i--) {
                filed = searches.get(i).blame(end);
                publish(searches.get(i).evidence(), listener);
            }
        }
        if (!filed) {
            warnings.add(end.cause());
            listener.warning(end.cause());
        }
    }

    /** Each rule gets the same time, and not the same number of cases, or the slowest would take it all. */
    private void deepen(List<Search> searches, long deadline, Listener listener) {
        for (long left = deadline - System.nanoTime(); left > 0; left = deadline - System.nanoTime()) {
            Optional<Search> next =
                    searches.stream().filter(Search::isOpen).min(Comparator.comparingLong(Search::nanos));
            if (next.isEmpty()) {
                return;
            }
            tell(listener::deepening);
            int before = next.get().evidence().found().size();
            next.get().deepen();
            publish(next.get().evidence(), listener);
            if (next.get().evidence().found().size() > before) {
                tellFound(next.get(), listener);
            }
        }
    }

    private void publish(Evidence found, Listener listener) {
        evidence.put(found.rule(), found);
        tell(() -> {
            if (announced.put(found.rule(), found.status()) != found.status()) {
                listener.verdict(found.result(expected().known()));
            }
        });
    }

    private synchronized void tell(Runnable news) {
        news.run();
    }

    private Expectations expected() {
        return baseline == null ? Expectations.none(name) : expected(baseline);
    }

    private Expectations expected(Baseline file) {
        return file.of(name).withEach(entry -> recalled.getOrDefault(entry, entry));
    }

    private Gate gate() {
        return gate(expected());
    }

    private Gate gate(Expectations expected) {
        return new Gate(plan, expected, List.copyOf(evidence.values()));
    }

    private TargetResult result(Gate gate) {
        List<GateStatus> statuses = baseline == null ? List.of() : gate.statuses();
        return new TargetResult(
                name,
                hello.version(),
                arguments,
                null,
                List.copyOf(warnings),
                statuses,
                gate.results(),
                gate.findings(),
                List.of(),
                hello.limits(),
                Terms.of(hello, plan.scope(), gate.expected().known().size()));
    }
}

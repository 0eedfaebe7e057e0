package org.namecheck.internal.cli;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.faults.Faults;
import org.namecheck.internal.gate.Agenda;
import org.namecheck.internal.gate.Baseline;
import org.namecheck.internal.gate.TargetExam;
import org.namecheck.internal.results.CatalogEntry;
import org.namecheck.internal.results.Finding;
import org.namecheck.internal.results.GateStatus;
import org.namecheck.internal.results.Results;
import org.namecheck.internal.results.TargetResult;
import org.namecheck.internal.search.Checker;
import org.namecheck.internal.spec.Limits;
import org.namecheck.internal.spec.RuleText;
import org.namecheck.internal.spec.Specs;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.target.LimitedTarget;
import org.namecheck.internal.target.Target;

/** Takes the targets of a check in turn. Another thread may ask for the results so far. */
final class CheckRun {
    /** A target that was reached: it has an exam, or else it did not start and has only a result that says so. */
    private record Reached(@Nullable TargetExam exam, Supplier<TargetResult> result) {}

    private final Agenda plan;
    private final @Nullable Baseline baseline;
    private final Limits limits;
    private final OptionalInt jobs;
    private final CheckPrinter printer;
    private final Set<String> names = new HashSet<>();
    private final List<Reached> reached = new CopyOnWriteArrayList<>();
    private volatile boolean complete;

    CheckRun(Agenda plan, @Nullable Baseline baseline, Limits limits, OptionalInt jobs, CheckPrinter printer) {
        this.limits = limits;
        this.jobs = jobs;
        this.plan = plan;
        this.baseline = baseline;
        this.printer = printer;
    }

    void check(List<TargetChoice> choices) {
        long start = System.nanoTime();
        Duration budget =
                Duration.ofMillis(Objects.requireNonNullElse(plan.scope().budgetMillis(), 0L));
        for (int i = 0; i < choices.size(); i++) {
            Duration left = budget.minusNanos(System.nanoTime() - start);
            check(choices.get(i), left.dividedBy(choices.size() - i));
        }
        complete = true;
    }

    Results results() {
        // A target that did not start may be the one that the baseline means.
        Optional<GateStatus> unused = Optional.ofNullable(baseline)
                .filter(file -> complete && exams().size() == reached.size())
                .flatMap(file -> file.unused(names));
        return results(target -> unused.map(target.result().get()::with).orElseGet(target.result()));
    }

    /** Returns the results as they stand against the baseline that {@link #accept} makes. */
    Results acceptedResults() {
        return results(target -> target.exam() == null
                ? target.result().get()
                : target.exam().acceptedResult().chosenBy(target.result().get().variables()));
    }

    /** Returns that baseline made to say what was found. The part of a target that did not start stays as it is. */
    Baseline accept(Baseline old) {
        Baseline updated = old;
        for (TargetExam exam : exams()) {
            updated = exam.accept(updated);
        }
        return updated;
    }

    /** Returns how many supported rules the baseline does not list. */
    int unlisted() {
        return exams().stream().mapToInt(exam -> exam.unlisted().size()).sum();
    }

    private void check(TargetChoice choice, Duration budget) {
        try (Target target = Shutdown.guarding(LimitedTarget.of(Shutdown.guarded(choice::open), limits))) {
            String given = choice.nameOf(target);
            String name = unique(given);
            TargetExam exam = new TargetExam(name, target.hello(), choice.arguments(), plan, baseline);
            reached.add(new Reached(
                    exam, () -> exam.result().chosenBy(choice.variables().get())));
            printer.target(exam.result(), given, baseline);
            printer.expect(target.hello(), budget);
            int jobCount = jobs.orElse(choice.usualJobs());
            Checker checker = new Checker(plan.book(), target, plan.settings())
                    .writingAhead(jobCount < Runtime.getRuntime().availableProcessors());
            exam.run(checker, jobCount, budget, printer);
        } catch (Unavailable e) {
            TargetResult failed = new TargetResult(
                    unique(choice.value()), "", choice.arguments(), e.getMessage(), List.of(), List.of(), List.of());
            reached.add(
                    new Reached(null, () -> failed.chosenBy(choice.variables().get())));
        }
    }

    /** Two builds of one implementation give the same name, and results and baselines go by name. */
    private String unique(String name) {
        String free = name;
        for (int number = 2; !names.add(free); number++) {
            free = name + "-" + number;
        }
        return free;
    }

    private List<TargetExam> exams() {
        return reached.stream().map(Reached::exam).filter(Objects::nonNull).toList();
    }

    private Results results(Function<Reached, TargetResult> result) {
        // Read first: a run that ends meanwhile must not pass off fewer targets as all of them.
        boolean finished = complete;
        List<TargetResult> targets = reached.stream().map(result).toList();
        Set<String> checked = targets.stream()
                .flatMap(target -> Stream.concat(
                        target.rules().stream().flatMap(rule -> Stream.of(rule.id(), rule.broken())),
                        target.findings().stream().map(Finding::rule)))
                .collect(Collectors.toSet());
        List<CatalogEntry> catalog = Specs.rules().stream()
                .filter(text -> checked.contains(text.id()))
                .map(CheckRun::describe)
                .toList();
        return new Results(Results.FORMAT, plan.seed(), finished, plan.scope(), targets, catalog);
    }

    private static CatalogEntry describe(RuleText text) {
        return new CatalogEntry(
                text,
                Faults.aimedAt(text.id()).stream()
                        .map(fault -> new CatalogEntry.CaughtFault(fault.name(), fault.description()))
                        .toList());
    }
}

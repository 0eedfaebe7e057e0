package org.namecheck.internal.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.FailurePattern;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.target.Breakdown;

/** The ways in which one rule has failed so far. A violation that none of them explains is shrunk and filed. */
final class Failures {
    /** A rule that fails the check anyway is left after this many of its failures have been shrunk. */
    private static final int ENOUGH_WHEN_RED = 4;

    /** Behind an accepted bug, this many failures are shrunk although they seem to be that bug. */
    private static final int DOUBTS = 2;

    /** Once this many have shrunk to a bug that was filed already, its last changes are kept out of the failing cases. */
    private static final int IN_VAIN = 5;

    /** Past these, only a failure with a new symptom is shrunk. */
    private static final int MOST_IN_VAIN = 25;

    private static final long MOST_COSTLY = 2_000_000;

    /** Once shrinking has run this many calls, it is done only where the verdict may depend on it. */
    private static final long COSTLY = 200_000;

    private final Checker checker;
    private final Rule rule;
    private final List<KnownFailure> known;
    private final Goal goal;
    private final Consumer<List<Counterexample>> progress;

    private final List<Counterexample> found = new ArrayList<>();
    private final List<Precedent> precedents = new ArrayList<>();
    private final Map<KnownFailure, String> refuted = new LinkedHashMap<>();

    private final Map<Object, FailurePattern> patterns = new HashMap<>();
    private @Nullable String stall;
    private int shrunk;
    private int doubts;
    private int inVain;
    private long calls;
    private boolean enough;

    /** Takes all entries of the target's baseline, since a bug may break any rule. */
    Failures(Checker checker, Rule rule, List<KnownFailure> known, Goal goal, Consumer<List<Counterexample>> progress) {
        this.checker = checker;
        this.rule = rule;
        this.known = known;
        this.goal = goal;
        this.progress = progress;
    }

    List<Counterexample> found() {
        return List.copyOf(found);
    }

    /** Returns whether the search is to end. */
    boolean areEnough() {
        return enough;
    }

    /** Returns words on a hang that did not happen again, if there was one. */
    Optional<String> stall() {
        return Optional.ofNullable(stall);
    }

    /** Returns the baseline's entries that are stale, each with the cause. */
    Map<KnownFailure, String> refuted() {
        Map<KnownFailure, String> stale = new LinkedHashMap<>(refuted);
        // No saved case can be relied on to show a race. If its entry went stale, no update could make the gate pass.
        stale.keySet().removeIf(entry -> rule.isRace() && found.stream().anyMatch(entry::accountsFor));
        return stale;
    }

    /** Runs the saved cases of this rule. They are not shrunk again, so a known hang costs one time-out. */
    void replayKnown() {
        for (KnownFailure entry :
                known.stream().filter(entry -> entry.rule().equals(rule.id())).toList()) {
            Replay replay = entry.replay(checker, rule);
            Optional<Violation> seen = replay.differences().stream().findFirst();
            Optional<Violation> asSaved = entry.asSaved(replay);
            if (!replay.missing().isEmpty()) {
                refuted.put(entry, "its saved case needs " + String.join(", ", replay.missing()));
            } else if (asSaved.isPresent()) {
                add(
                        Counterexample.of(rule, asSaved.get(), !entry.intermittent(), true, 0),
                        entry.patterns().stream().findFirst().orElse(null),
                        0);
            } else {
                if (!entry.intermittent()) {
                    refuted.put(
                            entry,
                            seen.isPresent() ? "its saved case now fails in another way" : "its saved case now passes");
                }
                seen.ifPresent(other -> consider(other, 0));
            }
        }
    }

    /** Takes a violation from that one of the rule's cases, and returns the precedent that it comes down to. */
    Optional<Precedent> consider(Violation seen, long inCase) {
        if (goal == Goal.FIRST_FAILURE || !checker.settings().shrink()) {
            return examine(seen, other -> true, inCase);
        }
        Optional<Precedent> alike = precedents.stream()
                .filter(precedent -> precedent.shrunk().failsLike(seen))
                .findFirst();
        if (alike.isPresent() && isSated()) {
            return Optional.of(seen)
                    .filter(any -> inVain < MOST_IN_VAIN && calls < MOST_COSTLY)
                    .flatMap(this::withoutPrecedents)
                    .flatMap(other -> file(other, inCase))
                    .or(() -> alike);
        }
        return file(seen, inCase);
    }

    private Optional<Precedent> file(Violation seen, long inCase) {
        Optional<Precedent> like = precedents.stream()
                .filter(precedent -> precedent.isWithin(seen, rule, checker).isPresent())
                .findFirst();
        if (like.isPresent() && !hasDoubt(seen)) {
            return like;
        }
        if (like.isEmpty() && seen.breakdown() != null) {
            // Each step of shrinking a breakdown costs a restart or a time-out, so it is done once for all rules.
            for (Precedent earlier : checker.allowance().breakdowns()) {
                Optional<Violation> same = earlier.isWithin(seen, rule, checker);
                if (same.isPresent()) {
                    add(Counterexample.of(rule, same.get(), true, false, 1), earlier.pattern(), inCase);
                    precedents.add(earlier);
                    return Optional.of(earlier);
                }
            }
        }
        if (precedents.isEmpty()) {
            // The first may shrink into any failure, which gives the shortest case. If it does, it is shrunk again.
            Optional<Precedent> first = examine(seen, other -> true, inCase);
            if (enough
                    || first.isEmpty()
                    || !seen.isExact()
                    || first.get().shrunk().failsLike(seen)) {
                return first;
            }
        }
        // What is none of the precedents must not become one as it shrinks.
        boolean avoids = like.isEmpty() && seen.breakdown() == null;
        List<Precedent> others = avoids ? List.copyOf(precedents) : List.of();
        return examine(
                seen,
                other -> !seen.isExact()
                        || (other.failsLike(seen)
                                && others.stream()
                                        .allMatch(old -> old.isWithin(other, rule, checker)
                                                .isEmpty())),
                inCase);
    }

    /** Files a failure that no case of its own can show. */
    void add(Counterexample unshrunk) {
        add(unshrunk, null, 0);
    }

    /** Returns whether failure after failure has turned out to be an old one, or has been costly to shrink. */
    private boolean isSated() {
        int effort = goal == Goal.EVERY_FAILURE ? 3 : 1;
        return inVain >= effort * (isRed() ? 1 : IN_VAIN) || calls >= effort * COSTLY;
    }

    /** Returns whether the rule would fail the check as things stand. */
    private boolean isRed() {
        return goal != Goal.EVERY_FAILURE && !found.stream().allMatch(this::isAccepted);
    }

    /** Where replies died in the adapter's buffer, the crash is taken to be at the first operation known to crash. */
    int callsBefore(Violation crash) {
        int first = Math.max(crash.index(), 0);
        return IntStream.range(
                        first, crash.isExact() ? first : crash.trial().calls().size())
                .filter(i -> precedents.stream()
                        .anyMatch(precedent -> precedent.shrunk().failsLike(crash.blaming(i))))
                .findFirst()
                .orElse(first);
    }

    /** Runs the case again without the last change of any precedent, so that what still fails is hardly one of them. */
    private Optional<Violation> withoutPrecedents(Violation seen) {
        Set<String> endings = precedents.stream()
                .flatMap(precedent -> precedent.own().ending().stream())
                .collect(Collectors.toSet());
        List<Call> rest = seen.trial().calls().stream()
                .filter(call -> !endings.contains(call.operation().wireName()))
                .toList();
        if (endings.isEmpty() || seen.breakdown() != null) {
            return Optional.empty();
        }
        return rule.admit(rest, checker.offer(rule))
                .flatMap(trial -> Violation.first(trial, checker.hasty().run(List.of(trial.toRun()))));
    }

    private boolean hasDoubt(Violation seen) {
        boolean cheap = seen.breakdown() == null
                && calls < COSTLY
                && !checker.offer(rule).oneCasePerProcess();
        return cheap && !isRed() && doubts++ < DOUBTS;
    }

    private Optional<Precedent> examine(Violation seen, Predicate<Violation> same, long inCase) {
        Minimizer minimizer = new Minimizer(checker, rule, seen, same, this::report);
        if (calls >= COSTLY) {
            minimizer.hurry();
        }
        Counterexample result = checker.settings().shrink()
                ? minimizer.minimize(shortest -> old(shortest).isPresent() || isNoNews(shortest))
                : Counterexample.of(rule, seen, null, false, 0);
        shrunk++;
        calls += minimizer.calls();
        boolean repeats = !Boolean.FALSE.equals(result.repeats());
        if (result.signature().kind() == Failure.Kind.HANG && !repeats && !isAccepted(result)) {
            stall = result.signature().operation() + " got "
                    + result.violation().received() + ", but a fresh process answered; run again, or raise --timeout";
            return Optional.empty();
        }
        Optional<Precedent> old = repeats ? old(result.violation()) : Optional.empty();
        int before = found.size();
        if (old.isEmpty()) {
            add(result, goal == Goal.FIRST_FAILURE ? null : pattern(result), inCase);
        }
        inVain += found.size() == before ? 1 : 0;
        enough |= isRed() && (shrunk >= (rule.isGeneral() ? 3 : 1) * ENOUGH_WHEN_RED || calls >= COSTLY);
        return repeats ? old.or(() -> Optional.of(precedents.get(precedents.size() - 1))) : Optional.empty();
    }

    /** A new process may take seconds to start, and is not spent on another way to a bug that is accepted or has been shown,
     * nor on the later findings of a check that has many. */
    private boolean isNoNews(Violation shortest) {
        Counterexample assumed = Counterexample.of(rule, shortest, true, true, 0);
        return switch (goal) {
            case FIRST_FAILURE -> isAccepted(assumed);
            case EVERY_FAILURE -> isAccepted(assumed.filed(pattern(assumed), 0));
            case FINDINGS -> {
                Counterexample filed = assumed.filed(pattern(assumed), 0);
                yield isAccepted(filed)
                        || checker.experience().hasShown(filed)
                        || checker.experience().isSteady();
            }
        };
    }

    private FailurePattern pattern(Counterexample seen) {
        return Boolean.TRUE.equals(seen.repeats())
                ? patterns.computeIfAbsent(
                        List.of(seen.signature(), seen.violation().trial().calls()),
                        first -> PatternFinder.find(checker, seen))
                : seen.pattern();
    }

    private Optional<Precedent> old(Violation shortest) {
        return precedents.stream()
                .filter(precedent -> precedent.isLike(shortest))
                .findFirst();
    }

    private void add(Counterexample result, @Nullable FailurePattern pattern, long inCase) {
        Counterexample shown = (checker.settings().shrink()
                        ? result.attributed(checker.book(), checker.offer(rule))
                        : result)
                .filed(pattern, inCase);
        // Two operations that show one bug are both kept, as the baseline may have accepted only one of them.
        if (inCase == 0
                || found.stream()
                        .noneMatch(earlier -> earlier.signature().equals(shown.signature())
                                && earlier.pattern().covers(shown.pattern()))) {
            found.add(shown);
        }
        boolean repeats = !Boolean.FALSE.equals(shown.repeats());
        if (repeats) {
            Precedent precedent = Precedent.of(shown);
            precedents.add(precedent);
            checker.experience().note(shown);
            if (shown.violation().breakdown() != null && shown.minimal()) {
                checker.allowance().remember(precedent);
            }
            if (shown.signature().kind() == Failure.Kind.HANG && goal == Goal.FINDINGS && !isAccepted(shown)) {
                checker.allowance().stopWaiting();
            }
        }
        // Meeting a hang again would cost a time-out for each case, and teach nothing. Replies that are out of step
        // would be blamed on whichever case came next. One race cannot be told from another.
        enough |= goal == Goal.FIRST_FAILURE
                || shown.violation().isRace()
                || (repeats
                        && (shown.signature().kind() == Failure.Kind.HANG
                                || shown.violation().is(Breakdown.Blame.ANY_CALL)))
                || (isRed() && (shown.violation().breakdown() != null || !repeats));
    }

    /** Until a failure is shrunk, there is no telling whether it is one that is filed or accepted already. */
    private void report(Counterexample soFar) {
        if (found.isEmpty() && known.isEmpty()) {
            progress.accept(List.of(soFar));
        }
    }

    private boolean isAccepted(Counterexample seen) {
        return known.stream().anyMatch(entry -> !refuted.containsKey(entry) && entry.accountsFor(seen));
    }
}

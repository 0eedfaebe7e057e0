package org.namecheck.internal.search;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.namecheck.internal.results.FailurePattern;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.target.Outcome;

/**
 * A shrunk failure, against which later ones are held before they are shrunk themselves.
 *
 * @param own the pattern of this very case
 * @param pattern that of its bug
 */
record Precedent(Violation shrunk, FailurePattern own, FailurePattern pattern) {

    /** A construct that so many cuts of a program have not parted from this failure is given up. */
    private static final int MOST_CUTS = 60;

    static Precedent of(Counterexample seen) {
        return new Precedent(seen.violation(), seen.ownPattern(), seen.pattern());
    }

    /** Returns whether another shrunk failure teaches nothing new. */
    boolean isLike(Violation other) {
        FailurePattern theirs = Traits.pattern(other);
        return shrunk.failsLike(other) && own.covers(theirs) && own.hasSameNeeds(theirs);
    }

    /**
     * Returns what is left of a failure once its case has only this precedent's operations, if it had all that the precedent
     * needs and still fails like it.
     */
    Optional<Violation> isWithin(Violation seen, Rule rule, Checker checker) {
        boolean alike = seen.isExact() ? shrunk.failsLike(seen) : shrunk.kind() == seen.kind();
        if (!alike
                || !shrunk.trial().toRun().component().equals(rule.component())
                || !own.isWithin(Traits.pattern(seen))) {
            return Optional.empty();
        }
        Set<Operation> operations = operations();
        List<Call> calls = seen.trial().calls().subList(0, seen.lastCall() + 1);
        Trial fewer = rule.admit(
                        calls.stream()
                                .filter(call -> operations.contains(call.operation()))
                                .toList(),
                        checker.offer(rule))
                .orElse(seen.trial().prefix(calls.size()));
        if (seen.breakdown() == null && fewer.calls().size() == calls.size()) {
            return Optional.of(seen);
        }
        List<Case> again = fewer.attempts(true);
        List<Outcome> outcomes = seen.breakdown() == null
                ? checker.hasty().run(again)
                : checker.target().runFresh(again);
        checker.allowance().charge(outcomes);
        return Violation.first(seen.breakdown() == null ? fewer.judgingOnlyLast() : fewer, outcomes)
                .map(other -> other.isExact() ? other : other.blaming(lastLike(other)))
                .filter(shrunk::failsLike);
    }

    /** Returns cases made from the failing one that cannot hold this precedent, and so may show what lies behind it. */
    List<Trial> avoidedIn(Violation seen, Rule rule, Offer offer) {
        if (rule.admit(List.of(), offer).isEmpty()) {
            return pieces(seen);
        }
        Stream<Predicate<Operation>> leftOut = Stream.concat(
                operations().stream().map(operation -> operation::equals),
                Stream.<Predicate<Operation>>of(operation -> pattern.observers().contains(operation.wireName())));
        return leftOut.map(out -> seen.trial().calls().stream()
                        .filter(call -> !out.test(call.operation()))
                        .toList())
                .distinct()
                .flatMap(calls -> rule.admit(calls, offer).stream())
                .filter(Trial::meetsPrecondition)
                .toList();
    }

    /** Returns, for each other construct of a program, a piece that has it and lacks one of this precedent's. */
    private List<Trial> pieces(Violation seen) {
        List<Trial> pieces = new ArrayList<>();
        Set<String> done = new HashSet<>(own.values());
        for (String construct : seen.trial().toRun().constructs()) {
            if (done.add(construct)) {
                Trial piece = piece(seen.trial(), construct);
                if (isClear(piece)) {
                    pieces.add(piece);
                    done.addAll(piece.toRun().constructs());
                }
            }
        }
        return pieces;
    }

    /** The shrinker takes the program apart, and nothing is run. */
    private Trial piece(Trial whole, String construct) {
        return whole.shrinking().shrink(whole, whole.calls().size() - 1, new Trial.Probe() {
            private boolean clear;
            private int cuts;

            @Override
            public int failsAt(Trial piece) {
                cuts++;
                if (!piece.toRun().constructs().contains(construct)) {
                    return -1;
                }
                clear = isClear(piece);
                return piece.calls().size() - 1;
            }

            @Override
            public boolean spent() {
                return clear || cuts > MOST_CUTS;
            }
        });
    }

    private boolean isClear(Trial piece) {
        return !piece.toRun().constructs().containsAll(own.values());
    }

    /** Where replies were lost, the last call of this precedent's operation takes the blame. */
    private int lastLike(Violation other) {
        List<Operation> called =
                other.trial().calls().stream().map(Call::operation).toList();
        return shrunk.call()
                .map(call -> called.lastIndexOf(call.operation()))
                .orElse(shrunk.index() < 0 ? -1 : called.size());
    }

    private Set<Operation> operations() {
        return shrunk.trial().calls().stream()
                .map(Call::operation)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}

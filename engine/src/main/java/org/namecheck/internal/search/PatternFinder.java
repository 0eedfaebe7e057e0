package org.namecheck.internal.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.results.FailurePattern;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.Shape;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.target.Outcome;

/**
 * Finds what a shrunk failure needs, after Hughes and others, "Find More Bugs with QuickCheck". A general rule takes the
 * case over, so that calls can go which were there only for their own rule's sake. Then each operation gives way to a more
 * basic one that does the same, and each is tried in the place of the failing one.
 */
final class PatternFinder {
    private static final int LONG = 100;

    private final Rule judge;
    private final Offer offer;
    private final List<Operation> operations;
    private final Checker checker;
    private final String topic;
    private Minimizer minimizer;

    private PatternFinder(Checker checker, Rule judge, Violation seen, String topic) {
        this.topic = topic;
        this.checker = checker;
        this.judge = judge;
        this.offer = checker.offer(judge);
        this.operations =
                judge.component().operations().stream().filter(offer::has).toList();
        this.minimizer = Minimizer.ofLastReply(checker, judge, seen);
    }

    static FailurePattern find(Checker checker, Counterexample shrunk) {
        Violation seen = shrunk.violation();
        // Each variation of a hang would cost a time-out, and one of a broken protocol could leave the process out of
        // step.
        boolean varies = seen.call().isPresent() && (seen.breakdown() == null || seen.kind() == Failure.Kind.CRASH);
        if (!varies || seen.isRace() || !Boolean.TRUE.equals(shrunk.repeats())) {
            return shrunk.pattern();
        }
        Offer offer = checker.offer(shrunk.rule());
        Stream<Rule> general = checker.book()
                .claimed(shrunk.rule().component(), offer)
                .filter(rule -> rule.isGeneral() && rule.missing(offer).isEmpty());
        for (Rule judge : Stream.concat(general, Stream.of(shrunk.rule())).toList()) {
            Optional<Violation> same = judge.admit(seen.trial().calls(), offer)
                    .filter(trial -> trial.calls().equals(seen.trial().calls()))
                    .flatMap(trial -> Violation.of(trial.judgingOnlyLast(), seen.outcome()));
            if (same.isPresent()) {
                try {
                    return new PatternFinder(checker, judge, same.get().blaming(seen.index()), shrunk.topic()).find();
                } catch (Unavailable e) {
                    break;
                }
            }
        }
        return shrunk.pattern();
    }

    private FailurePattern find() {
        simplify();
        while (takeCause()) {
            simplify();
        }
        // Where a crash has lost the last replies, the shrunk case ends in the call that causes it.
        return Traits.pattern(
                minimizer.best().blaming(minimizer.best().lastCall()),
                operations.stream().filter(this::observes).toList(),
                topic);
    }

    private void simplify() {
        simplifyOperations();
        // A case that has stayed this long is about its size, and would only use the allowance up.
        for (boolean changed = minimizer.best().lastCall() < LONG; changed; ) {
            minimizer.shrink();
            changed = !minimizer.spent() && simplifyOperations();
        }
    }

    /**
     * A failure that needs nothing but an earlier wrong reply's case, and a look at what that has left, is taken for its
     * consequence. If the earlier reply is wrong in a shorter case too, it may well be another bug.
     */
    private boolean takeCause() {
        Violation effect = minimizer.best();
        int last = effect.lastCall();
        List<Reply> replies = effect.outcome().replies();
        Trial before = effect.trial().prefix(last);
        Optional<Violation> cause = judge.admit(before.calls(), offer)
                .filter(trial -> replies.size() >= last)
                .flatMap(trial -> Violation.of(
                        trial,
                        new Outcome(
                                replies.subList(0, last), null, effect.outcome().stderr())))
                .filter(seen -> seen.index() == last - 1);
        if (cause.isEmpty()) {
            return false;
        }
        Minimizer earlier = Minimizer.ofLastReply(checker, judge, cause.get());
        earlier.shrink();
        if (earlier.best().trial().calls().size() < last) {
            return false;
        }
        minimizer = earlier;
        return true;
    }

    private boolean simplifyOperations() {
        boolean changed = false;
        for (Operation used : operations) {
            changed |=
                    operations.stream().takeWhile(basic -> !basic.equals(used)).anyMatch(basic -> replace(used, basic));
        }
        return changed;
    }

    /** Replaces all uses of one operation before the last call, if the case still fails in the same way. */
    private boolean replace(Operation used, Operation basic) {
        Violation best = minimizer.best();
        List<Call> before = best.trial().calls();
        int last = before.size() - 1;
        int[] uses = IntStream.range(0, last)
                .filter(i -> before.get(i).operation().equals(used))
                .toArray();
        boolean alike = used.declaration().makes() == basic.declaration().makes();
        for (int choice = 0; alike && choice < Recast.CHOICES && !minimizer.spent(); choice++) {
            List<Call> changed = new ArrayList<>(before);
            for (int i : uses) {
                changed.set(
                        i, Recast.of(best, i, basic).skip(choice).findFirst().orElse(before.get(i)));
            }
            if (changed.equals(before)) {
                return false;
            }
            // Another kind of table takes other keys, and finds others equal.
            Stream<List<Call>> variations = used.declaration().makes() && choice == 0
                    ? Stream.of(changed, Recast.numbered(changed, false), Recast.numbered(changed, true))
                            .distinct()
                    : Stream.of(changed);
            if (variations.flatMap(calls -> whole(calls).stream()).anyMatch(trial -> minimizer.failsAt(trial) >= 0)) {
                return true;
            }
        }
        return false;
    }

    private boolean observes(Operation operation) {
        Violation best = minimizer.best();
        List<Call> before = best.trial().calls().subList(0, best.lastCall());
        return best.kind() == Failure.Kind.WRONG_REPLY
                && !operation.declaration().result().equals(Shape.NULL)
                && Recast.of(best, before.size(), operation)
                        .flatMap(call -> whole(
                                Stream.concat(before.stream(), Stream.of(call)).toList())
                                .stream())
                        .anyMatch(minimizer::fails);
    }

    private Optional<Trial> whole(List<Call> calls) {
        return judge.admit(calls, offer).filter(trial -> trial.calls().size() == calls.size());
    }
}

package org.namecheck.internal.rules;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Limit;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.transcript.Transcript;

/**
 * A rule without a model. Its generator builds a tree from which both the calls and their right replies follow, and
 * counterexamples shrink on that tree. A written case is judged by its {@code =>} values.
 *
 * @param needed the operations and flags without which the rule is unsupported
 * @param bound the words of its {@link SmallWorld}
 * @param fixed the cases of that world; none if it has none
 */
public record TreeRule(
        String id,
        List<? extends Capability> needed,
        int tries,
        Function<Dice, Tree> generator,
        String bound,
        List<Function<Dice, Tree>> fixed)
        implements Rule {

    public TreeRule(String id, List<? extends Capability> needed, int tries, Function<Dice, Tree> generator) {
        this(id, needed, tries, generator, "", List.of());
    }

    /** Makes a rule that has only these cases. Each runs once, and is the same whatever the seed. */
    public TreeRule(String id, List<? extends Capability> needed, String bound, List<Function<Dice, Tree>> fixed) {
        this(id, needed, 0, dice -> dice.pick(fixed).apply(dice), bound, fixed);
    }

    /** An immutable description of one case. */
    public interface Tree {
        /** Returns the calls, each with what is expected of it. */
        List<Line> lines();

        /** Returns well-formed trees that are strictly simpler, the boldest cuts first. It is read lazily. */
        Stream<? extends Tree> simpler();

        /** Returns the target's limits that have made the tree smaller than its rule would have it. */
        Set<Limit> trimmedBy();
    }

    /**
     * A call and what is expected of it. Replay knows only {@link Expected#sample}, so that must say it all.
     *
     * @param isSubject whether a failure here contradicts the rule's statement. A case with no such line is no evidence
     */
    public record Line(Call call, Expected expected, boolean isSubject) {}

    @Override
    public Arbitrary<Trial> trials(Offer offer) {
        return Dice.rolling(offer, generator.andThen(tree -> trial(tree, offer)));
    }

    @Override
    public Optional<SmallWorld> smallWorld(Offer offer) {
        return Optional.of(new SmallWorld(
                        bound, () -> fixed.stream().map(tree -> trial(tree.apply(new Dice(0, offer)), offer))))
                .filter(world -> !fixed.isEmpty());
    }

    @Override
    public Optional<Trial> admit(List<Call> calls, Offer offer) {
        return Optional.empty();
    }

    @Override
    public Optional<Trial> judging(Transcript transcript, Offer offer) {
        return Optional.of(Trial.asWritten(transcript));
    }

    private Trial trial(Tree tree, Offer offer) {
        List<Line> whole = tree.lines();
        List<Line> lines = whole.stream().limit(offer.limits().of(Limit.CALLS)).toList();
        Set<Limit> trimmedBy = new HashSet<>(tree.trimmedBy());
        if (lines.size() < whole.size()) {
            trimmedBy.add(Limit.CALLS);
        }
        return new Trial(
                new Case(component(), lines.stream().map(Line::call).toList()),
                lines.stream().map(Line::expected).toList(),
                lines.stream().anyMatch(Line::isSubject),
                index -> isGeneral() || lines.get(index).isSubject(),
                (failing, index, probe) -> shrink(tree, probe, offer),
                trimmedBy);
    }

    private Trial shrink(Tree failing, Trial.Probe probe, Offer offer) {
        Tree best = failing;
        for (Tree next = failing; next != null; next = firstThatFails(best, probe, offer)) {
            best = next;
        }
        return trial(best, offer);
    }

    private @Nullable Tree firstThatFails(Tree tree, Trial.Probe probe, Offer offer) {
        return tree.simpler()
                .takeWhile(candidate -> !probe.spent())
                .filter(candidate -> probe.failsAt(trial(candidate, offer)) >= 0)
                .findFirst()
                .orElse(null);
    }
}

package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.transcript.Transcript;

/**
 * A rule whose cases are lists of calls, judged by a {@link Model}.
 *
 * <p>A generator or the shrinker may propose any calls. Those that the rule does not admit, the target does not offer
 * or the model finds {@link Undefined} are dropped, so what runs is always well-formed. Calls that the rule does not
 * judge only set the stage, and need only succeed: that is what keeps one bug from breaking every rule.
 */
public final class ModelRule<M extends Model> implements Rule {
    private final String id;
    private final Supplier<M> models;
    private final Set<Operation> needed = new LinkedHashSet<>();
    private final Set<Operation> optional = new HashSet<>();
    private final List<String> flags = new ArrayList<>();
    private BiPredicate<M, Call> admitted = (model, call) -> true;
    private BiPredicate<M, Call> judged = (model, call) -> true;
    private BiPredicate<M, Call> precondition = (model, call) -> true;
    private Function<Dice, List<Call>> generator = dice -> List.of();
    private Function<Offer, Optional<SmallWorld>> smallWorld = offer -> Optional.empty();
    private int tries = 100;
    private int attempts = 1;

    /** Starts a rule. Each case gets a fresh model. */
    public ModelRule(String id, Supplier<M> models) {
        this.id = id;
        this.models = models;
    }

    /** Names operations without which the rule is unsupported. */
    public ModelRule<M> needs(Operation... operations) {
        needed.addAll(List.of(operations));
        return this;
    }

    /** Names operations that cases use when the target has them. */
    public ModelRule<M> mayUse(Operation... operations) {
        optional.addAll(List.of(operations));
        return this;
    }

    /** Makes the rule unsupported where the offer sets this flag to false. */
    public ModelRule<M> needsFlag(String flag) {
        flags.add(flag);
        return this;
    }

    /** Narrows the calls that cases may hold. The model is seen before the call, which it may yet find undefined. */
    public ModelRule<M> admits(BiPredicate<M, Call> test) {
        admitted = admitted.and(test);
        return this;
    }

    /** Judges only the replies to these operations. */
    public ModelRule<M> judges(Operation... operations) {
        List<Operation> chosen = List.of(operations);
        return judges((model, call) -> chosen.contains(call.operation()));
    }

    /** Judges only the replies to calls that pass the test. The model is seen just after the call. */
    public ModelRule<M> judges(BiPredicate<M, Call> test) {
        judged = judged.and(test);
        return this;
    }

    /** Counts a case as evidence only if a judged call passes the test. The model is seen just after the call. */
    public ModelRule<M> when(BiPredicate<M, Call> test) {
        precondition = precondition.and(test);
        return this;
    }

    public ModelRule<M> generates(Function<Dice, List<Call>> cases) {
        generator = cases;
        return this;
    }

    /** Also checks every one of these cases, shortest first. See {@link SmallWorld} for the bound's wording. */
    public ModelRule<M> enumerates(String bound, Supplier<Stream<List<Call>>> cases) {
        smallWorld = offer -> {
            Set<Operation> usable = usable(offer);
            return Optional.of(new SmallWorld(bound, () -> cases.get().map(calls -> trial(calls, usable))));
        };
        return this;
    }

    /** Changes the number of generated cases from 100. */
    public ModelRule<M> tries(int count) {
        tries = count;
        return this;
    }

    /** Marks a rule about races, whose failing cases show only now and then. */
    public ModelRule<M> attempts(int count) {
        attempts = count;
        return this;
    }

    /** Returns the model as a case starts with it. */
    public M newModel() {
        return models.get();
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public int tries() {
        return tries;
    }

    @Override
    public int attempts() {
        return attempts;
    }

    @Override
    public List<String> missing(Offer offer) {
        return Stream.concat(
                        needed.stream().filter(op -> !offer.has(op)).map(Operation::wireName),
                        flags.stream().filter(offer::denies))
                .toList();
    }

    @Override
    public Arbitrary<Trial> trials(Offer offer) {
        Set<Operation> usable = usable(offer);
        return Arbitraries.randomValue(random -> trial(generator.apply(new Dice(random, offer)), usable));
    }

    @Override
    public Optional<SmallWorld> smallWorld(Offer offer) {
        return smallWorld.apply(offer);
    }

    @Override
    public Optional<Trial> judging(Transcript transcript) {
        List<Call> calls = transcript.toCase().calls();
        return Optional.of(trial(calls, usable(Offer.everything(component()))))
                .filter(trial -> trial.calls().size() == calls.size())
                .map(trial -> trial.withWrittenValues(transcript));
    }

    private Set<Operation> usable(Offer offer) {
        return Stream.concat(needed.stream(), optional.stream().filter(offer::has))
                .collect(Collectors.toCollection(() -> Collections.newSetFromMap(new IdentityHashMap<>())));
    }

    private Trial trial(List<Call> proposed, Set<Operation> usable) {
        M model = newModel();
        List<Call> calls = new ArrayList<>(proposed.size());
        List<Expected> expected = new ArrayList<>(proposed.size());
        boolean met = false;
        for (Call call : proposed) {
            Expected right = usable.contains(call.operation()) ? applyIfAdmitted(model, call) : null;
            if (right != null) {
                boolean isJudged = judged.test(model, call);
                met = met || (isJudged && precondition.test(model, call));
                calls.add(call);
                expected.add(isJudged || isError(right) ? right : Expected.success());
            }
        }
        return new Trial(
                new Case(component(), calls),
                expected,
                met,
                (failing, index, probe) ->
                        new CallShrinker(simpler -> trial(simpler, usable), probe, failing.prefix(index + 1)).shrink());
    }

    private @Nullable Expected applyIfAdmitted(M model, Call call) {
        try {
            return admitted.test(model, call) ? model.apply(call) : null;
        } catch (Undefined e) {
            return null;
        }
    }

    /** A call that has to fail cannot be asked to succeed, even where it only sets the stage. */
    private static boolean isError(Expected expected) {
        return expected instanceof Expected.Exactly exactly
                ? !exactly.sample().isOk()
                : expected instanceof Expected.Explained explained && isError(explained.plain());
    }
}

package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Limit;
import org.namecheck.internal.spec.Limits;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.Tidy;
import org.namecheck.internal.spec.transcript.Transcript;

/**
 * A rule whose cases are lists of calls, judged by a {@link Model}.
 *
 * <p>A generator or the shrinker may propose any calls. Those that the rule does not admit, the target does not offer
 * or the model finds {@link Undefined} are dropped, so what runs is always well-formed. So is a call that would go
 * past the target's {@link Limits}. Calls that the rule does not judge only set the stage, and need only succeed: that is
 * what keeps one bug from breaking every rule.
 */
public final class ModelRule<M extends Model> implements Rule {
    private final String id;
    private final Function<Offer, M> models;
    private final List<Capability> needed = new ArrayList<>();
    private final Set<Operation> optional = new HashSet<>();
    private BiPredicate<M, Call> admitted = (model, call) -> true;
    private BiPredicate<M, Call> judged = (model, call) -> true;
    private @Nullable BiPredicate<M, Call> subject;
    private BiPredicate<M, Call> evidence = (model, call) -> true;
    private Function<Dice, List<Call>> generator = dice -> List.of();
    private Function<Offer, Optional<SmallWorld>> smallWorld = offer -> Optional.empty();
    private Author.@Nullable Recipe recipe;
    private @Nullable Predicate<List<Call>> subjectOfCase;
    private boolean startsFresh;
    private int tries = 50;

    /** Starts a rule. Each case gets a fresh model. */
    public ModelRule(String id, Supplier<M> models) {
        this(offer -> models.get(), id);
    }

    private ModelRule(Function<Offer, M> models, String id) {
        this.id = id;
        this.models = models;
    }

    /** Starts a rule whose model depends on the flags of the target's offer. */
    public static <M extends Model> ModelRule<M> onOffer(String id, Function<Offer, M> models) {
        return new ModelRule<>(models, id);
    }

    /** Names operations and flags without which the rule is unsupported. */
    public ModelRule<M> needs(Capability... capabilities) {
        needed.addAll(List.of(capabilities));
        return this;
    }

    /** Names operations that cases use when the target has them. */
    public ModelRule<M> mayUse(Operation... operations) {
        optional.addAll(List.of(operations));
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
        return judgesOnlyWhen((model, call) -> chosen.contains(call.operation()));
    }

    /** Of the replies judged so far, keeps those whose call passes the test. The model is seen just after the call. */
    public ModelRule<M> judgesOnlyWhen(BiPredicate<M, Call> test) {
        judged = judged.and(test);
        return this;
    }

    /**
     * Names the rule's subject: a failure contradicts its statement only at a call that passes the test, and any other
     * is shown under the rule that it does break. Without this, the subject is every call that is judged. The test must
     * suit any call of the case, since one that only sets the stage can crash. The model is seen just after the call.
     */
    public ModelRule<M> about(BiPredicate<M, Call> test) {
        subject = subject == null ? test : subject.and(test);
        return this;
    }

    /** Counts a case as evidence only if a judged call within the subject also passes this test. */
    public ModelRule<M> countsWhen(BiPredicate<M, Call> test) {
        evidence = evidence.and(test);
        return this;
    }

    /** Gives the rule the general generator: its operations in that setting, until its situation arises. */
    public ModelRule<M> in(Setting setting) {
        return in(setting, Moves::untilEvidence);
    }

    /** Gives the rule a generator of its own, which goes on from the setting's start. */
    public ModelRule<M> in(Setting setting, Consumer<Draft> writer) {
        return writes(new Author.Recipe(setting, draft -> writer.accept(draft.startSingle()), offer -> List.of()));
    }

    ModelRule<M> writes(Author.Recipe cases) {
        recipe = cases;
        return this;
    }

    /** Gives the rule a generator that proposes its calls without the model. */
    public ModelRule<M> generates(Function<Dice, List<Call>> cases) {
        generator = cases;
        recipe = null;
        return this;
    }

    /** Starts a rule that admits and judges as this one does. Its subject is a test of the calls up to a failure. */
    ModelRule<M> alike(String otherId, Predicate<List<Call>> about) {
        ModelRule<M> rule = new ModelRule<>(models, otherId);
        rule.needed.addAll(needed);
        rule.optional.addAll(optional);
        rule.admitted = admitted;
        rule.judged = judged;
        rule.evidence = evidence;
        rule.subjectOfCase = about;
        return rule;
    }

    ModelRule<M> startingFresh() {
        startsFresh = true;
        return this;
    }

    @Override
    public boolean startsFresh() {
        return startsFresh;
    }

    /** Also checks every one of these cases, shortest first. See {@link SmallWorld} for the bound's wording. */
    public ModelRule<M> enumerates(String bound, Supplier<Stream<List<Call>>> cases) {
        smallWorld = offer -> {
            return Optional.of(new SmallWorld(bound, () -> cases.get().map(admitting(offer))));
        };
        return this;
    }

    /** Changes the number of generated cases from 50. */
    public ModelRule<M> tries(int count) {
        tries = count;
        return this;
    }

    /** Returns the model as a case starts with it. */
    public M newModel(Offer offer) {
        return models.apply(offer);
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
    public List<Capability> needed() {
        return needed;
    }

    @Override
    public Arbitrary<Trial> trials(Offer offer) {
        Author.Recipe cases = recipe;
        return cases == null
                ? Dice.rolling(offer, generator.andThen(admitting(offer)))
                : Arbitraries.fromGeneratorWithSize(size -> new Author(this, cases, offer));
    }

    @Override
    public Optional<SmallWorld> smallWorld(Offer offer) {
        return smallWorld.apply(offer);
    }

    @Override
    public Optional<Trial> admit(List<Call> calls, Offer offer) {
        return Optional.of(admitting(offer).apply(calls));
    }

    @Override
    public Optional<Trial> judging(Transcript transcript, Offer offer) {
        List<Call> calls = transcript.toCase().calls();
        return Optional.of(admitting(offer.with(Limits.NONE)).apply(calls))
                .filter(trial -> trial.calls().size() == calls.size())
                .map(trial -> trial.withWrittenValues(transcript));
    }

    /** Returns the way to make a well-formed trial from any calls. */
    public Function<List<Call>, Trial> admitting(Offer offer) {
        Set<Capability> usable = usable(offer);
        return proposed -> trial(proposed, offer, usable);
    }

    Admission admission(Offer offer) {
        return new Admission(offer, usable(offer));
    }

    private Set<Capability> usable(Offer offer) {
        Set<Capability> usable = Collections.newSetFromMap(new IdentityHashMap<>());
        Stream.concat(needed.stream(), optional.stream()).filter(offer::has).forEach(usable::add);
        return usable;
    }

    private Trial trial(List<Call> proposed, Offer offer, Set<Capability> usable) {
        Admission admission = new Admission(offer, usable);
        proposed.forEach(admission::add);
        return admission.trial();
    }

    /** A trial in the making, which takes one call at a time. */
    final class Admission {
        final M model;

        private final Offer offer;
        private final Set<Capability> usable;
        private final List<Call> calls = new ArrayList<>();
        private final List<Expected> expected = new ArrayList<>();
        private final Set<Limit> trimmedBy = EnumSet.noneOf(Limit.class);
        private final long mostCalls;
        private boolean met;

        private Admission(Offer offer, Set<Capability> usable) {
            this.offer = offer;
            this.usable = usable;
            this.model = newModel(offer);
            this.mostCalls = offer.limits().of(Limit.CALLS);
        }

        boolean uses(Operation operation) {
            return usable.contains(operation);
        }

        /** Returns false if the call is dropped. */
        boolean add(Call call) {
            if (call.isTidy() && model.mayTidy(call)) {
                calls.add(call);
                expected.add(Expected.nothing());
                return true;
            }
            if (!uses(call.operation())) {
                return false;
            }
            List<Limit> passed = calls.size() >= mostCalls ? List.of(Limit.CALLS) : passed(offer.limits(), model, call);
            if (!passed.isEmpty()) {
                trimmedBy.addAll(passed);
                return false;
            }
            Expected right = applyIfAdmitted(model, call, offer);
            if (right != null) {
                boolean isJudged = judged.test(model, call);
                met = met || (isJudged && isSubject(model, call) && evidence.test(model, call));
                calls.add(call);
                expected.add(isJudged || isError(right) ? right : Expected.success());
            }
            return right != null;
        }

        @Nullable
        Reply foresee(Call call) {
            Expected right = applyIfAdmitted(model, call, offer);
            return right == null ? null : right.sample();
        }

        @Nullable
        Reply lastReply() {
            return expected.get(expected.size() - 1).sample();
        }

        boolean isEvidence() {
            return met;
        }

        Trial trial() {
            return finished(calls, expected, met, trimmedBy, offer, usable);
        }
    }

    /** The trial keeps no model, which for a long case is large. */
    private Trial finished(
            List<Call> calls,
            List<Expected> expected,
            boolean met,
            Set<Limit> trimmedBy,
            Offer offer,
            Set<Capability> usable) {
        return new Trial(
                new Case(component(), calls),
                expected,
                met,
                index -> isAbout(calls.subList(0, index + 1), offer),
                (failing, index, probe) -> new CallShrinker(
                                simpler -> trial(simpler, offer, usable), probe, failing.prefix(index + 1))
                        .shrink(),
                trimmedBy);
    }

    /** Returns the limits that the call would go past. */
    private List<Limit> passed(Limits limits, M model, Call call) {
        try {
            return limits.isEmpty()
                    ? List.of()
                    : limits.bounds().keySet().stream()
                            .filter(limit -> model.sizeAfter(call, limit) > limits.of(limit)
                                    || (limit == Limit.NAME_BYTES
                                            && call.operation().nameBytes(call) > limits.of(limit)))
                            .toList();
        } catch (Undefined e) {
            return List.of();
        }
    }

    private boolean isAbout(List<Call> calls, Offer offer) {
        Call last = calls.get(calls.size() - 1);
        if (last.isTidy()) {
            return false;
        } else if (subjectOfCase != null) {
            return subjectOfCase.test(Tidy.leftOut(calls));
        }
        M model = newModel(offer);
        Tidy.leftOut(calls).forEach(model::apply);
        return isSubject(model, last);
    }

    private boolean isSubject(M model, Call call) {
        return (subject == null ? judged : subject).test(model, call);
    }

    private @Nullable Expected applyIfAdmitted(M model, Call call, Offer offer) {
        for (Capability capability : call.operation().alsoNeeds(call)) {
            if (!offer.has(capability)) {
                return null;
            }
        }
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

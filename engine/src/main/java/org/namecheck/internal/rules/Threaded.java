package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Limit;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Race;

/** A component's ordinary model, in a case that has one {@code parallel} or ends in a {@code race}. */
public final class Threaded<M extends Model> implements Model {
    /** A race that shows at all mostly does in a few rounds of a hundred, so more cases are worth more than more rounds. */
    private static final int ROUNDS = 250;

    /** A long case has fewer rounds, so that they make at most this many calls. */
    private static final int CALLS_PER_RACE = 12_000;

    private static final int MOST_ORDERS = 20_000;
    private static final int MOST_CALLS = 2000;

    /** What a generator proposes: a state, the threads that start from it, and the questions afterwards. */
    public record Scene(List<Call> before, List<List<Call>> threads, List<Call> after) {}

    private final Supplier<M> models;
    private final Sharing<M> sharing;
    private final List<Call> before = new ArrayList<>();

    /** Once there are threads, it has had them one after another. */
    private M model;

    private @Nullable RaceJudge judge;
    private boolean ended;
    private boolean contended;

    private Threaded(Supplier<M> models, Sharing<M> sharing) {
        this.models = models;
        this.sharing = sharing;
        this.model = models.get();
    }

    /** Starts a rule. Its scenes run by {@code race} if the target offers that, and otherwise once. */
    public static <M extends Model> ModelRule<Threaded<M>> rule(
            String id, Function<Offer, M> models, Sharing<M> sharing, Function<Dice, Scene> scenes) {
        ModelRule<Threaded<M>> rule =
                ModelRule.onOffer(id, offer -> new Threaded<>(() -> models.apply(offer), sharing));
        ComponentType<?> component = rule.component();
        Operation parallel = component.operation(Race.PARALLEL).orElseThrow();
        Operation race = component.operation(Race.RACE).orElseThrow();
        return rule.needs(parallel)
                .mayUse(race)
                .about((threaded, call) -> threaded.contended)
                .generates(dice -> calls(scenes.apply(dice), dice.offers(race) ? race : parallel, dice.offer()));
    }

    /** Leaves out what is not offered. All rounds together keep within the target's limits. */
    private static List<Call> calls(Scene scene, Operation operation, Offer offer) {
        Function<List<Call>, List<Call>> offered = calls ->
                calls.stream().filter(call -> call.needs().allMatch(offer::has)).toList();
        Race once = new Race(1, scene.threads.stream().map(offered).toList(), offered.apply(scene.after));
        long most = Math.min(offer.limits().of(Limit.CALLS), offer.limits().of(Limit.ENTRIES));
        long rounds = Math.min(CALLS_PER_RACE, most)
                / (scene.before.size() + once.calls().size());
        return Stream.concat(
                        scene.before.stream(),
                        new Race(Math.max(1, Math.min(ROUNDS, rounds)), once.threads(), once.after())
                                .by(operation).stream())
                .toList();
    }

    @Override
    public Expected apply(Call call) {
        Undefined.unless(!ended);
        if (Race.startsThreads(call.operation())) {
            return start(Race.of(call), Race.repeats(call.operation()));
        } else if (judge != null) {
            Undefined.unless(sharing.covers(new Race(1, List.of(), List.of(call))));
            sharing.apply(model, call, List.of());
            return judge.ofLater(call);
        }
        Expected expected = model.apply(call);
        before.add(call);
        return expected;
    }

    /** Each thread must be defined if it comes first, so none uses what another makes. */
    private Expected start(Race race, boolean repeats) {
        Undefined.unless(judge == null && sharing.covers(race) && race.calls().size() <= MOST_CALLS);
        Undefined.unless(!repeats || before.size() <= Race.MOST_BEFORE);
        Orders<M> orders = new Orders<>(race, this::prepared, sharing);
        Undefined.unless(orders.count() <= MOST_ORDERS);
        M played = model;
        List<List<Call>> threads = new ArrayList<>(race.threads());
        for (int turn = 0; turn < Math.max(1, threads.size()); turn++) {
            Collections.rotate(threads, 1);
            played = prepared();
            for (Call call : new Race(1, threads, race.after()).calls()) {
                sharing.apply(played, call, List.of());
            }
        }
        model = played;
        ended = repeats;
        contended = threads.stream().filter(thread -> !thread.isEmpty()).count() > 1;
        judge = new RaceJudge(orders);
        return repeats ? judge.ofRace() : judge.ofParallel();
    }

    private M prepared() {
        M fresh = models.get();
        before.forEach(fresh::apply);
        return fresh;
    }

    /** In another order, the threads may hold at once all that they add. */
    @Override
    public long sizeAfter(Call call, Limit limit) {
        if (!Race.startsThreads(call.operation())) {
            return model.sizeAfter(call, limit);
        }
        M played = prepared();
        long most = 0;
        long shrinking = 0;
        for (Call inner : Race.of(call).calls()) {
            long size = played.sizeAfter(inner, limit);
            most = Math.max(most, size == 0 ? 0 : size + shrinking);
            shrinking += size == 0 && !inner.operation().declaration().isQuery() ? 1 : 0;
            played.apply(inner);
        }
        return most;
    }

    @Override
    public boolean mayTidy(Call call) {
        return false;
    }
}

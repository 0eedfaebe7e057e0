package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.spec.modules.ModuleOperation.*;
import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.FIND_BINDING;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.MAKE_MODULE;
import static org.namecheck.internal.spec.modules.ModuleOperation.MPL;
import static org.namecheck.internal.spec.modules.ModuleOperation.PARALLEL;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Model;
import org.namecheck.internal.rules.Undefined;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Limit;
import org.namecheck.internal.spec.Malformed;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Reply;

/**
 * Modules under {@code parallel}. Every order of the threads' calls is played on a model of its own, and each reply
 * from then on rules out the orders that do not explain it.
 */
final class RaceModel implements Model {
    /** Threads that have more orders than this are admitted only if the order cannot matter. */
    private static final int MAX_ORDERS = 2000;

    /** Only a lock around the VM's instructions too would make the others atomic, and Gauche has none. */
    private static final Set<Operation> RACING = Set.of(MAKE_MODULE, DEFINE, EXPORT, IMPORT, EXTEND, MPL, FIND_BINDING);

    private static final Set<Operation> ON_ONE_NAME = Set.of(DEFINE, EXPORT, FIND_BINDING);

    /** One order of the calls: the state it leaves, and each thread's replies. */
    private record Interleaving(ModuleModel model, List<List<Reply>> replies) {}

    private final Offer offer;
    private final ModuleModel before;
    private final List<Call> history = new ArrayList<>();
    private List<Interleaving> interleavings = List.of();

    RaceModel(Offer offer) {
        this.offer = offer;
        before = new ModuleModel(Profile.CORE, offer, ModuleSituation.values());
    }

    /** Returns whether two threads or more had calls to make. */
    boolean isContended() {
        return hasRaced()
                && interleavings.get(0).replies().stream()
                                .filter(thread -> !thread.isEmpty())
                                .count()
                        > 1;
    }

    boolean hasRaced() {
        return !interleavings.isEmpty();
    }

    /** Returns whether each thread keeps to names of its own, so that all orders come to the same. */
    static boolean areIndependent(List<List<Call>> threads) {
        Map<String, Integer> users = new HashMap<>();
        return IntStream.range(0, threads.size())
                .allMatch(thread -> threads.get(thread).stream()
                        .allMatch(call -> ON_ONE_NAME.contains(call.operation())
                                && users.computeIfAbsent(call.text(1), first -> thread) == thread));
    }

    @Override
    public long sizeAfter(Call call, Limit limit) {
        return before.sizeAfter(call, limit);
    }

    @Override
    public Expected apply(Call call) {
        if (hasRaced()) {
            Undefined.unless(call.operation() == FIND_BINDING || call.operation() == MPL);
            return afterwards(call);
        }
        if (call.operation() == PARALLEL) {
            return race(threads(call));
        }
        Expected expected = before.apply(call);
        history.add(call);
        return expected;
    }

    private Expected race(List<List<Call>> threads) {
        Undefined.unless(threads.stream().flatMap(List::stream).allMatch(call -> RACING.contains(call.operation())));
        Undefined.unless(!extendsParent(threads));
        List<Integer> oneAfterAnother = IntStream.range(0, threads.size())
                .boxed()
                .flatMap(thread -> Collections.nCopies(threads.get(thread).size(), thread).stream())
                .toList();
        List<List<Integer>> orders = areIndependent(threads) ? List.of(oneAfterAnother) : ordersOf(oneAfterAnother);
        List<Interleaving> all =
                orders.stream().map(order -> play(threads, order)).toList();
        interleavings = all;
        Object sample = all.get(0).replies().stream()
                .map(replies -> replies.stream().map(Reply::toJson).toList())
                .toList();
        return Expected.satisfying(Reply.ok(sample), (value, memory) -> {
            if (remain(
                    memory, all.size(), order -> agree(threads, all.get(order).replies(), value))) {
                return null;
            }
            return all.size() == 1
                    ? "The threads keep to names of their own, so every order of their calls gives the same replies."
                    : "None of the " + all.size() + " orders of these calls, one at a time, gives these replies.";
        });
    }

    /** {@code Scm_ExtendModule} takes no lock, so it is atomic only while the parents' lists stand still. */
    private static boolean extendsParent(List<List<Call>> threads) {
        List<Call> extensions = threads.stream()
                .flatMap(List::stream)
                .filter(call -> call.operation() == EXTEND)
                .toList();
        return extensions.stream()
                .anyMatch(child ->
                        extensions.stream().anyMatch(parent -> child.list(1).contains(parent.text(0))));
    }

    private Expected afterwards(Call call) {
        List<Reply> replies = interleavings.stream()
                .map(interleaving -> exact(interleaving.model(), call))
                .toList();
        return Expected.satisfying(
                replies.get(0),
                (value, memory) -> remain(
                                memory,
                                replies.size(),
                                order -> replies.get(order).agreesWith(Reply.ok(value)))
                        ? null
                        : "No order of the threads' calls, one at a time, gives this reply and all those before it.");
    }

    /** Keeps the orders that pass the test, and returns whether any is left. */
    private static boolean remain(Map<Object, Object> memory, int orders, IntPredicate explains) {
        BitSet ruledOut = (BitSet) memory.computeIfAbsent(RaceModel.class, first -> new BitSet());
        IntStream.range(0, orders).filter(explains.negate()).forEach(ruledOut::set);
        return ruledOut.cardinality() < orders;
    }

    /** Returns every arrangement of the threads' turns. They come sorted, and each is made from the one before. */
    private static List<List<Integer>> ordersOf(List<Integer> sorted) {
        List<List<Integer>> orders = new ArrayList<>();
        List<Integer> turns = new ArrayList<>(sorted);
        while (true) {
            orders.add(List.copyOf(turns));
            Undefined.unless(orders.size() <= MAX_ORDERS);
            int pivot = turns.size() - 2;
            while (pivot >= 0 && turns.get(pivot) >= turns.get(pivot + 1)) {
                pivot--;
            }
            if (pivot < 0) {
                return orders;
            }
            int larger = turns.size() - 1;
            while (turns.get(larger) <= turns.get(pivot)) {
                larger--;
            }
            Collections.swap(turns, pivot, larger);
            Collections.reverse(turns.subList(pivot + 1, turns.size()));
        }
    }

    private Interleaving play(List<List<Call>> threads, List<Integer> order) {
        ModuleModel model = new ModuleModel(Profile.CORE, offer, ModuleSituation.values());
        history.forEach(model::apply);
        List<List<Reply>> replies =
                threads.stream().<List<Reply>>map(thread -> new ArrayList<>()).toList();
        for (int thread : order) {
            Call call = threads.get(thread).get(replies.get(thread).size());

            Undefined.unless(!model.foresees(call, ModuleSituation.REDEFINES));
            replies.get(thread).add(exact(model, call));
            model.apply(call);
        }
        return new Interleaving(model, replies);
    }

    private static Reply exact(ModuleModel model, Call call) {
        Undefined.unless(!model.foresees(call, ModuleSituation.PHANTOM));
        return Objects.requireNonNullElse(model.latest().expected().sample(), Reply.NULL);
    }

    private static boolean agree(List<List<Call>> threads, List<List<Reply>> right, @Nullable Object received) {
        return allMatch(
                right,
                received,
                (thread, replies) -> allMatch(right.get(thread), replies, (index, json) -> {
                    try {
                        Reply reply = Reply.fromJson(json);
                        return right.get(thread)
                                .get(index)
                                .agreesWith(isHalfDefined(threads, thread, index, reply) ? Reply.NULL : reply);
                    } catch (Malformed e) {
                        return false;
                    }
                }));
    }

    /** {@code Scm_MakeBinding} stores the value after it unlocks, so another thread may find the location still empty. */
    private static boolean isHalfDefined(List<List<Call>> threads, int thread, int index, Reply reply) {
        Call call = threads.get(thread).get(index);
        return call.operation() == FIND_BINDING
                && reply.value() instanceof List<?> location
                && location.size() == 2
                && location.get(1) == null
                && IntStream.range(0, threads.size())
                        .filter(other -> other != thread)
                        .boxed()
                        .flatMap(other -> threads.get(other).stream())
                        .anyMatch(define -> define.operation() == DEFINE
                                && define.text(0).equals(location.get(0))
                                && define.text(1).equals(call.text(1)));
    }

    private static boolean allMatch(
            List<?> right, @Nullable Object received, BiPredicate<Integer, @Nullable Object> test) {
        return received instanceof List<?> items
                && items.size() == right.size()
                && IntStream.range(0, items.size()).allMatch(i -> test.test(i, items.get(i)));
    }
}

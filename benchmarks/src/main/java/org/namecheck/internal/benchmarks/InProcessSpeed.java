package org.namecheck.internal.benchmarks;

import static org.namecheck.internal.spec.table.TableOperation.COMPONENT;
import static org.namecheck.internal.spec.table.TableOperation.DELETE;
import static org.namecheck.internal.spec.table.TableOperation.DELETE_SAFE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_NUMTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INSERT;
import static org.namecheck.internal.spec.table.TableOperation.LOOKUP;

import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.state.Action;
import net.jqwik.api.state.ActionChain;
import net.jqwik.api.state.Transformer;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.reference.table.ReferenceTables;
import org.namecheck.internal.rules.Model;
import org.namecheck.internal.spec.Binding;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Offer;

/** Checking a table in this JVM, against a plain jqwik {@code ActionChain} on the same table and the same model. */
final class InProcessSpeed {
    private static final int TRIES = 3000;
    private static final int LENGTH = 350;
    private static final int KEYS = 100;

    private static long peerOperations;

    private InProcessSpeed() {}

    static void run() throws Exception {
        double[] rates = Rates.measure(
                Rates.CPU,
                InProcessSpeed::actionChain,
                () -> Workload.check(References.CLASSIC, Workload.keyed(LENGTH, KEYS), TRIES),
                () -> Workload.check(References.CLASSIC, Workload.MIXED, TRIES));
        Rates.print("jqwik ActionChain: %,.0f operations per CPU-second", rates[0]);
        Rates.print("Namecheck, on the same mix of operations: %,.0f; ratio %.1f", rates[1], rates[1] / rates[0]);
        Rates.print("Namecheck, with walks and copies too: %,.0f; ratio %.1f", rates[2], rates[2] / rates[0]);
    }

    private static long actionChain() {
        peerOperations = 0;
        if (!Jqwik.holds(Peer.class)) {
            throw new IllegalStateException("the peer's property failed");
        }
        return peerOperations;
    }

    private record State(Model model, Binding table) {
        State step(Call call) {
            peerOperations++;
            if (model.apply(call).judge(table.reply(call), Map.of()) != null) {
                throw new AssertionError(call);
            }
            return this;
        }
    }

    /** The mix of {@link Workload#keyed}. */
    static final class Peer {
        @Property(tries = TRIES, seed = "1")
        void agreesWithModel(@ForAll("chains") ActionChain<State> chain) {
            chain.run();
        }

        @Provide
        Arbitrary<ActionChain<State>> chains() {
            Arbitrary<Long> keys = Arbitraries.longs().between(0, KEYS - 1);
            Arbitrary<Long> values = Arbitraries.longs().between(1, 1000);
            return ActionChain.startWith(() -> new State(
                                    Workload.MIXED.newModel(Offer.NOTHING),
                                    COMPONENT.bind(ReferenceTables.classic(), ReferenceTables::classic))
                            .step(INIT_NUMTABLE.call("t", null)))
                    .withAction(
                            4,
                            action(Combinators.combine(keys, values).as((key, value) -> INSERT.call("t", key, value))))
                    .withAction(2, action(keys.map(key -> LOOKUP.call("t", key))))
                    .withAction(1, action(keys.map(key -> DELETE.call("t", key))))
                    .withAction(1, action(keys.map(key -> DELETE_SAFE.call("t", key))))
                    .withMaxTransformations(LENGTH);
        }

        private static Action.Independent<State> action(Arbitrary<Call> calls) {
            Arbitrary<Transformer<State>> steps = calls.map(call -> state -> state.step(call));
            return () -> steps;
        }
    }
}

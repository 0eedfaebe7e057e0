package org.namecheck.internal.target;

import java.io.StringWriter;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import org.namecheck.api.Implementation;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Crew;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.spec.wire.JavaAdapter;

/** A Java implementation in this JVM. Cases run on another thread, which is interrupted and left if it hangs. */
public final class InProcessTarget implements Target {
    private final ExecutorService workers = Batch.workers();
    private final Implementation implementation;
    private final JavaAdapter shared;
    private final Duration timeout;

    public InProcessTarget(Implementation implementation, Duration timeout) {
        this.implementation = implementation;
        this.shared = new JavaAdapter(implementation);
        this.timeout = timeout;
    }

    @Override
    public Hello hello() {
        return shared.hello();
    }

    @Override
    public Target another() {
        return new InProcessTarget(implementation, timeout);
    }

    @Override
    public List<Outcome> run(List<Case> cases) {
        return run(shared, cases);
    }

    private List<Outcome> run(JavaAdapter adapter, List<Case> cases) {
        Batch batch = new Batch(cases);
        StringWriter trace = new StringWriter();
        Future<Optional<Batch.Stop>> worker = workers.submit(() -> perform(adapter, cases, batch, trace));
        Optional<Batch.Stop> stop =
                batch.await(worker, timeout, Optional::empty).map(why -> new Batch.Stop(why.kind(), why.cause(), true));
        // The replies are taken first: what the worker does about the interrupt is no reply.
        List<Outcome> outcomes = batch.outcomes(stop, trace::toString);
        worker.cancel(true);
        return outcomes;
    }

    /**
     * Every case gets a new component. Where state outlives a case, the implementation is also asked for its factories
     * again. Static state stays, as nothing in this JVM can undo it.
     */
    @Override
    public List<Outcome> runFresh(List<Case> cases) {
        boolean outlives = cases.stream().anyMatch(one -> one.component().outlivesCases());
        return run(outlives ? new JavaAdapter(implementation) : shared, cases);
    }

    @Override
    public void close() {
        workers.shutdownNow();
    }

    private Optional<Batch.Stop> perform(JavaAdapter adapter, List<Case> cases, Batch batch, StringWriter trace) {
        Crew.LOG.set(trace::append);
        try {
            for (Case one : cases) {
                try (JavaAdapter.OpenCase open = adapter.begin(one.component())) {
                    batch.accept(Reply.NULL);
                    for (Call call : one.calls()) {
                        if (Thread.currentThread().isInterrupted()) {
                            throw new CancellationException();
                        }
                        batch.accept(open.binding().reply(call));
                    }
                }
                batch.accept(Reply.NULL);
            }
            return Optional.empty();
        } catch (Throwable crash) {
            trace.append(crash.toString());
            Arrays.stream(crash.getStackTrace()).limit(12).forEach(frame -> trace.append("\n\tat " + frame));
            return Optional.of(new Batch.Stop(Failure.Kind.CRASH, "threw " + crash, true));
        }
    }
}

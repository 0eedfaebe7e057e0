package org.namecheck.internal.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.AtomicLong;
import org.namecheck.api.Implementation;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.spec.wire.JavaAdapter;
import org.namecheck.internal.target.Breakdown;
import org.namecheck.internal.target.Outcome;
import org.namecheck.internal.target.Target;

/** Runs cases on the caller's thread, which saves most of the time of a short one. A hang is interrupted, and is a crash. */
final class DirectTarget implements Target {
    private static final Timer WATCHDOG = new Timer(true);
    private static final long PATIENCE_MILLIS = 5000;

    private final Implementation implementation;
    private final JavaAdapter shared;
    private final TimerTask watch = new TimerTask() {
        private long seen = -1;

        @Override
        public void run() {
            if (seen == calls.get() && busy) {
                caller.interrupt();
            }
            seen = calls.get();
        }
    };
    private final Thread caller = Thread.currentThread();
    private final AtomicLong calls = new AtomicLong();
    private volatile boolean busy;

    DirectTarget(Implementation implementation) {
        this.implementation = implementation;
        this.shared = new JavaAdapter(implementation);
        WATCHDOG.schedule(watch, PATIENCE_MILLIS, PATIENCE_MILLIS);
    }

    @Override
    public Hello hello() {
        return shared.hello();
    }

    @Override
    public Target another() {
        return new DirectTarget(implementation);
    }

    @Override
    public List<Outcome> run(List<Case> cases) {
        return run(shared, cases);
    }

    @Override
    public List<Outcome> runFresh(List<Case> cases) {
        return run(cases.get(0).component().outlivesCases() ? new JavaAdapter(implementation) : shared, cases);
    }

    @Override
    public void close() {
        watch.cancel();
    }

    private List<Outcome> run(JavaAdapter adapter, List<Case> cases) {
        List<Outcome> outcomes = new ArrayList<>();
        for (Case one : cases) {
            List<Reply> replies = new ArrayList<>();
            busy = true;
            try (JavaAdapter.OpenCase open = adapter.begin(one.component())) {
                for (Call call : one.calls()) {
                    calls.lazySet(calls.get() + 1);
                    replies.add(open.binding().reply(call));
                }
                outcomes.add(new Outcome(replies, null, () -> ""));
            } catch (RuntimeException | Error crash) {
                Breakdown breakdown =
                        new Breakdown(Failure.Kind.CRASH, "threw " + crash, replies.size(), Breakdown.Blame.THIS_CALL);
                outcomes.add(new Outcome(replies, breakdown, () -> ""));
                break;
            } finally {
                busy = false;
                Thread.interrupted();
            }
        }
        return outcomes;
    }
}

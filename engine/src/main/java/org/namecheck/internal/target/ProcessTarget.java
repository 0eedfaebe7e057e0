package org.namecheck.internal.target;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.spec.wire.Launch;

/** An adapter in another process. It is started again after a breakdown, and for each case if it asks for that. */
public final class ProcessTarget implements Target {
    /** A runtime may take this long to boot, however short the time-out of a case is. */
    private static final Duration LEAST_STARTUP = Duration.ofSeconds(30);

    private static final int GUESSES_PER_TIMEOUT = 40;
    private static final Duration LEAST_PATIENCE = Duration.ofMillis(50);
    private static final int LONGEST_SAMPLE = 2000;

    private final ExecutorService workers = Batch.workers();
    private final Launch launch;
    private final Duration timeout;
    private final Hello hello;
    /** A few cases of each kind that ran to their end. A process that is killed never shows what they left behind. */
    private final Map<Object, Case> samples = new LinkedHashMap<>();

    private @Nullable Connection shared;
    private boolean killed;
    private Optional<BadEnd> freshEnd = Optional.empty();

    /** Starts the adapter and greets it, or throws {@link Unavailable}. */
    public ProcessTarget(Launch launch, Duration timeout) {
        this.launch = launch;
        this.timeout = timeout;
        this.shared = connect();
        this.hello = shared.hello();
    }

    @Override
    public Hello hello() {
        return hello;
    }

    @Override
    public Target another() {
        return new ProcessTarget(launch, timeout);
    }

    @Override
    public Optional<Target> impatient() {
        return Optional.of(timeout.dividedBy(GUESSES_PER_TIMEOUT))
                .filter(part -> part.compareTo(LEAST_PATIENCE) >= 0)
                .map(Impatient::new);
    }

    @Override
    public List<Outcome> run(List<Case> cases) {
        return run(cases, timeout);
    }

    private List<Outcome> run(List<Case> cases, Duration patience) {
        if (needsProcessEach(cases)) {
            return runFresh(cases, patience);
        }
        Connection connection = shared == null ? connect() : shared;
        shared = connection;
        List<Outcome> outcomes = connection.exchange(cases, patience, false);
        if (brokeDown(outcomes)) {
            shared = null;
            killed = true;
            connection.kill();
        }
        Case first = cases.get(0);
        if (outcomes.get(0).breakdown() == null && first.calls().size() <= LONGEST_SAMPLE) {
            samples.putIfAbsent(
                    List.of(
                            first.calls().stream().map(Call::operation).collect(Collectors.toSet()),
                            Integer.highestOneBit(cases.size())),
                    first);
        }
        return outcomes;
    }

    @Override
    public List<Outcome> runFresh(List<Case> cases) {
        return runFresh(cases, timeout);
    }

    private List<Outcome> runFresh(List<Case> cases, Duration patience) {
        int each = needsProcessEach(cases) ? 1 : cases.size();
        List<Outcome> outcomes = new ArrayList<>();
        for (int from = 0; from < cases.size() && !brokeDown(outcomes); from += each) {
            Connection connection = connect();
            try {
                outcomes.addAll(connection.exchange(cases.subList(from, from + each), patience, true));
                if (!brokeDown(outcomes) && freshEnd.isEmpty()) {
                    freshEnd = connection.badEnd();
                }
            } finally {
                connection.kill();
            }
        }
        return outcomes;
    }

    @Override
    public Optional<BadEnd> finish() {
        if (killed && !samples.isEmpty()) {
            run(List.copyOf(samples.values()));
        }
        killed = false;
        return endShared().or(() -> freshEnd);
    }

    @Override
    public void close() {
        endShared();
        workers.shutdownNow();
    }

    private Optional<BadEnd> endShared() {
        Connection ending = shared;
        if (ending == null) {
            return Optional.empty();
        }
        shared = null;
        ending.hangUp();
        Optional<BadEnd> end = ending.badEnd();
        ending.kill();
        return end;
    }

    private Connection connect() {
        return new Connection(launch, workers, Collections.max(List.of(timeout, LEAST_STARTUP)));
    }

    private boolean needsProcessEach(List<Case> cases) {
        return cases.stream().anyMatch(one -> hello.offer(one.component()).oneCasePerProcess());
    }

    private static boolean brokeDown(List<Outcome> outcomes) {
        return !outcomes.isEmpty() && outcomes.get(outcomes.size() - 1).breakdown() != null;
    }

    private final class Impatient implements Target {
        private final Duration patience;

        Impatient(Duration patience) {
            this.patience = patience;
        }

        @Override
        public Hello hello() {
            return hello;
        }

        @Override
        public Target another() {
            return new ProcessTarget(launch, patience);
        }

        @Override
        public List<Outcome> run(List<Case> cases) {
            return ProcessTarget.this.run(cases, patience);
        }

        @Override
        public List<Outcome> runFresh(List<Case> cases) {
            return ProcessTarget.this.runFresh(cases, patience);
        }

        @Override
        public void close() {}
    }
}

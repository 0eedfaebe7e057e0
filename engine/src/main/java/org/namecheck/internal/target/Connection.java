package org.namecheck.internal.target;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.namecheck.internal.results.Failure;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Malformed;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.spec.wire.Launch;
import org.namecheck.internal.spec.wire.LineReader;

/** The protocol with one running adapter. Requests are written on one thread while replies are read on another. */
final class Connection {
    private static final byte[] OK_NULL = "{\"ok\":null}".getBytes(UTF_8);
    private static final byte[] OK_TRUE = "{\"ok\":true}".getBytes(UTF_8);
    private static final byte[] OK_FALSE = "{\"ok\":false}".getBytes(UTF_8);
    private static final int SHORT_LINE = 1024;
    private static final Duration GOODBYE = Duration.ofSeconds(2);

    /** Even the fastest adapter needs about {@link #GATHERING} for this many, and does not fill its pipe in that time. */
    private static final int MANY_REPLIES = 300;

    private static final Duration GATHERING = Duration.ofNanos(200_000);

    private final ExecutorService workers;

    private final AdapterProcess process;
    private final LineReader replies;
    private final RequestWriter requests;
    private final Hello hello;

    /** How much has been read since requests were last sent. All of it is held until the batch is judged. */
    private long bytesHeld;

    /** Starts the adapter and greets it, or throws {@link Unavailable}. */
    Connection(Launch launch, ExecutorService workers, Duration startup) {
        this.workers = workers;

        this.process = new AdapterProcess(launch, workers);
        this.replies = new LineReader(process.stdout());
        this.requests = new RequestWriter(process.stdin());
        try {
            this.hello = greet(startup);
            process.noteDescendants();
        } catch (Malformed e) {
            process.kill();
            String log = process.stderr();
            throw new Unavailable("the adapter did not answer hello: " + e.reason()
                    + (log.isBlank()
                            ? ""
                            : "\nthe end of its stderr:\n" + log.indent(2).stripTrailing()));
        } catch (CancellationException e) {
            process.kill();
            throw e;
        }
    }

    Hello hello() {
        return hello;
    }

    /**
     * Runs the cases.
     *
     * @param last whether to hang up afterwards, which shows for certain whether the adapter replied too much,
     *     and how it ends
     */
    List<Outcome> exchange(List<Case> cases, Duration timeout, boolean last) {
        Batch batch = new Batch(cases);
        bytesHeld = 0;
        Future<?> writer = workers.submit(() -> requests.send(cases));
        Optional<Batch.Stop> stop = batch.await(workers.submit(() -> collect(batch)), timeout, this::gone);
        if (stop.isEmpty()) {
            stop = surplus(writer, timeout, last);
        }
        List<Outcome> outcomes = batch.outcomes(stop, process::stderr);
        int end = outcomes.size() - 1;
        if (last && outcomes.get(end).breakdown() == null) {
            badEnd().filter(BadEnd::isViolation).ifPresent(bad -> outcomes.set(end, bad.after(outcomes.get(end))));
        }
        return outcomes;
    }

    /** Judges the adapter's end, once it has been hung up on. */
    Optional<BadEnd> badEnd() {
        return BadEnd.of(process);
    }

    /** Closes the adapter's input, and gives it a moment to exit by itself. */
    void hangUp() {
        process.noteDescendants();
        workers.execute(requests::close);
        process.awaitExit(GOODBYE);
    }

    void kill() {
        process.kill();
    }

    private Hello greet(Duration startup) throws Malformed {
        AtomicReference<Reply> answer = new AtomicReference<>(Reply.NULL);
        workers.execute(requests::sendHello);
        Optional<Batch.Stop> stop =
                new Batch(List.of()).await(workers.submit(() -> readOne(answer::set)), startup, this::gone);
        if (stop.isPresent()) {
            boolean silent = stop.get().kind() == Failure.Kind.HANG;
            throw new Malformed(
                    stop.get().cause() + (silent ? "; does it end each reply with a newline, and flush?" : ""));
        }
        Reply reply = requireNonNull(answer.get());
        if (!reply.isOk()) {
            throw new Malformed("it replied " + Json.text(reply.toJson()));
        }
        return Hello.fromJson(reply.value());
    }

    private Optional<Batch.Stop> collect(Batch batch) {
        Consumer<Reply> sink = batch::accept;
        Optional<Batch.Stop> stop = Optional.empty();
        while (stop.isEmpty() && batch.awaited() > 0) {
            if (batch.awaited() > MANY_REPLIES) {
                letRepliesGather();
            }
            stop = readOne(sink);
        }
        return stop;
    }

    /** Most adapters flush each reply. To be woken for each would cost both sides more than the reply itself does. */
    private void letRepliesGather() {
        try {
            if (!replies.ready()) {
                LockSupport.parkNanos(GATHERING.toNanos());
            }
        } catch (IOException e) {
            // Reading will meet it too.
        }
    }

    private Optional<Batch.Stop> readOne(Consumer<Reply> sink) {
        try {
            if (replies.advance()) {
                sink.accept(reply());
                return Optional.empty();
            }
        } catch (Malformed e) {
            String cause = "the line " + Json.text(replies.excerpt()) + " is " + e.reason();
            return Optional.of(new Batch.Stop(Failure.Kind.WRONG_REPLY, cause, false));
        } catch (IOException e) {
            // The pipe was closed under the reader, which is the same as its end.
        }
        process.awaitExit(GOODBYE);
        String rest = replies.unfinished();
        String cause = process.ending().orElse("the adapter closed its stdout")
                + (rest.isEmpty() ? "" : ", after writing " + Json.text(rest) + " without a newline");
        return Optional.of(new Batch.Stop(Failure.Kind.CRASH, cause, false));
    }

    /** Most replies are one of three lines, which need no parser. */
    private Reply reply() throws Malformed {
        if (replies.is(OK_NULL)) {
            return Reply.NULL;
        }
        if (replies.is(OK_FALSE)) {
            return Reply.FALSE;
        }
        if (replies.is(OK_TRUE)) {
            return Reply.TRUE;
        }
        Object json = replies.json();
        Reply reply = Reply.fromJson(json);
        // A batch of short lines is small, and unknown fields are not kept.
        if (replies.length() > SHORT_LINE) {
            boolean whole = json instanceof Map<?, ?> fields && fields.size() == 1;
            bytesHeld += whole ? replies.length() : Json.text(reply.toJson()).length();
        }
        if (bytesHeld > LineReader.MAX_BYTES) {
            throw new Malformed("past the limit of " + (LineReader.MAX_BYTES >> 20) + " MiB for the replies in flight");
        }
        return reply;
    }

    /** A child of the adapter may hold its stdout open, so that the reader never sees the end. */
    private Optional<Batch.Stop> gone() {
        return process.ending().map(cause -> new Batch.Stop(Failure.Kind.CRASH, cause, false));
    }

    private Optional<Batch.Stop> surplus(Future<?> writer, Duration timeout, boolean last) {
        try {
            writer.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
            if (last) {
                hangUp();
            }
            return replies.ready() ? tooMuch("it wrote more lines than it got requests") : Optional.empty();
        } catch (TimeoutException e) {
            return tooMuch("it replied to requests that it has not read");
        } catch (IOException | ExecutionException e) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private static Optional<Batch.Stop> tooMuch(String cause) {
        return Optional.of(new Batch.Stop(Failure.Kind.WRONG_REPLY, cause, false));
    }
}

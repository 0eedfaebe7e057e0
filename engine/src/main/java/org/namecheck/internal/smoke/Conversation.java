package org.namecheck.internal.smoke;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.namecheck.internal.smoke.Mistake.Kind;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Malformed;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.Unavailable;
import org.namecheck.internal.spec.wire.Hello;
import org.namecheck.internal.spec.wire.Launch;
import org.namecheck.internal.target.Dialogue;
import org.namecheck.internal.target.Dialogue.Line;

/** One run of an adapter, in which anything but one reply line for each request is diagnosed. */
final class Conversation implements AutoCloseable {
    /** As in a check, a runtime may take this long to boot, however short the time-out is. */
    private static final Duration LEAST_STARTUP = Duration.ofSeconds(30);

    /** How long to wait for something that an adapter with nothing else to do does at once. */
    private static final Duration MOMENT = Duration.ofSeconds(1);

    /** Enough lines to count a small case's replies among debug output, and an end to output that has none. */
    private static final int MOST_LINES = 500;

    private static final int SHOWN = 14;
    private static final String HELLO = Json.text(List.of("hello", Hello.PROTOCOL));
    private static final Pattern REPLY_START = Pattern.compile("\\{\\s*\"(ok|error)\"");
    private static final Pattern RUN_TOGETHER = Pattern.compile("}\\s*" + REPLY_START);

    private final Launch launch;
    private final Duration timeout;
    private final Dialogue dialogue;

    Conversation(Launch launch, Duration timeout) {
        this.launch = launch;
        this.timeout = timeout;
        this.dialogue = new Dialogue(launch);
    }

    /** Reads the reply to {@code hello}. Throws {@link Unavailable} if the adapter ends without a word. */
    Hello greet() throws Miswired {
        Optional<Line> first = dialogue.next(MOMENT.multipliedBy(2));
        Line line = first.isPresent() ? first.get() : lateGreeting();
        if (line.reply() == null) {
            throw diagnose(List.of(HELLO), List.of(line));
        }
        try {
            if (!line.reply().isOk()) {
                throw new Malformed("hello must succeed");
            }
            return Hello.fromJson(line.reply().value());
        } catch (Malformed e) {
            throw new Miswired(Kind.BAD_HELLO.seen(e.reason() + ".").showing(exchange(List.of(HELLO), List.of(line))));
        }
    }

    /** Returns the replies to the case's calls. */
    List<Reply> run(Case one) throws Miswired {
        List<String> requests = one.requests().stream().map(Json::text).toList();
        dialogue.send(one);
        List<Line> lines = new ArrayList<>();
        List<Reply> replies = new ArrayList<>();
        while (replies.size() < requests.size()) {
            Optional<Line> line = dialogue.next(timeout);
            line.ifPresent(lines::add);
            Reply reply = line.map(Line::reply).orElse(null);
            if (reply == null) {
                throw diagnose(requests, lines);
            }
            replies.add(reply);
        }
        if (!replies.get(0).agreesWith(Reply.NULL)
                || !replies.get(replies.size() - 1).agreesWith(Reply.NULL)) {
            throw diagnose(requests, lines);
        }
        return replies.subList(1, replies.size() - 1);
    }

    /** Closes the adapter's input, and returns the mistake if it then keeps running or ends badly. */
    Optional<Mistake> finish() throws Miswired {
        dialogue.hangUp();
        Optional<Line> surplus = dialogue.next(timeout);
        if (surplus.isPresent()) {
            throw new Miswired(Kind.STRAY_OUTPUT.seen(
                    "It wrote more lines than it got requests.",
                    "got   " + surplus.get().text()));
        }
        return dialogue.ending(dialogue.isOver() ? timeout : Duration.ZERO).isPresent()
                ? dialogue.badEnd()
                        .map(end -> (end.isViolation() ? Kind.FATAL_END : Kind.FAILING_STATUS)
                                .seen("Every request was answered, but " + end.cause() + ".")
                                .logging(end.stderr()))
                : Optional.of(Kind.NO_EXIT.seen("It was still running " + seconds(timeout) + " after stdin closed."));
    }

    @Override
    public void close() {
        dialogue.close();
    }

    /**
     * Tells a slow start from a reply that is held back, without waiting out the time-out. A second run has its input
     * closed at once, which makes it flush. If that one answers and the first, with its head start, still does not,
     * the first is not merely slow.
     */
    private Line lateGreeting() throws Miswired {
        Duration startup = Collections.max(List.of(timeout, LEAST_STARTUP));
        if (!dialogue.isOver()) {
            try (Dialogue second = new Dialogue(launch)) {
                second.hangUp();
                long start = System.nanoTime();
                Optional<Line> flushed = Optional.empty();
                Duration step = MOMENT.dividedBy(10);
                for (long left = startup.dividedBy(step); left > 0 && flushed.isEmpty() && !second.isOver(); left--) {
                    flushed = second.next(step);
                    Optional<Line> late = dialogue.next(step.dividedBy(5));
                    if (late.isPresent()) {
                        return late.get();
                    }
                }
                String rest = second.unfinished();
                boolean answered = flushed.isPresent() || !rest.isEmpty();
                Optional<Line> late = dialogue.next(
                        answered
                                ? MOMENT.plusNanos(System.nanoTime() - start)
                                : startup.minusNanos(System.nanoTime() - start));
                if (late.isPresent()) {
                    return late.get();
                }
                if (flushed.isPresent()) {
                    throw new Miswired(Kind.NO_FLUSH.seen("The reply to hello comes only once stdin is closed."));
                }
                if (answered) {
                    throw new Miswired(noNewline(rest));
                }
            }
        }
        Optional<String> ending = dialogue.ending(MOMENT);
        String rest = dialogue.unfinished();
        if (!rest.isEmpty()) {
            throw new Miswired(noNewline(rest));
        }
        String log = dialogue.stderr();
        throw new Unavailable("the adapter did not answer hello: "
                + ending.orElse(
                        "no output for " + seconds(startup) + "; does it read stdin, write to stdout, and flush?")
                + (log.isBlank()
                        ? ""
                        : "\nthe end of its stderr:\n" + log.indent(2).stripTrailing()));
    }

    /** Closes the input and reads what is left, because the count of replies tells the mistakes apart. */
    private Miswired diagnose(List<String> requests, List<Line> soFar) {
        Optional<String> died = dialogue.isOver() ? dialogue.ending(MOMENT) : Optional.empty();
        dialogue.hangUp();
        List<Line> lines = new ArrayList<>(soFar);
        Stream.generate(() -> dialogue.next(MOMENT.multipliedBy(2)))
                .takeWhile(Optional::isPresent)
                .limit(MOST_LINES)
                .forEach(line -> lines.add(line.orElseThrow()));
        boolean exited = dialogue.isOver();
        String rest = dialogue.unfinished();
        long replies = lines.stream().filter(line -> line.reply() != null).count();
        String count = "%d requests got %d replies".formatted(requests.size(), replies);
        Optional<Line> odd = lines.stream().filter(line -> line.reply() == null).findFirst();
        Mistake mistake;
        if (odd.isPresent()) {
            mistake = notAReply(odd.get(), replies >= requests.size());
        } else if (died.isPresent() && replies < requests.size()) {
            mistake = Kind.CRASH.seen(count + ", and then " + died.get() + ".").logging(dialogue.stderr());
        } else if (!rest.isEmpty()) {
            return new Miswired(noNewline(rest));
        } else if (replies > requests.size()) {
            mistake = Kind.STRAY_OUTPUT.seen(count + ".");
        } else if (replies < requests.size()) {
            mistake =
                    (exited ? Kind.MISSING_REPLY : Kind.HANG).seen(count + ".").logging(dialogue.stderr());
        } else if (soFar.size() < requests.size()) {
            return new Miswired(Kind.NO_FLUSH.seen(
                    "The reply to end did not come within " + seconds(timeout) + ", and came once stdin was closed."));
        } else if (requireNonNull(lines.get(0).reply()).agreesWith(Reply.error("unsupported"))) {
            mistake = Kind.UNSUPPORTED.seen("begin refuses a component that hello lists.");
        } else {
            mistake = Kind.WRONG_RESULT.seen("begin and end must reply {\"ok\":null}.");
        }
        return new Miswired(mistake.showing(exchange(requests, lines)));
    }

    private static Mistake notAReply(Line line, boolean allAnswered) {
        String text = line.text().strip();
        if (line.flaw() != null && RUN_TOGETHER.matcher(text).find()) {
            return Kind.MISSING_NEWLINE.seen("Two replies share a line.");
        }
        if (text.isEmpty()) {
            return Kind.STRAY_OUTPUT.seen("It wrote an empty line.");
        }
        if (allAnswered || (line.flaw() != null && !text.startsWith("{"))) {
            return Kind.STRAY_OUTPUT.seen("It wrote a line that is not a reply: " + text);
        }
        if (text.equals("{")) {
            return Kind.NOT_A_REPLY.seen("A reply is spread over several lines.");
        }
        return Kind.NOT_A_REPLY.seen(
                line.flaw() == null ? "This is JSON, but not a reply: " + text : "A reply is " + line.flaw() + ".");
    }

    private static Mistake noNewline(String rest) {
        return Kind.MISSING_NEWLINE.seen("A reply does not end its line.", "got   " + rest);
    }

    /** Requests and lines are shown apart, since which belongs to which is just what is in doubt. */
    private static List<String> exchange(List<String> requests, List<Line> lines) {
        return Stream.concat(
                        labelled("sent  ", requests),
                        labelled("got   ", lines.stream().map(Line::text).toList()))
                .toList();
    }

    private static Stream<String> labelled(String label, List<String> lines) {
        return Stream.concat(lines.stream().limit(SHOWN), Stream.of("...").filter(more -> lines.size() > SHOWN))
                .map(label::concat);
    }

    private static String seconds(Duration time) {
        return time.toMillis() / 1000.0 + " s";
    }
}

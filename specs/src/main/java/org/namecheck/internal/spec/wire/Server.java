package org.namecheck.internal.spec.wire;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Component;
import org.namecheck.api.Implementation;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Components;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Malformed;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.Unavailable;

/** Serves a Java implementation over the wire protocol. A crash in the implementation ends {@link #serve} with it;
 * a failed assertion or a full heap ends only the case. */
public final class Server {
    private final JavaAdapter adapter;
    private final Map<String, Map<String, Call>> offered = new HashMap<>();
    private JavaAdapter.@Nullable OpenCase open;

    private @Nullable Reply abort;

    public Server(Implementation implementation) {
        adapter = new JavaAdapter(implementation);
    }

    /**
     * Serves on the standard streams and ends the JVM, whatever threads the implementation has left. What it prints to
     * {@link System#out} goes to stderr, where it cannot be taken for a reply.
     */
    @SuppressWarnings("SystemExitOutsideMain") // This is the body of an adapter's main.
    public static void serveAndExit(Supplier<Implementation> implementation) {
        System.exit(serveStandardStreams(implementation));
    }

    /** As {@link #serveAndExit}, but returns the exit code. */
    public static int serveStandardStreams(Supplier<Implementation> implementation) {
        System.setOut(System.err);
        try {
            new Server(implementation.get()).serve(System.in, new FileOutputStream(FileDescriptor.out));
            return 0;
        } catch (Unavailable | Malformed e) {
            System.err.println(e.getMessage());
        } catch (Throwable crash) {
            log(crash);
        }
        return 1;
    }

    /** Answers requests until the input ends. */
    public void serve(InputStream in, OutputStream out) throws IOException, Malformed {
        LineReader requests = new LineReader(in);
        Outbox outbox = new Outbox(out);
        try (Json.Lines replies = new Json.Lines(outbox)) {
            while (requests.advance()) {
                replies.write(answer(requests).toJson());
                replies.flush();
                // A JVM that halts loses what is unsent, which must not be the replies to an earlier case.
                if (open == null || !requests.ready()) {
                    outbox.send();
                }
            }
        }
    }

    private Reply answer(LineReader line) {
        try {
            if (line.json() instanceof List<?> request && !request.isEmpty() && request.get(0) instanceof String name) {
                return answer(name, new ArrayList<>(request.subList(1, request.size())));
            }
            throw new Malformed("a request is a list that starts with an operation's name");
        } catch (Malformed e) {
            return new Reply(null, "other", e.reason());
        }
    }

    private Reply answer(String name, List<@Nullable Object> arguments) throws Malformed {
        return switch (name) {
            case "hello" -> Reply.ok(adapter.hello().toJson());
            case "begin" -> begin(arguments.isEmpty() ? "" : String.valueOf(arguments.get(0)));
            case "end" -> end();
            default -> perform(name, arguments);
        };
    }

    private Reply begin(String component) throws Malformed {
        end();
        if (!adapter.hello().components().containsKey(component)) {
            return Reply.error("unsupported");
        }
        open = adapter.begin(Components.named(component));
        return Reply.NULL;
    }

    private Reply end() {
        abort = null;
        if (open != null) {
            open.close();
            open = null;
        }
        return Reply.NULL;
    }

    private Reply perform(String name, List<@Nullable Object> arguments) throws Malformed {
        if (open == null) {
            throw new Malformed("no case has begun");
        }
        ComponentType<?> type = open.type();
        Call named = offered.computeIfAbsent(type.name(), first -> new HashMap<>())
                .computeIfAbsent(name, first -> offered(type, name));
        if (named == null) {
            return Reply.error("unsupported");
        }
        try {
            return abort != null
                    ? abort
                    : open.binding().reply(new Call(named.operation(), arguments, named.variant()).checked());
        } catch (AssertionError failed) {
            log(failed);
            abort = new Reply(null, Reply.ABORTED, failed.toString());
            return abort;
        } catch (OutOfMemoryError full) {
            // To live on saves a restart for each step of shrinking. What the case holds is let go first.
            open.close();
            open = new JavaAdapter.OpenCase(type, new Component() {}, call -> null);
            abort = new Reply(null, Reply.ABORTED, full + "; if it is right to need so much, raise --heap");
            return abort;
        }
    }

    /** Returns a call of that name without its arguments, or null if it is not offered. */
    private @Nullable Call offered(ComponentType<?> type, String name) {
        Offer offer = adapter.hello().offer(type);
        String[] parts = name.split(":", 2);
        return type.operation(parts[0])
                .filter(offer::has)
                .map(operation -> new Call(operation, List.of(), parts.length == 1 ? "" : parts[1]))
                .filter(call ->
                        call.isPlain() ? !call.isTidy() : offer.variants().has(call))
                .orElse(null);
    }

    private static void log(Throwable crash) {
        StackTraceElement[] frames = crash.getStackTrace();
        // Only the end of stderr is shown, and the cause is in the first line.
        crash.setStackTrace(Arrays.copyOf(frames, Math.min(frames.length, 10)));
        crash.printStackTrace();
    }
}

package org.namecheck.internal.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.RandomGenerator;
import org.namecheck.internal.adapters.ShippedAdapter;
import org.namecheck.internal.adapters.Workshop;
import org.namecheck.internal.reference.References;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.search.Settings;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.wire.JavaAdapter;
import org.namecheck.internal.spec.wire.Launch;
import org.namecheck.internal.suite.Rules;
import org.namecheck.internal.target.Outcome;
import org.namecheck.internal.target.ProcessTarget;
import org.namecheck.internal.target.Target;

/** The pipe to the C adapter, against a round trip for each operation, and against {@code cat} on the same lines. */
final class PipeSpeed {
    private static final int CASES_A_BATCH = 60;

    private final Launch adapter;
    private final List<Case> cases;
    private final List<List<?>> requests = new ArrayList<>();

    private PipeSpeed() {
        adapter = ShippedAdapter.find("cruby").orElseThrow().prepare().apply(new Workshop(System.getenv()));
        Rule rule = Rules.BOOK.get("table.model.core");
        RandomGenerator<Trial> trials = rule.trials(
                        new JavaAdapter(References.CLASSIC).hello().offer(rule.component()))
                .generator(1);
        Random random = new Random(1);
        cases = Stream.generate(() -> trials.next(random).value().toRun())
                .limit(1800)
                .toList();
        cases.forEach(one -> requests.addAll(one.requests()));
    }

    static void run() throws Exception {
        PipeSpeed pipe = new PipeSpeed();
        List<String> lines = pipe.requests.stream().map(Json::text).toList();
        double[] rates = Rates.measure(
                Rates.WALL,
                pipe::pipelined,
                () -> pipe.roundTrips(lines.subList(0, 10_000)),
                () -> throughCat(pipe.requests, Json::text),
                () -> throughCat(lines, line -> line));
        Rates.print("pipelined to the C adapter: %,.0f operations a second", rates[0]);
        Rates.print("a round trip each: %,.0f; ratio %.1f", rates[1], rates[0] / rates[1]);
        Rates.print("cat, lines encoded as they are sent: %,.0f; ratio %.2f", rates[2], rates[0] / rates[2]);
        Rates.print("cat, lines encoded beforehand: %,.0f; ratio %.2f", rates[3], rates[0] / rates[3]);
    }

    /** Encodes the requests and parses the replies, in batches of the size that a check uses. */
    private long pipelined() {
        try (Target target = new ProcessTarget(adapter, Settings.DEFAULT_TIMEOUT)) {
            long replies = 0;
            for (int from = 0; from < cases.size(); from += CASES_A_BATCH) {
                for (Outcome outcome : target.run(cases.subList(from, from + CASES_A_BATCH))) {
                    replies += outcome.replies().size() + 2;
                }
            }
            return replies;
        }
    }

    private long roundTrips(List<String> lines) throws IOException {
        Process process = new ProcessBuilder(adapter.command()).start();
        try (Writer out = process.outputWriter(UTF_8);
                BufferedReader in = process.inputReader(UTF_8)) {
            for (String line : lines) {
                out.write(line + "\n");
                out.flush();
                requireNonNull(in.readLine());
            }
        }
        return lines.size();
    }

    /** Writes on one thread and reads on another. What comes back is cut into lines, and not parsed. */
    private static <T> long throughCat(List<T> requests, Function<T, String> encode) throws IOException {
        Process cat = new ProcessBuilder("cat").start();
        new Thread(() -> {
                    try (BufferedWriter out = cat.outputWriter(UTF_8)) {
                        for (T request : requests) {
                            out.write(encode.apply(request));
                            out.newLine();
                        }
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                })
                .start();
        try (BufferedReader in = cat.inputReader(UTF_8)) {
            return in.lines().count();
        }
    }
}

package org.namecheck.internal.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Race;

/**
 * Shrinks a list of calls by delta debugging: drops calls until no single one can go, then trims the lists inside
 * arguments and makes values plain, and starts again while any of that helped.
 */
final class CallShrinker {
    /** In a case of more calls, there is no time to try each by itself. */
    private static final int LONG = 600;

    private final Function<List<Call>, Trial> admit;
    private final Trial.Probe probe;
    private Trial best;
    private boolean trimmedEnd;

    /** Takes the rule's way of making a well-formed trial from any calls, and a trial that fails at its last call. */
    CallShrinker(Function<List<Call>, Trial> admit, Trial.Probe probe, Trial failing) {
        this.admit = admit;
        this.probe = probe;
        this.best = failing;
    }

    Trial shrink() {
        PlainValues values = new PlainValues(this, probe);
        if (best.hasThreads()) {
            // It may be no race at all.
            attempt(calls().stream().flatMap(Race::flattened).toList());
        }
        if (size() > LONG) {
            dropOperations();
        }
        for (int chunk = Integer.highestOneBit(size() / 2); chunk > 1; chunk /= 2) {
            if (size() > LONG && size() > 4 * chunk) {
                dropLastStretches();
                values.renumber();
            }
            if (size() > 10 * LONG && size() > 4 * chunk) {
                probe.giveUp();
            }
            dropCalls(chunk);
        }
        boolean changed = true;
        while (changed && !probe.spent()) {
            changed = dropCalls(1)
                    || MixShrinker.makePlainer(this::calls, this::attempt, probe)
                    || (!probe.keepsArguments() && trimArguments())
                    || values.simplify();
        }
        return best;
    }

    /** Drops all calls of an operation but the failing one, which keeps what is left regular. */
    private void dropOperations() {
        for (Operation operation :
                best.calls().stream().map(Call::operation).distinct().toList()) {
            List<Call> rest = new ArrayList<>(best.calls());
            if (rest.subList(0, size() - 1).removeIf(call -> call.operation() == operation)) {
                attempt(rest);
            }
        }
    }

    /** A long case is a regular run and then some looks at it. Drops stretches of those, until a few calls must stay. */
    private void dropLastStretches() {
        if (trimmedEnd) {
            return;
        }
        trimmedEnd = true;
        for (int kept = 1, refusals = 0, chunk = 1; refusals < 6 && kept < size() && !probe.spent(); ) {
            List<Call> rest = new ArrayList<>(best.calls());
            rest.subList(Math.max(size() - kept - chunk, 0), size() - kept).clear();
            if (attempt(rest)) {
                chunk *= 4;
            } else if (chunk > 1) {
                chunk /= 4;
            } else {
                kept++;
                refusals++;
            }
        }
    }

    /** Works from the end, so that uses go before what they use. */
    private boolean dropCalls(int chunk) {
        boolean changed = false;
        // A wrong reply needs its call, but a crash is known only to come at or before the last one.
        for (int end = size() - (chunk > 1 ? 1 : 0); end > 0 && !probe.spent(); end = Math.min(end - chunk, size())) {
            List<Call> rest = new ArrayList<>(best.calls());
            rest.subList(Math.max(end - chunk, 0), end).clear();
            changed |= attempt(rest);
        }
        return changed;
    }

    private boolean trimArguments() {
        boolean changed = false;
        for (int i = 0; i < size(); i++) {
            // What could not go is not tried again until the next pass, or a long list would cost its square.
            for (int tried = 0; i < size() && (tried = trimCall(i, tried)) >= 0; ) {
                changed = true;
            }
        }
        return changed;
    }

    /** Passes over that many simpler forms of the call, and returns the number of the next that fails, or -1. */
    private int trimCall(int index, int skipped) {
        Call call = best.calls().get(index);
        int[] number = {skipped - 1};
        boolean found = IntStream.range(0, call.arguments().size())
                .boxed()
                .flatMap(at -> Stream.concat(
                                Stream.ofNullable(
                                        call.operation().parameters().get(at).plainest()),
                                trimmed(call.arguments().get(at)))
                        .map(argument -> call.with(at, argument)))
                .skip(skipped)
                .takeWhile(simpler -> !probe.spent())
                .anyMatch(simpler -> {
                    number[0]++;
                    List<Call> calls = new ArrayList<>(best.calls());
                    calls.set(index, simpler);
                    return !simpler.equals(call) && simpler.flaw().isEmpty() && attempt(calls);
                });
        return found ? number[0] : -1;
    }

    /** Returns the value with a run of items, or one field, left out somewhere inside it. */
    private static Stream<Object> trimmed(@Nullable Object value) {
        if (value instanceof List<?> items) {
            Stream<Object> shorter = Stream.iterate(items.size(), run -> run > 0, run -> run / 2)
                    .flatMap(run -> Stream.iterate(0, from -> from < items.size(), from -> from + run)
                            .map(from -> spliced(items, from, Math.min(from + run, items.size()), List.of())));
            Stream<Object> deeper = IntStream.range(0, items.size())
                    .boxed()
                    .flatMap(at -> trimmed(items.get(at)).map(item -> spliced(items, at, at + 1, List.of(item))));
            return Stream.concat(shorter, deeper);
        }
        if (value instanceof Map<?, ?> fields) {
            return fields.keySet().stream()
                    .flatMap(name -> Stream.concat(
                            Stream.of(changed(fields, name, null)),
                            trimmed(fields.get(name)).map(field -> changed(fields, name, field))));
        }
        return Stream.empty();
    }

    private static Object spliced(List<?> items, int from, int to, List<?> replacement) {
        List<@Nullable Object> result = new ArrayList<>(items);
        result.subList(from, to).clear();
        result.addAll(from, replacement);
        return result;
    }

    /** A null field is left out. */
    private static Object changed(Map<?, ?> fields, Object name, @Nullable Object field) {
        Map<Object, @Nullable Object> result = new LinkedHashMap<>(fields);
        result.compute(name, (same, old) -> field);
        return result;
    }

    List<Call> calls() {
        return best.calls();
    }

    /** As {@link #attempt}, but only if the calls that fail are fewer than the best so far, or one with that argument can go. */
    boolean attemptIfShorter(List<Call> calls, Object argument) {
        Trial before = best;
        boolean fails = attempt(calls);
        for (int i = size() - 1; fails && i >= 0 && size() >= before.calls().size(); i--) {
            List<Call> rest = new ArrayList<>(best.calls());
            if (rest.remove(i).arguments().stream().anyMatch(argument::equals)) {
                attempt(rest);
            }
        }
        best = size() < before.calls().size() ? best : before;
        return size() < before.calls().size();
    }

    /** Runs what the rule admits of the calls, and takes that as the best if it fails. */
    boolean attempt(List<Call> calls) {
        Trial candidate = admit.apply(calls);
        int index = candidate.calls().isEmpty() ? -1 : probe.failsAt(candidate);
        if (index >= 0) {
            best = candidate.prefix(Math.min(index + 1, candidate.calls().size()));
        }
        return index >= 0;
    }

    private int size() {
        return best.calls().size();
    }
}

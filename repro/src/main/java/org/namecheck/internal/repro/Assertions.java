package org.namecheck.internal.repro;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.namecheck.api.Profile;
import org.namecheck.internal.repro.Assertion.Kind;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Trial;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.Flag;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Malformed;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.symbols.SymbolOperation;
import org.namecheck.internal.spec.transcript.Transcript;

/** Decides what a program asserts. A transcript shows one right reply, so the rule is asked whether there are others. */
final class Assertions {
    private Assertions() {}

    /**
     * Returns an assertion for each call. Of a counterexample only the last is checked, since the others passed.
     *
     * @param mark the comment that tells how a counterexample failed, such as {@code received: 3}; else empty
     */
    static List<Assertion> of(Transcript transcript, Optional<Rule> rule, String mark) {
        List<Expected> expected = rule.flatMap(named -> Stream.of(true, false)
                        .flatMap(lenient -> named.judging(transcript, offer(transcript, named, lenient)).stream())
                        .findFirst())
                .orElseGet(() -> Trial.asWritten(transcript))
                .expected();
        List<Assertion> assertions = new ArrayList<>();
        for (Transcript.Step step : transcript.steps()) {
            boolean last = assertions.size() == transcript.steps().size() - 1;
            Reply right = step.expected();
            String received = last && mark.startsWith("received: ") ? mark.substring("received: ".length()) : "";
            Optional<Object> outcome = read(received)
                    .map(Reply::value)
                    .filter(value -> value instanceof Map<?, ?> fields && fields.containsKey("threads"));
            if (outcome.isPresent()) {
                assertions.add(new Assertion(step.line(), step.call(), Kind.OUTCOME, outcome.get()));
            } else if (right != null && !right.isOk()) {
                boolean otherError = received.startsWith("error ");
                assertions.add(new Assertion(
                        step.line(), step.call(), otherError ? Kind.ERROR_KIND : Kind.ERROR, right.error()));
            } else if (right != null && (last || mark.isEmpty())) {
                assertions.add(assertion(step, right, expected.get(assertions.size()), read(received), transcript));
            } else {
                assertions.add(new Assertion(step.line(), step.call(), Kind.NONE, null));
                if (read(received).isPresent()) {
                    assertions.addAll(identities(transcript, rule));
                }
            }
        }
        return assertions;
    }

    private static Assertion assertion(
            Transcript.Step step, Reply right, Expected expected, Optional<Reply> wrong, Transcript transcript) {
        // A reply that the lenient offer accepts was held to a policy that the target claims.
        if (isExact(expected)
                || wrong.filter(reply -> expected.judge(reply, new HashMap<>()) == null)
                        .isPresent()) {
            return new Assertion(step.line(), step.call(), Kind.EQUAL, right.value());
        } else if (listsAll(step.call(), transcript)) {
            return new Assertion(step.line(), step.call(), Kind.UNORDERED, right.value());
        }
        return new Assertion(
                step.line(),
                step.call(),
                wrong.isPresent() ? Kind.NOT : Kind.NONE,
                wrong.map(Reply::value).orElse(null));
    }

    private static boolean isExact(Expected expected) {
        return expected instanceof Expected.Explained explained
                ? isExact(explained.plain())
                : expected instanceof Expected.Exactly;
    }

    /** Returns whether the right replies differ only in order: the list is not cut short, and has no tombstones. */
    private static boolean listsAll(Call call, Transcript transcript) {
        return switch (call.operation().wireName()) {
            case "exports", "entries" -> true;
            case "keys", "values" -> call.arguments().get(2) == null;
            case "foreach", "foreach_check", "foreach_with_replace" ->
                !call.toString().contains(",\"stop\"]")
                        && !transcript.toString().contains("delete_safe");
            default -> false;
        };
    }

    /** No ID is right or wrong in itself. One that is new must be that of the same name, and of no other. */
    private static List<Assertion> identities(Transcript transcript, Optional<Rule> rule) {
        Map<String, String> names = new LinkedHashMap<>();
        Transcript.Step last = transcript.steps().get(transcript.steps().size() - 1);
        for (Transcript.Step step : transcript.steps()) {
            Call call = step.call();
            if (step.expected() == null || step.expected().isOk()) {
                switch (call.operation().wireName()) {
                    case "intern", "str_intern" -> names.put(call.text(0), call.text(1));
                    case "attrset" -> names.put(call.text(0), names.get(call.text(1)) + "=");
                    default -> {}
                }
            }
        }
        String handle = last.call().operation() instanceof SymbolOperation
                        && !last.call().arguments().isEmpty()
                ? last.call().value(0).toString()
                : "";
        String name = names.remove(handle);
        // The classic profile also judges the number itself.
        if (name == null
                || names.isEmpty()
                || rule.filter(named -> named.text().profile() == Profile.CLASSIC)
                        .isPresent()) {
            throw new BadInput(
                    transcript.file(),
                    last.line(),
                    "no program can check this line, which has no right reply written after =>");
        }
        return names.entrySet().stream()
                .map(other -> new Assertion(
                        last.line(),
                        SymbolOperation.SAME.call(other.getKey(), handle),
                        Kind.EQUAL,
                        other.getValue().equals(name)))
                .toList();
    }

    /** Returns an offer of every operation. A lenient one has only the flags that the case cannot do without. */
    private static Offer offer(Transcript transcript, Rule rule, boolean lenient) {
        Set<Capability> needed = Stream.concat(
                        rule.needed().stream(),
                        transcript.toCase().calls().stream().flatMap(Call::needs))
                .collect(Collectors.toSet());
        return new Offer(
                transcript.component().operations().stream()
                        .map(Operation::wireName)
                        .toList(),
                List.of(rule.text().profile().toString()),
                transcript.component().flags().stream()
                        .collect(Collectors.toMap(
                                Flag::wireName,
                                flag -> needed.contains(flag) || (!lenient && flag.exemption() != null))));
    }

    /** An error is no JSON, and neither is a reply that was too long to keep whole. */
    private static Optional<Reply> read(String received) {
        try {
            return Optional.of(Reply.ok(Json.read(received)));
        } catch (Malformed e) {
            return Optional.empty();
        }
    }
}

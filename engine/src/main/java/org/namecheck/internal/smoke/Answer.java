package org.namecheck.internal.smoke;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.smoke.Mistake.Kind;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.Shape;

/**
 * The reply to one call of an example.
 *
 * @param right one right reply, or null if any success will do
 */
record Answer(Call call, Reply reply, @Nullable Reply right) {
    /** What becomes of a string when a stream is read or written in the locale's character set. */
    private static final List<UnaryOperator<String>> GARBLINGS = List.of(
            text -> new String(text.getBytes(UTF_8), ISO_8859_1),
            text -> new String(text.getBytes(UTF_8), Charset.forName("windows-1252")),
            text -> new String(text.getBytes(UTF_8), US_ASCII),
            text -> new String(text.getBytes(US_ASCII), US_ASCII));

    boolean failsUnexpectedly() {
        return !reply.isOk() && (right == null || right.isOk());
    }

    /**
     * Returns the mistake in the wiring that this shows. A reply that is merely wrong shows none.
     *
     * @param wired whether the operation succeeds elsewhere, so that a failure here may well be the implementation's
     */
    Optional<Mistake> mistake(ComponentType<?> component, boolean wired) {
        String operation = call.name();
        if (reply.agreesWith(Reply.error("unsupported"))) {
            return shown(Kind.UNSUPPORTED, "hello lists " + operation + ", but it answers unsupported.");
        }
        if (failsUnexpectedly() && reply.agreesWith(Reply.error("other"))) {
            return wired ? Optional.empty() : shown(Kind.FAILS, operation + " never succeeds, and must here.");
        }
        String see = " See docs/protocol.md#" + component + ".";
        Optional<String> flaw = flaw();
        if (flaw.isPresent()) {
            return shown(Kind.WRONG_RESULT, flaw.get() + see);
        }
        if (right == null || !right.isOk() || !reply.isOk() || right.agreesWith(reply)) {
            return Optional.empty();
        }
        if (Objects.equals(
                asText(right.value(), UnaryOperator.identity()), asText(reply.value(), UnaryOperator.identity()))) {
            return shown(
                    Kind.WRONG_RESULT, "Integers and strings are mixed up: the result must be " + right + "." + see);
        }
        Object received = asText(reply.value(), UnaryOperator.identity());
        Object wanted = right.value();
        return GARBLINGS.stream().anyMatch(garbling -> Objects.equals(asText(wanted, garbling), received))
                ? shown(Kind.NOT_UTF_8, "The result must be " + right + ", and came back garbled.")
                : Optional.empty();
    }

    /** Returns what is wrong with the form of the reply. */
    private Optional<String> flaw() {
        Operation operation = call.operation();
        String error = reply.error();
        if (error != null) {
            return operation.errors().anyMatch(error::equals)
                    ? Optional.empty()
                    : Optional.of(Json.text(error) + " is not a kind of error of " + operation.wireName()
                            + ". Use its own kind or else \"other\", and put details in \"message\".");
        }
        Shape shape = operation.declaration().result();
        return shape.fits().test(reply.value())
                ? Optional.empty()
                : Optional.of("The result of " + operation.wireName() + " must be " + shape.description() + ".");
    }

    private Optional<Mistake> shown(Kind kind, String what) {
        return Optional.of(kind.seen(what, "sent  " + Json.text(call.request()), "got   " + Json.text(reply.toJson())));
    }

    /** Returns the value with each integer and string made into text, and changed in that way. */
    private static @Nullable Object asText(@Nullable Object value, UnaryOperator<String> change) {
        if (value instanceof List<?> items) {
            List<@Nullable Object> changed = new ArrayList<>();
            items.forEach(item -> changed.add(asText(item, change)));
            return changed;
        }
        if (value instanceof Map<?, ?> fields) {
            Map<Object, @Nullable Object> changed = new HashMap<>();
            fields.forEach((name, field) -> changed.put(name, asText(field, change)));
            return changed;
        }
        return value instanceof Long || value instanceof String ? change.apply(value.toString()) : value;
    }
}

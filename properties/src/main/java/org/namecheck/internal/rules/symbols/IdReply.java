package org.namecheck.internal.rules.symbols;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Objection;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Reply;

/**
 * The reply of a call that makes an ID. No one number is right, so the rule's claims decide.
 *
 * @param refusals the kinds of error that are as right as an ID
 */
record IdReply(String name, List<Claim> claims, List<String> refusals) implements Expected {
    @Override
    public @Nullable Objection judge(Reply reply, Map<Object, Object> memory) {
        if (reply.error() != null && refusals.contains(reply.error())) {
            return null;
        }
        if (!(reply.value() instanceof Long id)) {
            return Objection.of("the reply must be an ID, which is an integer"
                    + refusals.stream()
                            .map(kind -> ", or error " + Json.text(kind))
                            .collect(joining()));
        }
        for (Claim claim : claims) {
            String complaint = claim.ofId(name, id, notes(claim, memory));
            if (complaint != null) {
                return Objection.of(complaint);
            }
        }
        return null;
    }

    @Override
    public @Nullable Reply sample() {
        return null;
    }

    /** Returns the part of a run's memory that is the claim's own. */
    @SuppressWarnings("unchecked")
    static Map<Object, Object> notes(Claim claim, Map<Object, Object> memory) {
        return (Map<Object, Object>) memory.computeIfAbsent(claim, fresh -> new HashMap<>());
    }
}

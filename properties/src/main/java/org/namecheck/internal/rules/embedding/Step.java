package org.namecheck.internal.rules.embedding;

import java.util.List;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.embedding.EmbeddingOperation;

/**
 * A call with its right reply.
 *
 * @param act when in the case it is made
 * @param onlyLooks whether it changes nothing, so that shrinking may leave it out
 */
record Step(Act act, Call call, Expected expected, boolean onlyLooks) {
    /** Every part of a case gets through one act before any starts the next, so their calls interleave. */
    enum Act {
        START,
        FIRST,
        LATER,
        END
    }

    static Step start(EmbeddingOperation init) {
        return new Step(Act.START, init.call(), Expected.nothing(), false);
    }

    static Step write(Act act, String file, String source) {
        return new Step(act, EmbeddingOperation.WRITE_FILE.call(file, source), Expected.nothing(), false);
    }

    static Step eval(Act act, String source, String out, Value value) {
        Object reply = value instanceof Value.Raised raised
                ? Json.object("out", out, "raised", raised.errorClass())
                : Json.object("out", out, "value", value.literal());
        return new Step(act, EmbeddingOperation.EVAL_STRING.call(source), Expected.value(reply), false);
    }

    /** The value matters only if it is an error. */
    static Step load(Act act, String file, boolean wrap, String out, Value value) {
        Object reply = value instanceof Value.Raised raised
                ? Json.object("out", out, "raised", raised.errorClass())
                : Json.object("out", out);
        return new Step(act, EmbeddingOperation.LOAD.call(file, wrap), Expected.value(reply), false);
    }

    static Step finalizing(String out) {
        return new Step(Act.END, EmbeddingOperation.FINALIZE.call(), Expected.value(Json.object("out", out)), false);
    }

    static Step stop(String out, long status) {
        return exiting(EmbeddingOperation.STOP.call(), out, status);
    }

    static Step run(String source, List<String> arguments, String out, long status) {
        return exiting(EmbeddingOperation.RUN.call(source, arguments), out, status);
    }

    Step looking() {
        return new Step(act, call, expected, true);
    }

    private static Step exiting(Call call, String out, long status) {
        return new Step(Act.END, call, Expected.value(Json.object("out", out, "status", status)), false);
    }
}

package org.namecheck.internal.toy;

import java.util.ArrayDeque;
import java.util.Deque;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Model;
import org.namecheck.internal.spec.Call;

/** The right reply to each call. */
final class StackModel implements Model {
    private final Deque<Long> values = new ArrayDeque<>();

    @Override
    public Expected apply(Call call) {
        return switch ((StackOperation) call.operation()) {
            case PUSH -> {
                values.push(call.integer(0));
                yield Expected.nothing();
            }
            case POP -> values.isEmpty() ? Expected.error("empty") : Expected.value(values.pop());
            case SIZE -> Expected.value((long) values.size());
        };
    }
}

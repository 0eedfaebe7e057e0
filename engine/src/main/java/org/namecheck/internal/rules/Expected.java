package org.namecheck.internal.rules;

import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Reply;

/** What a rule accepts as the reply to one call. It holds no state, so a trial can be judged many times. */
public interface Expected {
    /**
     * Returns null if the reply is right.
     *
     * @param memory starts empty for each run and is shared by its calls, for rules that relate one reply to another
     */
    @Nullable
    Objection judge(Reply reply, Map<Object, Object> memory);

    /** Returns one right reply for a transcript to show, or null if there is none to show. */
    @Nullable
    Reply sample();

    /** Any value will do, but no error. */
    static Expected success() {
        return Checked.SUCCESS;
    }

    /** The reply of an operation that has no result. A transcript leaves its {@code => null} out. */
    static Expected nothing() {
        return Checked.NOTHING;
    }

    /** Exactly that {@link Json} value. Integers in it must be {@link Long}. */
    static Expected value(@Nullable Object value) {
        return reply(Reply.ok(value));
    }

    static Expected error(String kind) {
        return reply(Reply.error(kind));
    }

    static Expected reply(Reply reply) {
        return new Exactly(reply);
    }

    /** Any value that passes the check, for calls with more than one right reply. */
    static Expected satisfying(@Nullable Reply sample, ValueCheck check) {
        return new Checked(sample, check);
    }

    /** Replaces the objection to a wrong reply with a fuller one, which is worked out only then. */
    default Expected explained(Supplier<Objection> explanation) {
        return explained(received -> explanation.get());
    }

    /** As {@link #explained(Supplier)}, for an explanation that speaks of the wrong reply. */
    default Expected explained(Function<Reply, Objection> explanation) {
        return new Explained(this, explanation);
    }

    /** A test of a successful reply's value. */
    @FunctionalInterface
    interface ValueCheck {
        /** Returns what is wrong with the value, or null. The value comes from the target and may have any shape. */
        @Nullable
        String complaint(@Nullable Object value, Map<Object, Object> memory);
    }

    /** See {@link #reply}. */
    record Exactly(Reply sample) implements Expected {
        @Override
        public @Nullable Objection judge(Reply reply, Map<Object, Object> memory) {
            return sample.agreesWith(reply) ? null : Objection.of("");
        }
    }

    /** See {@link #satisfying}. */
    record Checked(@Nullable Reply sample, ValueCheck check) implements Expected {
        private static final Checked SUCCESS = new Checked(null, (value, memory) -> null);
        private static final Checked NOTHING =
                new Checked(null, (value, memory) -> value == null ? null : "this operation replies null");

        @Override
        public @Nullable Objection judge(Reply reply, Map<Object, Object> memory) {
            String complaint = reply.isOk() ? check.complaint(reply.value(), memory) : "this operation must succeed";
            return complaint == null ? null : Objection.of(complaint);
        }
    }

    /** Accepts any reply, and lets the strict one remember it. */
    record Noted(Expected strict) implements Expected {
        @Override
        public @Nullable Objection judge(Reply reply, Map<Object, Object> memory) {
            strict.judge(reply, memory);
            return null;
        }

        @Override
        public @Nullable Reply sample() {
            return strict.sample();
        }
    }

    /** See {@link #explained}. */
    record Explained(Expected plain, Function<Reply, Objection> explanation) implements Expected {
        @Override
        public @Nullable Objection judge(Reply reply, Map<Object, Object> memory) {
            return plain.judge(reply, memory) == null ? null : explanation.apply(reply);
        }

        @Override
        public @Nullable Reply sample() {
            return plain.sample();
        }
    }
}

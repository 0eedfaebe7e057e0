package org.namecheck.internal.spec;

import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Refusal;

/** Carries one case's calls to a Java component: keeps the handles, and turns JSON values into Java and back. */
public interface Binding {
    /**
     * Performs the call and returns its {@link Json} result.
     *
     * @throws Refusal for an error reply
     */
    @Nullable
    Object perform(Call call);

    /** Runs an operation that has no result, and returns the null that it replies. */
    static @Nullable Object nothing(Runnable operation) {
        operation.run();
        return null;
    }

    /** Performs a call of {@link Tidy} by that variant. */
    default void tidy(Call call, JavaVariant variant) {
        Object unused = variant.body().apply(new Object[0]);
    }

    /** Returns the sorts of argument that name things in the component itself, which each round of a race needs anew. */
    default Set<String> lastingSorts() {
        return Set.of();
    }

    /** Performs the call and returns its reply. An exception is the error {@code other}; an {@link Error} is a crash. */
    default Reply reply(Call call) {
        try {
            return Reply.ok(perform(call));
        } catch (Refusal refusal) {
            return new Reply(null, refusal.kind(), Objects.toString(refusal.getMessage(), ""));
        } catch (RuntimeException e) {
            StackTraceElement[] trace = e.getStackTrace();
            return new Reply(null, "other", e + (trace.length == 0 ? "" : " at " + trace[0]));
        }
    }
}

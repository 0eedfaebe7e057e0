package org.namecheck.internal.spec;

import java.util.Objects;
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

    /** Performs the call and returns its reply. Whatever else is thrown is a crash. */
    default Reply reply(Call call) {
        try {
            return Reply.ok(perform(call));
        } catch (Refusal refusal) {
            return new Reply(null, refusal.kind(), Objects.toString(refusal.getMessage(), ""));
        }
    }
}

package org.namecheck.internal.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Race;

/** What a component promises to threads that share it, in the terms of its ordinary model. */
public interface Sharing<M extends Model> {
    /** Returns whether the promise covers all the calls. */
    boolean covers(Race race);

    /**
     * Returns what the call reads or changes, such as its key, or null if that may be anything. Calls with different
     * subjects must give the same replies in either order. Those whose order matters may not use the run's memory.
     */
    @Nullable
    Object subject(Call call);

    /**
     * Applies the call as one step, and returns what it may reply while the other threads make those calls.
     *
     * @throws Undefined as the model does
     */
    default Expected apply(M model, Call call, List<Call> others) {
        return model.apply(call);
    }
}

package org.namecheck.internal.spec;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.namecheck.api.Refusal;

/** One namespace of handles in a {@link Binding}. */
public final class Handles<T> {
    private final Map<String, T> made = new ConcurrentHashMap<>();

    /** Names something by the call's argument at that index. */
    public void put(Call call, int index, T thing) {
        if (thing != null) {
            made.put(call.text(index), thing);
        }
    }

    /** Returns what the call's argument at that index names. */
    public T get(Call call, int index) {
        return get(call.text(index));
    }

    public T get(String handle) {
        T thing = made.get(handle);
        if (thing == null) {
            throw new Refusal("other", "nothing was made under the handle " + handle);
        }
        return thing;
    }

    public void remove(Call call, int index) {
        made.remove(call.text(index));
    }
}

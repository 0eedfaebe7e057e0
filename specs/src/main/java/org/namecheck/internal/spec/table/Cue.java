package org.namecheck.internal.spec.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Crew;
import org.namecheck.internal.spec.Json;

/** Carries out {@code during} for a Java component. Its callbacks report here, and the one that is awaited runs the script. */
final class Cue {
    /** Of no class that a table has a reason to catch. */
    private static final class Thrown extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final Function<Call, @Nullable Object> perform;
    private @Nullable During awaited;
    private @Nullable Object scriptResult;

    Cue(Function<Call, @Nullable Object> perform) {
        this.perform = perform;
    }

    Object perform(During during) {
        awaited = during;
        scriptResult = null;
        try {
            Object result = perform.apply(during.request());
            // An exception that the table swallowed did not come back out.
            return Json.list(result, during.throwing() && scriptResult != null ? List.of() : scriptResult);
        } catch (RuntimeException e) {
            // The table may have wrapped the exception in one of its own.
            if (!During.THROW.equals(scriptResult)) {
                throw e;
            }
            return Json.list(perform.apply(during.request()), During.THROW);
        } finally {
            awaited = null;
        }
    }

    void reached(During.Callback callback, Object key) {
        Crew.calledBack();
        During during = awaited;
        if (during == null || during.callback() != callback || !during.key().equals(key)) {
            return;
        }
        awaited = null;
        if (during.throwing()) {
            scriptResult = During.THROW;
            throw new Thrown();
        }
        List<@Nullable Object> results = new ArrayList<>();
        during.script().forEach(request -> results.add(perform.apply(request)));
        scriptResult = results;
    }
}

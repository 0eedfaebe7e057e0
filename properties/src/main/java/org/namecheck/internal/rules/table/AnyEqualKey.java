package org.namecheck.internal.rules.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Objection;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.table.TableOperation;

/**
 * Judges the reply of a table that may keep any of several equal keys, as if it had kept the same as the model.
 *
 * @param inDoubt the model's key for each such entry, by {@link Keys#identity}
 */
record AnyEqualKey(Expected plain, TableOperation operation, Keys keys, Map<Object, Object> inDoubt)
        implements Expected {
    @Override
    public @Nullable Objection judge(Reply reply, Map<Object, Object> memory) {
        return plain.judge(reply.isOk() ? Reply.ok(withModelKeys(reply.value())) : reply, memory);
    }

    @Override
    public @Nullable Reply sample() {
        return plain.sample();
    }

    private @Nullable Object withModelKeys(@Nullable Object value) {
        return switch (operation) {
            case GET_KEY -> key(value);
            case KEYS -> each(value, this::key);
            case DELETE, DELETE_SAFE, SHIFT, POP -> entry(value);
            case FOREACH, FOREACH_CHECK, FOREACH_WITH_REPLACE, ENTRIES -> each(value, this::entry);
            case UPDATE -> each(value, part -> each(part, this::entry));
            default -> value;
        };
    }

    private @Nullable Object key(@Nullable Object key) {
        return key != null && keys.accepts(key) ? inDoubt.getOrDefault(keys.identity(key), key) : key;
    }

    private @Nullable Object entry(@Nullable Object value) {
        return value instanceof List<?> pair && pair.size() == 2 ? Json.list(key(pair.get(0)), pair.get(1)) : value;
    }

    private static @Nullable Object each(@Nullable Object value, UnaryOperator<@Nullable Object> change) {
        if (value instanceof List<?> items) {
            List<@Nullable Object> changed = new ArrayList<>(items);
            changed.replaceAll(change);
            return changed;
        }
        return value;
    }
}

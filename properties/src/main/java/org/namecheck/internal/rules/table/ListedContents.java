package org.namecheck.internal.rules.table;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Undefined;
import org.namecheck.internal.spec.table.Plan;

/** A map in the order of insertion. Modern rules hold a target to that order, and core rules to none. */
final class ListedContents implements Contents {
    private final Keys keys;
    private final CallCount calls;
    private final Map<Object, Item> items = new LinkedHashMap<>();

    ListedContents(Keys keys, CallCount calls) {
        this.keys = keys;
        this.calls = calls;
    }

    Collection<Item> items() {
        return items.values();
    }

    void clear() {
        items.clear();
    }

    @Override
    public @Nullable Item lookup(Object key) {
        calls.searched(keys);
        return peek(key);
    }

    @Override
    public @Nullable Item peek(Object key) {
        return items.get(keys.identity(key));
    }

    @Override
    public boolean insert(Object key, Object value) {
        calls.searched(keys);
        Object identity = keys.identity(key);
        Item old = items.putIfAbsent(identity, new Item(key, value));
        if (old != null) {
            items.put(identity, new Item(old.key(), value));
        }
        return old != null;
    }

    @Override
    public void addDirect(Object key, Object value) {
        Undefined.unless(items.putIfAbsent(keys.identity(key), new Item(key, value)) == null);
        calls.hashed(keys);
    }

    @Override
    public @Nullable Item delete(Object key) {
        calls.searched(keys);
        return items.remove(keys.identity(key));
    }

    @Override
    public @Nullable Item deleteSafe(Object key) {
        return delete(key);
    }

    @Override
    public void cleanupSafe() {}

    @Override
    public List<List<Object>> foreach(Plan plan) {
        List<List<Object>> visits = new ArrayList<>(items.size());
        Deque<Object> ahead = new ArrayDeque<>(items.keySet());
        while (!ahead.isEmpty()) {
            Object identity = ahead.remove();
            Item item = Objects.requireNonNull(items.get(identity));
            visits.add(item.pair());
            Plan.Instruction instruction = plan.at(item.key());
            switch (instruction.action()) {
                case CONTINUE -> {}
                case STOP -> ahead.clear();
                case DELETE -> {
                    calls.mayHaveCompared();
                    items.remove(identity);
                }
                case DELETE_SAFE -> {
                    deleteSafe(instruction.key());
                    ahead.remove(keys.identity(instruction.key()));
                }
                case INSERT -> {
                    if (!insert(instruction.key(), instruction.value())) {
                        ahead.add(keys.identity(instruction.key()));
                    }
                }
                case CLEAR -> {
                    items.clear();
                    ahead.clear();
                }
                case REPLACE -> items.put(identity, new Item(item.key(), instruction.value()));
            }
        }
        return visits;
    }

    @Override
    public Contents copy() {
        ListedContents copy = new ListedContents(keys, calls);
        copy.items.putAll(items);
        return copy;
    }

    @Override
    public int count() {
        return items.size();
    }
}

package org.namecheck.internal.benchmarks.pairs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Binding;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.table.Plan;
import org.namecheck.internal.spec.table.TableOperation;

/** The conditions on a table. A copy starts with the history of its original, as a copy of its memory would. */
class TableHistory extends History {
    /** What one table has been through. */
    static final class Table {
        final Call init;
        final Set<String> events = new HashSet<>();
        final Set<Object> deletedKeys = new HashSet<>();
        long size;
        long peak;
        long added;

        Table(Call init) {
            this.init = init;
        }

        Table copy() {
            Table copy = new Table(init);
            copy.events.addAll(events);
            copy.deletedKeys.addAll(deletedKeys);
            copy.size = size;
            copy.peak = peak;
            copy.added = added;
            return copy;
        }
    }

    private final Map<String, Table> tables = new HashMap<>();
    private @Nullable Table asked;
    private String question = "";

    TableHistory(Binding reference) {
        super(reference);
        oneOf("call", () -> question, "lookup", "insert", "delete", "num_entries", "walk", "walk that deletes");
        when("keys", "integers", () -> table().init.operation() == TableOperation.INIT_NUMTABLE);
        when("keys", "strings", () -> table().init.operation() == TableOperation.INIT_STRTABLE);
        when("keys", "caseless strings", () -> table().init.operation() == TableOperation.INIT_STRCASETABLE);
        when("keys", "own hash type", () -> table().init.operation() == TableOperation.INIT_TABLE);
        events("keys", "one negative", "one over 32 bits", "one over 23 bytes", "one not ASCII");
        above("size hint", () -> table().init.arguments().get(1) instanceof Long hint ? hint : -1, 0, 64, 4096);
        above("most entries", () -> table().peak, 8, 64, 255, 2048, 32_767);
        above("percent deleted", () -> 100 * (table().added - table().size) / Math.max(1, table().added), 25, 50, 90);
        events("copy", "is one", "was taken");
        events("clear", "was called");
        events("deleted key", "came back");
        events("some walk", "stopped", "deleted");
    }

    final Table table() {
        return requireNonNull(asked);
    }

    @Override
    boolean note(Call call, Reply reply) {
        TableOperation operation = (TableOperation) call.operation();
        if (operation.indexOf("table") < 0 || operation == TableOperation.FREE || !reply.isOk()) {
            return false;
        }
        Table table =
                operation.parameters().get(0).isNew() ? new Table(call) : requireNonNull(tables.get(call.text(0)));
        tables.put(call.text(0), table);
        asked = table;
        long growth = (Long) requireNonNull(ask(TableOperation.NUM_ENTRIES.call(call.text(0)))) - table.size;
        table.size += growth;
        table.added += Math.max(0, growth);
        table.peak = Math.max(table.peak, table.size);
        if (operation.indexOf("key") == 1 && growth > 0) {
            noteAdded(call.value(1));
        } else if (operation.indexOf("key") == 1 && growth < 0) {
            table.deletedKeys.add(call.value(1));
        }
        question = operation.wireName();
        switch (operation) {
            case COPY -> {
                Table copy = table.copy();
                copy.events.add("is one");
                table.events.add("was taken");
                tables.put(call.text(1), copy);
            }
            case CLEAR -> table.events.add("was called");
            case FOREACH -> noteWalk(growth < 0, (List<?>) requireNonNull(reply.value()), call);
            default -> {}
        }
        return switch (operation) {
            case LOOKUP, INSERT, DELETE, NUM_ENTRIES, FOREACH -> true;
            default -> false;
        };
    }

    void noteAdded(Object key) {
        noteIf(table().deletedKeys.contains(key), "came back");
        if (key instanceof Long number) {
            noteIf(number < 0, "one negative");
            noteIf(number != number.intValue(), "one over 32 bits");
        } else if (key instanceof String text) {
            noteIf(text.getBytes(UTF_8).length > 23, "one over 23 bytes");
            noteIf(text.getBytes(UTF_8).length > text.length(), "one not ASCII");
        }
    }

    private void noteWalk(boolean deleted, List<?> visits, Call walk) {
        question = deleted ? "walk that deletes" : "walk";
        Plan plan = new Plan(walk);
        noteIf(deleted, "deleted");
        noteIf(
                visits.stream()
                        .anyMatch(visit -> plan.at(((List<?>) visit).get(0)).action() == Plan.Action.STOP),
                "stopped");
    }

    private void noteIf(boolean happened, String event) {
        if (happened) {
            table().events.add(event);
        }
    }

    private void events(String subject, String... events) {
        for (String event : events) {
            when(subject, event, () -> table().events.contains(event));
        }
    }
}

package org.namecheck.internal.rules.table;

import static org.namecheck.internal.spec.table.TableOperation.ADD_TO;
import static org.namecheck.internal.spec.table.TableOperation.DELETE;
import static org.namecheck.internal.spec.table.TableOperation.ENTRIES;
import static org.namecheck.internal.spec.table.TableOperation.EXCHANGE;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH;
import static org.namecheck.internal.spec.table.TableOperation.GET_OR_INSERT;
import static org.namecheck.internal.spec.table.TableOperation.INSERT;
import static org.namecheck.internal.spec.table.TableOperation.IS_MEMBER;
import static org.namecheck.internal.spec.table.TableOperation.LOOKUP;
import static org.namecheck.internal.spec.table.TableOperation.NUM_ENTRIES;
import static org.namecheck.internal.spec.table.TableOperation.REPLACE_IF;
import static org.namecheck.internal.spec.table.TableOperation.UPDATE;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Sharing;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Race;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.table.TableOperation;

/** A table under threads. Each call on one key is one step. The rest is judged as {@code ConcurrentMap} has it. */
final class SharedTables implements Sharing<TableModel> {
    static final Set<TableOperation> ON_ONE_KEY =
            EnumSet.of(INSERT, LOOKUP, IS_MEMBER, DELETE, UPDATE, ADD_TO, EXCHANGE, GET_OR_INSERT, REPLACE_IF);

    /** Keys below this are the least of their kind in every table that these rules admit. */
    static final long MODULUS = 1 << 20;

    /** A walk gives up if it meets many more entries than there were at its start. */
    private static final int MOST_BESIDE_WALK = 100;

    @Override
    public boolean covers(Race race) {
        List<Call> inThreads = race.threads().stream().flatMap(List::stream).toList();
        return race.calls().stream()
                        .allMatch(call -> ON_ONE_KEY.contains(call.operation())
                                ? !(call.value(1) instanceof Long key) || key < MODULUS
                                : isWalk(call) || call.operation() == NUM_ENTRIES)
                && (inThreads.size() <= MOST_BESIDE_WALK || inThreads.stream().noneMatch(SharedTables::isWalk));
    }

    private static boolean isWalk(Call call) {
        return call.operation() == ENTRIES
                || (call.operation() == FOREACH && call.list(1).isEmpty());
    }

    @Override
    public @Nullable Object subject(Call call) {
        if (call.operation() == NUM_ENTRIES) {
            return NUM_ENTRIES;
        }
        return isWalk(call) ? null : call.arguments().subList(0, 2);
    }

    @Override
    public Expected apply(TableModel model, Call call, List<Call> others) {
        Expected strict = model.apply(call);
        if (call.operation() == UPDATE && !others.isEmpty()) {
            return lastTry(strict);
        } else if (ON_ONE_KEY.contains(call.operation())) {
            return strict;
        }
        List<Call> changes = others.stream()
                .filter(other -> ON_ONE_KEY.contains(other.operation())
                        && !other.operation().declaration().isQuery()
                        && other.value(0).equals(call.value(0)))
                .toList();
        if (changes.isEmpty()) {
            return strict;
        }
        return isWalk(call)
                ? weaklyConsistent(model.last(), changes)
                : Expected.satisfying(strict.sample(), (size, memory) -> size instanceof Long ? null : "");
    }

    /** A table without locks calls the function again if another thread was quicker. */
    private static Expected lastTry(Expected strict) {
        return Expected.satisfying(strict.sample(), (value, memory) -> {
            Object last = value instanceof List<?> reply
                            && reply.size() == 2
                            && reply.get(1) instanceof List<?> tries
                            && !tries.isEmpty()
                    ? Json.list(reply.get(0), Json.list(tries.get(tries.size() - 1)))
                    : value;
            return strict.judge(Reply.ok(last), memory) == null ? null : "";
        });
    }

    /** An entry that no other thread removes is met once. Any that is met was there at the start, or has been stored. */
    private static Expected weaklyConsistent(ModelTable table, List<Call> changes) {
        Map<Object, Object> atStart = new HashMap<>();
        table.listed().items().forEach(item -> atStart.put(item.key(), item.value()));
        Set<Object> removed = new HashSet<>();
        changes.stream()
                .filter(change ->
                        change.operation() == DELETE || change.arguments().contains("delete"))
                .forEach(change -> removed.add(change.value(1)));
        return Expected.satisfying(null, (value, memory) -> {
            if (!(value instanceof List<?> visits)) {
                return "the reply must be a list of entries";
            }
            Set<Object> met = new HashSet<>();
            for (Object visit : visits) {
                if (!(visit instanceof List<?> entry && entry.size() == 2 && wasHeld(entry, atStart, changes))) {
                    return "the table never held " + Json.text(visit);
                } else if (!met.add(entry.get(0)) && !removed.contains(entry.get(0))) {
                    return "the walk may not meet the key " + Json.text(entry.get(0)) + " twice";
                }
            }
            return atStart.keySet().stream()
                    .filter(key -> !met.contains(key) && !removed.contains(key))
                    .map(key -> "the walk must meet the key " + Json.text(key) + ", which is there throughout")
                    .findFirst()
                    .orElse(null);
        });
    }

    private static boolean wasHeld(List<?> entry, Map<Object, Object> atStart, List<Call> changes) {
        return entry.get(1) instanceof Long value
                && (value.equals(atStart.get(entry.get(0)))
                        || changes.stream()
                                .filter(change -> change.operation() != DELETE
                                        && change.value(1).equals(entry.get(0)))
                                .anyMatch(change -> change.operation() == ADD_TO
                                        || value.equals(change.value(change.operation() == REPLACE_IF ? 3 : 2))));
    }
}

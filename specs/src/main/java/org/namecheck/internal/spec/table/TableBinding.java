package org.namecheck.internal.spec.table;

import static org.namecheck.internal.spec.Binding.nothing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.AtomicTables;
import org.namecheck.api.BulkTables;
import org.namecheck.api.ExtendedTables;
import org.namecheck.api.Refusal;
import org.namecheck.api.Tables;
import org.namecheck.internal.spec.Binding;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Handles;
import org.namecheck.internal.spec.JavaVariant;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Operation;

/** Carries table calls to a {@link Tables}. It owns the sentinel, the scripted callback and the call counters. */
final class TableBinding<T> implements Binding {
    private static final Object NEVER = new Object() {
        @Override
        public String toString() {
            return TableOperation.NEVER;
        }
    };

    private final Tables<T> tables;
    private final ExtendedTables<T> extended;
    private final BulkTables<T> bulk;
    private final Cue cue = new Cue(this::perform);
    private final Handles<T> handles = new Handles<>();
    /** No table of this case has more entries than this. */
    private long keysGiven;

    private long hashCalls;
    private long compareCalls;
    private @Nullable Runnable onCompare;

    TableBinding(Tables<T> tables) {
        this.tables = tables;
        this.extended = tables instanceof ExtendedTables<T> more ? more : new ExtendedTables<>() {};
        this.bulk = tables instanceof BulkTables<T> more ? more : new BulkTables<>() {};
    }

    static Offer amend(Tables<?> tables, Offer offer) {
        Offer amended = tables instanceof ExtendedTables<?> more && more.compareMayInsert()
                ? offer.with(TableOperation.ON_COMPARE)
                : offer;
        if (tables instanceof PartialTables<?> partial) {
            List<String> working = Stream.of(TableOperation.values())
                    .filter(amended::has)
                    .filter(partial::offers)
                    .map(Operation::wireName)
                    .toList();
            amended = new Offer(working, amended.profiles(), amended.flags(), amended.limits(), amended.variants());
        }
        if (Stream.of(TableOperation.READ_IN_WALK, TableOperation.READ_IN_SEARCH, TableOperation.THROW_IN_CALLBACK)
                .anyMatch(amended::has)) {
            amended = amended.with(TableOperation.DURING);
        }
        amended = amended.has(TableOperation.INIT_TABLE) ? amended.with(TableOperation.CALLS) : amended;
        return tables.storedKeys() ? amended : amended.with(TableOperation.STORED_KEYS.wireName(), false);
    }

    @Override
    public @Nullable Object perform(Call call) {
        keysGiven += call.arguments().size() > 1 && call.arguments().get(1) instanceof List<?> keys ? keys.size() : 1;
        return switch ((TableOperation) call.operation()) {
            case INIT_NUMTABLE -> made(call, 0, tables.initNumtable(size(call)));
            case INIT_STRTABLE -> made(call, 0, tables.initStrtable(size(call)));
            case INIT_TABLE -> made(call, 0, tables.initTable(size(call), new Counted(Congruence.of(call))));
            case COPY -> made(call, 1, tables.copy(table(call)));
            case INSERT -> tables.insert(table(call), key(call), value(call));
            case LOOKUP -> json(tables.lookup(table(call), key(call)));
            case IS_MEMBER -> tables.isMember(table(call), key(call));
            case DELETE -> entry(tables.delete(table(call), key(call)));
            case DELETE_SAFE -> entry(tables.deleteSafe(table(call), key(call), NEVER));
            case FOREACH, FOREACH_CHECK, FOREACH_WITH_REPLACE -> walk(call);
            case NUM_ENTRIES -> tables.numEntries(table(call));
            case NUM_BINS -> tables.numBins(table(call));
            case CALLS -> calls();
            case ADD_DIRECT -> nothing(() -> tables.addDirect(table(call), key(call), value(call)));
            case CLEANUP_SAFE -> nothing(() -> tables.cleanupSafe(table(call), NEVER));
            case FREE ->
                nothing(() -> {
                    tables.free(table(call));
                    handles.remove(call, 0);
                });
            case INIT_STRCASETABLE -> made(call, 0, extended.initStrcasetable(size(call)));
            case GET_KEY -> json(extended.getKey(table(call), key(call)));
            case HAS_KEY -> extended.hasKey(table(call), key(call));
            case HAS_VALUE -> extended.hasValue(table(call), fresh(call.value(1)));
            case INSERT2 -> insert2(call);
            case UPDATE -> update(call);
            case ADD_TO -> extended.addTo(table(call), key(call), call.integer(2));
            case DISCARD -> extended.discard(table(call), key(call));
            case SHIFT -> entry(extended.shift(table(call)));
            case DISCARD_FIRST -> extended.discardFirst(table(call));
            case POP -> entry(extended.pop(table(call)));
            case CLEAR -> nothing(() -> extended.clear(table(call)));
            case KEYS -> json(extended.keys(table(call), way(call), limit(call)));
            case VALUES -> json(extended.values(table(call), way(call), limit(call)));
            case ENTRIES ->
                extended.entries(table(call), way(call)).stream()
                        .map(TableBinding::entry)
                        .toList();
            case INSERT_ALL -> nothing(() -> bulk.insertAll(table(call), handles.get(call, 1)));
            case DELETE_ALL ->
                nothing(() -> bulk.deleteAll(
                        table(call),
                        call.list(1).stream().map(TableBinding::fresh).toList()));
            case ASSIGN -> nothing(() -> bulk.assign(table(call), handles.get(call, 1)));
            case SWAP -> nothing(() -> bulk.swap(table(call), handles.get(call, 1)));
            case SAME_ENTRIES -> bulk.sameEntries(table(call), handles.get(call, 1));
            case REHASH -> nothing(() -> rehash(call));
            case EXCHANGE -> json(atomic().exchange(table(call), key(call), value(call), call.flag(3)));
            case GET_OR_INSERT ->
                json(atomic().getOrInsert(table(call), key(call), value(call), (int) call.integer(3)));
            case REPLACE_IF ->
                atomic().replaceIf(
                                table(call),
                                key(call),
                                fresh(call.value(2)),
                                call.value(3) instanceof Long value ? value : null);
            case PARALLEL, RACE -> throw new Refusal("unsupported");
            case DURING -> cue.perform(During.of(call));
            case ON_COMPARE ->
                nothing(() -> onCompare =
                        () -> call.list(1).forEach(key -> tables.insert(table(call), fresh(key), value(call))));
        };
    }

    @Override
    @SuppressWarnings("unchecked") // What is of another class than the table is no table, but a result to ignore.
    public void tidy(Call call, JavaVariant variant) {
        T table = table(call);
        Object result = variant.body().apply(new Object[] {table, (int) call.integer(1)});
        if (table.getClass().isInstance(result)) {
            handles.put(call, 0, (T) result);
        }
    }

    private AtomicTables<T> atomic() {
        return tables instanceof AtomicTables<T> more ? more : new AtomicTables<>() {};
    }

    private @Nullable Object made(Call call, int index, T table) {
        handles.put(call, index, table);
        return null;
    }

    private T table(Call call) {
        return handles.get(call, 0);
    }

    private List<?> walk(Call call) {
        T table = table(call);
        Plan plan = new Plan(call);
        Visits<Object> visits = new Visits<>(keysGiven);
        Tables.Visitor visitor = (key, value) -> {
            visits.add(Json.list(json(key), json(value)));
            cue.reached(During.Callback.VISIT, key);
            return obey(table, plan.at(key));
        };
        if (call.operation() == TableOperation.FOREACH) {
            tables.foreach(table, visitor);
        } else if (call.operation() == TableOperation.FOREACH_WITH_REPLACE) {
            extended.foreachWithReplace(table, (key, value) -> {
                visitor.visit(key, value);
                return plan.at(key).action() == Plan.Action.REPLACE
                        ? plan.at(key).value()
                        : null;
            });
        } else if (extended.foreachCheck(table, visitor)) {
            List<@Nullable Object> cutShort = new ArrayList<>(visits.list());
            cutShort.add(null);
            return cutShort;
        }
        return visits.list();
    }

    private Tables.Next obey(T table, Plan.Instruction instruction) {
        switch (instruction.action()) {
            case CONTINUE, REPLACE -> {}
            case STOP -> {
                return Tables.Next.STOP;
            }
            case DELETE -> {
                return Tables.Next.DELETE;
            }
            case DELETE_SAFE -> tables.deleteSafe(table, fresh(instruction.key()), NEVER);
            case INSERT -> tables.insert(table, fresh(instruction.key()), instruction.value());
            case CLEAR -> extended.clear(table);
        }
        return Tables.Next.CONTINUE;
    }

    private Object insert2(Call call) {
        List<@Nullable Object> handed = new ArrayList<>();
        boolean found = extended.insert2(table(call), key(call), value(call), key -> {
            handed.add(json(key));
            return fresh(Objects.requireNonNullElse(call.arguments().get(3), call.value(1)));
        });
        return List.of(found, handed);
    }

    private Object update(Call call) {
        List<Object> handed = new ArrayList<>();
        Object change = call.value(2);
        boolean found = extended.update(table(call), key(call), (key, value) -> {
            handed.add(Json.list(json(key), json(value)));
            cue.reached(During.Callback.UPDATE, call.value(1));
            if (change.equals("keep")) {
                return value;
            }
            return change.equals("delete") ? null : change;
        });
        return List.of(found, handed);
    }

    private void rehash(Call call) {
        Map<Object, Object> changes = new HashMap<>();
        call.<List<Object>>list(1).forEach(change -> changes.putIfAbsent(change.get(0), change.get(1)));
        bulk.rehash(table(call), key -> changes.getOrDefault(key, key));
    }

    private List<Long> calls() {
        List<Long> counts = List.of(hashCalls, compareCalls);
        hashCalls = 0;
        compareCalls = 0;
        return counts;
    }

    private static OptionalInt size(Call call) {
        return call.arguments().get(1) instanceof Long size ? OptionalInt.of(size.intValue()) : OptionalInt.empty();
    }

    private static int way(Call call) {
        return (int) call.integer(1);
    }

    private static int limit(Call call) {
        return call.arguments().get(2) instanceof Long limit ? limit.intValue() : Integer.MAX_VALUE;
    }

    private static Object key(Call call) {
        return fresh(call.value(1));
    }

    /** A table that compares keys by identity must not pass because a case holds one object twice. */
    @SuppressWarnings("UnnecessaryBoxing")
    private static Object fresh(Object key) {
        return key instanceof String text ? new String(text) : Long.valueOf(((Long) key).longValue());
    }

    private static Object value(Call call) {
        return call.value(2) instanceof Long number ? number : NEVER;
    }

    private static @Nullable Object entry(Tables.@Nullable Entry entry) {
        return entry == null ? null : Json.list(json(entry.key()), json(entry.value()));
    }

    private static List<@Nullable Object> json(List<?> stored) {
        return stored.stream().<@Nullable Object>map(TableBinding::json).toList();
    }

    /** Anything but a number, the sentinel included, is shown as its text. */
    private static @Nullable Object json(@Nullable Object stored) {
        if (stored == null || stored instanceof Long) {
            return stored;
        }
        return stored instanceof Integer small ? (Object) small.longValue() : stored.toString();
    }

    private final class Counted implements Tables.HashType {
        private final Congruence type;

        Counted(Congruence type) {
            this.type = type;
        }

        @Override
        public int hash(Object key) {
            hashCalls++;
            cue.reached(During.Callback.HASH, key);
            return key instanceof Long number ? type.hash(number) : 0;
        }

        @Override
        public boolean equal(Object a, Object b) {
            compareCalls++;
            cue.reached(During.Callback.COMPARE, a);
            cue.reached(During.Callback.COMPARE, b);
            Runnable once = onCompare;
            onCompare = null;
            if (once != null) {
                once.run();
            }
            return (a instanceof Long x && b instanceof Long y) ? type.residue(x) == type.residue(y) : a.equals(b);
        }
    }
}

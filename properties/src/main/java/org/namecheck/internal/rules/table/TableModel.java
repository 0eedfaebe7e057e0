package org.namecheck.internal.rules.table;

import static org.namecheck.internal.rules.table.TableSituation.CHANGE_AFTER_COPYING;
import static org.namecheck.internal.rules.table.TableSituation.COPYING;
import static org.namecheck.internal.rules.table.TableSituation.SIZE_HINT;
import static org.namecheck.internal.spec.table.TableOperation.ADD_DIRECT;
import static org.namecheck.internal.spec.table.TableOperation.ADD_TO;
import static org.namecheck.internal.spec.table.TableOperation.CALLS;
import static org.namecheck.internal.spec.table.TableOperation.CLEANUP_SAFE;
import static org.namecheck.internal.spec.table.TableOperation.CLEAR;
import static org.namecheck.internal.spec.table.TableOperation.COPY;
import static org.namecheck.internal.spec.table.TableOperation.DELETE;
import static org.namecheck.internal.spec.table.TableOperation.DELETE_SAFE;
import static org.namecheck.internal.spec.table.TableOperation.DISCARD;
import static org.namecheck.internal.spec.table.TableOperation.DISCARD_FIRST;
import static org.namecheck.internal.spec.table.TableOperation.ENTRIES;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH_CHECK;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH_WITH_REPLACE;
import static org.namecheck.internal.spec.table.TableOperation.FREE;
import static org.namecheck.internal.spec.table.TableOperation.GET_KEY;
import static org.namecheck.internal.spec.table.TableOperation.HAS_KEY;
import static org.namecheck.internal.spec.table.TableOperation.HAS_VALUE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_NUMTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRCASETABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_TABLE;
import static org.namecheck.internal.spec.table.TableOperation.INSERT;
import static org.namecheck.internal.spec.table.TableOperation.INSERT2;
import static org.namecheck.internal.spec.table.TableOperation.IS_MEMBER;
import static org.namecheck.internal.spec.table.TableOperation.KEYS;
import static org.namecheck.internal.spec.table.TableOperation.LOOKUP;
import static org.namecheck.internal.spec.table.TableOperation.NUM_BINS;
import static org.namecheck.internal.spec.table.TableOperation.NUM_ENTRIES;
import static org.namecheck.internal.spec.table.TableOperation.ON_COMPARE;
import static org.namecheck.internal.spec.table.TableOperation.POP;
import static org.namecheck.internal.spec.table.TableOperation.SHIFT;
import static org.namecheck.internal.spec.table.TableOperation.UPDATE;
import static org.namecheck.internal.spec.table.TableOperation.VALUES;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Model;
import org.namecheck.internal.rules.Situations;
import org.namecheck.internal.rules.Undefined;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Limit;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.table.Congruence;
import org.namecheck.internal.spec.table.During;
import org.namecheck.internal.spec.table.Plan;
import org.namecheck.internal.spec.table.Plan.Action;
import org.namecheck.internal.spec.table.TableOperation;

/** The tables of one case under one profile: where each operation is defined, and what it then replies. */
final class TableModel implements Model {
    /** The operations that the classic profile defines, and whose calls of the hash type are counted. */
    static final Set<TableOperation> OF_RUBY_1_7 = EnumSet.range(TableOperation.INIT_NUMTABLE, TableOperation.CALLS);

    /** The operations that may follow {@code on_compare}. */
    static final List<TableOperation> SEARCHES = List.of(
            TableOperation.LOOKUP,
            TableOperation.IS_MEMBER,
            TableOperation.GET_KEY,
            TableOperation.HAS_KEY,
            TableOperation.INSERT,
            TableOperation.INSERT2,
            TableOperation.UPDATE,
            TableOperation.DELETE,
            TableOperation.DELETE_SAFE,
            TableOperation.DISCARD);

    private final Profile profile;
    private final Situations<TableSituation> situations =
            new Situations<>(TableSituation.class, EnumSet.allOf(TableSituation.class));
    private final CallCount calls = new CallCount();
    private final Map<String, ModelTable> tables = new HashMap<>();
    private final Set<String> handles = new HashSet<>();
    private final Set<TableOperation> used = EnumSet.noneOf(TableOperation.class);
    private boolean judgesStoredKeys;
    private boolean judgesCompares = true;
    private boolean knowsOrder;
    private boolean keepsFirstKey = true;
    private ModelTable last =
            new ModelTable(new Keys.Numbers(), new ListedContents(new Keys.Numbers(), calls), situations);

    /** The {@code on_compare} that waits for the next call. */
    private @Nullable Call onCompare;

    private @Nullable Call lastInit;

    TableModel(Profile profile) {
        this.profile = profile;
        this.knowsOrder = profile != Profile.CORE;
    }

    /** Returns a model that leaves open which of several equal keys stays, if the offer does and the profile may. */
    static TableModel of(Profile profile, Offer offer) {
        TableModel model = new TableModel(profile);
        model.keepsFirstKey = profile != Profile.CORE || offer.has(TableOperation.KEEPS_FIRST_KEY);
        return model;
    }

    /** Holds deletion and {@code update} to the stored key. Otherwise the key that they were given will do too. */
    TableModel withStoredKeys(boolean judged) {
        judgesStoredKeys = judged;
        return this;
    }

    /** Holds a core table to the order of insertion. */
    TableModel withInsertionOrder(boolean claimed) {
        knowsOrder |= claimed;
        return this;
    }

    /** Judges only the first number that {@code calls} replies. */
    TableModel withoutCompares() {
        judgesCompares = false;
        return this;
    }

    /** Returns the table of the last call. */
    ModelTable last() {
        return last;
    }

    /** Returns the table under that handle, or null. */
    @Nullable
    ModelTable table(String handle) {
        return tables.get(handle);
    }

    /** Returns the call that made the case's newest empty table. */
    Optional<Call> lastInit() {
        return Optional.ofNullable(lastInit);
    }

    boolean knowsOrder() {
        return knowsOrder;
    }

    /** Returns what the question would get if the handle named that table. */
    Expected supposing(String handle, ModelTable table, Call question) {
        ModelTable real = Objects.requireNonNull(tables.put(handle, table));
        try {
            return apply(question);
        } finally {
            tables.put(handle, real);
        }
    }

    boolean hasUsed(TableOperation operation) {
        return used.contains(operation);
    }

    int tables() {
        return handles.size();
    }

    @Override
    public boolean mayTidy(Call call) {
        return tables.containsKey(call.text(0));
    }

    @Override
    public Expected apply(Call call) {
        TableOperation operation = (TableOperation) call.operation();
        Undefined.unless(profile != Profile.CLASSIC || OF_RUBY_1_7.contains(operation));
        Undefined.unless(onCompare == null || surelyCompares(call, onCompare.text(0)));
        boolean changesOneOfSeveral =
                tables.size() > 1 && !operation.declaration().isQuery();
        Map<Object, Object> inDoubt = keepsFirstKey ? Map.of() : keysInDoubt(call);
        Expected expected = perform(operation, call);
        used.add(operation);
        if (!OF_RUBY_1_7.contains(operation)) {
            calls.loseCount();
        }
        if (changesOneOfSeveral) {
            tables.values()
                    .forEach(table ->
                            table.note(CHANGE_AFTER_COPYING, table.history().contains(COPYING)));
        }
        return inDoubt.isEmpty() ? expected : new AnyEqualKey(expected, operation, last.keys, inDoubt);
    }

    /** Returns, by identity, the stored keys that the call may show and for which the target may have an equal one. */
    private Map<Object, Object> keysInDoubt(Call call) {
        ModelTable table = namedBy(call);
        if (table == null || table.contested.isEmpty()) {
            return Map.of();
        }
        int key = call.operation().indexOf("key");
        Collection<Object> shown = key > 0 && table.keys.accepts(call.value(key))
                ? List.of(table.keys.identity(call.value(key)))
                : table.contested;
        Map<Object, Object> inDoubt = new HashMap<>();
        for (Object identity : shown) {
            Item item = table.contested.contains(identity) ? table.contents.peek(identity) : null;
            if (item != null) {
                inDoubt.put(identity, item.key());
            }
        }
        return inDoubt;
    }

    @Override
    public long sizeAfter(Call call, Limit limit) {
        ModelTable table = limit == Limit.ENTRIES ? namedBy(call) : null;
        long added = table == null ? 0 : mostAdded(table, call);
        return table == null || added == 0 ? 0 : table.contents.count() + added;
    }

    /** Returns the table that the call starts with, if it does. One that starts threads does not. */
    private @Nullable ModelTable namedBy(Call call) {
        return !call.arguments().isEmpty() && call.arguments().get(0) instanceof String handle
                ? tables.get(handle)
                : null;
    }

    private long mostAdded(ModelTable table, Call call) {
        return switch ((TableOperation) call.operation()) {
            case INSERT, INSERT2, UPDATE, ADD_TO, EXCHANGE, GET_OR_INSERT ->
                table.keys.accepts(call.value(1)) && table.contents.peek(call.value(1)) == null ? 1 : 0;
            case ADD_DIRECT -> 1;
            case INSERT_ALL, ASSIGN -> table.absentOf(Undefined.ifNull(tables.get(call.text(1))));
            case DURING -> mostAdded(table, During.of(call).request());
            case ON_COMPARE -> call.list(1).size();
            case FOREACH, FOREACH_CHECK ->
                new Plan(call)
                        .instructions().values().stream()
                                .filter(instruction -> instruction.action() == Action.INSERT)
                                .count();
            default -> 0;
        };
    }

    private Expected perform(TableOperation operation, Call call) {
        return switch (operation) {
            case INIT_NUMTABLE -> init(call, new Keys.Numbers());
            case INIT_STRTABLE -> init(call, new Keys.Strings());
            case INIT_STRCASETABLE -> init(call, new Keys.Caseless());
            case INIT_TABLE -> init(call, new Keys.Custom(Congruence.of(call)));
            case COPY -> made(call.text(1), table(call)::copy);
            case FREE -> nothing(table(call), table -> tables.remove(call.text(0)));
            case INSERT -> Expected.value(keyed(storing(call)).insert(call.value(1), call.value(2)));
            case ADD_DIRECT -> nothing(keyed(storing(call)), table -> table.addDirect(call.value(1), call.value(2)));
            case INSERT2 -> insert2(storing(call));
            case UPDATE -> update(call);
            case ADD_TO -> addTo(call);
            case LOOKUP -> part(keyed(call).lookup(call.value(1)), Item::value);
            case GET_KEY -> part(keyed(call).lookup(call.value(1)), Item::key);
            case IS_MEMBER, HAS_KEY -> Expected.value(keyed(call).lookup(call.value(1)) != null);
            case HAS_VALUE -> Expected.value(table(call).hasValue(call.value(1)));
            case DELETE, DELETE_SAFE ->
                found(keyed(call).delete(call.value(1), operation == TableOperation.DELETE_SAFE), call, Item::pair);
            case DISCARD -> Expected.value(keyed(call).delete(call.value(1), false) != null);
            case SHIFT, POP -> part(removeEnd(call, operation == TableOperation.SHIFT), Item::pair);
            case DISCARD_FIRST -> Expected.value(removeEnd(call, true) != null);
            case CLEAR -> nothing(table(call), ModelTable::clear);
            case CLEANUP_SAFE -> nothing(table(call), ModelTable::cleanUp);
            case FOREACH, FOREACH_CHECK, FOREACH_WITH_REPLACE -> walk(table(call), new Plan(call));
            case KEYS -> list(call, Item::key);
            case VALUES -> list(call, Item::value);
            case ENTRIES -> walk(withoutTombstones(call), Plan.EMPTY);
            case NUM_ENTRIES -> Expected.value((long) table(call).contents.count());
            case NUM_BINS -> bins(table(call));
            case CALLS -> calls();
            case ON_COMPARE -> onCompare(call);
            case INSERT_ALL -> nothing(other(call), other -> last.insertAll(other, false));
            case ASSIGN -> nothing(other(call), other -> last.insertAll(other, true));
            case SWAP -> nothing(other(call), other -> tables.put(call.text(1), tables.put(call.text(0), other)));
            case SAME_ENTRIES -> Expected.value(other(call).hasSameEntries(last));
            case DELETE_ALL -> nothing(table(call), table -> table.deleteAll(call.list(1)));
            case REHASH -> nothing(withoutTombstones(call), table -> KeyChanges.apply(table, call.list(1), knowsOrder));
            case EXCHANGE, GET_OR_INSERT, REPLACE_IF -> testAndChange(call);
            case PARALLEL, RACE -> throw new Undefined();
            case DURING -> new Callbacks(this, table(call), During.of(call)).apply(call.text(0));
        };
    }

    private ModelTable table(Call call) {
        last = Undefined.ifNull(tables.get(call.text(0)));
        last.hit = false;
        return last;
    }

    /** Returns the second table of a call on two. */
    private ModelTable other(Call call) {
        ModelTable other = withoutTombstones(call.with(0, call.value(1)));
        Undefined.unless(withoutTombstones(call).keys.equals(other.keys));
        return other;
    }

    /** Starts the search for the call's key, so it comes after all else that can make the call undefined. */
    private ModelTable keyed(Call call) {
        ModelTable table = table(call);
        Undefined.unless(table.keys.accepts(call.value(1)));
        table.meet(call.value(1));
        if (onCompare != null) {
            for (Object key : onCompare.list(1)) {
                table.insert(key, onCompare.value(2));
            }
            onCompare = null;
        }
        return table;
    }

    private Call storing(Call call) {
        Undefined.unless(profile != Profile.CORE || call.value(2) instanceof Long);
        return call;
    }

    /** Where a table may hold tombstones, only a walk is defined to show them. */
    private ModelTable withoutTombstones(Call call) {
        Undefined.unless(table(call).tombstones == 0 || profile == Profile.MODERN);
        return last;
    }

    private static Expected nothing(ModelTable table, Consumer<ModelTable> change) {
        change.accept(table);
        return Expected.nothing();
    }

    private static Expected part(@Nullable Item item, Function<Item, Object> part) {
        return Expected.value(item == null ? null : part.apply(item));
    }

    /** As {@link #part}, where the key that the call gave may stand for the stored one. */
    private Expected found(@Nullable Item item, Call call, Function<Item, Object> reply) {
        if (item == null || judgesStoredKeys || item.key().equals(call.value(1))) {
            return part(item, reply);
        }
        List<Object> either = List.of(reply.apply(item), reply.apply(new Item(call.value(1), item.value())));
        return Expected.satisfying(
                Reply.ok(either.get(0)), (value, memory) -> value != null && either.contains(value) ? null : "");
    }

    private Expected init(Call call, Keys keys) {
        Undefined.unless(!(keys instanceof Keys.Custom custom) || custom.type().fits());
        long hint = call.arguments().get(1) instanceof Long size ? size : 0;
        ModelTable table = new ModelTable(
                keys,
                profile == Profile.CLASSIC ? new ChainedContents(keys, calls, hint) : new ListedContents(keys, calls),
                situations);
        table.note(SIZE_HINT, call.arguments().get(1) != null);
        lastInit = call;
        return made(call.text(0), () -> table);
    }

    private Expected made(String handle, Supplier<ModelTable> table) {
        Undefined.unless(handles.add(handle));
        last = table.get();
        tables.put(handle, last);
        return Expected.nothing();
    }

    private Expected insert2(Call call) {
        Keys keys = table(call).keys;
        Object key = call.value(1);
        Object toStore = Objects.requireNonNullElse(call.arguments().get(3), key);
        Undefined.unless(
                keys.accepts(key) && keys.accepts(toStore) && keys.identity(key).equals(keys.identity(toStore)));
        boolean found = keyed(call).insert(toStore, call.value(2));
        return Expected.value(List.of(found, found ? List.of() : List.of(key)));
    }

    private Expected update(Call call) {
        Object key = call.value(1);
        Item old = keyed(call).lookup(key);
        last.mayStore(key);
        if (call.value(2) instanceof Long value) {
            last.insert(key, value);
        } else if (call.value(2).equals("delete")) {
            last.delete(key, false);
        }
        return old == null
                ? Expected.value(List.of(false, List.of(Json.list(key, null))))
                : found(old, call, item -> List.of(true, List.of(item.pair())));
    }

    private Expected testAndChange(Call call) {
        Object key = call.value(1);
        Item found = keyed(call).lookup(key);
        Object old = found == null ? null : found.value();
        if (call.operation() == TableOperation.REPLACE_IF) {
            if (call.value(2).equals(old)) {
                update(TableOperation.UPDATE.call(call.value(0), key, call.value(3)));
            }
            return Expected.value(call.value(2).equals(old));
        }
        boolean exchanges = call.operation() == TableOperation.EXCHANGE;
        if (exchanges ? old != null || !call.flag(3) : old == null) {
            last.insert(key, call.value(2));
        }
        return Expected.value(exchanges || old != null ? old : call.value(2));
    }

    /** A sum stays within 31 bits, so that it fits any map. */
    private Expected addTo(Call call) {
        Undefined.unless(table(call).keys.accepts(call.value(1)));
        Item old = last.contents.peek(call.value(1));
        Undefined.unless(old == null || old.value() instanceof Long);
        long sum = call.integer(2) + (old == null ? 0 : (Long) old.value());
        Undefined.unless(sum <= Integer.MAX_VALUE);
        keyed(call).insert(call.value(1), sum);
        return Expected.value(sum);
    }

    private @Nullable Item removeEnd(Call call, boolean first) {
        Collection<Item> items = withoutTombstones(call).listed().items();
        Undefined.unless(knowsOrder || items.size() <= 1);
        return items.isEmpty()
                ? null
                : last.delete(
                        items.stream()
                                .skip(first ? 0 : items.size() - 1)
                                .findFirst()
                                .orElseThrow()
                                .key(),
                        false);
    }

    private Expected walk(ModelTable table, Plan plan) {
        plan.instructions()
                .forEach((key, instruction) ->
                        Undefined.unless(table.keys.accepts(key) && table.keys.accepts(instruction.key())));
        // An instruction runs only at the very key that it names.
        Undefined.unless(keepsFirstKey
                || plan.instructions().keySet().stream()
                        .map(table.keys::identity)
                        .noneMatch(table.contested::contains));
        Undefined.unless(profile == Profile.MODERN || !(plan.has(Action.INSERT) || plan.has(Action.CLEAR)));
        // A core table may or may not show its tombstones, even if it has an order.
        if (profile == Profile.CORE && (!knowsOrder || table.tombstones > 0 || plan.has(Action.DELETE_SAFE))) {
            Undefined.unless(AnyOrderWalk.isOrderFree(table.keys, plan));
            AnyOrderWalk anyOrder =
                    new AnyOrderWalk(table.keys, List.copyOf(table.listed().items()), table.tombstones, plan);
            return Expected.satisfying(Reply.ok(table.walk(plan)), anyOrder);
        }
        List<List<Object>> visits = table.walk(plan);
        List<@Nullable Object> reply = new ArrayList<>(visits);
        if (!visits.isEmpty() && plan.at(visits.get(visits.size() - 1).get(0)).action() == Action.CLEAR) {
            reply.add(null);
        }
        return Expected.value(reply);
    }

    private Expected list(Call call, Function<Item, Object> part) {
        Object limit = call.arguments().get(2);
        List<Object> all =
                withoutTombstones(call).listed().items().stream().map(part).toList();
        List<Object> first = all.subList(0, limit instanceof Long most ? (int) Math.min(most, all.size()) : all.size());
        return knowsOrder
                ? Expected.value(first)
                : Expected.satisfying(Reply.ok(first), new AnyOrderList(all, first.size()));
    }

    private static Expected bins(ModelTable table) {
        if (table.contents instanceof ChainedContents chained) {
            return Expected.value((long) chained.bins());
        }
        throw new Undefined();
    }

    private Expected calls() {
        Undefined.unless(profile != Profile.CORE);
        return calls.take(judgesCompares);
    }

    private Expected onCompare(Call call) {
        Keys keys = table(call).keys;
        Undefined.unless(profile == Profile.MODERN && keys instanceof Keys.Custom);
        Undefined.unless(call.list(1).stream().allMatch(keys::accepts));
        onCompare = call;
        return Expected.nothing();
    }

    /** Returns whether the call must compare in any layout, and will add nothing itself. */
    private boolean surelyCompares(Call call, String handle) {
        return SEARCHES.contains(call.operation())
                && call.text(0).equals(handle)
                && table(call).keys.accepts(call.value(1))
                && last.findsOnlyByComparing(call.value(1));
    }
}

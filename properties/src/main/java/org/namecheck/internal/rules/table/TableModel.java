package org.namecheck.internal.rules.table;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Model;
import org.namecheck.internal.rules.Undefined;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.table.Congruence;
import org.namecheck.internal.spec.table.Plan;
import org.namecheck.internal.spec.table.TableOperation;

/** The tables of one case under one profile, and what the last call met, which rules use as their precondition. */
final class TableModel implements Model {
    /** Something that has happened to a table, or to the table it was copied from. */
    enum Event {
        OVERWRITE,
        DELETE,
        DELETE_SAFE,
        CLEANUP,
        /** A step of a plan removed an entry. */
        DELETE_IN_WALK,
        /** It is a copy, or has been copied. */
        COPY
    }

    private static final class Table {
        final Keys keys;
        final Contents contents;
        final Set<Event> history = EnumSet.noneOf(Event.class);
        int tombstones;
        int peak;

        Table(Keys keys, Contents contents) {
            this.keys = keys;
            this.contents = contents;
        }
    }

    private final Profile profile;
    private final CallCount calls = new CallCount();
    private final Map<String, Table> tables = new HashMap<>();
    private final Set<String> handles = new HashSet<>();
    private boolean judgesStoredKeys;
    private boolean judgesCompares = true;
    private Table last = new Table(new Keys.Numbers(), new ListedContents(new Keys.Numbers(), calls));
    private boolean hit;

    TableModel(Profile profile) {
        this.profile = profile;
    }

    /** Holds deletion to the stored key. Otherwise any key that is one with it will do. */
    TableModel withStoredKeys() {
        judgesStoredKeys = true;
        return this;
    }

    /** Judges only the first number that {@code calls} replies. */
    TableModel withoutCompares() {
        judgesCompares = false;
        return this;
    }

    /** Returns whether the last call found its key, or, if it was a walk, whether a step of its plan ran. */
    boolean hit() {
        return hit;
    }

    /** Returns whether that has happened to the last call's table. */
    boolean after(Event event) {
        return last.history.contains(event);
    }

    /** Returns the most entries that the last call's table has held. */
    int peak() {
        return last.peak;
    }

    int tables() {
        return handles.size();
    }

    @Override
    public Expected apply(Call call) {
        return switch ((TableOperation) call.operation()) {
            case INIT_NUMTABLE -> init(call, new Keys.Numbers());
            case INIT_STRTABLE -> init(call, new Keys.Strings());
            case INIT_TABLE -> initCustom(call);
            case INSERT -> insert(keyed(call), call.value(1), value(call));
            case ADD_DIRECT -> addDirect(keyed(call), call.value(1), value(call));
            case LOOKUP -> Expected.value(valueOf(found(keyed(call).contents.lookup(call.value(1)))));
            case IS_MEMBER -> Expected.value(found(keyed(call).contents.lookup(call.value(1))) != null);
            case DELETE -> deleted(keyed(call).contents.delete(call.value(1)), call, Event.DELETE);
            case DELETE_SAFE -> deleted(keyed(call).contents.deleteSafe(call.value(1)), call, Event.DELETE_SAFE);
            case CLEANUP_SAFE -> cleanup(table(call));
            case FOREACH -> foreach(table(call), new Plan(call));
            case COPY -> copy(table(call), call.text(1));
            case FREE -> free(call);
            case NUM_ENTRIES -> Expected.value((long) table(call).contents.count());
            case NUM_BINS -> bins(table(call));
            case CALLS -> calls();
        };
    }

    private Table table(Call call) {
        last = Undefined.ifNull(tables.get(call.text(0)));
        hit = false;
        return last;
    }

    private Table keyed(Call call) {
        Table table = table(call);
        Undefined.unless(table.keys.accepts(call.value(1)));
        return table;
    }

    private Object value(Call call) {
        Undefined.unless(profile != Profile.CORE || call.value(2) instanceof Long);
        return call.value(2);
    }

    private @Nullable Item found(@Nullable Item item) {
        hit = item != null;
        return item;
    }

    private static @Nullable Object valueOf(@Nullable Item item) {
        return item == null ? null : item.value();
    }

    private Expected initCustom(Call call) {
        Undefined.unless(Congruence.of(call).fits());
        return init(call, new Keys.Custom(Congruence.of(call)));
    }

    private Expected init(Call call, Keys keys) {
        long hint = call.arguments().get(1) instanceof Long size ? size : 0;
        Contents empty =
                profile == Profile.CLASSIC ? new ChainedContents(keys, calls, hint) : new ListedContents(keys, calls);
        return made(call.text(0), new Table(keys, empty));
    }

    private Expected made(String handle, Table table) {
        Undefined.unless(handles.add(handle));
        tables.put(handle, table);
        last = table;
        return Expected.nothing();
    }

    private Expected insert(Table table, Object key, Object value) {
        hit = table.contents.insert(key, value);
        if (hit) {
            table.history.add(Event.OVERWRITE);
        }
        table.peak = Math.max(table.peak, table.contents.count());
        return Expected.value(hit);
    }

    private Expected addDirect(Table table, Object key, Object value) {
        table.contents.addDirect(key, value);
        table.peak = Math.max(table.peak, table.contents.count());
        return Expected.nothing();
    }

    private Expected deleted(@Nullable Item item, Call call, Event event) {
        hit = item != null;
        if (item == null) {
            return Expected.value(null);
        }
        last.history.add(event);
        last.tombstones += event == Event.DELETE_SAFE ? 1 : 0;
        if (judgesStoredKeys || item.key().equals(call.value(1))) {
            return Expected.value(item.pair());
        }
        List<Object> withGivenKey = List.of(call.value(1), item.value());
        return Expected.satisfying(
                Reply.ok(item.pair()),
                (value, memory) -> item.pair().equals(value) || withGivenKey.equals(value) ? null : "");
    }

    private Expected cleanup(Table table) {
        table.contents.cleanupSafe();
        table.tombstones = 0;
        table.history.add(Event.CLEANUP);
        return Expected.nothing();
    }

    private Expected foreach(Table table, Plan plan) {
        plan.steps()
                .forEach((key, step) -> Undefined.unless(table.keys.accepts(key) && table.keys.accepts(step.victim())));
        AnyOrderWalk anyOrder = null;
        if (profile == Profile.CORE && table.contents instanceof ListedContents listed) {
            Undefined.unless(AnyOrderWalk.isOrderFree(table.keys, plan));
            anyOrder = new AnyOrderWalk(table.keys, listed.snapshot(), table.tombstones, plan);
        }
        int before = table.contents.count();
        List<List<Object>> visits = table.contents.foreach(plan);
        hit = visits.stream().anyMatch(visit -> plan.at(visit.get(0)).action() != Plan.Action.CONTINUE);
        int removed = before - table.contents.count();
        if (removed > 0) {
            table.history.add(Event.DELETE_IN_WALK);
        }
        if (plan.deletesSafely()) {
            table.tombstones += removed;
        }
        return anyOrder == null ? Expected.value(visits) : Expected.satisfying(Reply.ok(visits), anyOrder);
    }

    private Expected copy(Table original, String handle) {
        Table copy = new Table(original.keys, original.contents.copy());
        Expected nothing = made(handle, copy);
        original.history.add(Event.COPY);
        copy.history.addAll(original.history);
        copy.tombstones = original.tombstones;
        copy.peak = original.peak;
        return nothing;
    }

    private Expected free(Call call) {
        Undefined.ifNull(tables.remove(call.text(0)));
        return Expected.nothing();
    }

    private static Expected bins(Table table) {
        if (table.contents instanceof ChainedContents chained) {
            return Expected.value((long) chained.bins());
        }
        throw new Undefined();
    }

    private Expected calls() {
        Undefined.unless(profile != Profile.CORE);
        return calls.take(judgesCompares);
    }
}

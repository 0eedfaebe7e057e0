package org.namecheck.internal.rules.table;

import static org.namecheck.internal.rules.table.TableSituation.CLEANUP;
import static org.namecheck.internal.rules.table.TableSituation.COLLISION;
import static org.namecheck.internal.rules.table.TableSituation.COPYING;
import static org.namecheck.internal.rules.table.TableSituation.DELETION;
import static org.namecheck.internal.rules.table.TableSituation.DELETION_IN_WALK;
import static org.namecheck.internal.rules.table.TableSituation.DUPLICATE;
import static org.namecheck.internal.rules.table.TableSituation.EQUAL_KEY;
import static org.namecheck.internal.rules.table.TableSituation.ODD_NUMBER;
import static org.namecheck.internal.rules.table.TableSituation.OVERWRITE;
import static org.namecheck.internal.rules.table.TableSituation.REFILL;
import static org.namecheck.internal.rules.table.TableSituation.SAFE_DELETION;
import static org.namecheck.internal.rules.table.TableSituation.SENTINEL_VALUE;
import static org.namecheck.internal.rules.table.TableSituation.ZERO_VALUE;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Situations;
import org.namecheck.internal.rules.Undefined;
import org.namecheck.internal.spec.table.Plan;
import org.namecheck.internal.spec.table.Plan.Action;

/** One table of a case: the few things that can be done to its {@link Contents}, and a record of what was. */
final class ModelTable {
    final Keys keys;
    final Contents contents;
    private final Situations<TableSituation> situations;
    private final Map<Integer, Object> keyByHash = new HashMap<>();

    /** The first key that it was ever given to store, by {@link Keys#identity}, if it has keys that are only equal. */
    private Map<Object, Object> firstKeys = new HashMap<>();

    /** The identities of which it or a copy was given several keys. Even a deleted key may have been left in its place. */
    Set<Object> contested = new HashSet<>();

    /** How many tombstones the table may hold. */
    int tombstones;

    /** The most entries that it has held. */
    int peak;

    /** Whether the last call found its key, or, if it was a walk, whether an instruction of its plan ran. */
    boolean hit;

    /** Whether another table may hold the very objects that are its keys. */
    boolean sharesKeys;

    ModelTable(Keys keys, Contents contents, Situations<TableSituation> situations) {
        this.situations = situations;
        this.keys = keys;
        this.contents = contents;
    }

    void note(TableSituation situation, boolean happened) {
        situations.note(situation, this, happened);
    }

    /** Returns what has happened to this table, or to the one that it was copied from. */
    Set<TableSituation> history() {
        return situations.in(this);
    }

    /** Notes what is particular about a key that the table is handed. */
    void meet(Object key) {
        if (keys instanceof Keys.Custom) {
            int hash = keys.classicHash(key);
            Object identity = keys.identity(key);
            note(ODD_NUMBER, hash <= 0 || hash > 1 << 30);
            note(COLLISION, !keyByHash.computeIfAbsent(hash, first -> identity).equals(identity));
            note(EQUAL_KEY, findsOnlyByComparing(key));
        } else {
            note(ODD_NUMBER, key instanceof Long number && (number <= 0 || number > Integer.MAX_VALUE));
        }
    }

    /** Notes a key that the table might keep. */
    void mayStore(Object key) {
        if ((keys instanceof Keys.Custom || keys instanceof Keys.Caseless)
                && !firstKeys.computeIfAbsent(keys.identity(key), first -> key).equals(key)) {
            contested.add(keys.identity(key));
        }
    }

    /** Returns whether the key equals a stored one without being identical to it. */
    boolean findsOnlyByComparing(Object key) {
        Item stored = contents.peek(key);
        return stored != null && !stored.key().equals(key);
    }

    @Nullable
    Item lookup(Object key) {
        Item item = contents.lookup(key);
        hit = item != null;
        return item;
    }

    boolean hasValue(Object value) {
        hit = listed().items().stream().anyMatch(item -> item.value().equals(value));
        return hit;
    }

    boolean insert(Object key, Object value) {
        hit = contents.insert(key, value);
        mayStore(key);
        note(OVERWRITE, hit);
        stored(value);
        return hit;
    }

    void addDirect(Object key, Object value) {
        boolean duplicate = contents.peek(key) != null;
        contents.addDirect(key, value);
        mayStore(key);
        note(DUPLICATE, duplicate);
        stored(value);
    }

    private void stored(Object value) {
        peak = Math.max(peak, contents.count());
        note(REFILL, !hit && (history().contains(DELETION) || history().contains(SAFE_DELETION)));
        note(SENTINEL_VALUE, value instanceof String);
        note(ZERO_VALUE, value.equals(0L));
    }

    @Nullable
    Item delete(Object key, boolean safely) {
        Item item = safely ? contents.deleteSafe(key) : contents.delete(key);
        hit = item != null;
        note(safely ? SAFE_DELETION : DELETION, hit);
        tombstones += hit && safely ? 1 : 0;
        return item;
    }

    void cleanUp() {
        contents.cleanupSafe();
        tombstones = 0;
        note(CLEANUP, true);
    }

    void clear() {
        hit = contents.count() > 0;
        listed().clear();
        tombstones = 0;
    }

    /** Follows the plan, and returns what was visited. */
    List<List<Object>> walk(Plan plan) {
        int before = contents.count();
        List<List<Object>> visits = contents.foreach(plan);
        hit = visits.stream().anyMatch(visit -> plan.at(visit.get(0)).action() != Action.CONTINUE);
        int removed = Math.max(0, before - contents.count());
        note(DELETION_IN_WALK, removed > 0);
        tombstones += plan.has(Action.DELETE_SAFE) ? removed : 0;
        peak = Math.max(peak, contents.count());
        return visits;
    }

    /** Inserts the other's entries. If it is replacing, its own go first. */
    void insertAll(ModelTable other, boolean replacing) {
        List<Item> items = List.copyOf(other.listed().items());
        if (replacing) {
            clear();
        }
        items.forEach(item -> insert(item.key(), item.value()));
        contested.addAll(List.copyOf(other.contested));
        sharesKeys = true;
        other.sharesKeys = true;
        hit = !items.isEmpty();
    }

    void deleteAll(List<Object> doomed) {
        Undefined.unless(doomed.stream().allMatch(keys::accepts));
        int before = contents.count();
        doomed.forEach(key -> delete(key, false));
        hit = contents.count() < before;
    }

    /** Returns how many of the other's keys it lacks. */
    long absentOf(ModelTable other) {
        Undefined.unless(keys.equals(other.keys) && other.contents instanceof ListedContents);
        return other.listed().items().stream()
                .filter(item -> contents.peek(item.key()) == null)
                .count();
    }

    boolean hasSameEntries(ModelTable other) {
        return contents.count() == other.contents.count()
                && listed().items().stream().allMatch(item -> {
                    Item match = other.contents.peek(item.key());
                    return match != null && match.value().equals(item.value());
                });
    }

    ModelTable copy() {
        note(COPYING, true);
        sharesKeys = true;
        return twin();
    }

    /** Returns a copy that is the model's own, and no event in the case. */
    ModelTable twin() {
        ModelTable copy = new ModelTable(keys, contents.copy(), situations);
        copy.history().addAll(history());
        copy.firstKeys = firstKeys;
        copy.contested = contested;
        copy.tombstones = tombstones;
        copy.peak = peak;
        copy.sharesKeys = sharesKeys;
        return copy;
    }

    /** Returns the contents, under any profile but classic. */
    ListedContents listed() {
        return (ListedContents) contents;
    }
}

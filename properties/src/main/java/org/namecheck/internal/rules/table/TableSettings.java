package org.namecheck.internal.rules.table;

import static org.namecheck.internal.spec.table.TableOperation.CALLS;
import static org.namecheck.internal.spec.table.TableOperation.COPY;
import static org.namecheck.internal.spec.table.TableOperation.EXCHANGE;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH_CHECK;
import static org.namecheck.internal.spec.table.TableOperation.GET_OR_INSERT;
import static org.namecheck.internal.spec.table.TableOperation.INIT_NUMTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRCASETABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_TABLE;
import static org.namecheck.internal.spec.table.TableOperation.INSERT;
import static org.namecheck.internal.spec.table.TableOperation.LOOKUP;
import static org.namecheck.internal.spec.table.TableOperation.ON_COMPARE;
import static org.namecheck.internal.spec.table.TableOperation.PARALLEL;
import static org.namecheck.internal.spec.table.TableOperation.RACE;
import static org.namecheck.internal.spec.table.TableOperation.REPLACE_IF;
import static org.namecheck.internal.spec.table.TableOperation.SIZE_HINTS;
import static org.namecheck.internal.spec.table.TableOperation.ZERO_VALUES;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.Draft;
import org.namecheck.internal.rules.Picker;
import org.namecheck.internal.rules.Quantity;
import org.namecheck.internal.rules.Quantity.Member;
import org.namecheck.internal.rules.Setting;
import org.namecheck.internal.spec.table.During;
import org.namecheck.internal.spec.table.TableOperation;

/** What the general generator is told of tables. */
final class TableSettings {
    /** A table of plain numbers, too small to grow in the classic layout: growth has rules of its own. */
    static final Setting SMALL = new Setting()
            .naming(KeyFamilies.STRIDES)
            .startingWith(TableSettings::someEntries)
            .askingBy(FOREACH, FOREACH_CHECK, CALLS)
            .leavingOut(
                    INIT_NUMTABLE,
                    INIT_STRTABLE,
                    INIT_STRCASETABLE,
                    INIT_TABLE,
                    ON_COMPARE,
                    EXCHANGE,
                    GET_OR_INSERT,
                    REPLACE_IF,
                    PARALLEL,
                    RACE)
            .draws("size", picker -> null)
            .draws("value", TableSettings::value)
            .draws("change", picker -> picker.dice.<Object>oneOf(value(picker), value(picker), "delete", "keep"))
            .draws("sought", picker -> sought(picker))
            .draws("equal key", picker -> equalKey(picker.draft, picker.picked("key")))
            .draws("way", picker -> (long) picker.dice.below(60))
            .draws(
                    "limit",
                    picker -> picker.dice.oneIn(3)
                            ? (Object) (long) picker.dice.skewed(0, picker.draft.size() + 1)
                            : null)
            .draws("keys", BulkCases::keys)
            .draws("key changes", BulkCases::keyChanges)
            .draws("cue", picker -> CallbackCases.cue(picker, During.Callback.values()))
            .draws("request", CallbackCases::request)
            .draws("script", CallbackCases::script)
            .draws("plan", picker -> List.of())
            .draws("replacements", picker -> plan(picker, List.of("replace")));

    /** A table that may stay small, or grow a few times. */
    static final Setting ANY_SIZE = SMALL.sized(3, 100);

    /** An empty table, with keys enough to grow a few times in any layout. */
    static final Setting MEDIUM = SMALL.sized(90, 500).startingWith(TableSettings::holdKeys);

    /** Some live entries have the sentinel as their value. */
    static final Setting SENTINELS =
            SMALL.draws("value", picker -> picker.dice.oneIn(5) ? TableOperation.NEVER : picker.draft.value());

    static final Setting EVERYTHING = SMALL.naming(KeyFamilies.ALL)
            .hottest(LOOKUP, LOOKUP, INSERT)
            .draws("size", TableSettings::sizeHint)
            .draws("plan", TableSettings::anyPlan)
            .counting(List.of(
                    new Quantity("entries", 1 << 16, TableSettings::entries),
                    new Quantity("copies", 256, TableSettings::copies, COPY)));

    /** A small table's keys are all held, so that calls on any of them meet. */
    static final Quantity SCENE = new Quantity("scene", 256, draft -> {
        IntStream.range(0, Math.min(draft.size() + 2, 32)).forEach(index -> draft.hold("key", draft.name(index)));
        BulkCases.secondTable(draft);
        return entries(draft);
    });

    /** The actions that one plan may mix. The model refuses a plan whose outcome hangs on an order that it does not know. */
    private static final List<List<String>> WALKS = List.of(
            List.of(),
            List.of(),
            List.of("stop"),
            List.of("delete"),
            List.of("delete"),
            List.of("delete_safe"),
            List.of("delete", "delete_safe"),
            List.of("delete", "delete_safe", "stop", "insert"));

    private TableSettings() {}

    /** Returns a small table whose walks have no plan, or one of those actions. */
    static Setting walking(String... actions) {
        return SMALL.draws("plan", picker -> picker.dice.oneIn(4) ? List.of() : plan(picker, List.of(actions)));
    }

    /** The largest cases are there to pass each boundary, which a table that is given all its room at once would not. */
    private static @Nullable Object sizeHint(Picker picker) {
        return !picker.dice.offers(SIZE_HINTS) || picker.dice.oneIn(2)
                ? null
                : (long) picker.dice.oneOf(Math.min(picker.draft.size(), 1 << 14), picker.dice.size(0, 300));
    }

    private static void holdKeys(Draft draft) {
        IntStream.range(0, draft.size()).forEach(index -> draft.hold("key", draft.name(index)));
    }

    /** Holds every key, and inserts none, some or all of them, in their order or in any. */
    static void someEntries(Draft draft) {
        holdKeys(draft);
        List<Object> keys = draft.held("key");
        (draft.dice.oneIn(2) ? keys : draft.dice.shuffled(keys))
                .subList(0, keys.size() * draft.choices.choose("tenths filled", List.of(0, 2, 7, 10)) / 10)
                .forEach(key -> draft.add(draft.call(INSERT, "t", key)));
    }

    /** Returns a key that equals this one: under a hash type of the table's own, one that lies some moduli further on. */
    static @Nullable Object equalKey(Draft draft, @Nullable Object key) {
        return key instanceof Long number
                        && draft.held("modulus").stream().findFirst().orElse(null) instanceof Long modulus
                ? (Object) (number + 1000 * modulus)
                : key;
    }

    /** Mostly one that was stored at some time. Otherwise zero, which a free place often holds. */
    private static Object sought(Picker picker) {
        return picker.nearby("value").stream()
                .findFirst()
                .orElse(picker.dice.oneIn(4) ? 0L : picker.dice.longBetween(1, 2L * picker.draft.size()));
    }

    private static long value(Picker picker) {
        long value = Math.abs(KeyFamilies.fitted(picker.draft, picker.draft.value()));
        return value == 0 && !picker.dice.offers(ZERO_VALUES) ? 1 : value;
    }

    static List<Object> anyPlan(Picker picker) {
        return plan(picker, picker.dice.pick(WALKS));
    }

    /** The instructions are for the near keys, or else for any share of those held. */
    private static List<Object> plan(Picker picker, List<String> actions) {
        Dice dice = picker.dice;
        List<Object> keys = picker.nearby("key");
        List<Object> held = picker.draft.held("key");
        boolean ownKeys = !keys.isEmpty() || dice.oneIn(3);
        List<Object> chosen = keys.isEmpty() ? dice.some(dice.skewed(1, Math.max(1, held.size())), held) : keys;
        List<Object> others = dice.shuffled(held.stream()
                .filter(key -> !chosen.contains(key))
                .limit(chosen.size())
                .toList());
        List<Object> plan = new ArrayList<>();
        for (Object key : actions.isEmpty() ? List.of() : chosen) {
            Object other = ownKeys || others.isEmpty() ? key : others.get(plan.size() % others.size());
            String action = dice.pick(actions);
            plan.add(
                    switch (action) {
                        case "delete_safe" -> List.of(key, action, other);
                        case "insert" -> List.of(key, action, picker.any("key", key), Math.max(1, value(picker)));
                        case "replace" -> List.of(key, action, Math.max(1, value(picker)));
                        default -> List.of(key, action);
                    });
        }
        return plan;
    }

    private static IntFunction<Member> entries(Draft draft) {
        return index -> new Member(draft.call(INSERT, "t", draft.name(index)), LOOKUP.call("t", draft.name(index)));
    }

    /** Copies of one table, or each a copy of the last. */
    private static IntFunction<Member> copies(Draft draft) {
        boolean chained = draft.dice.oneIn(2);
        IntStream.range(0, 2).forEach(index -> draft.add(draft.call(INSERT, "t", draft.name(index))));
        return index -> new Member(
                COPY.call(chained && index > 0 ? "t" + index : "t", "t" + (index + 1)),
                LOOKUP.call("t" + (index + 1), draft.name(0)),
                LOOKUP.call("t", draft.name(0)));
    }
}

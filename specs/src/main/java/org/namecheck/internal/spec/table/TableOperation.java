package org.namecheck.internal.spec.table;

import static java.util.stream.Collectors.joining;
import static org.namecheck.internal.spec.Declaration.change;
import static org.namecheck.internal.spec.Declaration.query;
import static org.namecheck.internal.spec.Shape.BOOLEAN;
import static org.namecheck.internal.spec.Shape.INTEGER;
import static org.namecheck.internal.spec.Shape.NULL;
import static org.namecheck.internal.spec.Shape.STRING;
import static org.namecheck.internal.spec.Shape.list;
import static org.namecheck.internal.spec.Shape.oneOf;
import static org.namecheck.internal.spec.Shape.pair;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Tables;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Capability;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.Declaration;
import org.namecheck.internal.spec.Flag;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Parameter;
import org.namecheck.internal.spec.Race;
import org.namecheck.internal.spec.Shape;

/** The operations on a table: up to {@link #CALLS} those of Ruby 1.7.3, and then those of later tables. */
@SuppressWarnings("ImmutableEnumChecker") // A declaration never changes.
public enum TableOperation implements Operation {
    INIT_NUMTABLE(change(Is.TABLE.asNew(), Is.SIZE)),
    INIT_STRTABLE(change(Is.TABLE.asNew(), Is.SIZE)),
    INIT_TABLE(change(Is.TABLE.asNew(), Is.SIZE, Is.MODULUS, Is.SPREAD, Is.BIAS)),
    INSERT(change(Is.TABLE, Is.KEY, Is.VALUE).replies(BOOLEAN)),
    ADD_DIRECT(change(Is.TABLE, Is.KEY, Is.VALUE)),
    LOOKUP(query(Is.TABLE, Is.KEY)
            .replies(INTEGER.or(oneOf(TableOperation.NEVER)).or(NULL))),
    IS_MEMBER(query(Is.TABLE, Is.KEY).replies(BOOLEAN)),
    DELETE(change(Is.TABLE, Is.KEY).replies(Is.ENTRY.or(NULL))),
    DELETE_SAFE(change(Is.TABLE, Is.KEY).replies(Is.ENTRY.or(NULL))),
    CLEANUP_SAFE(change(Is.TABLE)),
    FOREACH(change(Is.TABLE, Is.PLAN).replies(Is.ENTRIES)),
    COPY(change(Is.TABLE, Is.TABLE.asNew())),
    FREE(change(Is.TABLE)),
    NUM_ENTRIES(query(Is.TABLE).replies(INTEGER)),
    NUM_BINS(query(Is.TABLE).replies(INTEGER)),
    CALLS(change().replies(pair("[hash calls, compare calls]", INTEGER, INTEGER))),

    INIT_STRCASETABLE(change(Is.TABLE.asNew(), Is.SIZE)),
    GET_KEY(query(Is.TABLE, Is.KEY).replies(Is.WORD.or(NULL))),
    HAS_KEY(query(Is.TABLE, Is.KEY).replies(BOOLEAN)),
    HAS_VALUE(query(Is.TABLE, Is.SOUGHT).replies(BOOLEAN)),
    INSERT2(change(Is.TABLE, Is.KEY, Is.VALUE, Is.EQUAL_KEY)
            .replies(pair("[found, list of keys]", BOOLEAN, list("", Is.WORD)))),
    UPDATE(change(Is.TABLE, Is.KEY, Is.CHANGE)
            .replies(pair(
                    "[found, list of [key, value or null]]", BOOLEAN, list("", pair("", Is.WORD, Is.WORD.or(NULL)))))),
    ADD_TO(change(Is.TABLE, Is.KEY, Is.NUMBER).replies(INTEGER)),
    DISCARD(change(Is.TABLE, Is.KEY).replies(BOOLEAN)),
    SHIFT(change(Is.TABLE).replies(Is.ENTRY.or(NULL))),
    DISCARD_FIRST(change(Is.TABLE).replies(BOOLEAN)),
    POP(change(Is.TABLE).replies(Is.ENTRY.or(NULL))),
    CLEAR(change(Is.TABLE)),
    KEYS(query(Is.TABLE, Is.WAY, Is.LIMIT).replies(list("a list of keys", Is.WORD))),
    VALUES(query(Is.TABLE, Is.WAY, Is.LIMIT).replies(list("a list of values", Is.WORD))),
    ENTRIES(query(Is.TABLE, Is.WAY).replies(Is.ENTRIES)),
    FOREACH_CHECK(change(Is.TABLE, Is.CHECKED_PLAN)
            .replies(list("a list of [key, value], perhaps ending in null", Is.ENTRY.or(NULL)))),
    FOREACH_WITH_REPLACE(change(Is.TABLE, Is.REPLACEMENTS).replies(Is.ENTRIES)),
    ON_COMPARE(change(Is.TABLE, Is.KEY_LIST, Is.NUMBER)),

    INSERT_ALL(change(Is.TABLE, Is.TABLE)),
    DELETE_ALL(change(Is.TABLE, Is.KEY_LIST)),
    ASSIGN(change(Is.TABLE, Is.TABLE)),
    SWAP(change(Is.TABLE, Is.TABLE)),
    SAME_ENTRIES(query(Is.TABLE, Is.TABLE).replies(BOOLEAN)),
    REHASH(change(Is.TABLE, Is.KEY_CHANGES)),
    DURING(change(Is.TABLE, During.CUE, During.REQUEST, During.SCRIPT).replies(During.RESULT)),
    EXCHANGE(change(Is.TABLE, Is.KEY, Is.POSITIVE, Parameter.flag("only-if-present"))
            .replies(INTEGER.or(NULL))),
    GET_OR_INSERT(change(Is.TABLE, Is.KEY, Is.POSITIVE, Is.WAY).replies(INTEGER)),
    REPLACE_IF(change(Is.TABLE, Is.KEY, Is.POSITIVE, Is.POSITIVE.or("delete")).replies(BOOLEAN)),
    PARALLEL(Race.parallel(TableOperation.class)),
    RACE(Race.race(TableOperation.class));

    /** How the sentinel is written. */
    public static final String NEVER = "never";

    public static final Flag STORED_KEYS = Flag.optOut("stored_keys", "deletion hands back the key that it was given");
    public static final Flag WIDE_INTEGERS = Flag.optOut("wide_integers", "keys and values have 32 bits");
    public static final Flag DELETE_IN_WALK = Flag.optOut("delete_in_walk", "a walk cannot delete");
    public static final Flag KEEPS_FIRST_KEY =
            Flag.optOut("keeps_first_key", "a table may keep any of several equal keys");
    public static final Flag SIZE_HINTS = Flag.optOut("size_hints", "the size that a new table takes is no hint");
    public static final Flag EMPTY_KEYS = Flag.optOut("empty_keys", "the empty string is no key");
    public static final Flag SIGNED_KEYS = Flag.optOut("signed_keys", "an integer key is positive");
    public static final Flag SELF_OPERANDS = Flag.optOut("self_operands", "the two tables of a call must differ");
    public static final Flag READ_IN_WALK = Flag.optIn("read_in_walk");
    public static final Flag READ_IN_SEARCH = Flag.optIn("read_in_search");
    public static final Flag THROW_IN_CALLBACK = Flag.optIn("throw_in_callback");
    public static final Flag INSERT_IN_WALK = Flag.optIn("insert_in_walk");
    public static final Flag INSERTION_ORDER = Flag.optIn("insertion_order");
    public static final Flag ZERO_VALUES = Flag.optIn("zero_values");
    public static final Flag WALK_IN_PARALLEL = Flag.optIn("walk_in_parallel");

    public static final ComponentType<?> COMPONENT = ComponentType.of(
                    "table", values(), Tables.class, tables -> new TableBinding<>((Tables<?>) tables))
            .withFlags(
                    STORED_KEYS,
                    WIDE_INTEGERS,
                    DELETE_IN_WALK,
                    KEEPS_FIRST_KEY,
                    SIZE_HINTS,
                    EMPTY_KEYS,
                    SIGNED_KEYS,
                    SELF_OPERANDS,
                    READ_IN_WALK,
                    READ_IN_SEARCH,
                    THROW_IN_CALLBACK,
                    INSERT_IN_WALK,
                    INSERTION_ORDER,
                    ZERO_VALUES,
                    WALK_IN_PARALLEL)
            .tidying(Is.TABLE)
            .amendingOffer(TableBinding::amend);

    private final Declaration declaration;

    TableOperation(Declaration declaration) {
        this.declaration = declaration;
    }

    @Override
    public Declaration declaration() {
        return declaration;
    }

    @Override
    public boolean looksInside() {
        return this == NUM_BINS || this == CALLS || this == ON_COMPARE;
    }

    @Override
    public List<? extends Capability> alsoNeeds(Call call) {
        if (Race.startsThreads(this)) {
            Race race = Race.of(call);
            boolean walks = race.threads().stream()
                    .flatMap(List::stream)
                    .anyMatch(inner -> inner.operation() == FOREACH || inner.operation() == ENTRIES);
            return Stream.concat(race.needs().stream(), walks ? Stream.of(WALK_IN_PARALLEL) : Stream.empty())
                    .toList();
        }
        List<Capability> needs = new ArrayList<>();
        if (this == ON_COMPARE) {
            needs.add(INSERT);
        }
        if (this == ON_COMPARE || this == DELETE_ALL) {
            call.list(1).forEach(key -> noteKey(key, needs));
        } else if (this == REHASH) {
            call.<List<?>>list(1).forEach(change -> change.forEach(key -> noteKey(key, needs)));
        } else if (this == DURING) {
            needs.addAll(During.of(call).needs());
        } else if (takesTwoTables() && call.value(0).equals(call.value(1))) {
            needs.add(SELF_OPERANDS);
        }
        for (int i = 1; i < call.arguments().size(); i++) {
            Object argument = call.arguments().get(i);
            if (parameters().get(i).sort().endsWith(Is.KEY.sort())) {
                noteKey(argument, needs);
            }
            if (isWide(argument)) {
                needs.add(WIDE_INTEGERS);
            } else if (argument instanceof Long number
                    && number == 0
                    && Is.VALUE_SORTS.contains(parameters().get(i).sort())) {
                needs.add(ZERO_VALUES);
            }
        }
        if (this == FOREACH || this == FOREACH_CHECK) {
            new Plan(call).instructions().values().forEach(instruction -> {
                needs.addAll(needs(instruction.action()));
                noteKey(instruction.key(), needs);
            });
        }
        return needs;
    }

    /** Returns whether it works on two tables that are there already. */
    public boolean takesTwoTables() {
        return parameters().size() == 2 && parameters().get(1).sort().equals(Is.TABLE.sort());
    }

    private static void noteKey(@Nullable Object key, List<Capability> needs) {
        if (key instanceof Long number ? number <= 0 : "".equals(key)) {
            needs.add(key instanceof Long ? SIGNED_KEYS : EMPTY_KEYS);
        }
    }

    private static List<Capability> needs(Plan.Action action) {
        return switch (action) {
            case CONTINUE, STOP, REPLACE -> List.of();
            case DELETE -> List.of(DELETE_IN_WALK);
            case DELETE_SAFE -> List.of(DELETE_SAFE);
            case INSERT -> List.of(INSERT, INSERT_IN_WALK);
            case CLEAR -> List.of(CLEAR);
        };
    }

    private static boolean isWide(@Nullable Object argument) {
        return argument instanceof Long number
                ? number != number.intValue()
                : argument instanceof List<?> items && items.stream().anyMatch(TableOperation::isWide);
    }

    private static final class Is {
        static final Shape WORD = INTEGER.or(STRING);
        static final Shape ENTRY = pair("[key, value]", WORD, WORD);
        static final Shape ENTRIES = list("a list of [key, value]", ENTRY);
        static final Parameter TABLE = Parameter.handle("table").plainFrom('t');
        static final Parameter SIZE = Parameter.integer("size", 0, 1 << 20).or(null);
        static final Parameter MODULUS = Parameter.integer("modulus", 1, Parameter.MAX_INTEGER);
        static final Parameter SPREAD = Parameter.integer("spread", 1, Parameter.MAX_INTEGER);
        static final Parameter BIAS = Parameter.integer("bias", Integer.MIN_VALUE, Integer.MAX_VALUE);
        static final Parameter KEY = new Parameter(
                "key",
                "an integer, or a string without NUL other than \"never\"",
                Parameter.integer("key")
                        .accepts()
                        .or(Parameter.text("key").accepts())
                        .and(key -> !NEVER.equals(key)));
        static final Parameter KEY_LIST = Parameter.listOf("keys", KEY);
        static final Parameter KEY_CHANGES = Parameter.listOf(
                "key changes",
                new Parameter(
                        "key change",
                        "[key,new key]",
                        KEY_LIST.accepts().and(keys -> keys instanceof List<?> pair && pair.size() == 2)));
        static final Parameter NUMBER = Parameter.integer("value", 0, Parameter.MAX_INTEGER);
        static final Parameter EQUAL_KEY = new Parameter("equal key", KEY.wanted(), KEY.accepts()).or(null);
        static final Parameter SOUGHT = Parameter.integer("sought", 0, Parameter.MAX_INTEGER);
        static final Parameter POSITIVE = Parameter.integer("value", 1, Parameter.MAX_INTEGER);
        static final Parameter VALUE = NUMBER.or(NEVER);
        static final Parameter CHANGE =
                Parameter.integer("change", 0, Parameter.MAX_INTEGER).or("keep").or("delete");
        static final Set<String> VALUE_SORTS = Set.of(VALUE.sort(), SOUGHT.sort(), CHANGE.sort());
        static final Parameter WAY = Parameter.integer("way", 0, 59);
        static final Parameter LIMIT = Parameter.integer("limit", 0, 1 << 20).or(null);
        static final Map<String, List<Parameter>> OPERANDS =
                Map.of("delete_safe", List.of(KEY), "insert", List.of(KEY, POSITIVE), "replace", List.of(POSITIVE));
        static final Parameter PLAN = plan("plan", "stop", "delete", "delete_safe", "insert");
        static final Parameter CHECKED_PLAN = plan("plan", "stop", "delete", "delete_safe", "insert", "clear");
        static final Parameter REPLACEMENTS = plan("replacements", "replace");

        /** A list of instructions, each a key, one of those actions, and its operands. */
        private static Parameter plan(String sort, String... actions) {
            return Parameter.listOf(
                    sort,
                    Stream.of(actions)
                            .map(Is::instruction)
                            .reduce((a, b) -> new Parameter(
                                    sort,
                                    a.wanted() + " or " + b.wanted(),
                                    a.accepts().or(b.accepts())))
                            .orElseThrow());
        }

        private static Parameter instruction(String action) {
            List<Parameter> words = new ArrayList<>(List.of(KEY, new Parameter(Json.text(action), "", action::equals)));
            words.addAll(OPERANDS.getOrDefault(action, List.of()));
            return new Parameter(
                    action,
                    words.stream().map(Parameter::sort).collect(joining(",", "[", "]")),
                    value -> value instanceof List<?> items
                            && items.size() == words.size()
                            && IntStream.range(0, items.size())
                                    .allMatch(i -> words.get(i).accepts().test(items.get(i))));
        }
    }
}

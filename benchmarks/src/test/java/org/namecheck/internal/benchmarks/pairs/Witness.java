package org.namecheck.internal.benchmarks.pairs;

import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT_ALL;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.FIND_BINDING;
import static org.namecheck.internal.spec.modules.ModuleOperation.GLOBAL_REF;
import static org.namecheck.internal.spec.modules.ModuleOperation.IDENTIFIER;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.MAKE_MODULE;
import static org.namecheck.internal.spec.modules.ModuleOperation.SET;
import static org.namecheck.internal.spec.slots.SlotOperation.ALLOCATE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.CHANGE_CLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.DEFCLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.DEFCLASS_WITH_DEFAULTS;
import static org.namecheck.internal.spec.slots.SlotOperation.DESCRIBE;
import static org.namecheck.internal.spec.slots.SlotOperation.MAKE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.REDEFINE_CLASS;
import static org.namecheck.internal.spec.slots.SlotOperation.REINITIALIZE_INSTANCE;
import static org.namecheck.internal.spec.slots.SlotOperation.SET_SLOT_VALUE;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_BOUNDP;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_MAKUNBOUND;
import static org.namecheck.internal.spec.slots.SlotOperation.SLOT_VALUE;
import static org.namecheck.internal.spec.symbols.SymbolOperation.ATTRSET;
import static org.namecheck.internal.spec.symbols.SymbolOperation.ID2NAME;
import static org.namecheck.internal.spec.symbols.SymbolOperation.INTERN;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SAME;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SCOPE;
import static org.namecheck.internal.spec.symbols.SymbolOperation.STR_INTERN;
import static org.namecheck.internal.spec.symbols.SymbolOperation.SYM_TO_S;
import static org.namecheck.internal.spec.table.TableOperation.CLEAR;
import static org.namecheck.internal.spec.table.TableOperation.COPY;
import static org.namecheck.internal.spec.table.TableOperation.DELETE;
import static org.namecheck.internal.spec.table.TableOperation.FOREACH;
import static org.namecheck.internal.spec.table.TableOperation.INIT_NUMTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRCASETABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_STRTABLE;
import static org.namecheck.internal.spec.table.TableOperation.INIT_TABLE;
import static org.namecheck.internal.spec.table.TableOperation.INSERT;
import static org.namecheck.internal.spec.table.TableOperation.LOOKUP;
import static org.namecheck.internal.spec.table.TableOperation.NUM_ENTRIES;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Case;
import org.namecheck.internal.spec.ComponentType;
import org.namecheck.internal.spec.slots.SlotDeclaration;

/** Builds a case in which the wanted conditions hold, straight from what they say. Its last call is the question. */
final class Witness {
    private final Map<String, Object> wanted = new HashMap<>();
    private final List<Call> calls = new ArrayList<>();

    private Witness(List<History.Condition> conditions) {
        conditions.forEach(condition -> wanted.put(condition.subject(), condition.value()));
    }

    static Case of(ComponentType<?> component, List<History.Condition> conditions) {
        Witness witness = new Witness(conditions);
        List<Call> question = switch (component.name()) {
            case "table" -> witness.table();
            case "symbols" -> witness.symbols();
            case "modules" -> witness.modules();
            default -> witness.slots();
        };
        int times = Math.max(1, witness.count("times this was asked"));
        for (int asked = 0; asked < times || witness.calls.size() < witness.count("calls in the case"); asked++) {
            witness.calls.addAll(question);
        }
        return new Case(component, witness.calls);
    }

    private List<Call> table() {
        String keys = word("keys", "integers");
        Integer hint = wanted.containsKey("size hint") ? count("size hint") : null;
        add(
                switch (keys) {
                    case "strings", "one over 23 bytes", "one not ASCII" -> INIT_STRTABLE.call("t", hint);
                    case "caseless strings" -> INIT_STRCASETABLE.call("t", hint);
                    case "own hash type" -> INIT_TABLE.call("t", hint, 1 << 20, 1 << 20, 0);
                    default -> INIT_NUMTABLE.call("t", hint);
                });
        IntFunction<Object> key = i -> switch (keys) {
            case "strings", "caseless strings" -> "k" + i;
            case "one over 23 bytes" -> "k".repeat(24) + i;
            case "one not ASCII" -> "é" + i;
            case "one negative" -> -1L - i;
            case "one over 32 bits" -> (1L << 32) + i;
            default -> (long) i;
        };
        Object first = key.apply(0);
        addIf("clear", CLEAR.call("t"));
        addIf("deleted key", INSERT.call("t", first, 1), DELETE.call("t", first));
        int entries = Math.max(count("most entries"), wanted.containsKey("percent deleted") ? 100 : 2);
        repeat(entries, i -> INSERT.call("t", key.apply(i), 1));
        if (wanted.containsKey("percent deleted")) {
            repeat(entries - 2, i -> DELETE.call("t", key.apply(i + 2)));
        }
        if (wanted.containsKey("some walk")) {
            add(FOREACH.call("t", List.of(List.of(key.apply(1), is("some walk", "stopped") ? "stop" : "delete"))));
        }
        addIf("copy", COPY.call("t", "u"));
        String table = is("copy", "is one") ? "u" : "t";
        return switch (word("call", "lookup")) {
            case "insert" -> List.of(INSERT.call(table, first, 2));
            case "delete" -> List.of(DELETE.call(table, first));
            case "num_entries" -> List.of(NUM_ENTRIES.call(table));
            case "walk" -> List.of(FOREACH.call(table, List.of()));
            case "walk that deletes" ->
                List.of(INSERT.call(table, first, 1), FOREACH.call(table, List.of(List.of(first, "delete"))));
            default -> List.of(LOOKUP.call(table, first));
        };
    }

    private List<Call> symbols() {
        String start = switch (word("kind", "")) {
            case "instance variable" -> "@";
            case "global variable" -> "$";
            case "constant" -> "C";
            default -> "";
        };
        String stem = start + "n".repeat(count("bytes") + 1) + (is("kind", "not ASCII") ? "é" : "") + "a";
        String name = stem + (is("kind", "derived setter") ? "=" : "");
        repeat(count("names"), i -> INTERN.call("before" + i, "before" + i));
        if (wanted.containsKey("another name")) {
            boolean shorter = is("another name", "is one letter shorter");
            add(INTERN.call("other", shorter ? name.substring(0, name.length() - 1) : name.replace('a', 'A')));
        }
        if (is("kind", "derived setter")) {
            add(INTERN.call("stem", stem), ATTRSET.call("setter", "stem"));
        }
        addIf("source", STR_INTERN.call("string", name));
        repeat(count("times interned"), i -> INTERN.call("again" + i, name));
        add(INTERN.call("s", name));
        repeat(count("names since this one"), i -> INTERN.call("after" + i, "after" + i));
        return List.of(
                switch (word("call", "id2name")) {
                    case "same" -> SAME.call("s", "s");
                    case "scope" -> SCOPE.call("s");
                    case "sym_to_s" -> SYM_TO_S.call("s");
                    default -> ID2NAME.call("s");
                });
    }

    private List<Call> modules() {
        String name = is("name", "not ASCII") ? "é" : "x".repeat(wanted.containsKey("name") ? 24 : 1);
        Stream.of("m", "library", "parent", "mixin", "apart").forEach(module -> add(MAKE_MODULE.call(module)));
        addIf("links", FIND_BINDING.call("m", "other", false));
        repeat(count("modules"), i -> MAKE_MODULE.call("spare" + i));
        repeat(count("bindings"), i -> DEFINE.call("apart", "other" + i, 1));
        for (int i = 0; i < count("imports"); i++) {
            add(MAKE_MODULE.call("import" + i), IMPORT.call("m", "import" + i));
        }
        for (int i = 0; i < count("definers of the name"); i++) {
            add(MAKE_MODULE.call("definer" + i), DEFINE.call("definer" + i, name, 1));
        }
        String parent = "parent";
        for (int i = 0; i < count("ancestors"); i++) {
            add(MAKE_MODULE.call("heir" + i), EXTEND.call("heir" + i, List.of(parent)));
            parent = "heir" + i;
        }
        add(EXTEND.call("m", wanted.containsKey("parents") ? List.of(parent, "mixin") : List.of(parent)));
        add(IMPORT.call("m", "library"));
        addIf("an import", is("an import", "exports all") ? EXPORT_ALL.call("library") : IMPORT.call("library", "m"));
        String owner = switch (word("found", "")) {
            case "in an import" -> "library";
            case "in an ancestor" -> "parent";
            case "nowhere" -> "apart";
            default -> "m";
        };
        add(DEFINE.call(owner, name, 2), EXPORT.call(owner, name), IDENTIFIER.call("site", "m", name));
        addIf("value", SET.call(owner, name, 3));
        return List.of(is("call", "global_ref") ? GLOBAL_REF.call("site") : FIND_BINDING.call("m", name, false));
    }

    private List<Call> slots() {
        String storage = word("storage", "vector");
        List<Object> slots = IntStream.rangeClosed(0, count("slots") + 1)
                .<Object>mapToObj(i -> new SlotDeclaration(
                                "s" + i, List.of("k" + i), null, i == 1 && wanted.containsKey("a slot"))
                        .toJson())
                .toList();
        repeat(count("classes"), i -> DEFCLASS.call("spare" + i, storage, List.of(), List.of()));
        add(DEFCLASS.call("mixin", storage, List.of(), List.of()), DEFCLASS.call("a0", storage, List.of(), List.of()));
        repeat(count("ancestors"), i -> DEFCLASS.call("a" + (i + 1), storage, List.of("a" + i), List.of()));
        String parent = "a" + count("ancestors");
        List<String> parents = wanted.containsKey("superclasses") ? List.of(parent, "mixin") : List.of(parent);
        List<Object> defaults = wanted.containsKey("initargs") ? List.of(List.of("k0", 5L)) : List.of();
        add(
                defaults.isEmpty()
                        ? DEFCLASS.call("c", storage, parents, slots)
                        : DEFCLASS_WITH_DEFAULTS.call("c", storage, parents, slots, defaults));
        repeat(count("instances"), i -> ALLOCATE_INSTANCE.call("spare" + i, "mixin"));
        add(MAKE_INSTANCE.call("i", wanted.containsKey("class") ? "mixin" : "c", List.of()));
        addIf("class", CHANGE_CLASS.call("i", "c", List.of()));
        repeat(count("redefinitions"), i -> REDEFINE_CLASS.call("c", parents, slots, defaults));
        addIf("instance", REINITIALIZE_INSTANCE.call("i", List.of()));
        addIf("a value", SLOT_MAKUNBOUND.call("i", "s1"));
        add(SET_SLOT_VALUE.call("i", "s0", 7));
        return List.of(
                switch (word("call", "slot_value")) {
                    case "slot_boundp" -> SLOT_BOUNDP.call("i", "s0");
                    case "describe" -> DESCRIBE.call("i");
                    default -> SLOT_VALUE.call("i", "s0");
                });
    }

    /** Returns the least number that exceeds the wanted limit, or 0 if there is none. */
    private int count(String subject) {
        return (Integer) wanted.getOrDefault(subject, -1) + 1;
    }

    private String word(String subject, String otherwise) {
        return (String) wanted.getOrDefault(subject, otherwise);
    }

    private boolean is(String subject, String value) {
        return value.equals(wanted.get(subject));
    }

    private void add(Call... more) {
        calls.addAll(List.of(more));
    }

    private void addIf(String subject, Call... more) {
        if (wanted.containsKey(subject)) {
            add(more);
        }
    }

    private void repeat(int times, IntFunction<Call> call) {
        IntStream.range(0, times).mapToObj(call).forEach(calls::add);
    }
}

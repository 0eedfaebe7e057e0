package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.spec.modules.ModuleFlags.REEXPORTS;
import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT_AS;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.FIND_BINDING;
import static org.namecheck.internal.spec.modules.ModuleOperation.GLOBAL_REF;
import static org.namecheck.internal.spec.modules.ModuleOperation.IDENTIFIER;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT_SET;
import static org.namecheck.internal.spec.modules.ModuleOperation.MAKE_MODULE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Draft;
import org.namecheck.internal.rules.NameFamily;
import org.namecheck.internal.rules.Quantity;
import org.namecheck.internal.rules.Quantity.Member;
import org.namecheck.internal.spec.Call;

/** The things that a case of modules can have many of. The module {@code u} is the user, which looks names up. */
final class ModuleQuantities {
    static final List<Quantity> ALL = List.of(
            new Quantity("bindings", 1 << 16, ModuleQuantities::bindings),
            new Quantity("exports", 256, ModuleQuantities::exports, EXPORT, IMPORT),
            new Quantity("imports", 256, ModuleQuantities::imports, EXPORT, IMPORT),
            new Quantity("repeated imports", 256, ModuleQuantities::repeatedImports, EXPORT, IMPORT),
            new Quantity("imports that share ancestors", 128, ModuleQuantities::overlapping, EXPORT, IMPORT, EXTEND),
            new Quantity("importers", 256, ModuleQuantities::importers, EXPORT, IMPORT),
            new Quantity("parents", 64, ModuleQuantities::parents, EXTEND),
            new Quantity("depth", 256, ModuleQuantities::depth, EXTEND),
            new Quantity("call sites", 1 << 10, ModuleQuantities::sites, IDENTIFIER),
            new Quantity("names that run together", 8, ModuleQuantities::runTogether),
            new Quantity("re-exports in a chain", 64, ModuleQuantities::reexports, REEXPORTS),
            new Quantity("import sets", 256, ModuleQuantities::importSets, IMPORT_SET),
            new Quantity("names in an import set", 256, ModuleQuantities::listedNames, IMPORT_SET),
            new Quantity("options in an import set", 64, ModuleQuantities::nestedOptions, IMPORT_SET));

    private ModuleQuantities() {}

    /** They lie in a parent, if the target has parents. */
    private static IntFunction<Member> bindings(Draft draft) {
        make(draft, "a", "u");
        String user = draft.add(EXTEND.call("u", List.of("a"))) ? "u" : "a";
        return i -> new Member(draft.call(DEFINE, "a", draft.name(i)), find(user, draft.name(i)));
    }

    /** Each has a private binding beside it, and some go by another name. The user mostly imports an heir of their module. */
    private static IntFunction<Member> exports(Draft draft) {
        make(draft, "a", "h", "u");
        draft.add(IMPORT.call("u", !draft.dice.oneIn(4) && draft.add(EXTEND.call("h", List.of("a"))) ? "h" : "a"));
        return i -> {
            Object name = draft.name(i);
            Call export = i % 3 == 2 && draft.dice.offers(EXPORT_AS)
                    ? EXPORT_AS.call("a", name, "y" + i)
                    : EXPORT.call("a", name);
            // The third binding keeps the exported ones from lying a power of two apart.
            return new Member(
                    List.of(
                            draft.call(DEFINE, "a", name),
                            draft.call(DEFINE, "a", "y" + i),
                            draft.call(DEFINE, "a", "z" + i),
                            export),
                    List.of(find("u", name), find("u", "y" + i)));
        };
    }

    /** Each has a name of its own, and one that they all have. */
    private static IntFunction<Member> imports(Draft draft) {
        make(draft, "u");
        return i -> new Member(
                library(draft, i, IMPORT.call("u", "m" + i)), List.of(find("u", draft.name(i)), find("u", "y")));
    }

    /** Three modules take turns. */
    private static IntFunction<Member> repeatedImports(Draft draft) {
        IntStream.range(0, 3).forEach(i -> draft.addAll(library(draft, i)));
        make(draft, "u");

        return i -> new Member(IMPORT.call("u", "m" + i % 3), find("u", "y"));
    }

    /** Neighbours share a parent, so that a module which was searched comes up again at every depth. */
    private static IntFunction<Member> overlapping(Draft draft) {
        make(draft, "u", "m0");
        return i -> new Member(
                library(
                        draft,
                        i + 1,
                        MAKE_MODULE.call("h" + i),
                        EXTEND.call("h" + i, List.of("m" + (i + 1), "m" + i)),
                        IMPORT.call("u", "h" + i)),
                List.of(find("u", draft.name(i + 1))));
    }

    /** Each must hear of a change to what it imports or inherits: of a new binding, or of a new parent. */
    private static IntFunction<Member> importers(Draft draft) {
        make(draft, "a");
        boolean extending = draft.dice.offers(EXTEND) && draft.dice.oneIn(2);
        return i -> {
            Object name = draft.name(i);
            List<Call> questions = List.of(find("u" + i, name), find("u" + i / 2, name));
            List<Call> calls = new ArrayList<>(List.of(
                    MAKE_MODULE.call("u" + i),
                    i % 4 == 3 ? EXTEND.call("u" + i, List.of("a")) : IMPORT.call("u" + i, "a")));
            calls.addAll(questions);
            calls.addAll(
                    extending
                            ? library(draft, i, EXTEND.call("a", List.of("m" + i)))
                            : List.of(draft.call(DEFINE, "a", name), EXPORT.call("a", name)));
            calls.add(questions.get(0));
            return new Member(calls, questions);
        };
    }

    private static IntFunction<Member> parents(Draft draft) {
        IntStream.range(0, draft.size()).forEach(i -> draft.addAll(library(draft, i)));
        make(draft, "u");
        draft.add(EXTEND.call(
                "u", IntStream.range(0, draft.size()).mapToObj(i -> "m" + i).toList()));
        return i -> new Member(List.of(), List.of(find("u", draft.name(i)), find("u", "y")));
    }

    /** A name is missed from the near end, and then defined and exported at the member's depth, one at a time. */
    private static IntFunction<Member> depth(Draft draft) {
        int size = draft.size();
        make(draft, "m0");
        for (int i = 1; i <= size; i++) {
            draft.addAll(List.of(MAKE_MODULE.call("m" + i), EXTEND.call("m" + i, List.of("m" + (i - 1)))));
        }
        draft.addAll(List.of(MAKE_MODULE.call("u"), IMPORT.call("u", "m" + size)));
        return i -> {
            Call question = find(i % 2 == 0 ? "u" : "m" + size, draft.name(i));
            String owner = "m" + i % size;
            return new Member(
                    List.of(
                            question,
                            draft.call(DEFINE, owner, draft.name(i)),
                            question,
                            EXPORT.call(owner, draft.name(i)),
                            question),
                    List.of(find(i % 2 == 0 ? "m" + size : "u", draft.name(i))));
        };
    }

    /** All refer to one location, which changes under them while its module grows. Every second one lies in an importer. */
    private static IntFunction<Member> sites(Draft draft) {
        draft.addAll(library(draft, 0, MAKE_MODULE.call("u"), IMPORT.call("u", "m0")));
        return i -> new Member(
                List.of(
                        draft.call(DEFINE, "m0", draft.name(i)),
                        draft.call(DEFINE, "m0", draft.name(0)),
                        IDENTIFIER.call("s" + i, i % 2 == 0 ? "m0" : "u", draft.name(0)),
                        GLOBAL_REF.call("s" + i)),
                List.of(GLOBAL_REF.call("s" + i)));
    }

    private static IntFunction<Member> runTogether(Draft draft) {
        return i -> new Member(
                List.of(
                        MAKE_MODULE.call(NameFamily.front(i)),
                        draft.call(DEFINE, NameFamily.front(i), NameFamily.back(i))),
                List.of(find(NameFamily.front(i), NameFamily.back(i))));
    }

    private static IntFunction<Member> reexports(Draft draft) {
        draft.addAll(library(draft, 0));
        return i -> {
            String module = "m" + (1 + i % 70);
            return new Member(
                    List.of(
                            MAKE_MODULE.call(module),
                            IMPORT.call(module, "m" + i % 70),
                            EXPORT.call(module, draft.name(0))),
                    List.of(find(module, draft.name(0))));
        };
    }

    private static IntFunction<Member> importSets(Draft draft) {
        draft.addAll(library(draft, 0, MAKE_MODULE.call("u")));
        return i -> new Member(
                IMPORT_SET.call("u", "m0", List.of(List.of("prefix", "k" + i))), find("u", "k" + i + draft.name(0)));
    }

    private static IntFunction<Member> listedNames(Draft draft) {
        make(draft, "a", "u");
        List<Object> names =
                IntStream.rangeClosed(0, draft.size()).mapToObj(draft::name).toList();
        names.forEach(name -> draft.addAll(List.of(draft.call(DEFINE, "a", name), EXPORT.call("a", name))));
        List<List<Object>> renamings = IntStream.range(0, draft.size())
                .mapToObj(i -> List.of(names.get(i), "y" + i))
                .toList();
        draft.add(IMPORT_SET.call(
                "u", "a", List.of(List.of("only", names.subList(0, draft.size())), List.of("rename", renamings))));
        return i -> new Member(List.of(), List.of(find("u", "y" + i), find("u", draft.name(i + 1))));
    }

    private static IntFunction<Member> nestedOptions(Draft draft) {
        List<?> options = IntStream.range(0, draft.size())
                .mapToObj(i -> List.of("rename", List.of(List.of(draft.name(i), draft.name(i + 1)))))
                .toList();
        draft.addAll(library(draft, 0, MAKE_MODULE.call("u"), IMPORT_SET.call("u", "m0", options)));
        return i -> new Member(List.of(), List.of(find("u", draft.name(i + 1))));
    }

    /** Returns the calls that make a module which exports the name of that index and y, and then the others. */
    private static List<Call> library(Draft draft, int index, Call... others) {
        String module = "m" + index;
        List<Call> calls = new ArrayList<>(List.of(MAKE_MODULE.call(module)));
        for (Object name : List.of(draft.name(index), "y")) {
            calls.addAll(List.of(draft.call(DEFINE, module, name), EXPORT.call(module, name)));
        }
        calls.addAll(List.of(others));
        return calls;
    }

    private static void make(Draft draft, String... modules) {
        Stream.of(modules).forEach(module -> draft.add(MAKE_MODULE.call(module)));
    }

    private static Call find(String module, Object name) {
        return FIND_BINDING.call(module, name, false);
    }
}

package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.spec.modules.ModuleOperation.*;
import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.FIND_BINDING;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.MAKE_MODULE;
import static org.namecheck.internal.spec.modules.ModuleOperation.MPL;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.api.Profile;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Offer;

/** Every small graph. A module's parents are made before it, which leaves out only renamings. */
final class SmallGraphs {
    static final String HIERARCHIES = "hierarchies of up to 4 modules, each under every list of parents for one more";
    static final String GRAPHS = "module graphs of up to 3 modules of which at most one imports,"
            + " each with every placement of private and exported bindings";

    private SmallGraphs() {}

    static Stream<List<Call>> hierarchies() {
        return IntStream.rangeClosed(1, 4)
                .boxed()
                .flatMap(size -> consistentExtensions(size).map(extensions -> {
                    List<Call> calls = new ArrayList<>(making(size));
                    calls.addAll(extensions);
                    int child = size;
                    for (List<String> parents : arrangements(modules(size))) {
                        if (!parents.isEmpty()) {
                            String module = ModuleScript.module(child++);
                            calls.addAll(
                                    List.of(MAKE_MODULE.call(module), EXTEND.call(module, parents), MPL.call(module)));
                        }
                    }
                    return calls;
                }));
    }

    /** One importer loses little, since imports are not passed on. */
    static Stream<List<Call>> graphs() {
        return IntStream.rangeClosed(1, 3).boxed().flatMap(size -> {
            List<Call> bindings = placements(size);
            return consistentExtensions(size)
                    .flatMap(extensions -> importsAndLookups(size)
                            .map(rest -> Stream.of(making(size), bindings, extensions, rest)
                                    .flatMap(List::stream)
                                    .toList()));
        });
    }

    private static Stream<List<Call>> importsAndLookups(int size) {
        Stream<List<Call>> withImports = modules(size).stream()
                .flatMap(module -> arrangements(modules(size)).stream()
                        .filter(imports -> !imports.isEmpty())
                        .map(imports -> Stream.concat(
                                        imports.stream().map(other -> IMPORT.call(module, other)),
                                        lookups(module, size))
                                .toList()));
        return Stream.concat(
                Stream.of(modules(size).stream()
                        .flatMap(module -> lookups(module, size))
                        .toList()),
                withImports);
    }

    private static Stream<Call> lookups(String module, int size) {
        return IntStream.range(0, nameCount(size)).mapToObj(n -> FIND_BINDING.call(module, "x" + n, false));
    }

    /** Name n, read in base 3, says for each module whether it lacks the name, keeps it private or exports it. */
    private static List<Call> placements(int size) {
        List<Call> calls = new ArrayList<>();
        for (int n = 0; n < nameCount(size); n++) {
            for (int module = 0, digits = n; module < size; module++, digits /= 3) {
                if (digits % 3 > 0) {
                    calls.add(DEFINE.call(ModuleScript.module(module), "x" + n, calls.size() + 1));
                }
                if (digits % 3 == 2) {
                    calls.add(EXPORT.call(ModuleScript.module(module), "x" + n));
                }
            }
        }
        return calls;
    }

    private static int nameCount(int size) {
        return (int) Math.pow(3, size);
    }

    /** Returns each way to give that many modules their parents. */
    private static Stream<List<Call>> consistentExtensions(int size) {
        if (size == 1) {
            return Stream.of(List.of());
        }
        return consistentExtensions(size - 1).flatMap(earlier -> {
            ModuleModel model = new ModuleModel(Profile.CORE, Offer.NOTHING, ModuleSituation.values());
            Stream.concat(making(size).stream(), earlier.stream()).forEach(model::apply);
            Stream<List<Call>> extended = arrangements(modules(size - 1)).stream()
                    .filter(parents -> !parents.isEmpty())
                    .map(parents -> EXTEND.call(ModuleScript.module(size - 1), parents))
                    .filter(call -> !model.foresees(call, ModuleSituation.INCONSISTENT))
                    .map(call ->
                            Stream.concat(earlier.stream(), Stream.of(call)).toList());
            return Stream.concat(Stream.of(earlier), extended);
        });
    }

    /** Returns every list of distinct items, shortest first. */
    private static List<List<String>> arrangements(List<String> items) {
        List<List<String>> all = new ArrayList<>(List.of(List.of()));
        for (int i = 0; i < all.size(); i++) {
            for (String item : items) {
                if (!all.get(i).contains(item)) {
                    all.add(Stream.concat(all.get(i).stream(), Stream.of(item)).toList());
                }
            }
        }
        return all;
    }

    private static List<String> modules(int size) {
        return IntStream.range(0, size).mapToObj(ModuleScript::module).toList();
    }

    private static List<Call> making(int size) {
        return modules(size).stream().map(module -> MAKE_MODULE.call(module)).toList();
    }
}

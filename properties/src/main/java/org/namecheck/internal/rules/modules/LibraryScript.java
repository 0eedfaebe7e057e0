package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.spec.modules.ModuleFlags.REEXPORTS;
import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT_AS;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.FIND_BINDING;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT_SET;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.NameFamily;
import org.namecheck.internal.rules.Undefined;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.modules.ImportOptions;

/**
 * A case of libraries, each complete before the next one uses it. It keeps track of what each exports, since an import
 * set must list names that are there, and of every name that has come up, so that a user can be asked for them all.
 */
final class LibraryScript {
    static final List<String> OPTIONS = List.of("only", "except", "prefix", "rename");

    /** A module, with the names that it shows to an importer. */
    record Library(String module, List<String> exports) {}

    private final Dice dice;
    private final ModuleScript script;
    private final Set<String> mentioned = new LinkedHashSet<>();

    LibraryScript(Dice dice) {
        this.dice = dice;
        this.script = new ModuleScript(dice, 0, 0);
    }

    ModuleScript script() {
        return script;
    }

    List<String> mentioned() {
        return List.copyOf(mentioned);
    }

    /** Returns a library that exports a few of its definitions, and has a parent like it if the target can. */
    Library plain() {
        Library library = defining(false);
        return dice.offers(EXTEND) && dice.percent(40) ? child(library, false) : library;
    }

    /** Returns a library in one of the ways that the target has. */
    Library any() {
        Library library = dice.offers(EXPORT_AS) && dice.percent(50) ? defining(true) : plain();
        return dice.offers(REEXPORTS) && dice.percent(50) ? passingOn(library) : library;
    }

    /** Returns a library that defines a few names and exports most of them, under other names if it renames. */
    Library defining(boolean renames) {
        String module = script.newModule();
        List<String> names =
                Stream.generate(this::newName).limit(dice.between(3, 5)).toList();
        names.forEach(name -> script.add(DEFINE.call(module, name, script.newValue())));
        return exporting(module, names.subList(1, names.size()), renames);
    }

    Library child(Library parent, boolean renames) {
        Library child = defining(renames);
        script.add(EXTEND.call(child.module(), List.of(parent.module())));
        return new Library(
                child.module(),
                Stream.concat(child.exports().stream(), parent.exports().stream())
                        .toList());
    }

    /** Returns a library that imports another and exports most of what it got. */
    Library passingOn(Library source) {
        String module = script.newModule();
        List<String> got =
                importInto(module, source, dice.offers(IMPORT_SET) && dice.percent(30) ? kinds(1) : List.of());
        return exporting(
                module, dice.some(Math.max(2, got.size() - 1), got), dice.offers(EXPORT_AS) && dice.percent(50));
    }

    /** Returns a library whose exports are all phantoms, made before it imports or extends the one that binds them. */
    Library ofPhantoms(Library source) {
        String module = script.newModule();
        Library library = exporting(module, source.exports(), dice.percent(60));
        script.add(
                dice.offers(EXTEND) && dice.percent(50)
                        ? EXTEND.call(module, List.of(source.module()))
                        : IMPORT.call(module, source.module()));
        return library;
    }

    /** Returns up to that many kinds of option, in any order. */
    List<String> kinds(int most) {
        return Stream.generate(() -> dice.<String>pick(OPTIONS))
                .limit(dice.between(1, most))
                .toList();
    }

    /** Imports the library through options of these kinds, or whole if there are none, and returns the names it gives. */
    List<String> importInto(String module, Library library, List<String> kinds) {
        List<Object> options = new ArrayList<>();
        List<String> names = library.exports();
        for (String kind : kinds) {
            options.add(option(kind, names));
            names = namesAfter(options, library);
            mentioned.addAll(names);
        }
        script.add(
                options.isEmpty()
                        ? IMPORT.call(module, library.module())
                        : IMPORT_SET.call(module, library.module(), options));
        return names;
    }

    /** Makes a module that imports the library in that way, and looks up from it every name so far. */
    List<Call> usedThrough(Library library, List<String> kinds) {
        String user = script.newModule();
        importInto(user, library, kinds);
        return lookups(user);
    }

    List<Call> lookups(String module) {
        mentioned.forEach(name -> script.add(FIND_BINDING.call(module, name, false)));
        return script.calls();
    }

    /** Returns an option that suits these names, and leaves at least one. */
    private Object option(String kind, List<String> names) {
        List<String> some = dice.some(dice.between(1, Math.max(1, names.size() - 1)), names);
        if (kind.equals("prefix")) {
            return List.of(kind, dice.oneOf("k:", "k:", "x", newName()));
        }
        if (kind.equals("rename")) {
            List<String> renamed = dice.percent(30) ? names : some;
            List<String> targets = otherNames(renamed);
            return List.of(
                    kind,
                    IntStream.range(0, renamed.size())
                            .mapToObj(i -> List.of(renamed.get(i), targets.get(i)))
                            .toList());
        }
        return List.of(names.size() == 1 ? "only" : kind, some);
    }

    /** A rename that would give one name two bindings is proposed all the same, and the rule drops the call. */
    private static List<String> namesAfter(List<Object> options, Library library) {
        try {
            return List.copyOf(ImportSets.apply(ImportOptions.of(IMPORT_SET.call("", "", options)), library.exports())
                    .orElseThrow(Undefined::new)
                    .keySet());
        } catch (Undefined e) {
            return library.exports();
        }
    }

    private Library exporting(String module, List<String> names, boolean renames) {
        List<String> externals = new ArrayList<>(renames ? otherNames(names) : names);
        for (int i = 0; i < names.size(); i++) {
            script.add(
                    names.get(i).equals(externals.get(i)) && (!renames || dice.percent(50))
                            ? EXPORT.call(module, names.get(i))
                            : EXPORT_AS.call(module, names.get(i), externals.get(i)));
        }
        if (renames && dice.percent(30)) {
            externals.add(newName());
            script.add(EXPORT_AS.call(module, names.get(0), externals.get(names.size())));
        }
        return new Library(module, externals);
    }

    /** Returns as many different names: new ones, and those given in other places, so that swaps and chains come up. */
    private List<String> otherNames(List<String> names) {
        return dice.<String>shuffled(names).stream()
                .map(name -> dice.percent(50) ? name : newName())
                .toList();
    }

    /** Some begin as a prefix does, and some are odd in themselves. */
    private String newName() {
        String name = dice.percent(8)
                ? dice.draw(NameFamily.IDENTIFIERS)
                : dice.oneOf("", "", "", "k:") + "x" + mentioned.size();
        return mentioned.add(name) ? name : newName();
    }
}

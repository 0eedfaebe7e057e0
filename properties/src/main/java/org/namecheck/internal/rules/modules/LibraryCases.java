package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORTS;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT_ALL;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT_AS;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT_SET;

import java.util.List;
import java.util.function.Function;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.modules.LibraryScript.Library;
import org.namecheck.internal.spec.Call;

/** Generators of renamed exports, re-exports and import sets. */
final class LibraryCases {
    private LibraryCases() {}

    /** Returns a generator in which a user imports a library through options of these kinds. */
    static Function<Dice, List<Call>> imported(
            Function<LibraryScript, Library> library, Function<LibraryScript, List<String>> kinds) {
        return dice -> {
            LibraryScript libraries = new LibraryScript(dice);
            return libraries.usedThrough(library.apply(libraries), kinds.apply(libraries));
        };
    }

    /** A library that renames its exports is asked from inside, from a child and from an importer. */
    static List<Call> renamedExports(Dice dice) {
        LibraryScript libraries = new LibraryScript(dice);
        Library library = libraries.defining(true);
        Library last = dice.offers(EXTEND) && dice.percent(50) ? libraries.child(library, true) : library;
        libraries.usedThrough(last, List.of());
        return libraries.lookups(dice.oneOf(library, last).module());
    }

    /** A library that renames its exports imports itself, or its child. */
    static List<Call> selfImport(Dice dice) {
        LibraryScript libraries = new LibraryScript(dice);
        Library library = libraries.defining(true);
        libraries.importInto(
                library.module(),
                dice.offers(EXTEND) && dice.percent(50) ? libraries.child(library, true) : library,
                List.of());
        return libraries.lookups(library.module());
    }

    /** Libraries pass bindings along a chain. */
    static List<Call> chain(Dice dice) {
        LibraryScript libraries = new LibraryScript(dice);
        Library library = libraries.defining(dice.offers(EXPORT_AS) && dice.percent(30));
        for (int links = dice.percent(90) ? dice.between(1, 3) : dice.size(4, 12); links > 0; links--) {
            library = libraries.passingOn(library);
        }
        return libraries.usedThrough(library, List.of());
    }

    static List<Call> childOfPhantoms(Dice dice) {
        LibraryScript libraries = new LibraryScript(dice);
        Library child = libraries.child(libraries.ofPhantoms(libraries.plain()), false);
        return libraries.lookups((dice.percent(30) ? libraries.child(child, false) : child).module());
    }

    static List<Call> listings(Dice dice) {
        LibraryScript libraries = new LibraryScript(dice);
        String last = libraries.any().module();
        ModuleScript script = libraries.script();
        if (dice.percent(30)) {
            script.add(EXPORT_ALL.call(last));
        }
        script.modules().forEach(module -> script.add(EXPORTS.call(module)));
        return script.calls();
    }

    /** One user imports a library and its relatives several times, mostly under names that keep them apart. */
    static List<Call> severalSets(Dice dice) {
        LibraryScript libraries = new LibraryScript(dice);
        Library base = libraries.defining(false);
        List<Library> family = dice.offers(EXTEND)
                ? List.of(base, libraries.child(base, false), libraries.child(base, false))
                : List.of(base, base, libraries.defining(false));
        String user = libraries.script().newModule();
        for (Library library : dice.<Library>some(dice.between(2, 3), family)) {
            libraries.importInto(
                    user,
                    library,
                    dice.percent(30) ? List.of() : dice.percent(50) ? List.of("prefix") : libraries.kinds(2));
        }
        return libraries.lookups(user);
    }

    /** An {@code only} or a {@code rename} lists any name that has come up, at any depth of the set. */
    static List<Call> doubtfulSets(Dice dice) {
        LibraryScript libraries = new LibraryScript(dice);
        Library library = libraries.any();
        String user = libraries.script().newModule();
        String listed = dice.pick(library.exports());
        for (String name : dice.<String>some(3, libraries.mentioned())) {
            Object asks = dice.oneOf(
                    List.of("only", List.of(name)),
                    List.of("only", List.of(listed, name)),
                    List.of("rename", List.of(List.of(name, "y"))));
            Object inner = dice.oneOf(
                    List.of("except", List.of(listed)), List.of("only", List.of(listed)), List.of("prefix", "k:"));
            libraries
                    .script()
                    .add(IMPORT_SET.call(
                            user, library.module(), dice.percent(60) ? List.of(asks) : List.of(inner, asks)));
        }
        return libraries.lookups(user);
    }

    /** Most modules export most names, each as any other, so that one search comes by a module under several. */
    static List<Call> web(Dice dice) {
        ModuleScript script = new ModuleScript(dice, dice.between(5, 7), dice.between(3, 4));
        dice.<String>some(2, script.names())
                .forEach(name -> script.publish(script.modules().get(0), name));
        for (String module : script.modules().subList(1, script.modules().size())) {
            for (String external : dice.<String>some(dice.between(2, 4), script.names())) {
                script.add(EXPORT_AS.call(module, script.anyName(), external));
            }
        }
        return script.parents(20).imports(4).lookups().calls();
    }
}

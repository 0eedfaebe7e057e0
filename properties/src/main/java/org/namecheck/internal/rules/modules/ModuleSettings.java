package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT_ALL;
import static org.namecheck.internal.spec.modules.ModuleOperation.FIND_BINDING;
import static org.namecheck.internal.spec.modules.ModuleOperation.GLOBAL_REF;
import static org.namecheck.internal.spec.modules.ModuleOperation.IDENTIFIER;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT_SET;
import static org.namecheck.internal.spec.modules.ModuleOperation.PARALLEL;
import static org.namecheck.internal.spec.modules.ModuleOperation.RACE;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.Draft;
import org.namecheck.internal.rules.NameFamily;
import org.namecheck.internal.rules.Picker;
import org.namecheck.internal.rules.Quantity;
import org.namecheck.internal.rules.Quantity.Member;
import org.namecheck.internal.rules.Setting;
import org.namecheck.internal.spec.Call;

/** What the general generator is told of modules. */
final class ModuleSettings {
    /** A few modules that import and extend each other. The rule drops the phantoms or private bindings that it has no use for. */
    static final Setting GRAPH = new Setting()
            .startingWith(draft -> graph(draft, draft.dice.between(3, 6)))
            .askingBy(GLOBAL_REF)
            .draws("stay-in-module", picker -> picker.dice.oneIn(8))
            .draws(
                    "parents",
                    picker -> Stream.generate(() -> picker.any("module", "a"))
                            .limit(picker.dice.oneOf(1, 1, 2, 2, 3))
                            .distinct()
                            .toList())
            .draws(
                    "options",
                    picker -> Stream.generate(() -> option(picker))
                            .limit(picker.dice.oneOf(1, 1, 2))
                            .toList())
            .leavingOut(PARALLEL, RACE);

    static final Setting EVERYTHING = GRAPH.naming(
                    Stream.concat(NameFamily.LOWER_CASE.stream(), Stream.of(NameFamily.SHORT))
                            .toList())
            .counting(ModuleQuantities.ALL)
            .hottest(GLOBAL_REF, GLOBAL_REF, GLOBAL_REF, FIND_BINDING);

    static final Quantity SCENE = scene(draft -> {
        if (draft.dice.offers(IMPORT_SET) && draft.dice.oneIn(6)) {
            draft.addAll(LibraryCases.imported(LibraryScript::any, libraries -> libraries.kinds(3))
                    .apply(draft.dice));
        } else {
            graph(draft, 2);
        }
    });

    static final Quantity WEB = scene(draft -> draft.addAll(LibraryCases.web(draft.dice)));

    private ModuleSettings() {}

    /** Returns the setting whose cases start with what that generator writes. */
    static Setting from(Function<Dice, List<Call>> start) {
        return GRAPH.startingWith(draft -> draft.addAll(start.apply(draft.dice)));
    }

    /** A scene's members are more bindings in one of its oldest modules. */
    private static Quantity scene(Consumer<Draft> start) {
        return new Quantity("scene", 256, draft -> {
            start.accept(draft);
            List<Object> modules = List.copyOf(draft.held("module"));
            Object owner = modules.get(draft.dice.below(2));
            return index -> new Member(
                    draft.call(DEFINE, owner, draft.name(index == 0 ? 1 : index + 2)),
                    FIND_BINDING.call(
                            modules.get(modules.size() - 1 - index % 2),
                            draft.name(index == 0 ? 1 : index + 2),
                            false));
        });
    }

    /** The last name is bound nowhere. In half the cases the others are bound only in the oldest modules. */
    private static void graph(Draft draft, int names) {
        Dice dice = draft.dice;
        int modules = dice.between(3, 5);
        ModuleScript script = new ModuleScript(dice, dice.oneOf(2, modules), 0)
                .storing(draft::value)
                .named(IntStream.range(0, names)
                        .mapToObj(index -> (String) draft.name(index))
                        .toList());
        IntStream.rangeClosed(0, names).forEach(index -> draft.hold("name", draft.name(index)));
        script.bindings(dice.oneOf(0, 0, 30, 70), dice.oneOf(0, 0, 0, 30, 60));
        if (dice.oneIn(3)) {
            script.add(EXPORT_ALL.call(script.anyModule()));
        }
        IntStream.range(script.modules().size(), modules).forEach(more -> script.newModule());
        script.parents(dice.oneOf(30, 60, 90));
        draft.addAll((dice.oneIn(5) ? script : script.imports(dice.between(1, 3))).calls());
        draft.addEach(IDENTIFIER, 3);
    }

    private static Object option(Picker picker) {
        Object name = picker.any("name", "x");
        return switch (picker.dice.below(4)) {
            case 0 -> List.of("only", List.of(name));
            case 1 -> List.of("except", List.of(name));
            case 2 -> List.of("rename", List.of(List.of(name, picker.any("name", "y"))));
            default -> {
                picker.draft.hold("name", "k:" + name);
                yield List.of("prefix", "k:");
            }
        };
    }
}

package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.spec.modules.ModuleOperation.*;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT;

import java.util.ArrayList;
import java.util.List;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.spec.Call;

/** Generators that build a graph of modules and only then ask about it. */
final class Graphs {
    private Graphs() {}

    /** One module imports several that each extend some of a few bases, so that their lists overlap. */
    static List<Call> overlappingImports(Dice dice) {
        int bases = dice.between(3, 5);
        ModuleScript script = new ModuleScript(dice, bases + dice.between(3, 5), bases);
        List<String> modules = script.modules();
        for (int i = 0; i < bases; i++) {
            script.publish(modules.get(i), script.names().get(i));
        }
        for (String middle : modules.subList(bases, modules.size() - 1)) {
            script.add(EXTEND.call(middle, dice.some(dice.between(2, 3), modules.subList(0, bases))));
        }
        for (String other :
                dice.<String>shuffled(modules.subList(dice.between(bases - 2, bases), modules.size() - 1))) {
            script.add(IMPORT.call(script.lastModule(), other));
        }
        return script.lookups(List.of(script.lastModule()), false).calls();
    }

    /**
     * One module imports more than 64. Each name has one owner, often near the end of the search.
     * Neighbours share parents, so that a module comes up again at any depth.
     */
    static List<Call> crowd(Dice dice) {
        int imports = dice.size(70, 100);
        ModuleScript script = new ModuleScript(dice, 6 + imports + 1, 16);
        List<String> bases = script.modules().subList(0, 6);
        List<String> imported = script.modules().subList(6, 6 + imports);
        for (int i = 0; i < 15; i++) {
            int depth = dice.oneOf(imports - 1 - dice.below(3), dice.below(imports));
            script.publish(
                    i < 6 ? bases.get(i) : imported.get(imports - 1 - depth),
                    script.names().get(i));
        }
        for (String oldest : imported.subList(0, 6)) {
            script.add(EXTEND.call(oldest, dice.some(3, bases)));
        }
        imported.forEach(other -> script.add(IMPORT.call(script.lastModule(), other)));
        return script.lookups(List.of(script.lastModule()), false).calls();
    }

    /** Dense hierarchies, from a few modules to a few dozen, with a parent listed twice now and then. */
    static List<Call> hierarchy(Dice dice) {
        ModuleScript script = new ModuleScript(dice, dice.percent(85) ? dice.between(4, 9) : dice.between(10, 30), 0);
        for (int i = 1; i < script.modules().size(); i++) {
            List<String> parents = new ArrayList<>(script.parentsFor(i));
            if (dice.percent(8)) {
                parents.add(dice.pick(parents));
            }
            if (dice.percent(85)) {
                script.add(EXTEND.call(script.modules().get(i), parents));
            }
        }
        return script.lists().calls();
    }

    /** Sides that extend the same bases, and a module that extends the sides. */
    static List<Call> diamond(Dice dice) {
        int bases = dice.between(1, 2);
        ModuleScript script = new ModuleScript(dice, bases + dice.between(3, 4), 8).bindings(100, 0);
        List<String> sides = script.modules().subList(bases, script.modules().size() - 1);
        sides.forEach(side -> script.add(EXTEND.call(side, script.modules().subList(dice.below(bases), bases))));
        return script.add(EXTEND.call(script.lastModule(), dice.shuffled(sides)))
                .lookups(List.of(script.lastModule()), false)
                .calls();
    }
}

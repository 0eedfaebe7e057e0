package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.spec.modules.ModuleOperation.*;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Parameter;

/** Generators that build a graph of modules and only then ask about it. */
final class Graphs {
    private static final List<Long> EDGE_VALUES = List.of(
            -1L,
            1L << 29,
            1L << 30,
            1L << 31,
            1L << 32,
            -(1L << 31) - 1,
            Parameter.MAX_INTEGER,
            -Parameter.MAX_INTEGER);

    private Graphs() {}

    static Sketch small(Dice dice) {
        return new Sketch(dice, dice.between(3, 6), dice.between(4, 7));
    }

    /** Returns a graph of parents and imports. Of a hundred bindings, so many are private and so many phantoms. */
    static Sketch linked(Dice dice, int privates, int phantoms) {
        return small(dice).bindings(privates, phantoms).parents(60).imports(3);
    }

    static Function<Dice, List<Call>> lookups(int privates, int phantoms) {
        return dice -> linked(dice, privates, phantoms).lookups().calls();
    }

    /** The last module has two or more imports, of which it repeats some. */
    static List<Call> manyImports(Dice dice) {
        Sketch sketch = small(dice).bindings(0, 0).parents(50);
        List<String> others = sketch.modules().subList(0, sketch.modules().size() - 1);
        dice.<String>shuffled(others).forEach(other -> sketch.add(IMPORT.call(sketch.lastModule(), other)));
        return sketch.repeat(dice.between(1, 3), s -> s.add(IMPORT.call(s.lastModule(), dice.pick(others))))
                .lookups(List.of(sketch.lastModule()), false)
                .calls();
    }

    /** Up to a few hundred names, which differ only at the start, at the end or in length. */
    static List<Call> nearNames(Dice dice) {
        String stem = "n".repeat(dice.percent(40) ? dice.size(1, 30) : dice.between(31, 300));
        List<String> names = IntStream.range(0, dice.percent(85) ? dice.between(3, 12) : dice.size(13, 300))
                .mapToObj(n -> dice.oneOf(stem + n, "x" + n + stem, stem + "n".repeat(n % 8)))
                .distinct()
                .toList();
        return new Sketch(dice, dice.between(2, 3), 0)
                .named(names)
                .bindings(100, 0)
                .lookups()
                .calls();
    }

    static List<Call> edgeValues(Dice dice) {
        Sketch sketch = new Sketch(dice, 1, 4);
        for (String name : sketch.names()) {
            long any = dice.longBetween(-Parameter.MAX_INTEGER, Parameter.MAX_INTEGER);
            sketch.add(DEFINE.call(
                    sketch.lastModule(), name, dice.oneOf(0L, dice.pick(EDGE_VALUES), dice.pick(EDGE_VALUES), any)));
        }
        return sketch.lookups().sitesIn(sketch.lastModule()).runSites().calls();
    }

    /** One module imports several that each extend some of a few bases, so that their lists overlap. */
    static List<Call> overlappingImports(Dice dice) {
        int bases = dice.between(3, 5);
        Sketch sketch = new Sketch(dice, bases + dice.between(3, 5), bases);
        List<String> modules = sketch.modules();
        for (int i = 0; i < bases; i++) {
            sketch.publish(modules.get(i), sketch.names().get(i));
        }
        for (String middle : modules.subList(bases, modules.size() - 1)) {
            sketch.add(EXTEND.call(middle, dice.some(dice.between(2, 3), modules.subList(0, bases))));
        }
        for (String other :
                dice.<String>shuffled(modules.subList(dice.between(bases - 2, bases), modules.size() - 1))) {
            sketch.add(IMPORT.call(sketch.lastModule(), other));
        }
        return sketch.lookups(List.of(sketch.lastModule()), false).calls();
    }

    /**
     * One module imports more than 64. Each name has one owner, most often near the end of the search or around its
     * 64th step. Neighbours share parents, so that a module comes up again at any depth.
     */
    static List<Call> crowd(Dice dice) {
        int imports = dice.percent(85) ? dice.between(70, 80) : dice.size(81, 270);
        Sketch sketch = new Sketch(dice, 6 + imports + 1, 16);
        List<String> bases = sketch.modules().subList(0, 6);
        List<String> imported = sketch.modules().subList(6, 6 + imports);
        for (int i = 0; i < 15; i++) {
            int depth = dice.oneOf(dice.between(54, 65), imports - 1 - dice.below(3), dice.below(imports));
            sketch.publish(
                    i < 6 ? bases.get(i) : imported.get(imports - 1 - depth),
                    sketch.names().get(i));
        }
        for (String oldest : imported.subList(0, 6)) {
            sketch.add(EXTEND.call(oldest, dice.some(3, bases)));
        }
        imported.forEach(other -> sketch.add(IMPORT.call(sketch.lastModule(), other)));
        return sketch.lookups(List.of(sketch.lastModule()), false).calls();
    }

    /** One module imports the end of a chain of more than 64 ancestors, whose far end exports the names. */
    static List<Call> longChain(Dice dice) {
        Sketch sketch = new Sketch(dice, dice.between(68, 74), 4);
        List<String> chain = sketch.modules().subList(0, sketch.modules().size() - 1);
        sketch.names().forEach(name -> sketch.publish(chain.get(dice.below(6)), name));
        for (int i = 1; i < chain.size(); i++) {
            sketch.add(EXTEND.call(chain.get(i), List.of(chain.get(i - 1))));
        }
        return sketch.add(IMPORT.call(sketch.lastModule(), chain.get(chain.size() - 1)))
                .lookups(List.of(sketch.lastModule()), false)
                .calls();
    }

    static List<Call> exportsFirst(Dice dice) {
        Sketch sketch = small(dice);
        List<Call> definitions = new ArrayList<>();
        for (String name : sketch.names()) {
            String module = sketch.anyModule();
            sketch.add(EXPORT.call(module, name));
            definitions.add(DEFINE.call(module, name, sketch.newValue()));
        }
        dice.<Call>shuffled(definitions).forEach(sketch::add);
        return sketch.imports(3).lookups().calls();
    }

    /** Dense hierarchies, from a few modules to a few dozen, with a parent listed twice now and then. */
    static List<Call> hierarchy(Dice dice) {
        Sketch sketch = new Sketch(dice, dice.percent(85) ? dice.between(4, 9) : dice.between(10, 30), 0);
        for (int i = 1; i < sketch.modules().size(); i++) {
            List<String> parents = new ArrayList<>(sketch.parentsFor(i));
            if (dice.percent(8)) {
                parents.add(dice.pick(parents));
            }
            if (dice.percent(85)) {
                sketch.add(EXTEND.call(sketch.modules().get(i), parents));
            }
        }
        return sketch.lists().calls();
    }

    /** Sides that extend the same bases, and a module that extends the sides. */
    static List<Call> diamond(Dice dice) {
        int bases = dice.between(1, 2);
        Sketch sketch = new Sketch(dice, bases + dice.between(3, 4), 8).bindings(100, 0);
        List<String> sides = sketch.modules().subList(bases, sketch.modules().size() - 1);
        sides.forEach(side -> sketch.add(EXTEND.call(side, sketch.modules().subList(dice.below(bases), bases))));
        return sketch.add(EXTEND.call(sketch.lastModule(), dice.shuffled(sides)))
                .lookups(List.of(sketch.lastModule()), false)
                .calls();
    }

    /** Children are extended before their parents are, and then some modules once more. */
    static List<Call> childrenFirst(Dice dice) {
        Sketch sketch = new Sketch(dice, dice.between(3, 6), 3).bindings(100, 0);
        IntConsumer extend = index -> sketch.add(EXTEND.call(sketch.modules().get(index), sketch.parentsFor(index)));
        for (int index = sketch.modules().size() - 1; index > 0; index--) {
            extend.accept(index);
        }
        return sketch.repeat(
                        dice.below(3),
                        s -> extend.accept(dice.between(1, s.modules().size() - 1)))
                .lists()
                .lookups()
                .calls();
    }

    /** Modules that have parents or children already are extended, with lists that may be inconsistent. */
    static List<Call> extendedAgain(Dice dice) {
        Sketch sketch = new Sketch(dice, dice.between(4, 6), 3).bindings(100, 0).parents(80);
        return sketch.repeat(dice.between(3, 6), s -> {
                    int index = dice.between(1, s.modules().size() - 1);
                    String module =
                            dice.percent(40) ? s.lastModule() : s.modules().get(index);
                    s.add(EXTEND.call(
                            module, dice.some(dice.between(1, 3), s.modules().subList(0, index))));
                })
                .lists()
                .lookups()
                .calls();
    }
}

package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.spec.modules.ModuleOperation.*;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.spec.Call;

/** Generators that change modules between lookups, or on several threads at once. */
final class Histories {
    private Histories() {}

    /** Returns a sparse graph, in which later changes have room to matter. */
    static Sketch start(Dice dice, int phantoms) {
        return new Sketch(dice, dice.between(2, 4), dice.between(3, 4)).bindings(15, phantoms).parents(30).imports(2);
    }

    static List<Call> lookupsBetweenChanges(Dice dice) {
        return start(dice, 0).lookups().repeat(4, s -> s.repeat(3, Sketch::change).lookups()).calls();
    }

    /** Old call sites run on after each round of changes, beside new ones. */
    static Function<Dice, List<Call>> sitesBetweenChanges(int phantoms) {
        return dice -> start(dice, phantoms)
                .sites(5)
                .runSites()
                .repeat(3, s -> s.repeat(4, Sketch::change).assignment().sites(2).runSites())
                .calls();
    }

    /** Every operation in any order, on few enough names that they meet. */
    static Function<Dice, List<Call>> mixed(int phantoms) {
        return dice -> {
            Sketch sketch = new Sketch(dice, dice.between(3, 9), dice.between(2, 6)).bindings(30, phantoms).parents(50);
            return sketch.repeat(dice.size(20, 250), s -> step(dice, s, phantoms)).lookups().lists().calls();
        };
    }

    private static void step(Dice dice, Sketch sketch, int phantoms) {
        String module = sketch.anyModule();
        String name = sketch.anyName();
        switch (dice.below(20)) {
            case 0 -> sketch.add(dice.percent(25) ? EXPORT_ALL.call(module) : MAKE_MODULE.call(dice.oneOf(module, "late")));
            case 1, 2 -> sketch.add(IMPORT.call(module, dice.percent(90) ? sketch.anyModule() : "late"));
            case 3 -> sketch.add(EXTEND.call(module, dice.some(dice.between(1, 3), sketch.modules())));
            case 4 -> sketch.add(dice.percent(phantoms) ? EXPORT.call(module, name) : MPL.call(module));
            case 5 -> sketch.change();
            case 6, 7 -> sketch.assignment();
            case 8 -> sketch.sites(1);
            case 9 -> sketch.runSites();
            default -> sketch.add(FIND_BINDING.call(module, name, dice.percent(10)));
        }
    }

    /** Two or three threads contend for one module's imports, parents and names, or to make the same module. */
    static List<Call> race(Dice dice) {
        Sketch sketch = new Sketch(dice, 4, 3);
        List<String> libraries = sketch.modules().subList(0, 3);
        for (int i = 0; i < 3; i++) {
            sketch.publish(libraries.get(i), sketch.names().get(i));
        }
        String user = sketch.lastModule();
        int threads = dice.percent(80) ? 2 : 3;
        Deque<String> undefined = new ArrayDeque<>(dice.shuffled(sketch.names()));
        Supplier<Call> contender = () -> switch (dice.below(10)) {
            case 0, 1 -> MAKE_MODULE.call("late");
            case 2, 3, 4, 5 -> IMPORT.call(user, dice.percent(85) ? dice.pick(libraries) : "late");
            case 6 -> EXTEND.call(user, dice.some(dice.between(1, 2), libraries));
            case 7 -> undefined.isEmpty() ? MPL.call(user) : DEFINE.call(user, undefined.pop(), sketch.newValue());
            default -> FIND_BINDING.call(user, sketch.anyName(), false);
        };
        List<List<Call>> lists = Stream.generate(() -> Stream.generate(contender)
                        .limit(threads == 2 ? dice.between(2, 3) : dice.between(1, 2))
                        .toList())
                .limit(threads)
                .toList();
        return sketch.add(parallel(lists)).lookups(List.of(user), false).add(MPL.call(user)).calls();
    }

    /** Threads fill one table with names of their own, enough to make it grow under them. */
    static List<Call> rush(Dice dice) {
        int threads = dice.between(2, 4);
        Sketch sketch = new Sketch(dice, 1, dice.size(8, 400));
        String module = sketch.lastModule();
        List<List<Call>> lists = Stream.<List<Call>>generate(ArrayList::new).limit(threads).toList();
        for (String name : sketch.names()) {
            List<Call> thread = dice.pick(lists);
            thread.add(DEFINE.call(module, name, sketch.newValue()));
            if (dice.percent(30)) {
                thread.add(FIND_BINDING.call(module, name, false));
            }
        }
        return sketch.add(parallel(lists)).lookups().calls();
    }
}

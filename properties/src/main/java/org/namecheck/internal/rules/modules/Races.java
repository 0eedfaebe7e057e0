package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.spec.modules.ModuleOperation.*;
import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.FIND_BINDING;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.MAKE_MODULE;
import static org.namecheck.internal.spec.modules.ModuleOperation.MPL;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.spec.Call;

/** Generators that change modules on several threads at once. */
final class Races {
    private Races() {}

    /** Two or three threads contend for one module's imports, parents and names, or to make the same module. */
    static List<Call> race(Dice dice) {
        ModuleScript script = new ModuleScript(dice, 4, 3);
        List<String> libraries = script.modules().subList(0, 3);
        for (int i = 0; i < 3; i++) {
            script.publish(libraries.get(i), script.names().get(i));
        }
        String user = script.lastModule();
        int threads = dice.percent(80) ? 2 : 3;
        Deque<String> undefined = new ArrayDeque<>(dice.shuffled(script.names()));
        Supplier<Call> contender = () -> switch (dice.below(10)) {
            case 0, 1 -> MAKE_MODULE.call("late");
            case 2, 3, 4, 5 -> IMPORT.call(user, dice.percent(85) ? dice.pick(libraries) : "late");
            case 6 -> EXTEND.call(user, dice.some(dice.between(1, 2), libraries));
            case 7 -> undefined.isEmpty() ? MPL.call(user) : DEFINE.call(user, undefined.pop(), script.newValue());
            default -> FIND_BINDING.call(user, script.anyName(), false);
        };
        List<List<Call>> lists = Stream.generate(() -> Stream.generate(contender)
                        .limit(threads == 2 ? dice.between(2, 3) : dice.between(1, 2))
                        .toList())
                .limit(threads)
                .toList();
        return script.add(parallel(lists))
                .lookups(List.of(user), false)
                .add(MPL.call(user))
                .calls();
    }

    /** Threads fill one table with names of their own, enough to make it grow under them. */
    static List<Call> rush(Dice dice) {
        int threads = dice.between(2, 4);
        ModuleScript script = new ModuleScript(dice, 1, dice.between(50, 500));
        String module = script.lastModule();
        List<List<Call>> lists =
                Stream.<List<Call>>generate(ArrayList::new).limit(threads).toList();
        for (String name : script.names()) {
            List<Call> thread = dice.pick(lists);
            thread.add(DEFINE.call(module, name, script.newValue()));
            if (dice.percent(30)) {
                thread.add(FIND_BINDING.call(module, name, false));
            }
        }
        return script.add(parallel(lists)).lookups().calls();
    }
}

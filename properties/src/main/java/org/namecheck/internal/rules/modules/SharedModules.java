package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.spec.modules.ModuleFlags.OPEN_MODULES;
import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.FIND_BINDING;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.MAKE_MODULE;
import static org.namecheck.internal.spec.modules.ModuleOperation.MPL;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Sharing;
import org.namecheck.internal.rules.Threaded;
import org.namecheck.internal.rules.Threaded.Scene;
import org.namecheck.internal.rules.Undefined;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Json;
import org.namecheck.internal.spec.Operation;
import org.namecheck.internal.spec.Race;
import org.namecheck.internal.spec.Reply;

/** Modules under threads: what Gauche's one lock promises, and the rules about it. */
final class SharedModules implements Sharing<ModuleModel> {
    /** Only a lock around the VM's instructions too would make the others atomic, and Gauche has none. */
    private static final Set<Operation> RACING = Set.of(MAKE_MODULE, DEFINE, EXPORT, IMPORT, EXTEND, MPL, FIND_BINDING);

    private static final Set<Operation> ON_ONE_NAME = Set.of(DEFINE, EXPORT, FIND_BINDING);

    static Rule oneAtATime() {
        return rule("one-at-a-time", SharedModules::contention)
                .needs(EXPORT, IMPORT)
                .mayUse(EXTEND, MPL)
                .tries(50);
    }

    static Rule nothingLost() {
        return rule("nothing-lost", SharedModules::rush).tries(10);
    }

    private static ModelRule<Threaded<ModuleModel>> rule(String name, Function<Dice, Scene> scenes) {
        return Threaded.rule(
                        "modules.parallel." + name,
                        offer -> new ModuleModel(Profile.CORE, offer, ModuleSituation.values()),
                        new SharedModules(),
                        scenes)
                .needs(MAKE_MODULE, DEFINE, FIND_BINDING, OPEN_MODULES);
    }

    /** {@code Scm_ExtendModule} takes no lock, so it is atomic only while the parents' lists stand still. */
    @Override
    public boolean covers(Race race) {
        List<Call> extensions =
                race.calls().stream().filter(call -> call.operation() == EXTEND).toList();
        return race.calls().stream().allMatch(call -> RACING.contains(call.operation()))
                && extensions.stream()
                        .noneMatch(child -> extensions.stream()
                                .anyMatch(parent -> child.list(1).contains(parent.text(0))));
    }

    @Override
    public @Nullable Object subject(Call call) {
        return ON_ONE_NAME.contains(call.operation()) ? call.text(1) : null;
    }

    /** {@code Scm_MakeBinding} stores the value after it unlocks, so another thread may find the location still empty. */
    @Override
    public Expected apply(ModuleModel model, Call call, List<Call> others) {
        Undefined.unless(
                !model.foresees(call, ModuleSituation.REDEFINES) && !model.foresees(call, ModuleSituation.PHANTOM));
        Expected strict = model.apply(call);
        if (call.operation() != FIND_BINDING || !Reply.NULL.equals(strict.sample())) {
            return strict;
        }
        return Expected.satisfying(
                Reply.NULL,
                (value, memory) ->
                        value == null || others.stream().anyMatch(other -> isHalfDone(other, call, value)) ? null : "");
    }

    private static boolean isHalfDone(Call define, Call lookup, Object found) {
        return define.operation() == DEFINE
                && define.text(1).equals(lookup.text(1))
                && found.equals(Json.list(define.text(0), null));
    }

    /** Two or three threads contend for one module's imports, parents and names, or to make the same module. */
    private static Scene contention(Dice dice) {
        ModuleScript script = new ModuleScript(dice, 4, 3);
        List<String> libraries = script.modules().subList(0, 3);
        for (int i = 0; i < 3; i++) {
            script.publish(libraries.get(i), script.names().get(i));
        }
        String user = script.lastModule();
        int threads = dice.oneIn(10) ? 3 : 2;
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
        return new Scene(
                script.calls(),
                lists,
                Stream.concat(lookups(script).stream(), Stream.of(MPL.call(user)))
                        .toList());
    }

    /** Threads fill one table with names of their own, enough to make it grow under them. */
    private static Scene rush(Dice dice) {
        ModuleScript script = new ModuleScript(dice, 1, dice.between(50, 500));
        String module = script.lastModule();
        List<List<Call>> lists = List.of(new ArrayList<>(), new ArrayList<>());
        for (String name : script.names()) {
            List<Call> thread = dice.pick(lists);
            thread.add(DEFINE.call(module, name, script.newValue()));
            if (dice.percent(30)) {
                thread.add(FIND_BINDING.call(module, name, false));
            }
        }
        return new Scene(script.calls(), lists, lookups(script));
    }

    private static List<Call> lookups(ModuleScript script) {
        return script.names().stream()
                .map(name -> FIND_BINDING.call(script.lastModule(), name, false))
                .toList();
    }
}

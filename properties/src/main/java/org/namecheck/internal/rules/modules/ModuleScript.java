package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.spec.modules.ModuleOperation.*;
import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.FIND_BINDING;
import static org.namecheck.internal.spec.modules.ModuleOperation.GLOBAL_REF;
import static org.namecheck.internal.spec.modules.ModuleOperation.IDENTIFIER;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.MAKE_MODULE;
import static org.namecheck.internal.spec.modules.ModuleOperation.MPL;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.Values;
import org.namecheck.internal.spec.Call;

/**
 * A case being put together, stage by stage. It proposes freely: the rule drops the calls that it does not admit.
 *
 * <p>Unless a stage says otherwise, a module imports and extends only modules made before it, so the last ones see most.
 */
final class ModuleScript {
    private final Dice dice;
    private final List<String> modules;
    private final List<Call> calls = new ArrayList<>();
    private final List<String> sites = new ArrayList<>();
    private List<String> names;
    private LongSupplier values;

    ModuleScript(Dice dice, int moduleCount, int nameCount) {
        this.dice = dice;
        this.values = new Values(dice)::next;
        // Shuffled, so that no order of names or hashes can pass for the order of imports.
        this.modules = dice.shuffled(
                IntStream.range(0, moduleCount).mapToObj(ModuleScript::module).toList());
        this.names = IntStream.range(0, nameCount).mapToObj(n -> "x" + n).toList();
        modules.forEach(module -> add(MAKE_MODULE.call(module)));
    }

    /** Returns the n-th module's handle. */
    static String module(int n) {
        return n < 20 ? String.valueOf((char) ('a' + n)) : "m" + n;
    }

    List<Call> calls() {
        return calls;
    }

    List<String> modules() {
        return modules;
    }

    List<String> names() {
        return names;
    }

    String anyModule() {
        return dice.pick(modules);
    }

    String anyName() {
        return dice.pick(names);
    }

    String lastModule() {
        return modules.get(modules.size() - 1);
    }

    long newValue() {
        return values.getAsLong();
    }

    ModuleScript add(Call call) {
        calls.add(call);
        return this;
    }

    ModuleScript addAll(List<Call> more) {
        calls.addAll(more);
        return this;
    }

    String newModule() {
        String module = module(modules.size());
        modules.add(module);
        add(MAKE_MODULE.call(module));
        return module;
    }

    ModuleScript storing(LongSupplier others) {
        values = others;
        return this;
    }

    ModuleScript named(List<String> others) {
        names = others;
        return this;
    }

    ModuleScript publish(String module, String name) {
        return add(DEFINE.call(module, name, newValue())).add(EXPORT.call(module, name));
    }

    /** Binds each name in one to three modules. Of a hundred bindings, so many are private and so many phantoms. */
    ModuleScript bindings(int privates, int phantoms) {
        for (String name : names) {
            for (String module : dice.<String>some(dice.between(1, 3), modules)) {
                int kind = dice.below(100);
                if (kind < privates) {
                    add(DEFINE.call(module, name, newValue()));
                } else if (kind < privates + phantoms) {
                    add(EXPORT.call(module, name));
                } else {
                    publish(module, name);
                }
            }
        }
        return this;
    }

    /** Extends that many modules in a hundred, ancestors first. */
    ModuleScript parents(int chance) {
        for (int i = 1; i < modules.size(); i++) {
            if (dice.percent(chance)) {
                add(EXTEND.call(modules.get(i), parentsFor(i)));
            }
        }
        return this;
    }

    /** Returns parents for the module at that index. Latest first, they are seldom inconsistent. */
    List<String> parentsFor(int index) {
        List<String> parents = dice.some(dice.oneOf(1, 1, 2, 2, 3), modules.subList(0, index));
        return dice.percent(40)
                ? parents
                : parents.stream()
                        .sorted(Comparator.<String>comparingInt(modules::indexOf)
                                .reversed())
                        .toList();
    }

    /** Gives each module up to that many imports. One may come twice. */
    ModuleScript imports(int most) {
        for (int i = 1; i < modules.size(); i++) {
            for (int n = dice.between(i == modules.size() - 1 ? 1 : 0, most); n > 0; n--) {
                add(IMPORT.call(modules.get(i), modules.get(dice.below(i))));
            }
        }
        return this;
    }

    ModuleScript lookups() {
        return lookups(modules, false);
    }

    /** Looks every name up from each of these modules. */
    ModuleScript lookups(List<String> from, boolean stayInModule) {
        from.forEach(module -> names.forEach(name -> add(FIND_BINDING.call(module, name, stayInModule))));
        return this;
    }

    ModuleScript lists() {
        modules.forEach(module -> add(MPL.call(module)));
        return this;
    }

    /** Makes a call site for every name. */
    ModuleScript sitesIn(String module) {
        for (String name : names) {
            sites.add("s" + sites.size());
            add(IDENTIFIER.call(sites.get(sites.size() - 1), module, name));
        }
        return this;
    }

    ModuleScript runSites() {
        sites.forEach(site -> add(GLOBAL_REF.call(site)));
        return this;
    }
}

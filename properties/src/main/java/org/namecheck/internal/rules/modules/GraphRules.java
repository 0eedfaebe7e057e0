package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.rules.modules.ModuleRules.*;
import static org.namecheck.internal.rules.modules.ModuleRules.SAME_MODULE;
import static org.namecheck.internal.rules.modules.ModuleRules.at;
import static org.namecheck.internal.rules.modules.ModuleRules.core;
import static org.namecheck.internal.rules.modules.ModuleRules.following;
import static org.namecheck.internal.rules.modules.ModuleRules.lookup;
import static org.namecheck.internal.rules.modules.ModuleRules.searched;
import static org.namecheck.internal.rules.modules.ModuleRules.searches;
import static org.namecheck.internal.rules.modules.ModuleRules.since;
import static org.namecheck.internal.rules.modules.ModuleSituation.CHANGES_USED_MODULE;
import static org.namecheck.internal.rules.modules.ModuleSituation.DIAMOND;
import static org.namecheck.internal.rules.modules.ModuleSituation.EXTENDS_ANCESTOR;
import static org.namecheck.internal.rules.modules.ModuleSituation.INCONSISTENT;
import static org.namecheck.internal.rules.modules.ModuleSituation.MAKES_AGAIN;
import static org.namecheck.internal.rules.modules.ModuleSituation.REPLACES_PARENTS;
import static org.namecheck.internal.rules.modules.Visibility.*;
import static org.namecheck.internal.rules.modules.Visibility.INHERITED;
import static org.namecheck.internal.rules.modules.Visibility.OWN;
import static org.namecheck.internal.spec.modules.ModuleFlags.FIXED_PRECEDENCE_LISTS;
import static org.namecheck.internal.spec.modules.ModuleFlags.OPEN_MODULES;
import static org.namecheck.internal.spec.modules.ModuleOperation.*;
import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.FIND_BINDING;
import static org.namecheck.internal.spec.modules.ModuleOperation.MPL;

import java.util.List;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.Call;

/** The rules about making and extending modules. */
final class GraphRules {
    private GraphRules() {}

    static List<Rule> all() {
        return List.of(
                core("modules.make.fresh")
                        .needs(MPL)
                        .judges(MPL)
                        .generates(dice -> new ModuleScript(dice, dice.size(1, 100), 0)
                                .lists()
                                .calls()),
                core("modules.make.exists", MAKES_AGAIN)
                        .mayUse(DEFINE, FIND_BINDING, EXTEND, MPL)
                        .admits(searches(lookup -> lookup.seesOnly(OWN)))
                        .judgesOnlyWhen(since(MAKES_AGAIN))
                        .about(following(MAKES_AGAIN, SAME_MODULE)),
                core("modules.extend.c3", DIAMOND)
                        .needs(EXTEND, MPL)
                        .judges(MPL)
                        .about((model, call) -> call.operation() == MPL
                                && !model.module(call).parents().isEmpty())
                        .countsWhen(since(DIAMOND))
                        .generates(Graphs::hierarchy)
                        .enumerates(SmallGraphs.HIERARCHIES, SmallGraphs::hierarchies)
                        .tries(150),
                lookup("modules.extend.diamond", lookup -> lookup.seesOnly(INHERITED), DIAMOND)
                        .needs(EXTEND)
                        .about(since(DIAMOND).and(searched(lookup -> lookup.count(INHERITED) > 1)))
                        .generates(Graphs::diamond),
                core("modules.extend.inconsistent", DIAMOND, INCONSISTENT)
                        .needs(EXTEND)
                        .judges(EXTEND)
                        .countsWhen(at(INCONSISTENT))
                        .generates(Graphs::hierarchy)
                        .enumerates(SmallGraphs.HIERARCHIES, SmallGraphs::hierarchies),
                extendingAgain("modules.extend.failure-changes-nothing", INCONSISTENT)
                        .about(following(INCONSISTENT, SAME_MODULE)),
                extendingAgain("modules.extend.replaces", REPLACES_PARENTS)
                        .about(following(REPLACES_PARENTS, SAME_MODULE)),
                extendingAgain("modules.extend.snapshot", EXTENDS_ANCESTOR, CHANGES_USED_MODULE, REPLACES_PARENTS)
                        .needs(FIXED_PRECEDENCE_LISTS, OPEN_MODULES)
                        .about(following(EXTENDS_ANCESTOR).and(GraphRules::hasExtendedAncestor)));
    }

    private static boolean hasExtendedAncestor(ModuleModel model, Call call) {
        return model.situations().calls(EXTENDS_ANCESTOR).stream()
                .anyMatch(extend -> model.module(call).ancestors().contains(extend.text(0)));
    }

    /** Returns a rule about the lists, and what they let a module inherit, after an extension with the first situation. */
    private static ModelRule<ModuleModel> extendingAgain(String id, ModuleSituation... situations) {
        return core(id, situations)
                .needs(EXTEND, MPL)
                .mayUse(DEFINE, FIND_BINDING)
                .admits(searches(Lookup::isPlain))
                .judges(MPL, FIND_BINDING)
                .judgesOnlyWhen(since(situations[0]));
    }
}

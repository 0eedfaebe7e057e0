package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.rules.modules.ModuleRules.*;
import static org.namecheck.internal.rules.modules.ModuleRules.SAME_MODULE;
import static org.namecheck.internal.rules.modules.ModuleRules.SAME_NAME;
import static org.namecheck.internal.rules.modules.ModuleRules.at;
import static org.namecheck.internal.rules.modules.ModuleRules.core;
import static org.namecheck.internal.rules.modules.ModuleRules.following;
import static org.namecheck.internal.rules.modules.ModuleRules.lookup;
import static org.namecheck.internal.rules.modules.ModuleRules.searched;
import static org.namecheck.internal.rules.modules.ModuleRules.searches;
import static org.namecheck.internal.rules.modules.ModuleRules.since;
import static org.namecheck.internal.rules.modules.ModuleSituation.CHANGES_AFTER_LOOKUP;
import static org.namecheck.internal.rules.modules.ModuleSituation.CHANGES_USED_MODULE;
import static org.namecheck.internal.rules.modules.ModuleSituation.CLOSES_CYCLE;
import static org.namecheck.internal.rules.modules.ModuleSituation.EXPORTS_FIRST;
import static org.namecheck.internal.rules.modules.ModuleSituation.FINDS_AFTER_MISS;
import static org.namecheck.internal.rules.modules.ModuleSituation.FINDS_ELSEWHERE;
import static org.namecheck.internal.rules.modules.ModuleSituation.IMPORTS_AGAIN;
import static org.namecheck.internal.rules.modules.ModuleSituation.IMPORTS_UNKNOWN;
import static org.namecheck.internal.rules.modules.ModuleSituation.REDEFINES;
import static org.namecheck.internal.rules.modules.ModuleSituation.STAYS_IN_MODULE;
import static org.namecheck.internal.rules.modules.ModuleSituation.STEPS_OVER_REPEAT;
import static org.namecheck.internal.rules.modules.Visibility.*;
import static org.namecheck.internal.rules.modules.Visibility.BEYOND_IMPORT;
import static org.namecheck.internal.rules.modules.Visibility.BEYOND_PARENT;
import static org.namecheck.internal.rules.modules.Visibility.IMPORTED;
import static org.namecheck.internal.rules.modules.Visibility.IMPORTED_ANCESTOR;
import static org.namecheck.internal.rules.modules.Visibility.INHERITED;
import static org.namecheck.internal.rules.modules.Visibility.OWN;
import static org.namecheck.internal.rules.modules.Visibility.PRIVATE;
import static org.namecheck.internal.spec.modules.ModuleFlags.FRESH_LOOKUPS;
import static org.namecheck.internal.spec.modules.ModuleFlags.OPEN_MODULES;
import static org.namecheck.internal.spec.modules.ModuleFlags.REPEATED_IMPORT_MOVES;
import static org.namecheck.internal.spec.modules.ModuleOperation.*;
import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT_ALL;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.FIND_BINDING;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.MAKE_MODULE;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.Call;

/** The rules about what a lookup finds: the search order, imports and exports. */
final class LookupRules {
    private LookupRules() {}

    static List<Rule> all() {
        return Stream.of(order(), imports(), exports()).flatMap(List::stream).toList();
    }

    private static List<Rule> order() {
        return List.of(
                importing("modules.search.own-before-imports", lookup -> lookup.seesJust(OWN, IMPORTED))
                        .needs(OPEN_MODULES)
                        .generates(Neighbourhood.lookups(OWN, IMPORTED)),
                lookup("modules.search.own-before-parents", lookup -> lookup.seesJust(OWN, INHERITED))
                        .needs(OPEN_MODULES)
                        .needs(EXTEND)
                        .generates(Neighbourhood.lookups(OWN, INHERITED)),
                inheriting("modules.search.imports-before-parents", LookupRules::importRivalsAncestor)
                        .needs(OPEN_MODULES)
                        .generates(Neighbourhood.lookups(
                                List.of(List.of(IMPORTED, INHERITED), List.of(IMPORTED_ANCESTOR, INHERITED)))),
                inheriting(
                                "modules.search.import-ancestors",
                                lookup -> lookup.endsAt(IMPORTED_ANCESTOR)
                                        && lookup.seesOnly(IMPORTED, IMPORTED_ANCESTOR))
                        .generates(Neighbourhood.lookups(List.of(
                                List.of(IMPORTED_ANCESTOR),
                                List.of(IMPORTED_ANCESTOR, IMPORTED),
                                List.of(IMPORTED_ANCESTOR, IMPORTED_ANCESTOR)))),
                lookup("modules.search.parents", lookup -> lookup.finds() && lookup.seesOnly(INHERITED))
                        .needs(EXTEND)
                        .mayUse(EXPORT)
                        .generates(Neighbourhood.lookups(List.of(List.of(INHERITED), List.of(INHERITED, INHERITED)))),
                inheriting("modules.search.not-parents-imports", lookup -> lookup.seesJust(BEYOND_PARENT))
                        .generates(Neighbourhood.lookups(BEYOND_PARENT)),
                lookup("modules.search.stay-in-module", Lookup::stayInModule, STAYS_IN_MODULE)
                        .mayUse(EXPORT, IMPORT, EXTEND)
                        .in(ModuleSettings.GRAPH.draws("stay-in-module", picker -> true)),
                inheriting("modules.search.shared-ancestor", Lookup::stepsOverRepeat, STEPS_OVER_REPEAT)
                        .generates(Graphs::overlappingImports),
                importing("modules.search.many-modules", LookupRules::hasOneExportAtMost, STEPS_OVER_REPEAT)
                        .mayUse(EXTEND)
                        .about(searched(lookup -> lookup.taken().size() > 65))
                        .generates(Graphs::crowd)
                        .tries(16),
                changing("modules.search.miss-not-kept", FINDS_AFTER_MISS, Visibility.PLAIN)
                        .needs(OPEN_MODULES)
                        .admits(searches(Lookup::isPlain))
                        .mayUse(EXPORT, IMPORT),
                changing(
                                "modules.search.hit-not-kept",
                                FINDS_ELSEWHERE,
                                List.of(
                                        List.of(IMPORTED, IMPORTED),
                                        List.of(IMPORTED, OWN),
                                        List.of(IMPORTED, INHERITED)))
                        .needs(FRESH_LOOKUPS, OPEN_MODULES)
                        .needs(EXPORT, IMPORT));
    }

    private static List<Rule> imports() {
        return List.of(
                importing("modules.import.shows-exports", lookup -> lookup.seesJust(IMPORTED))
                        .generates(Neighbourhood.lookups(IMPORTED)),
                importing("modules.import.latest-first", LookupRules::importsCompete)
                        .needs(OPEN_MODULES),
                importing("modules.import.again", LookupRules::importsCompete, IMPORTS_AGAIN)
                        .needs(REPEATED_IMPORT_MOVES, OPEN_MODULES)
                        .judgesOnlyWhen(since(IMPORTS_AGAIN))
                        .about(at(IMPORTS_AGAIN).or(LookupRules::findsRepeatedImport))
                        .in(Neighbourhood.setting(List.of(List.of(IMPORTED, IMPORTED)))),
                importing("modules.import.not-transitive", lookup -> lookup.seesJust(BEYOND_IMPORT))
                        .generates(Neighbourhood.lookups(BEYOND_IMPORT)),
                importing(
                                "modules.import.live",
                                lookup -> lookup.seesJust(IMPORTED) || lookup.seesJust(IMPORTED_ANCESTOR),
                                CHANGES_USED_MODULE)
                        .needs(OPEN_MODULES)
                        .mayUse(EXTEND)
                        .about(following(CHANGES_USED_MODULE))
                        .tries(100),
                core("modules.import.no-module", IMPORTS_UNKNOWN)
                        .needs(IMPORT)
                        .mayUse(DEFINE, EXPORT, FIND_BINDING)
                        .admits(searches(Lookup::isPlain))
                        .judgesOnlyWhen(since(IMPORTS_UNKNOWN))
                        .about(following(IMPORTS_UNKNOWN, SAME_MODULE).or(LookupRules::makesRefusedImport))
                        .in(ModuleSettings.GRAPH, draft -> {
                            draft.held("module").forEach(module -> draft.addUnnoted(IMPORT.call(module, "late")));
                            draft.addAll(List.of(
                                    MAKE_MODULE.call("late"), DEFINE.call("late", "x0", 1), EXPORT.call("late", "x0")));
                            draft.addEach(FIND_BINDING, 40);
                        }),
                importing("modules.import.cycles", LookupRules::isOwnOrPlain, CLOSES_CYCLE)
                        .needs(OPEN_MODULES)
                        .mayUse(EXTEND)
                        .about(following(CLOSES_CYCLE)));
    }

    private static List<Rule> exports() {
        return List.of(
                lookup("modules.export.private-hidden", lookup -> lookup.sees(PRIVATE) && lookup.seesOnly(PRIVATE))
                        .needs(IMPORT)
                        .mayUse(EXPORT, EXTEND),
                importing("modules.export.private-hides-nothing", LookupRules::passesPrivate)
                        .mayUse(EXTEND)
                        .generates(Neighbourhood.lookups(List.of(
                                List.of(PRIVATE, IMPORTED),
                                List.of(PRIVATE, IMPORTED_ANCESTOR),
                                List.of(PRIVATE, IMPORTED_ANCESTOR),
                                List.of(PRIVATE, INHERITED)))),
                importing("modules.export.before-define", lookup -> lookup.seesJust(IMPORTED), EXPORTS_FIRST)
                        .about(following(EXPORTS_FIRST, SAME_NAME))
                        .in(ModuleSettings.from(dice ->
                                new ModuleScript(dice, 3, 3).bindings(0, 100).calls())),
                importing("modules.export.survives-redefinition", lookup -> lookup.seesJust(IMPORTED), REDEFINES)
                        .needs(OPEN_MODULES)
                        .about(following(REDEFINES, SAME_NAME)),
                lookup("modules.export.all", lookup -> lookup.seesJust(IMPORTED))
                        .needs(EXPORT_ALL, IMPORT)
                        .generates(Neighbourhood::exportingAll),
                lookup("modules.export.all-only-own", LookupRules::missesBesideExportAll)
                        .needs(EXPORT_ALL, IMPORT)
                        .mayUse(EXTEND)
                        .generates(Neighbourhood::exportingAll));
    }

    private static ModelRule<ModuleModel> importing(String id, Predicate<Lookup> test, ModuleSituation... situations) {
        return lookup(id, test, situations).needs(EXPORT, IMPORT);
    }

    private static ModelRule<ModuleModel> inheriting(String id, Predicate<Lookup> test, ModuleSituation... situations) {
        return importing(id, test, situations).needs(EXTEND);
    }

    /** Returns a rule about lookups that are repeated after changes, until their answer moves in that way. */
    private static ModelRule<ModuleModel> changing(String id, ModuleSituation move, List<List<Visibility>> placements) {
        return lookup(
                        id,
                        lookup -> lookup.seesOnly(OWN, IMPORTED, INHERITED),
                        move,
                        CHANGES_AFTER_LOOKUP,
                        CHANGES_USED_MODULE)
                .mayUse(EXTEND)
                .judgesOnlyWhen(at(move))
                .generates(Neighbourhood.inRounds(placements, (script, user) -> script.lookups(List.of(user), false)));
    }

    private static boolean findsRepeatedImport(ModuleModel model, Call call) {
        Lookup lookup = model.latest().lookup();
        return lookup != null
                && model.situations().calls(IMPORTS_AGAIN).stream()
                        .anyMatch(again -> again.text(0).equals(call.text(0))
                                && again.text(1).equals(lookup.owner()));
    }

    private static boolean makesRefusedImport(ModuleModel model, Call call) {
        return call.operation() == MAKE_MODULE
                && model.situations().calls(IMPORTS_UNKNOWN).stream()
                        .anyMatch(refused -> refused.text(1).equals(call.text(0)));
    }

    private static boolean importRivalsAncestor(Lookup lookup) {
        return lookup.seesJust(IMPORTED, INHERITED)
                || (lookup.count(IMPORTED_ANCESTOR) == 1
                        && lookup.sees(INHERITED)
                        && lookup.seesOnly(IMPORTED_ANCESTOR, INHERITED));
    }

    private static boolean hasOneExportAtMost(Lookup lookup) {
        return lookup.seesOnly() || lookup.seesJust(IMPORTED) || lookup.seesJust(IMPORTED_ANCESTOR);
    }

    private static boolean importsCompete(Lookup lookup) {
        return lookup.count(IMPORTED) > 1 && lookup.seesOnly(IMPORTED);
    }

    /** A module that imports itself meets its own binding twice. */
    private static boolean isOwnOrPlain(Lookup lookup) {
        return lookup.isPlain()
                || (lookup.sees(OWN)
                        && lookup.visits().stream()
                                .allMatch(visit -> visit.value() == null
                                        || visit.module().name().equals(lookup.owner())));
    }

    private static boolean passesPrivate(Lookup lookup) {
        return Stream.of(IMPORTED, IMPORTED_ANCESTOR, INHERITED)
                        .anyMatch(visibility -> lookup.seesJust(PRIVATE, visibility))
                && lookup.passes(PRIVATE);
    }

    private static boolean missesBesideExportAll(Lookup lookup) {
        return !lookup.finds()
                && !lookup.seesOnly()
                && lookup.seesOnly(PRIVATE, BEYOND_IMPORT)
                && lookup.passes(visit ->
                        visit.via() == Lookup.Via.IMPORT && visit.module().exportsAll());
    }
}

package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.rules.modules.ModuleRules.*;
import static org.namecheck.internal.rules.modules.ModuleRules.SAME_NAME;
import static org.namecheck.internal.rules.modules.ModuleRules.at;
import static org.namecheck.internal.rules.modules.ModuleRules.classic;
import static org.namecheck.internal.rules.modules.ModuleRules.core;
import static org.namecheck.internal.rules.modules.ModuleRules.following;
import static org.namecheck.internal.rules.modules.ModuleRules.lookup;
import static org.namecheck.internal.rules.modules.ModuleRules.searches;
import static org.namecheck.internal.rules.modules.ModuleRules.since;
import static org.namecheck.internal.rules.modules.ModuleSituation.ASSIGNS;
import static org.namecheck.internal.rules.modules.ModuleSituation.CHANGES_AFTER_LOOKUP;
import static org.namecheck.internal.rules.modules.ModuleSituation.CHANGES_USED_MODULE;
import static org.namecheck.internal.rules.modules.ModuleSituation.CLOSES_CYCLE;
import static org.namecheck.internal.rules.modules.ModuleSituation.EXPORTS_FIRST;
import static org.namecheck.internal.rules.modules.ModuleSituation.PHANTOM;
import static org.namecheck.internal.rules.modules.ModuleSituation.SITE_REASSIGNED;
import static org.namecheck.internal.rules.modules.ModuleSituation.SITE_SHADOWED;
import static org.namecheck.internal.rules.modules.ModuleSituation.STAYS_IN_MODULE;
import static org.namecheck.internal.rules.modules.Visibility.*;
import static org.namecheck.internal.rules.modules.Visibility.BEYOND_IMPORT;
import static org.namecheck.internal.rules.modules.Visibility.IMPORTED;
import static org.namecheck.internal.rules.modules.Visibility.IMPORTED_ANCESTOR;
import static org.namecheck.internal.rules.modules.Visibility.IMPORTED_PHANTOM;
import static org.namecheck.internal.rules.modules.Visibility.INHERITED;
import static org.namecheck.internal.rules.modules.Visibility.INHERITED_PHANTOM;
import static org.namecheck.internal.rules.modules.Visibility.OWN_PHANTOM;
import static org.namecheck.internal.rules.modules.Visibility.PRIVATE;
import static org.namecheck.internal.spec.modules.ModuleFlags.OPEN_MODULES;
import static org.namecheck.internal.spec.modules.ModuleFlags.SITES_KEEP_LOCATIONS;
import static org.namecheck.internal.spec.modules.ModuleFlags.TRANSPARENT_PHANTOMS;
import static org.namecheck.internal.spec.modules.ModuleOperation.*;
import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.FIND_BINDING;
import static org.namecheck.internal.spec.modules.ModuleOperation.GLOBAL_REF;
import static org.namecheck.internal.spec.modules.ModuleOperation.IDENTIFIER;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.SET;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;

/** The rules about names that are exported but not defined. */
final class PhantomRules {
    private PhantomRules() {}

    static List<Rule> all() {
        return List.of(
                lookup(
                                "modules.phantom.own-hides-nothing",
                                lookup -> lookup.seesJust(OWN_PHANTOM, IMPORTED)
                                        || lookup.seesJust(OWN_PHANTOM, INHERITED),
                                EXPORTS_FIRST)
                        .needs(TRANSPARENT_PHANTOMS, OPEN_MODULES)
                        .needs(EXPORT, IMPORT)
                        .mayUse(EXTEND)
                        .generates(Neighbourhood.lookups(
                                List.of(List.of(OWN_PHANTOM, IMPORTED), List.of(OWN_PHANTOM, INHERITED)))),
                core("modules.phantom.cycles-end", EXPORTS_FIRST, PHANTOM, CLOSES_CYCLE)
                        .needs(OPEN_MODULES)
                        .needs(EXPORT, IMPORT, FIND_BINDING)
                        .mayUse(EXTEND)
                        .judges(FIND_BINDING)
                        .about(since(CLOSES_CYCLE).and(at(PHANTOM))),
                finding(
                        "modules.phantom.own-comes-last",
                        lookup ->
                                lookup.endsAt(OWN_PHANTOM) && (lookup.stayInModule() || lookup.seesJust(OWN_PHANTOM))),
                finding("modules.phantom.import-passed-over", PhantomRules::passesImportedPhantom)
                        .needs(IMPORT)
                        .generates(Neighbourhood.lookups(List.of(
                                List.of(IMPORTED_PHANTOM),
                                List.of(IMPORTED_PHANTOM, IMPORTED),
                                List.of(IMPORTED_PHANTOM, INHERITED),
                                List.of(IMPORTED_PHANTOM, BEYOND_IMPORT)))),
                finding(
                                "modules.phantom.ancestor-hides",
                                lookup -> lookup.endsAt(INHERITED_PHANTOM)
                                        && lookup.seesOnly(OWN_PHANTOM, INHERITED_PHANTOM, INHERITED))
                        .needs(EXTEND)
                        .generates(Neighbourhood.lookups(List.of(
                                List.of(INHERITED_PHANTOM, INHERITED), List.of(INHERITED_PHANTOM, OWN_PHANTOM)))),
                classic("modules.phantom.set-binds", EXPORTS_FIRST, PHANTOM, ASSIGNS)
                        .needs(EXPORT, SET, FIND_BINDING)
                        .mayUse(IMPORT, EXTEND)
                        .admits((model, call) -> searches(
                                        call.operation() == SET ? PhantomRules::findsLonePhantom : Lookup::isPlain)
                                .test(model, call))
                        .judges(SET, FIND_BINDING)
                        .judgesOnlyWhen(since(PHANTOM))
                        .about(following(ASSIGNS, SAME_NAME)),
                classic(
                                "modules.phantom.site-keeps",
                                EXPORTS_FIRST,
                                PHANTOM,
                                CHANGES_AFTER_LOOKUP,
                                CHANGES_USED_MODULE,
                                SITE_SHADOWED,
                                SITE_REASSIGNED)
                        .needs(SITES_KEEP_LOCATIONS)
                        .needs(DEFINE, EXPORT, IMPORT, IDENTIFIER, GLOBAL_REF)
                        .mayUse(EXTEND)
                        .admits(searches(PhantomRules::findsLonePhantom))
                        .judges(GLOBAL_REF)
                        .countsWhen(since(SITE_SHADOWED).or(since(SITE_REASSIGNED)))
                        .generates(Neighbourhood.inRounds(
                                List.of(List.of(OWN_PHANTOM, IMPORTED), List.of(INHERITED_PHANTOM, IMPORTED)),
                                (script, user) -> script.sitesIn(user)
                                        .runSites()
                                        .add(DEFINE.call(user, script.anyName(), script.newValue())))));
    }

    private static ModelRule<ModuleModel> finding(String id, Predicate<Lookup> test) {
        return classic(id, EXPORTS_FIRST, PHANTOM, STAYS_IN_MODULE)
                .needs(EXPORT, FIND_BINDING)
                .mayUse(DEFINE, IMPORT, EXTEND)
                .admits(searches(test))
                .judges(FIND_BINDING);
    }

    private static boolean passesImportedPhantom(Lookup lookup) {
        return lookup.hangsOnPhantom()
                && (lookup.seesOnly(IMPORTED_PHANTOM)
                        || Stream.of(IMPORTED, IMPORTED_ANCESTOR, INHERITED, PRIVATE, BEYOND_IMPORT)
                                .anyMatch(visibility -> lookup.seesJust(IMPORTED_PHANTOM, visibility)));
    }

    private static boolean findsLonePhantom(Lookup lookup) {
        return lookup.seesJust(OWN_PHANTOM) || lookup.seesJust(INHERITED_PHANTOM);
    }
}

package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.rules.modules.ModuleRules.at;
import static org.namecheck.internal.rules.modules.ModuleRules.core;
import static org.namecheck.internal.rules.modules.ModuleRules.following;
import static org.namecheck.internal.rules.modules.ModuleRules.lookup;
import static org.namecheck.internal.rules.modules.ModuleRules.modern;
import static org.namecheck.internal.rules.modules.ModuleRules.searches;
import static org.namecheck.internal.rules.modules.ModuleRules.since;
import static org.namecheck.internal.rules.modules.ModuleSituation.ASSIGNS;
import static org.namecheck.internal.rules.modules.ModuleSituation.CHANGES_AFTER_LOOKUP;
import static org.namecheck.internal.rules.modules.ModuleSituation.CHANGES_USED_MODULE;
import static org.namecheck.internal.rules.modules.ModuleSituation.CLOSES_CYCLE;
import static org.namecheck.internal.rules.modules.ModuleSituation.DIAMOND;
import static org.namecheck.internal.rules.modules.ModuleSituation.EXPORTS_FIRST;
import static org.namecheck.internal.rules.modules.ModuleSituation.FINDS_AFTER_MISS;
import static org.namecheck.internal.rules.modules.ModuleSituation.FOLLOWS_REEXPORT;
import static org.namecheck.internal.rules.modules.ModuleSituation.PHANTOM;
import static org.namecheck.internal.rules.modules.ModuleSituation.RENAMES_EXPORT;
import static org.namecheck.internal.rules.modules.ModuleSituation.STAYS_IN_MODULE;
import static org.namecheck.internal.rules.modules.ModuleSituation.STEPS_OVER_REPEAT;
import static org.namecheck.internal.rules.modules.Visibility.CYCLE;
import static org.namecheck.internal.rules.modules.Visibility.IMPORTED_PHANTOM;
import static org.namecheck.internal.rules.modules.Visibility.INHERITED_PHANTOM;
import static org.namecheck.internal.spec.modules.ModuleFlags.REEXPORTS;
import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORTS;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT_ALL;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT_AS;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.FIND_BINDING;
import static org.namecheck.internal.spec.modules.ModuleOperation.GLOBAL_REF;
import static org.namecheck.internal.spec.modules.ModuleOperation.IDENTIFIER;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT_SET;
import static org.namecheck.internal.spec.modules.ModuleOperation.SET;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.modules.Lookup.Visit;

/** The rules about renamed exports, and about passing bindings on: as R7RS has it, and as modern Gauche's phantoms do. */
final class ReexportRules {
    private ReexportRules() {}

    static List<Rule> all() {
        return List.of(
                lookup("modules.export.renamed", lookup -> lookup.bindings() <= 1, RENAMES_EXPORT)
                        .needs(EXPORT_AS, IMPORT)
                        .mayUse(EXPORT, EXTEND)
                        .about(following(RENAMES_EXPORT))
                        .generates(LibraryCases::renamedExports),
                lookup(
                                "modules.export.passes-on",
                                lookup -> lookup.bindings() <= 1,
                                EXPORTS_FIRST,
                                RENAMES_EXPORT,
                                FOLLOWS_REEXPORT)
                        .needs(EXPORT, IMPORT, REEXPORTS)
                        .mayUse(EXPORT_AS, IMPORT_SET)
                        .about(at(FOLLOWS_REEXPORT)
                                .or(since(EXPORTS_FIRST).and((model, call) -> call.operation() != FIND_BINDING)))
                        .generates(LibraryCases::chain),
                core("modules.export.listed", EXPORTS_FIRST, RENAMES_EXPORT)
                        .needs(DEFINE, EXPORT, EXPORTS)
                        .mayUse(EXPORT_AS, EXPORT_ALL, IMPORT, IMPORT_SET, EXTEND)
                        .judges(EXPORTS)
                        .generates(LibraryCases::listings),
                modern("modules.export.not-to-itself", RENAMES_EXPORT, CLOSES_CYCLE)
                        .needs(DEFINE, IMPORT, FIND_BINDING)
                        .mayUse(EXPORT, EXTEND)
                        .admits(searches(ReexportRules::meetsOwnExternalName))
                        .judges(FIND_BINDING)
                        .generates(LibraryCases::selfImport),
                finding("modules.reexport.follows-phantom", lookup -> followsOnly(lookup, IMPORTED_PHANTOM)),
                finding("modules.reexport.inherited", lookup -> followsOnly(lookup, INHERITED_PHANTOM))
                        .needs(EXTEND)
                        .in(ModuleSettings.from(LibraryCases::childOfPhantoms)),
                phantoms(
                                "modules.reexport.empty-phantom",
                                STAYS_IN_MODULE,
                                ASSIGNS,
                                CHANGES_AFTER_LOOKUP,
                                CHANGES_USED_MODULE,
                                FINDS_AFTER_MISS)
                        .mayUse(SET, IDENTIFIER, GLOBAL_REF)
                        .admits(searches(lookup -> lookup.hangsOnPhantom()
                                && !lookup.sees(CYCLE)
                                && (!lookup.finds() || answer(lookup).depth() == 0)))
                        .judges(FIND_BINDING, SET, GLOBAL_REF)
                        .about(at(PHANTOM)),
                phantoms("modules.reexport.cycles-end", CLOSES_CYCLE)
                        .admits(searches(lookup -> lookup.passes(CYCLE)))
                        .judges(FIND_BINDING),
                phantoms("modules.reexport.through-import-sets")
                        .needs(IMPORT_SET)
                        .judges(IMPORT_SET, FIND_BINDING)
                        .about(since(EXPORTS_FIRST).and(ImportSetRules.USES_SET))
                        .generates(LibraryCases.imported(
                                libraries -> libraries.ofPhantoms(libraries.defining(false)),
                                libraries -> libraries.kinds(3))));
    }

    private static ModelRule<ModuleModel> finding(String id, Predicate<Lookup> test) {
        return phantoms(id).admits(searches(test)).judges(FIND_BINDING);
    }

    private static ModelRule<ModuleModel> phantoms(String id, ModuleSituation... others) {
        return modern(
                        id,
                        Stream.concat(
                                        Stream.of(EXPORTS_FIRST, RENAMES_EXPORT, PHANTOM, DIAMOND, STEPS_OVER_REPEAT),
                                        Stream.of(others))
                                .toArray(ModuleSituation[]::new))
                .needs(DEFINE, EXPORT, IMPORT, FIND_BINDING)
                .mayUse(EXTEND);
    }

    /** Returns whether the answer lies behind phantoms, of which the module itself sees only this kind. */
    private static boolean followsOnly(Lookup lookup, Visibility phantom) {
        return lookup.finds()
                && answer(lookup).depth() > 0
                && !lookup.sees(CYCLE)
                && !lookup.passes(visit -> visit.depth() == 0
                        && visit.via() != Lookup.Via.ITSELF
                        && visit.visibility().isPhantom()
                        && visit.visibility() != phantom);
    }

    private static boolean meetsOwnExternalName(Lookup lookup) {
        return lookup.passes(
                visit -> visit.module().name().equals(lookup.question().module())
                        && !visit.name().equals(visit.sought()));
    }

    private static Visit answer(Lookup lookup) {
        return lookup.visits().get(lookup.answer());
    }
}

package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.rules.modules.ModuleRules.SAME_MODULE;
import static org.namecheck.internal.rules.modules.ModuleRules.at;
import static org.namecheck.internal.rules.modules.ModuleRules.core;
import static org.namecheck.internal.rules.modules.ModuleRules.following;
import static org.namecheck.internal.rules.modules.ModuleRules.searched;
import static org.namecheck.internal.rules.modules.ModuleRules.searches;
import static org.namecheck.internal.rules.modules.ModuleRules.since;
import static org.namecheck.internal.rules.modules.ModuleSituation.ASSIGNS;
import static org.namecheck.internal.rules.modules.ModuleSituation.CHANGES_AFTER_LOOKUP;
import static org.namecheck.internal.rules.modules.ModuleSituation.IMPORTS_AGAIN;
import static org.namecheck.internal.rules.modules.ModuleSituation.NOT_EXPORTED;
import static org.namecheck.internal.rules.modules.ModuleSituation.RENAMES_EXPORT;
import static org.namecheck.internal.rules.modules.ModuleSituation.SITE_REASSIGNED;
import static org.namecheck.internal.rules.modules.ModuleSituation.STEPS_OVER_REPEAT;
import static org.namecheck.internal.spec.modules.ModuleFlags.CHECKS_IMPORT_SETS;
import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT_AS;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.FIND_BINDING;
import static org.namecheck.internal.spec.modules.ModuleOperation.GLOBAL_REF;
import static org.namecheck.internal.spec.modules.ModuleOperation.IDENTIFIER;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT_SET;
import static org.namecheck.internal.spec.modules.ModuleOperation.SET;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.namecheck.api.Libraries.Except;
import org.namecheck.api.Libraries.ImportOption;
import org.namecheck.api.Libraries.Only;
import org.namecheck.api.Libraries.Prefix;
import org.namecheck.api.Libraries.Rename;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.modules.ImportOptions;

/** The rules about import sets. */
final class ImportSetRules {
    /** Passes an {@code import_set}, and a lookup that comes to one. */
    static final BiPredicate<ModuleModel, Call> USES_SET =
            searched(lookup -> lookup.passes(Lookup.Visit::inSet)).or((model, call) -> call.operation() == IMPORT_SET);

    private ImportSetRules() {}

    static List<Rule> all() {
        return List.of(
                single("only", Only.class),
                single("except", Except.class),
                single("prefix", Prefix.class),
                single("rename", Rename.class),
                oneSet("modules.import-set.nested", options -> options.size() > 1)
                        .generates(LibraryCases.imported(LibraryScript::plain, libraries -> libraries.kinds(5))),
                importing("modules.import-set.several", STEPS_OVER_REPEAT, IMPORTS_AGAIN)
                        .mayUse(IMPORT, EXTEND)
                        .about((model, call) -> model.module(call).imports().size() > 1)
                        .generates(LibraryCases::severalSets),
                importing("modules.import-set.external-names", RENAMES_EXPORT)
                        .needs(EXPORT_AS)
                        .about(since(RENAMES_EXPORT))
                        .generates(LibraryCases.imported(
                                libraries -> libraries.defining(true), libraries -> libraries.kinds(2))),
                core("modules.import-set.not-exported", NOT_EXPORTED, RENAMES_EXPORT)
                        .needs(DEFINE, EXPORT, IMPORT_SET, FIND_BINDING, CHECKS_IMPORT_SETS)
                        .mayUse(IMPORT, EXTEND, EXPORT_AS)
                        .admits((model, call) -> call.operation() != IMPORT_SET || model.foresees(call, NOT_EXPORTED))
                        .judgesOnlyWhen(since(NOT_EXPORTED))
                        .about(following(NOT_EXPORTED, SAME_MODULE))
                        .generates(LibraryCases::doubtfulSets),
                core("modules.import-set.shares-locations", ASSIGNS, CHANGES_AFTER_LOOKUP, SITE_REASSIGNED)
                        .needs(DEFINE, EXPORT, IMPORT_SET, SET, FIND_BINDING)
                        .mayUse(IDENTIFIER, GLOBAL_REF)
                        .admits(searches(Lookup::finds))
                        .judges(FIND_BINDING, GLOBAL_REF)
                        .about(at(SITE_REASSIGNED).or(USES_SET.and(ImportSetRules::readsAssigned)))
                        .in(ModuleSettings.from(
                                LibraryCases.imported(LibraryScript::plain, libraries -> libraries.kinds(2)))));
    }

    private static Rule single(String kind, Class<? extends ImportOption> type) {
        return oneSet("modules.import-set." + kind, options -> options.size() == 1 && type.isInstance(options.get(0)))
                .generates(LibraryCases.imported(LibraryScript::plain, libraries -> List.of(kind)));
    }

    private static ModelRule<ModuleModel> oneSet(String id, Predicate<List<ImportOption>> test) {
        return importing(id)
                .mayUse(EXTEND)
                .admits((model, call) -> call.operation() != IMPORT_SET || test.test(ImportOptions.of(call)));
    }

    private static ModelRule<ModuleModel> importing(String id, ModuleSituation... situations) {
        return core(id, situations)
                .needs(DEFINE, EXPORT, IMPORT_SET, FIND_BINDING)
                .admits(searches(lookup -> lookup.bindings() <= 1))
                .judges(IMPORT_SET, FIND_BINDING)
                .about(USES_SET)
                .countsWhen((model, call) -> call.operation() == FIND_BINDING);
    }

    private static boolean readsAssigned(ModuleModel model, Call call) {
        Lookup lookup = model.latest().lookup();
        return lookup != null
                && model.situations().calls(ASSIGNS).stream()
                        .anyMatch(set -> new ModuleGraph.Place(set.text(0), set.text(1)).equals(lookup.found()));
    }
}

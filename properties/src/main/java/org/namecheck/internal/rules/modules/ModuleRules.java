package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.rules.modules.ModuleSituation.PHANTOM;
import static org.namecheck.internal.spec.modules.ModuleFlags.OPEN_MODULES;
import static org.namecheck.internal.spec.modules.ModuleOperation.*;
import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORTS;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT_AS;
import static org.namecheck.internal.spec.modules.ModuleOperation.FIND_BINDING;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.MAKE_MODULE;
import static org.namecheck.internal.spec.modules.ModuleOperation.MPL;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.namecheck.api.Profile;
import org.namecheck.internal.rules.GeneralRules;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Quantity;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Situations;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.modules.ModuleOperation;

/** The rules of {@code modules}: here those about the whole, and the terms in which the others are written. */
public final class ModuleRules {
    /** The places of a call's arguments, for {@link #following}. */
    static final int SAME_MODULE = 0;

    static final int SAME_NAME = 1;

    private ModuleRules() {}

    public static List<Rule> all() {
        return Stream.of(
                        GraphRules.all(),
                        LookupRules.all(),
                        LocationRules.all(),
                        PhantomRules.all(),
                        ReexportRules.all(),
                        ImportSetRules.all(),
                        general(coreModel().needs(OPEN_MODULES), ModuleSettings.SCENE)
                                .all(),
                        List.of(
                                SharedModules.oneAtATime(),
                                SharedModules.nothingLost(),
                                general(coreModel(), ModuleSettings.SCENE).mixed(),
                                general(classicModel(), ModuleSettings.SCENE).mixed(),
                                general(modernModel(), ModuleSettings.WEB).mixed()))
                .flatMap(List::stream)
                .toList();
    }

    /** Starts a core rule whose calls have no situations but these. */
    static ModelRule<ModuleModel> core(String id, ModuleSituation... situations) {
        return rule(id, Profile.CORE, situations);
    }

    static ModelRule<ModuleModel> classic(String id, ModuleSituation... situations) {
        return rule(id, Profile.CLASSIC, situations);
    }

    /** A target of the first release could claim {@code modern} for any component, so the claim alone is not taken as one. */
    static ModelRule<ModuleModel> modern(String id, ModuleSituation... situations) {
        return rule(id, Profile.MODERN, situations).needs(EXPORT_AS);
    }

    /** Starts a core rule that judges {@code find_binding}, and admits only the lookups that pass the test. */
    static ModelRule<ModuleModel> lookup(String id, Predicate<Lookup> test, ModuleSituation... situations) {
        return core(id, situations)
                .needs(DEFINE, FIND_BINDING)
                .admits(searches(test))
                .judges(FIND_BINDING);
    }

    /** Passes a call unless it makes a lookup that fails the test. */
    static BiPredicate<ModuleModel, Call> searches(Predicate<Lookup> test) {
        return (model, call) -> {
            Lookup lookup = model.predict(call).lookup();
            return lookup == null || test.test(lookup);
        };
    }

    /** Passes if the call just made looked a name up, in a way that passes the test. */
    static BiPredicate<ModuleModel, Call> searched(Predicate<Lookup> test) {
        return (model, call) -> {
            Lookup lookup = model.latest().lookup();
            return lookup != null && test.test(lookup);
        };
    }

    /** Passes from the first call with that situation on. */
    static BiPredicate<ModuleModel, Call> since(ModuleSituation situation) {
        return Situations.since(situation);
    }

    /** Passes if the call just made is in that situation. */
    static BiPredicate<ModuleModel, Call> at(ModuleSituation situation) {
        return Situations.at(situation);
    }

    /** Passes a call in that situation, and each query after one. */
    static BiPredicate<ModuleModel, Call> following(ModuleSituation situation) {
        return following(situation, (earlier, query) -> true);
    }

    /** Passes a call in that situation, and each query after one that has that argument in common with it. */
    static BiPredicate<ModuleModel, Call> following(ModuleSituation situation, int argument) {
        return following(
                situation,
                (earlier, query) -> argument < query.arguments().size()
                        && earlier.text(argument).equals(query.text(argument)));
    }

    private static BiPredicate<ModuleModel, Call> following(
            ModuleSituation situation, BiPredicate<Call, Call> related) {
        return at(situation)
                .or((model, call) -> (call.operation() == FIND_BINDING || call.operation() == MPL)
                        && model.situations().calls(situation).stream()
                                .anyMatch(earlier -> related.test(earlier, call)));
    }

    private static ModelRule<ModuleModel> rule(String id, Profile profile, ModuleSituation... situations) {
        return ModelRule.onOffer(id, offer -> new ModuleModel(profile, offer, situations))
                .needs(MAKE_MODULE)
                .in(ModuleSettings.GRAPH);
    }

    private static ModelRule<ModuleModel> coreModel() {
        return mixing(core("modules.model.core", ModuleSituation.values()))
                .enumerates(SmallGraphs.GRAPHS, SmallGraphs::graphs);
    }

    /** The core model's rule judges the rest, so that a bug there is not reported twice. */
    private static ModelRule<ModuleModel> classicModel() {
        return mixing(classic("modules.model.classic", ModuleSituation.values()))
                .needs(EXPORT)
                .admits((model, call) -> model.foresees(call, PHANTOM) || !isRefused(model.predict(call)))
                .judgesOnlyWhen(at(PHANTOM));
    }

    private static ModelRule<ModuleModel> modernModel() {
        return mixing(modern("modules.model.modern", ModuleSituation.values()))
                .needs(EXPORT, IMPORT)
                .admits((model, call) -> model.foresees(call, PHANTOM) || !isRefused(model.predict(call)))
                .judgesOnlyWhen(at(PHANTOM).or((model, call) -> call.operation() == EXPORTS));
    }

    private static GeneralRules general(ModelRule<ModuleModel> rule, Quantity scene) {
        return new GeneralRules(rule, ModuleSettings.EVERYTHING, scene);
    }

    private static ModelRule<ModuleModel> mixing(ModelRule<ModuleModel> rule) {
        return rule.needs(DEFINE, FIND_BINDING).mayUse(ModuleOperation.values());
    }

    private static boolean isRefused(ModuleModel.Prediction prediction) {
        Reply sample = prediction.expected().sample();
        return sample != null && !sample.isOk();
    }
}

package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.rules.modules.ModuleRules.*;
import static org.namecheck.internal.rules.modules.ModuleRules.SAME_NAME;
import static org.namecheck.internal.rules.modules.ModuleRules.at;
import static org.namecheck.internal.rules.modules.ModuleRules.core;
import static org.namecheck.internal.rules.modules.ModuleRules.following;
import static org.namecheck.internal.rules.modules.ModuleRules.lookup;
import static org.namecheck.internal.rules.modules.ModuleRules.searched;
import static org.namecheck.internal.rules.modules.ModuleRules.searches;
import static org.namecheck.internal.rules.modules.ModuleRules.since;
import static org.namecheck.internal.rules.modules.ModuleSituation.ASSIGNS;
import static org.namecheck.internal.rules.modules.ModuleSituation.CHANGES_AFTER_LOOKUP;
import static org.namecheck.internal.rules.modules.ModuleSituation.CHANGES_USED_MODULE;
import static org.namecheck.internal.rules.modules.ModuleSituation.FINDS_AFTER_MISS;
import static org.namecheck.internal.rules.modules.ModuleSituation.REDEFINES;
import static org.namecheck.internal.rules.modules.ModuleSituation.SITE_REASSIGNED;
import static org.namecheck.internal.rules.modules.ModuleSituation.SITE_RUNS_LATE;
import static org.namecheck.internal.rules.modules.ModuleSituation.SITE_SHADOWED;
import static org.namecheck.internal.rules.modules.Visibility.*;
import static org.namecheck.internal.rules.modules.Visibility.IMPORTED;
import static org.namecheck.internal.rules.modules.Visibility.INHERITED;
import static org.namecheck.internal.rules.modules.Visibility.OWN;
import static org.namecheck.internal.spec.modules.ModuleFlags.LAZY_SITES;
import static org.namecheck.internal.spec.modules.ModuleFlags.OPEN_MODULES;
import static org.namecheck.internal.spec.modules.ModuleFlags.SITES_KEEP_LOCATIONS;
import static org.namecheck.internal.spec.modules.ModuleOperation.*;
import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.FIND_BINDING;
import static org.namecheck.internal.spec.modules.ModuleOperation.GLOBAL_REF;
import static org.namecheck.internal.spec.modules.ModuleOperation.IDENTIFIER;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.MAKE_MODULE;
import static org.namecheck.internal.spec.modules.ModuleOperation.SET;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.namecheck.internal.rules.Dice;
import org.namecheck.internal.rules.Draft;
import org.namecheck.internal.rules.ModelRule;
import org.namecheck.internal.rules.Rule;
import org.namecheck.internal.rules.Values;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Reply;

/** The rules about locations: defining them, assigning to them, and the call sites that keep them. */
final class LocationRules {
    private static final List<List<Visibility>> SHADOWED =
            List.of(List.of(IMPORTED, OWN), List.of(IMPORTED, OWN), List.of(INHERITED, OWN));

    private LocationRules() {}

    static List<Rule> all() {
        return List.of(
                lookup("modules.define.own-table", Lookup::isPlain)
                        .in(ModuleSettings.EVERYTHING.sized(3, 300).startingWith(LocationRules::manyNames))
                        .tries(30),
                core("modules.define.any-value")
                        .needs(DEFINE, FIND_BINDING)
                        .mayUse(IDENTIFIER, GLOBAL_REF)
                        .admits(searches(Lookup::finds))
                        .judges(FIND_BINDING, GLOBAL_REF)
                        .about(LocationRules::readsUnusualValue)
                        .in(ModuleSettings.GRAPH.storing(Values.AWKWARD)),
                lookup("modules.define.replaces", Lookup::finds, REDEFINES)
                        .needs(OPEN_MODULES)
                        .about(following(REDEFINES, SAME_NAME)),
                assigning("modules.set.assigns-found", Lookup::finds),
                assigning("modules.set.unbound", lookup -> !lookup.finds()),
                site("modules.site.resolves")
                        .admits(searches(Lookup::isPlain))
                        .generates(Neighbourhood.sites(
                                List.of(List.of(), List.of(OWN), List.of(IMPORTED), List.of(INHERITED)))),
                site("modules.site.lazy", SITE_RUNS_LATE, CHANGES_USED_MODULE)
                        .needs(LAZY_SITES, OPEN_MODULES)
                        .about(at(SITE_RUNS_LATE))
                        .generates(LocationRules::sitesThatWait),
                changingSite("modules.site.retries-miss", FINDS_AFTER_MISS)
                        .needs(OPEN_MODULES)
                        .about(at(FINDS_AFTER_MISS))
                        .admits(searches(Lookup::isPlain))
                        .generates(Neighbourhood.inRounds(Visibility.PLAIN, LocationRules::newAndOldSites)),
                changingSite("modules.site.keeps-location", SITE_SHADOWED)
                        .needs(SITES_KEEP_LOCATIONS, OPEN_MODULES)
                        .about(at(SITE_SHADOWED).or(since(SITE_SHADOWED).and(searched(lookup -> !lookup.isPlain()))))
                        .needs(EXPORT, IMPORT)
                        .generates(Neighbourhood.inRounds(SHADOWED, LocationRules::newAndOldSites)),
                changingSite("modules.site.sees-new-value", SITE_REASSIGNED, REDEFINES, ASSIGNS)
                        .about(at(SITE_REASSIGNED))
                        .mayUse(SET)
                        .admits(searches(lookup -> lookup.isPlain() && lookup.finds())));
    }

    private static void manyNames(Draft draft) {
        List.of("a", "b").forEach(module -> draft.add(MAKE_MODULE.call(module)));
        IntStream.range(0, draft.size())
                .forEach(index -> draft.add(draft.call(DEFINE, draft.dice.oneOf("a", "b"), draft.name(index))));
    }

    /** Any location holds the numbers from 1 to 127. */
    private static boolean readsUnusualValue(ModuleModel model, Call call) {
        Reply right = model.latest().expected().sample();
        Object read = right == null ? null : right.value();
        return (read instanceof List<?> location ? location.get(1) : read) instanceof Long value
                && (value < 1 || value > Byte.MAX_VALUE);
    }

    private static void newAndOldSites(ModuleScript script, String user) {
        script.sitesIn(user).runSites();
    }

    /** Sites are made while the bindings are, and run only at the end. */
    private static List<Call> sitesThatWait(Dice dice) {
        List<Call> calls =
                Neighbourhood.inRounds(SHADOWED, ModuleScript::sitesIn).apply(dice);
        Stream<Call> runs = calls.stream()
                .filter(call -> call.operation() == IDENTIFIER)
                .map(made -> GLOBAL_REF.call(made.text(0)));
        return Stream.concat(calls.stream(), runs).toList();
    }

    /** Returns a rule about assignments whose lookup passes the test, and what lookups find afterwards. */
    private static ModelRule<ModuleModel> assigning(String id, Predicate<Lookup> test) {
        return core(id, ASSIGNS)
                .needs(DEFINE, SET, FIND_BINDING)
                .mayUse(EXPORT, IMPORT, EXTEND)
                .admits(searches(lookup -> lookup.isPlain() && test.test(lookup)))
                .judges(SET, FIND_BINDING)
                .about(following(ASSIGNS, SAME_NAME));
    }

    private static ModelRule<ModuleModel> site(String id, ModuleSituation... situations) {
        return core(id, situations)
                .needs(DEFINE, IDENTIFIER, GLOBAL_REF)
                .mayUse(EXPORT, IMPORT, EXTEND)
                .admits(searches(lookup ->
                        lookup.isPlain() || lookup.seesJust(OWN, IMPORTED) || lookup.seesJust(OWN, INHERITED)))
                .judges(GLOBAL_REF);
    }

    /** Returns a rule about call sites that run between changes, until a run has the given situation. */
    private static ModelRule<ModuleModel> changingSite(String id, ModuleSituation about, ModuleSituation... others) {
        ModuleSituation[] situations = Stream.concat(
                        Stream.of(about, CHANGES_AFTER_LOOKUP, CHANGES_USED_MODULE), Stream.of(others))
                .toArray(ModuleSituation[]::new);
        return site(id, situations).judgesOnlyWhen(since(about));
    }
}

package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.rules.modules.ModuleSituation.EXTENDS_ANCESTOR;
import static org.namecheck.internal.rules.modules.ModuleSituation.IMPORTS_AGAIN;
import static org.namecheck.internal.rules.modules.ModuleSituation.NOT_EXPORTED;
import static org.namecheck.internal.rules.modules.ModuleSituation.SITE_RUNS_LATE;
import static org.namecheck.internal.rules.modules.ModuleSituation.SITE_SHADOWED;
import static org.namecheck.internal.rules.modules.Visibility.OWN;
import static org.namecheck.internal.rules.modules.Visibility.OWN_PHANTOM;
import static org.namecheck.internal.spec.modules.ModuleFlags.CHECKS_IMPORT_SETS;
import static org.namecheck.internal.spec.modules.ModuleFlags.CHECKS_ONLY;
import static org.namecheck.internal.spec.modules.ModuleFlags.CHECKS_RENAME;
import static org.namecheck.internal.spec.modules.ModuleFlags.FIXED_PRECEDENCE_LISTS;
import static org.namecheck.internal.spec.modules.ModuleFlags.FRESH_LOOKUPS;
import static org.namecheck.internal.spec.modules.ModuleFlags.LAZY_SITES;
import static org.namecheck.internal.spec.modules.ModuleFlags.OPEN_MODULES;
import static org.namecheck.internal.spec.modules.ModuleFlags.REPEATED_IMPORT_MOVES;
import static org.namecheck.internal.spec.modules.ModuleFlags.SITES_KEEP_LOCATIONS;
import static org.namecheck.internal.spec.modules.ModuleFlags.TRANSPARENT_PHANTOMS;
import static org.namecheck.internal.spec.modules.ModuleOperation.DEFINE;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORTS;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT_ALL;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXPORT_AS;
import static org.namecheck.internal.spec.modules.ModuleOperation.EXTEND;
import static org.namecheck.internal.spec.modules.ModuleOperation.FIND_BINDING;
import static org.namecheck.internal.spec.modules.ModuleOperation.IDENTIFIER;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT;
import static org.namecheck.internal.spec.modules.ModuleOperation.IMPORT_SET;
import static org.namecheck.internal.spec.modules.ModuleOperation.SET;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.namecheck.api.Libraries.ImportOption;
import org.namecheck.api.Libraries.Only;
import org.namecheck.internal.rules.Undefined;
import org.namecheck.internal.rules.modules.ModuleGraph.Place;
import org.namecheck.internal.rules.modules.ModuleModel.Prediction;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Flag;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.modules.ImportOptions;
import org.namecheck.internal.spec.modules.ModuleOperation;

/** Keeps from a target each call whose outcome hangs on a policy that its offer declines. */
final class Policies {
    private final Offer offer;
    private final ModuleGraph graph;
    private final boolean remembersLookups;
    private final boolean hasLibraries;

    /** For each module and name, the first lookup that a target might have remembered. */
    private final Map<Place, Lookup> remembered = new HashMap<>();

    /** The libraries that have been used, and so are complete. */
    private final Set<String> complete = new HashSet<>();

    Policies(Offer offer, ModuleGraph graph) {
        this.offer = offer;
        this.graph = graph;
        remembersLookups = !offer.has(FRESH_LOOKUPS);
        hasLibraries = !offer.has(OPEN_MODULES);
    }

    /** Throws {@link Undefined} if the target is not to be sent the call. */
    void check(Call call, Prediction prediction, Set<ModuleSituation> situations) {
        relyOn(REPEATED_IMPORT_MOVES, situations.contains(IMPORTS_AGAIN));
        relyOn(FIXED_PRECEDENCE_LISTS, situations.contains(EXTENDS_ANCESTOR));
        relyOn(LAZY_SITES, situations.contains(SITE_RUNS_LATE));
        relyOn(SITES_KEEP_LOCATIONS, situations.contains(SITE_SHADOWED));
        if (situations.contains(NOT_EXPORTED)) {
            Undefined.unless(offer.has(CHECKS_IMPORT_SETS)
                    && offer.has(refusedOption(call) instanceof Only ? CHECKS_ONLY : CHECKS_RENAME));
        }
        Lookup lookup = prediction.lookup();
        if (lookup != null) {
            relyOn(TRANSPARENT_PHANTOMS, lookup.sees(OWN_PHANTOM) && lookup.finds() && !lookup.endsAt(OWN_PHANTOM));
            checkMemory(lookup);
        }
        if (hasLibraries) {
            checkLibraries(call);
        }
    }

    /** Throws {@link Undefined} if the target may answer the lookup from memory, and then differently. */
    void checkMemory(Lookup lookup) {
        Lookup first = remembered.get(lookup.question());
        Undefined.unless(first == null
                || lookup.stayInModule()
                || lookup.endsAt(OWN)
                || (first.isClear() && !first.differsFrom(lookup)));
    }

    /** Notes a call that is about to be applied. */
    void note(Call call, Prediction prediction) {
        if (hasLibraries) {
            complete.addAll(used(call));
        }
        if (remembersLookups) {
            // A target may also look a name up to compile a reference to it, or to see what an export means.
            Lookup lookup = switch ((ModuleOperation) call.operation()) {
                case IDENTIFIER -> graph.lookup(call.text(1), call.text(2), false);
                case EXPORT, EXPORT_AS -> graph.lookup(call.text(0), call.text(1), false);
                default -> prediction.lookup();
            };
            if (lookup != null && !lookup.stayInModule() && (lookup.finds() || !lookup.isClear())) {
                remembered.putIfAbsent(lookup.question(), lookup);
            }
        }
    }

    /** Returns the innermost option that lists a name which is not in its set. */
    private ImportOption refusedOption(Call importSet) {
        List<ImportOption> options = ImportOptions.of(importSet);
        int index = 0;
        while (ImportSets.apply(options.subList(0, index + 1), graph.exports(importSet.text(1)))
                .isPresent()) {
            index++;
        }
        return options.get(index);
    }

    private void relyOn(Flag policy, boolean matters) {
        Undefined.unless(!matters || offer.has(policy));
    }

    /** What sections 5.2 and 5.6.1 of R7RS ask of a program's libraries. */
    private void checkLibraries(Call call) {
        for (String library : used(call)) {
            Undefined.unless(complete.contains(library)
                    || graph.exports(library).stream()
                            .allMatch(name -> graph.offered(library, name).findsClearly()));
        }
        String module = call.text(0);
        switch ((ModuleOperation) call.operation()) {
            case DEFINE -> Undefined.unless(!complete.contains(module) && !binds(module, call.text(1)));
            case EXPORT, EXPORT_AS, EXPORT_ALL, EXTEND -> Undefined.unless(!complete.contains(module));
            case IMPORT, IMPORT_SET -> {
                Undefined.unless(!complete.contains(module) && !module.equals(call.text(1)));
                Undefined.unless(!graph.has(call.text(1)) || !clashes(call));
            }
            case SET -> Undefined.unless(!binds(module, call.text(1)) || graph.value(module, call.text(1)) != null);
            default -> {}
        }
    }

    private List<String> used(Call call) {
        return switch ((ModuleOperation) call.operation()) {
            case IMPORT, IMPORT_SET -> graph.has(call.text(1)) ? List.of(call.text(1)) : List.of();
            case EXTEND -> call.list(1);
            case FIND_BINDING, SET, EXPORTS -> List.of(call.text(0));
            case IDENTIFIER -> List.of(call.text(1));
            default -> List.of();
        };
    }

    private boolean binds(String module, String name) {
        return graph.lookup(module, name, false).visits().stream()
                .anyMatch(visit -> visit.visibility().isBinding());
    }

    /** Returns whether an import would give the module a second binding of some name. */
    private boolean clashes(Call call) {
        List<ImportOption> options = call.operation() == IMPORT_SET ? ImportOptions.of(call) : List.of();
        Map<String, String> names =
                ImportSets.apply(options, graph.exports(call.text(1))).orElse(Map.of());
        return names.entrySet().stream()
                .anyMatch(name -> binds(call.text(0), name.getKey())
                        && graph.lookup(call.text(0), name.getKey(), false)
                                .differsFrom(graph.offered(call.text(1), name.getValue())));
    }
}

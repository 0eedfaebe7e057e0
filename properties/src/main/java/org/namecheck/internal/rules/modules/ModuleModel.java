package org.namecheck.internal.rules.modules;

import static java.util.Objects.requireNonNull;
import static org.namecheck.internal.rules.modules.ModuleSituation.ASSIGNS;
import static org.namecheck.internal.rules.modules.ModuleSituation.CHANGES_AFTER_LOOKUP;
import static org.namecheck.internal.rules.modules.ModuleSituation.CHANGES_USED_MODULE;
import static org.namecheck.internal.rules.modules.ModuleSituation.CLOSES_CYCLE;
import static org.namecheck.internal.rules.modules.ModuleSituation.DIAMOND;
import static org.namecheck.internal.rules.modules.ModuleSituation.EXPORTS_FIRST;
import static org.namecheck.internal.rules.modules.ModuleSituation.EXTENDS_ANCESTOR;
import static org.namecheck.internal.rules.modules.ModuleSituation.FINDS_AFTER_MISS;
import static org.namecheck.internal.rules.modules.ModuleSituation.FINDS_ELSEWHERE;
import static org.namecheck.internal.rules.modules.ModuleSituation.FOLLOWS_REEXPORT;
import static org.namecheck.internal.rules.modules.ModuleSituation.IMPORTS_AGAIN;
import static org.namecheck.internal.rules.modules.ModuleSituation.IMPORTS_UNKNOWN;
import static org.namecheck.internal.rules.modules.ModuleSituation.INCONSISTENT;
import static org.namecheck.internal.rules.modules.ModuleSituation.MAKES_AGAIN;
import static org.namecheck.internal.rules.modules.ModuleSituation.NOT_EXPORTED;
import static org.namecheck.internal.rules.modules.ModuleSituation.PHANTOM;
import static org.namecheck.internal.rules.modules.ModuleSituation.REDEFINES;
import static org.namecheck.internal.rules.modules.ModuleSituation.RENAMES_EXPORT;
import static org.namecheck.internal.rules.modules.ModuleSituation.REPLACES_PARENTS;
import static org.namecheck.internal.rules.modules.ModuleSituation.SITE_REASSIGNED;
import static org.namecheck.internal.rules.modules.ModuleSituation.SITE_RUNS_LATE;
import static org.namecheck.internal.rules.modules.ModuleSituation.SITE_SHADOWED;
import static org.namecheck.internal.rules.modules.ModuleSituation.STAYS_IN_MODULE;
import static org.namecheck.internal.rules.modules.ModuleSituation.STEPS_OVER_REPEAT;
import static org.namecheck.internal.rules.modules.Visibility.REEXPORTED;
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
import static org.namecheck.internal.spec.modules.ModuleOperation.MAKE_MODULE;
import static org.namecheck.internal.spec.modules.ModuleOperation.MPL;
import static org.namecheck.internal.spec.modules.ModuleOperation.PARALLEL;
import static org.namecheck.internal.spec.modules.ModuleOperation.SET;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Situations;
import org.namecheck.internal.rules.Undefined;
import org.namecheck.internal.rules.modules.ModuleGraph.Place;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Limit;
import org.namecheck.internal.spec.Offer;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.modules.ImportOptions;
import org.namecheck.internal.spec.modules.ModuleOperation;

/** Modules as the spec describes them. Each call is first predicted, so that a rule can look at it before it happens. */
final class ModuleModel implements Situations.Marking<ModuleSituation> {
    /** An explanation holds a whole search, so a long case has them only for this many calls. */
    private static final int EXPLAINED = 1000;

    private int applied;
    /**
     * What a call would do.
     *
     * @param lookup the lookup that the call makes, if it makes one
     */
    record Prediction(@Nullable Lookup lookup, Expected expected, Runnable effect) {}

    private final ModuleGraph graph;
    private final Policies policies;
    private final Exports exports;
    private final Map<String, CallSite> sites = new HashMap<>();
    private final Set<String> used = new HashSet<>();
    private final Set<String> ancestors = new HashSet<>();
    private final Map<Place, Optional<Place>> lastFound = new HashMap<>();
    private final Situations<ModuleSituation> situations;
    private final Map<String, Set<String>> names = new HashMap<>();
    private final boolean countsNames;
    private boolean lookedUp;
    private boolean renames;
    private @Nullable Call predicted;
    private @Nullable Prediction prediction;

    /** In the core profile, a call is undefined if its reply depends on how phantoms are treated. */
    ModuleModel(Profile profile, Offer offer, ModuleSituation... allowed) {
        situations = new Situations<>(ModuleSituation.class, Set.copyOf(List.of(allowed)));
        graph = new ModuleGraph(profile, offer.has(REEXPORTS));
        countsNames = !offer.limits().isEmpty();
        policies = new Policies(offer, graph);
        exports = new Exports(graph, policies);
    }

    @Override
    public Expected apply(Call call) {
        Prediction chosen = predict(call);
        predicted = null;
        policies.note(call, chosen);
        chosen.effect().run();
        if (countsNames) {
            addNames(call, names);
        }
        situations.endCall(call);
        return ++applied > EXPLAINED && chosen.expected() instanceof Expected.Explained full
                ? full.plain()
                : chosen.expected();
    }

    /** A module's entries are the names that it defines or exports. */
    @Override
    public long sizeAfter(Call call, Limit limit) {
        Map<String, Set<String>> added = new HashMap<>();
        if (limit == Limit.ENTRIES) {
            addNames(call, added);
        }
        long most = 0;
        for (Map.Entry<String, Set<String>> module : added.entrySet()) {
            Set<String> held = names.getOrDefault(module.getKey(), Set.of());
            most = Math.max(
                    most,
                    held.size()
                            + module.getValue().stream()
                                    .filter(name -> !held.contains(name))
                                    .count());
        }
        return most;
    }

    private static void addNames(Call call, Map<String, Set<String>> byModule) {
        switch ((ModuleOperation) call.operation()) {
            case DEFINE, EXPORT, EXPORT_AS ->
                call.arguments().stream()
                        .skip(1)
                        .filter(String.class::isInstance)
                        .forEach(name -> byModule.computeIfAbsent(call.text(0), first -> new HashSet<>())
                                .add((String) name));
            default -> {}
        }
    }

    /** Returns what the call would do now, and changes nothing. */
    @SuppressWarnings(
            "ReferenceEquality") // The prediction is kept only from a rule's look at a call until it is applied.
    Prediction predict(Call call) {
        if (call != predicted) {
            predicted = null;
            situations.startCall();
            Prediction drawn = draw(call);
            policies.check(call, drawn, situations.now());
            prediction = drawn;
            predicted = call;
        }
        return latest();
    }

    /** Returns the prediction of the call just applied. */
    Prediction latest() {
        return requireNonNull(prediction);
    }

    @Override
    public Situations<ModuleSituation> situations() {
        return situations;
    }

    /** Returns whether the call would be in that situation now. */
    boolean foresees(Call call, ModuleSituation situation) {
        predict(call);
        return situations.now().contains(situation);
    }

    private Prediction draw(Call call) {
        return switch ((ModuleOperation) call.operation()) {
            case MAKE_MODULE -> make(call.text(0));
            case DEFINE -> define(module(call), call.text(1), call.integer(2));
            case EXPORT -> export(module(call), call.text(1), call.text(1));
            case EXPORT_AS -> export(module(call), call.text(1), call.text(2));
            case EXPORTS -> new Prediction(null, Exports.inAnyOrder(exports.of(call.text(0), false)), () -> {});
            case IMPORT_SET -> importSet(module(call), call);
            case EXPORT_ALL -> exportAll(module(call));
            case IMPORT -> importInto(module(call), call.text(1));
            case EXTEND -> extend(module(call), call.list(1));
            case MPL -> new Prediction(null, Expected.value(module(call).mpl()), () -> {});
            case FIND_BINDING -> find(call.text(0), call.text(1), call.flag(2));
            case SET -> set(graph.lookup(call.text(0), call.text(1), false), call.integer(2));
            case IDENTIFIER -> identifier(call.text(0), call.text(1), call.text(2));
            case GLOBAL_REF -> globalRef(Undefined.ifNull(sites.get(call.text(0))));
            case PARALLEL, RACE -> throw new Undefined();
        };
    }

    /** Returns the module that the call names first. */
    ModelModule module(Call call) {
        return graph.module(call.text(0));
    }

    private Prediction make(String module) {
        return graph.has(module)
                ? refusal("exists", MAKES_AGAIN)
                : new Prediction(null, Expected.nothing(), () -> graph.put(ModelModule.fresh(module)));
    }

    private Prediction define(ModelModule module, String name, long value) {
        Undefined.unless(!exports.passesOn(module, name));
        situations.meet(REDEFINES, graph.value(module.name(), name) != null);
        return changeOf(module, () -> graph.assign(new Place(module.name(), name), value));
    }

    /** Nothing is defined of two exports under one name, nor of {@code export_all} beside any but plain ones. */
    private Prediction export(ModelModule module, String name, String external) {
        Place place = new Place(module.name(), name);
        Place passesOn = graph.profile() == Profile.CORE && graph.followsPhantoms() ? exports.imported(place) : null;
        Undefined.unless(name.equals(graph.namedExports(module.name()).getOrDefault(external, name)));
        Undefined.unless(!module.exportsAll() || (name.equals(external) && passesOn == null));
        situations.meet(EXPORTS_FIRST, graph.value(module.name(), name) == null);
        situations.meet(RENAMES_EXPORT, !name.equals(external));
        return changeOf(module, () -> {
            graph.export(place, external, passesOn);
            renames |= !name.equals(external);
        });
    }

    private Prediction exportAll(ModelModule module) {
        graph.namedExports(module.name())
                .forEach(
                        (external, name) -> Undefined.unless(external.equals(name) && !exports.passesOn(module, name)));
        return changeOf(module, () -> graph.put(module.exportingAll()));
    }

    private Prediction importInto(ModelModule module, String other) {
        if (!graph.has(other)) {
            return refusal("no-module", IMPORTS_UNKNOWN);
        }
        situations.meet(IMPORTS_AGAIN, module.imports().contains(ModelImport.whole(other)));
        situations.meet(CLOSES_CYCLE, closesCycle(module, other));
        return importing(module, ModelImport.whole(other));
    }

    private Prediction importSet(ModelModule module, Call call) {
        String other = call.text(1);
        List<String> offered = exports.of(other, true);
        Undefined.unless(!closesCycle(module, other));
        return ImportSets.apply(ImportOptions.of(call), offered)
                .map(names -> importing(module, new ModelImport(other, call.list(2), names, graph.clock())))
                .orElseGet(() -> refusal("not-exported", NOT_EXPORTED));
    }

    private Prediction importing(ModelModule module, ModelImport imported) {
        return change(null, () -> {
            graph.put(module.importing(imported));
            used.add(imported.module());
            renames |= imported.isSet();
        });
    }

    private Prediction extend(ModelModule module, List<String> parents) {
        List<String> mpl = graph.linearize(module.name(), parents).orElse(null);
        situations.meet(EXTENDS_ANCESTOR, ancestors.contains(module.name()));
        if (mpl == null) {
            return refusal("inconsistent", INCONSISTENT);
        }
        situations.meet(REPLACES_PARENTS, !module.parents().isEmpty());
        situations.meet(
                DIAMOND,
                parents.stream()
                                .mapToInt(parent -> graph.module(parent).mpl().size())
                                .sum()
                        >= mpl.size());
        situations.meet(CLOSES_CYCLE, parents.stream().anyMatch(parent -> closesCycle(module, parent)));
        return changeOf(module, () -> {
            graph.put(module.extending(parents, mpl));
            used.addAll(parents);
            ancestors.addAll(parents);
        });
    }

    private boolean closesCycle(ModelModule module, String other) {
        return other.equals(module.name()) || (used.contains(module.name()) && graph.leads(other, module.name()));
    }

    private Prediction find(String module, String name, boolean stay) {
        Lookup lookup = graph.lookup(module, name, stay);
        Place question = lookup.question();
        Optional<Place> found = Optional.ofNullable(lookup.found());
        Optional<Place> last = stay ? found : lastFound.getOrDefault(question, found);
        if (!last.equals(found)) {
            situations.meet(last.isPresent() ? FINDS_ELSEWHERE : FINDS_AFTER_MISS, true);
        }
        situations.meet(STAYS_IN_MODULE, stay);
        Expected right = Expected.value(lookup.reply());
        if (!isDefined(lookup)) {
            Undefined.unless(!renames && !graph.isBoundAnywhere(name));
            right = Expected.satisfying(Reply.NULL, (value, memory) -> isNoValue(value) ? null : "no value exists");
        }
        return new Prediction(lookup, right.explained(reply -> Explanation.of(lookup, reply)), () -> {
            lookedUp = true;
            if (!stay) {
                lastFound.put(question, found);
            }
        });
    }

    private static boolean isNoValue(@Nullable Object reply) {
        return reply == null
                || (reply instanceof List<?> pair
                        && pair.size() == 2
                        && pair.get(0) instanceof String
                        && pair.get(1) == null);
    }

    private Prediction set(Lookup lookup, long value) {
        Undefined.unless(isDefined(lookup));
        situations.meet(ASSIGNS, true);
        Place found = lookup.found();
        return found == null
                ? new Prediction(
                        lookup, Expected.error("unbound").explained(reply -> Explanation.of(lookup, reply)), () -> {})
                : change(lookup, () -> graph.assign(found, value));
    }

    private Prediction identifier(String site, String module, String name) {
        Undefined.unless(!sites.containsKey(site));
        CallSite made =
                new CallSite(module, name, graph.lookup(module, name, false).found());
        return new Prediction(null, Expected.nothing(), () -> sites.put(site, made));
    }

    private Prediction globalRef(CallSite site) {
        Lookup now = graph.lookup(site.module, site.name, false);
        Resolution kept = site.kept;
        boolean hasMissed = site.hasRun && kept == null;
        if (kept == null) {
            Undefined.unless(isDefined(now));
            situations.meet(FINDS_AFTER_MISS, hasMissed && now.finds());
            situations.meet(SITE_RUNS_LATE, !site.hasRun && !Objects.equals(site.whenMade, now.found()));
        }
        Place found = kept == null ? now.found() : kept.place;
        Long value = found == null ? null : graph.value(found.module(), found.name());
        if (kept != null) {
            situations.meet(PHANTOM, kept.byPhantom);
            situations.meet(SITE_SHADOWED, !kept.place.equals(now.found()));
            situations.meet(SITE_REASSIGNED, !Objects.equals(value, site.lastValue));
        }
        Expected right = (value == null ? Expected.error("unbound") : Expected.value(value))
                .explained(reply -> kept == null || kept.search == null
                        ? Explanation.of(now, reply)
                        : Explanation.ofKept(kept.search, reply));
        return new Prediction(kept == null ? now : null, right, () -> {
            lookedUp = true;
            site.hasRun = true;
            if (kept == null && found != null) {
                site.kept = new Resolution(found, now.hangsOnPhantom(), applied < EXPLAINED ? now : null);
            }
            site.lastValue = value;
        });
    }

    /** Notes a search's situations, and returns whether this model's profile fixes its answer. */
    private boolean isDefined(Lookup lookup) {
        situations.meet(STEPS_OVER_REPEAT, lookup.stepsOverRepeat());
        situations.meet(PHANTOM, lookup.hangsOnPhantom());
        situations.meet(FOLLOWS_REEXPORT, lookup.passes(REEXPORTED));
        Undefined.unless(lookup.settled());
        return graph.profile() != Profile.CORE || !situations.now().contains(PHANTOM);
    }

    private Prediction changeOf(ModelModule module, Runnable effect) {
        situations.meet(CHANGES_USED_MODULE, used.contains(module.name()));
        return change(null, effect);
    }

    private Prediction change(@Nullable Lookup lookup, Runnable effect) {
        situations.meet(CHANGES_AFTER_LOOKUP, lookedUp);
        Expected nothing = Expected.nothing();
        return new Prediction(
                lookup, lookup == null ? nothing : nothing.explained(reply -> Explanation.of(lookup, reply)), effect);
    }

    private Prediction refusal(String kind, ModuleSituation situation) {
        situations.meet(situation, true);
        return new Prediction(null, Expected.error(kind), () -> {});
    }

    private static final class CallSite {
        final String module;
        final String name;
        final @Nullable Place whenMade;
        boolean hasRun;

        @Nullable
        Resolution kept;

        @Nullable
        Long lastValue;

        CallSite(String module, String name, @Nullable Place whenMade) {
            this.name = name;
            this.module = module;
            this.whenMade = whenMade;
        }
    }

    /** Where a call site was resolved to. The search is kept only as long as there are explanations. */
    private record Resolution(
            Place place, boolean byPhantom, @Nullable Lookup search) {}
}

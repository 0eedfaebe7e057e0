package org.namecheck.internal.rules.modules;

import static java.util.Objects.requireNonNull;
import static org.namecheck.internal.rules.modules.Twist.*;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.Expected;
import org.namecheck.internal.rules.Model;
import org.namecheck.internal.rules.Undefined;
import org.namecheck.internal.spec.Call;
import org.namecheck.internal.spec.Reply;
import org.namecheck.internal.spec.modules.ModuleOperation;

/** Modules as the spec describes them. Each call is first planned, so that a rule can look at it before it happens. */
final class ModuleModel implements Model {
    /**
     * What a call would do.
     *
     * @param search the lookup that the call makes, if it makes one
     */
    record Plan(Set<Twist> twists, @Nullable Search search, Expected expected, Runnable effect) {}

    private final boolean classic;
    private final World world = new World();
    private final Map<String, CallSite> sites = new HashMap<>();
    private final Set<String> used = new HashSet<>();
    private final Set<String> ancestors = new HashSet<>();
    private final Map<List<String>, Search> lastLookups = new HashMap<>();
    private final Set<Twist> met = EnumSet.noneOf(Twist.class);
    private boolean lookedUp;
    private @Nullable Call planned;
    private @Nullable Plan plan;

    private ModuleModel(boolean classic) {
        this.classic = classic;
    }

    /** Returns a model in which a call is undefined if its reply depends on how phantoms are treated. */
    static ModuleModel core() {
        return new ModuleModel(false);
    }

    static ModuleModel classic() {
        return new ModuleModel(true);
    }

    @Override
    public Expected apply(Call call) {
        Plan chosen = plan(call);
        planned = null;
        chosen.effect().run();
        met.addAll(chosen.twists());
        return chosen.expected();
    }

    /** Returns what the call would do now, and changes nothing. */
    @SuppressWarnings("ReferenceEquality") // The plan is kept only from a rule's look at a call until it is applied.
    Plan plan(Call call) {
        if (call != planned) {
            plan = draw(call, EnumSet.noneOf(Twist.class));
            planned = call;
        }
        return latest();
    }

    /** Returns the plan of the call just applied. */
    Plan latest() {
        return requireNonNull(plan);
    }

    /** Returns whether any call so far had the twist. */
    boolean hasMet(Twist twist) {
        return met.contains(twist);
    }

    private Plan draw(Call call, Set<Twist> twists) {
        return switch ((ModuleOperation) call.operation()) {
            case MAKE_MODULE -> make(call.text(0), twists);
            case DEFINE -> define(module(call), call.text(1), call.integer(2), twists);
            case EXPORT -> export(module(call), call.text(1), twists);
            case EXPORT_ALL -> exportAll(module(call), twists);
            case IMPORT -> importInto(module(call), call.text(1), twists);
            case EXTEND -> extend(module(call), call.list(1), twists);
            case MPL -> new Plan(twists, null, Expected.value(module(call).mpl()), () -> {});
            case FIND_BINDING -> find(call.text(0), call.text(1), call.flag(2), twists);
            case SET -> set(Search.of(world, call.text(0), call.text(1), false), call.integer(2), twists);
            case IDENTIFIER -> identifier(call.text(0), call.text(1), call.text(2), twists);
            case GLOBAL_REF -> globalRef(Undefined.ifNull(sites.get(call.text(0))), twists);
            case PARALLEL -> throw new Undefined();
        };
    }

    private Shape module(Call call) {
        return world.shape(call.text(0));
    }

    private Plan make(String module, Set<Twist> twists) {
        return world.has(module)
                ? refusal("exists", MAKES_AGAIN, twists)
                : new Plan(twists, null, Expected.nothing(), () -> world.put(Shape.fresh(module)));
    }

    private Plan define(Shape module, String name, long value, Set<Twist> twists) {
        note(twists, REDEFINES, world.value(module.name(), name) != null);
        return changeOf(module, twists, () -> world.assign(module.name(), name, value));
    }

    private Plan export(Shape module, String name, Set<Twist> twists) {
        note(twists, EXPORTS_FIRST, world.value(module.name(), name) == null);
        return changeOf(module, twists, () -> world.export(module.name(), name));
    }

    private Plan exportAll(Shape module, Set<Twist> twists) {
        return changeOf(module, twists, () -> world.put(module.exportingAll()));
    }

    private Plan importInto(Shape module, String other, Set<Twist> twists) {
        if (!world.has(other)) {
            return refusal("no-module", IMPORTS_UNKNOWN, twists);
        }
        note(twists, IMPORTS_AGAIN, module.imports().contains(other));
        note(twists, CLOSES_CYCLE, closesCycle(module, other));
        return change(twists, null, () -> {
            world.put(module.importing(other));
            used.add(other);
        });
    }

    private Plan extend(Shape module, List<String> parents, Set<Twist> twists) {
        List<String> mpl = world.linearize(module.name(), parents).orElse(null);
        note(twists, EXTENDS_ANCESTOR, ancestors.contains(module.name()));
        if (mpl == null) {
            return refusal("inconsistent", INCONSISTENT, twists);
        }
        note(twists, REPLACES_PARENTS, !module.parents().isEmpty());
        note(
                twists,
                DIAMOND,
                parents.stream()
                                .mapToInt(parent -> world.shape(parent).mpl().size())
                                .sum()
                        >= mpl.size());
        note(twists, CLOSES_CYCLE, parents.stream().anyMatch(parent -> closesCycle(module, parent)));
        return changeOf(module, twists, () -> {
            world.put(module.extending(parents, mpl));
            used.addAll(parents);
            ancestors.addAll(parents);
        });
    }

    private boolean closesCycle(Shape module, String other) {
        return other.equals(module.name()) || (used.contains(module.name()) && world.leads(other, module.name()));
    }

    private Plan find(String module, String name, boolean stay, Set<Twist> twists) {
        Search search = Search.of(world, module, name, stay);
        List<String> lookup = List.of(module, name);
        Search last = stay ? null : lastLookups.get(lookup);
        if (last != null && !Objects.equals(last.owner(), search.owner())) {
            twists.add(last.finds() ? FINDS_ELSEWHERE : FINDS_AFTER_MISS);
        }
        note(twists, STAYS_IN_MODULE, stay);
        Expected right = Expected.value(search.reply());
        if (!isDefined(search, twists)) {
            Undefined.unless(!world.isBoundAnywhere(name));
            right = Expected.satisfying(Reply.NULL, (value, memory) -> isNoValue(value) ? null : "no value exists");
        }
        return new Plan(twists, search, right.explained(() -> Explanation.of(search)), () -> {
            lookedUp = true;
            if (!stay) {
                lastLookups.put(lookup, search);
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

    private Plan set(Search search, long value, Set<Twist> twists) {
        Undefined.unless(isDefined(search, twists));
        String owner = search.owner();
        return owner == null
                ? new Plan(twists, search, Expected.error("unbound").explained(() -> Explanation.of(search)), () -> {})
                : change(twists, search, () -> world.assign(owner, search.name(), value));
    }

    private Plan identifier(String site, String module, String name, Set<Twist> twists) {
        Undefined.unless(!sites.containsKey(site));
        CallSite made = new CallSite(module, Search.of(world, module, name, false));
        return new Plan(twists, null, Expected.nothing(), () -> sites.put(site, made));
    }

    private Plan globalRef(CallSite site, Set<Twist> twists) {
        Search now = Search.of(world, site.module, site.whenMade.name(), false);
        Search kept = site.kept;
        boolean hasMissed = site.hasRun && kept == null;
        if (kept == null) {
            Undefined.unless(isDefined(now, twists));
            note(twists, FINDS_AFTER_MISS, hasMissed && now.finds());
            note(twists, SITE_RUNS_LATE, !site.hasRun && !Objects.equals(site.whenMade.owner(), now.owner()));
        }
        Search decisive = kept == null ? now : kept;
        String owner = decisive.owner();
        Long value = owner == null ? null : world.value(owner, now.name());
        if (kept != null) {
            note(twists, PHANTOM, kept.hangsOnPhantom());
            note(twists, SITE_SHADOWED, !Objects.equals(owner, now.owner()));
            note(twists, SITE_REASSIGNED, !Objects.equals(value, site.lastValue));
        }
        Expected right = (value == null ? Expected.error("unbound") : Expected.value(value))
                .explained(() -> kept == null ? Explanation.of(now) : Explanation.ofKept(kept));
        return new Plan(twists, kept == null ? now : null, right, () -> {
            lookedUp = true;
            site.hasRun = true;
            site.kept = owner == null ? null : decisive;
            site.lastValue = value;
        });
    }

    /** Notes a search's twists, and returns whether this model's profile fixes its answer. */
    private boolean isDefined(Search search, Set<Twist> twists) {
        note(twists, STEPS_OVER_REPEAT, search.stepsOverRepeat());
        note(twists, PHANTOM, search.hangsOnPhantom());
        return classic || !twists.contains(PHANTOM);
    }

    private Plan changeOf(Shape module, Set<Twist> twists, Runnable effect) {
        note(twists, CHANGES_USED_MODULE, used.contains(module.name()));
        return change(twists, null, effect);
    }

    private Plan change(Set<Twist> twists, @Nullable Search search, Runnable effect) {
        note(twists, CHANGES_AFTER_LOOKUP, lookedUp);
        Expected nothing = Expected.nothing();
        return new Plan(
                twists, search, search == null ? nothing : nothing.explained(() -> Explanation.of(search)), effect);
    }

    private static Plan refusal(String kind, Twist twist, Set<Twist> twists) {
        twists.add(twist);
        return new Plan(twists, null, Expected.error(kind), () -> {});
    }

    private static void note(Set<Twist> twists, Twist twist, boolean applies) {
        if (applies) {
            twists.add(twist);
        }
    }

    private static final class CallSite {
        final String module;
        final Search whenMade;
        boolean hasRun;

        /** The search that resolved the site. */
        @Nullable
        Search kept;

        @Nullable
        Long lastValue;

        CallSite(String module, Search whenMade) {
            this.module = module;
            this.whenMade = whenMade;
        }
    }
}

package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.rules.modules.Sight.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.spec.Json;

/**
 * One lookup, written out. It goes on past the answer, so that a rule can tell what the answer had to beat.
 *
 * @param steps every module on the route, in order, and then the near misses off it
 * @param answer the index of the step whose location is found, or -1
 */
record Search(String name, boolean stayInModule, List<Step> steps, int answer) {
    /** How the route comes to a module. */
    enum Way {
        ITSELF,
        IMPORT,
        ANCESTRY,
        OFF_ROUTE
    }

    /**
     * One module on the route.
     *
     * @param through the import that leads here; off the route, the module that imports this one
     */
    record Step(
            Shape module,
            Way way,
            String through,
            Sight sight,
            @Nullable Long value) {}

    static Search of(World world, String module, String name, boolean stayInModule) {
        List<Step> steps = new Route(world, name).from(world.shape(module));
        int answer = 0;
        int reach = stayInModule ? 1 : steps.size();
        while (answer < reach && !steps.get(answer).sight().endsSearch()) {
            answer++;
        }
        int otherwise = steps.get(0).sight() == OWN_PHANTOM ? 0 : -1;
        return new Search(name, stayInModule, steps, answer < reach ? answer : otherwise);
    }

    boolean finds() {
        return answer >= 0;
    }

    /** Returns the module whose location is found. */
    @Nullable
    String owner() {
        return finds() ? steps.get(answer).module().name() : null;
    }

    /** Returns the right reply to {@code find_binding}. */
    @Nullable
    Object reply() {
        return finds() ? Json.list(owner(), steps.get(answer).value()) : null;
    }

    /** Returns the steps that a correct lookup takes. */
    List<Step> taken() {
        if (stayInModule || (finds() && steps.get(answer).sight().endsSearch())) {
            return steps.subList(0, Math.max(answer, 0) + 1);
        }
        return steps.stream().filter(step -> step.way() != Way.OFF_ROUTE).toList();
    }

    boolean endsAt(Sight sight) {
        return finds() && steps.get(answer).sight() == sight;
    }

    int count(Sight sight) {
        int count = 0;
        for (Step step : steps) {
            count += step.sight() == sight ? 1 : 0;
        }
        return count;
    }

    boolean sees(Sight sight) {
        return count(sight) > 0;
    }

    /** Returns whether every binding of the name, before the answer or after it, is of one of these kinds. */
    boolean seesOnly(Sight... sights) {
        int count = count(NOTHING) + count(REPEATED);
        for (Sight sight : sights) {
            count += count(sight);
        }
        return count == steps.size();
    }

    /** Returns whether the name has just these bindings, one for each kind listed. */
    boolean seesJust(Sight... sights) {
        return seesOnly(sights) && Arrays.stream(sights).allMatch(sight -> count(sight) == 1);
    }

    /** Returns whether there is nothing to choose between: no binding, or one that is plainly visible. */
    boolean isPlain() {
        return seesOnly(OWN, IMPORTED, INHERITED) && count(OWN) + count(IMPORTED) + count(INHERITED) <= 1;
    }

    /** Returns whether the answer lies in an import's list behind a module that was searched already. */
    boolean stepsOverRepeat() {
        return endsAt(IMPORTED_ANCESTOR)
                && taken().stream()
                        .anyMatch(step -> step.sight() == REPEATED
                                && step.through().equals(steps.get(answer).through()));
    }

    /** Returns whether the answer depends on how phantoms are treated, which differs between versions of Gauche. */
    boolean hangsOnPhantom() {
        return endsAt(OWN_PHANTOM)
                || ((sees(IMPORTED_PHANTOM) || sees(INHERITED_PHANTOM))
                        && taken().stream()
                                .anyMatch(
                                        step -> step.sight() == IMPORTED_PHANTOM || step.sight() == INHERITED_PHANTOM));
    }

    /** Lists the modules in the order that the spec gives. */
    private static final class Route {
        private final World world;
        private final String name;
        private final Map<String, World.Cell> cells;
        private final List<Step> steps = new ArrayList<>();

        Route(World world, String name) {
            this.world = world;
            this.name = name;
            this.cells = world.cells(name);
        }

        List<Step> from(Shape start) {
            add(start, Way.ITSELF, start.name(), OWN, OWN_PHANTOM);
            Set<String> met = new HashSet<>();
            for (String imported : start.imports()) {
                for (String member : world.shape(imported).mpl()) {
                    Shape module = world.shape(member);
                    if (met.add(member)) {
                        Sight exported = member.equals(imported) ? IMPORTED : IMPORTED_ANCESTOR;
                        add(
                                module,
                                Way.IMPORT,
                                imported,
                                world.exports(member, name) ? exported : PRIVATE,
                                IMPORTED_PHANTOM);
                    } else {
                        steps.add(new Step(module, Way.IMPORT, imported, REPEATED, null));
                    }
                }
            }
            for (String ancestor : start.ancestors()) {
                add(world.shape(ancestor), Way.ANCESTRY, start.name(), INHERITED, INHERITED_PHANTOM);
            }
            met.addAll(start.mpl());
            addNearMisses(met);
            return steps;
        }

        private void addNearMisses(Set<String> met) {
            for (int i = 1, onRoute = steps.size(); i < onRoute; i++) {
                Step step = steps.get(i);
                for (String further : step.module().imports()) {
                    if (world.exports(further, name) && met.add(further)) {
                        Sight sight = step.way() == Way.IMPORT ? BEYOND_IMPORT : BEYOND_PARENT;
                        add(world.shape(further), Way.OFF_ROUTE, step.module().name(), sight, NOTHING);
                    }
                }
            }
        }

        private void add(Shape module, Way way, String through, Sight ifBound, Sight ifPhantom) {
            World.Cell cell = cells.get(module.name());
            Long value = cell == null ? null : cell.value();
            Sight unbound = cell == null ? NOTHING : ifPhantom;
            steps.add(new Step(module, way, through, value == null ? unbound : ifBound, value));
        }
    }
}

package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.rules.modules.Visibility.*;
import static org.namecheck.internal.rules.modules.Visibility.CYCLE;
import static org.namecheck.internal.rules.modules.Visibility.IMPORTED;
import static org.namecheck.internal.rules.modules.Visibility.IMPORTED_ANCESTOR;
import static org.namecheck.internal.rules.modules.Visibility.IMPORTED_PHANTOM;
import static org.namecheck.internal.rules.modules.Visibility.INHERITED;
import static org.namecheck.internal.rules.modules.Visibility.INHERITED_PHANTOM;
import static org.namecheck.internal.rules.modules.Visibility.OWN;
import static org.namecheck.internal.rules.modules.Visibility.OWN_PHANTOM;
import static org.namecheck.internal.rules.modules.Visibility.REPEATED;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.rules.modules.ModuleGraph.Place;
import org.namecheck.internal.spec.Json;

/**
 * One lookup, written out. It goes on past the answer, so that a rule can tell what the answer had to beat.
 *
 * @param visits every module on the route, in order, and then the near misses off it
 * @param answer the index of the visit whose location is found, or -1
 * @param settled false if no source says what the answer is, as when an import set's module has changed since
 * @param cells every module's location of the name, on the route or not
 * @param counts how many of the visits show each visibility but {@link Visibility#NOTHING}
 */
record Lookup(
        String name,
        boolean stayInModule,
        List<Visit> visits,
        int answer,
        boolean settled,
        boolean followsPhantoms,
        Map<String, ModuleGraph.Cell> cells,
        Map<Visibility, Integer> counts) {
    /** How the route comes to a module. */
    enum Via {
        ITSELF,
        IMPORT,
        ANCESTRY,
        OFF_ROUTE
    }

    /**
     * One module on the route.
     *
     * @param sought the name that it is asked for, which an import set or a phantom may have changed
     * @param name what the module itself calls that
     * @param through the import that leads here, or the descendant; off the route, the module that imports this one
     * @param depth how many phantoms are being followed
     * @param inSet whether the way here leads through an import set
     */
    record Visit(
            ModelModule module,
            String sought,
            String name,
            Via via,
            String through,
            int depth,
            boolean inSet,
            Visibility visibility,
            @Nullable Long value) {
        Place place() {
            return new Place(module.name(), name);
        }
    }

    /** Returns the module and the name that the lookup starts from. */
    Place question() {
        return visits.get(0).place();
    }

    @Nullable
    Place found() {
        return finds() ? visits.get(answer).place() : null;
    }

    boolean differsFrom(Lookup other) {
        return !Objects.equals(found(), other.found());
    }

    /** Returns whether every system gives this answer, however it treats phantoms. */
    boolean isClear() {
        return settled && !hangsOnPhantom();
    }

    boolean findsClearly() {
        return finds() && isClear();
    }

    /** Returns how many locations with a value the lookup could see. */
    long bindings() {
        return visits.stream()
                .filter(visit -> visit.visibility().isBinding())
                .map(Visit::place)
                .distinct()
                .count();
    }

    /** Returns whether a correct lookup makes the visit of that index. */
    boolean takes(int index) {
        boolean ends = stayInModule || (finds() && !endsAt(OWN_PHANTOM));
        return ends ? index <= Math.max(answer, 0) : visits.get(index).via() != Via.OFF_ROUTE;
    }

    /** Returns whether a correct lookup makes such a visit. */
    boolean passes(Predicate<Visit> test) {
        return taken().stream().anyMatch(test);
    }

    boolean passes(Visibility visibility) {
        return sees(visibility) && passes(visit -> visit.visibility() == visibility);
    }

    boolean finds() {
        return answer >= 0;
    }

    /** Returns the module whose location is found. */
    @Nullable
    String owner() {
        return finds() ? visits.get(answer).module().name() : null;
    }

    /** Returns the right reply to {@code find_binding}. */
    @Nullable
    Object reply() {
        return finds() ? Json.list(owner(), visits.get(answer).value()) : null;
    }

    /** Returns the visits that a correct lookup makes. */
    List<Visit> taken() {
        int count = 0;
        while (count < visits.size() && takes(count)) {
            count++;
        }
        return visits.subList(0, count);
    }

    boolean endsAt(Visibility visibility) {
        return finds() && visits.get(answer).visibility() == visibility;
    }

    int count(Visibility visibility) {
        return counts.getOrDefault(visibility, 0);
    }

    boolean sees(Visibility visibility) {
        return count(visibility) > 0;
    }

    /** Returns whether every binding of the name, before the answer or after it, is of one of these kinds. */
    boolean seesOnly(Visibility... visibilities) {
        int count = count(REPEATED);
        for (Visibility visibility : visibilities) {
            count += count(visibility);
        }
        return count == counts.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** Returns whether the name has just these bindings, one for each kind listed. */
    boolean seesJust(Visibility... visibilities) {
        return seesOnly(visibilities) && Arrays.stream(visibilities).allMatch(visibility -> count(visibility) == 1);
    }

    /** Returns whether there is nothing to choose between: no binding, or one that is plainly visible. */
    boolean isPlain() {
        return seesOnly(OWN, IMPORTED, INHERITED) && count(OWN) + count(IMPORTED) + count(INHERITED) <= 1;
    }

    /** Returns whether the answer lies in an import's list behind a module that was searched already. */
    boolean stepsOverRepeat() {
        return endsAt(IMPORTED_ANCESTOR)
                && taken().stream()
                        .anyMatch(visit -> visit.visibility() == REPEATED
                                && visit.through().equals(visits.get(answer).through()));
    }

    /** Returns whether the answer depends on how phantoms are treated, which differs between versions of Gauche. */
    boolean hangsOnPhantom() {
        return (visits.get(0).visibility() == OWN_PHANTOM && answer <= 0)
                || passes(IMPORTED_PHANTOM)
                || passes(INHERITED_PHANTOM)
                || passes(CYCLE);
    }
}

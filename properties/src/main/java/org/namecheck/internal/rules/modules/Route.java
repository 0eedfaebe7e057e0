package org.namecheck.internal.rules.modules;

import static org.namecheck.internal.rules.modules.Visibility.BEYOND_IMPORT;
import static org.namecheck.internal.rules.modules.Visibility.BEYOND_PARENT;
import static org.namecheck.internal.rules.modules.Visibility.CYCLE;
import static org.namecheck.internal.rules.modules.Visibility.IMPORTED;
import static org.namecheck.internal.rules.modules.Visibility.IMPORTED_ANCESTOR;
import static org.namecheck.internal.rules.modules.Visibility.IMPORTED_PHANTOM;
import static org.namecheck.internal.rules.modules.Visibility.INHERITED;
import static org.namecheck.internal.rules.modules.Visibility.INHERITED_PHANTOM;
import static org.namecheck.internal.rules.modules.Visibility.LEFT_OUT;
import static org.namecheck.internal.rules.modules.Visibility.NOTHING;
import static org.namecheck.internal.rules.modules.Visibility.OWN;
import static org.namecheck.internal.rules.modules.Visibility.OWN_PHANTOM;
import static org.namecheck.internal.rules.modules.Visibility.PRIVATE;
import static org.namecheck.internal.rules.modules.Visibility.REEXPORTED;
import static org.namecheck.internal.rules.modules.Visibility.REPEATED;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.internal.rules.modules.Lookup.Via;
import org.namecheck.internal.rules.modules.Lookup.Visit;
import org.namecheck.internal.rules.modules.ModuleGraph.Cell;
import org.namecheck.internal.rules.modules.ModuleGraph.Place;

/** Lists the visits of one lookup in the order that the spec gives, to the very end. */
final class Route {
    private final ModuleGraph graph;
    private final ModelModule start;
    private final String asked;
    private final Map<String, Cell> cells;
    private final List<Visit> visits = new ArrayList<>();

    /** The phantoms that have been followed, and those of them that are being followed now. */
    private final Set<Place> followed = new HashSet<>();

    private final Set<Place> open = new HashSet<>();
    private boolean settled = true;

    private Route(ModuleGraph graph, ModelModule start, String name) {
        this.graph = graph;
        this.start = start;
        this.asked = name;
        this.cells = graph.cells(name);
    }

    static Lookup lookup(ModuleGraph graph, ModelModule start, String name, boolean stayInModule) {
        return new Route(graph, start, name).lookup(name, stayInModule);
    }

    private Lookup lookup(String name, boolean stayInModule) {
        Cell own = cell(start, name);
        Visibility unbound = own == null || own.passesOn() != null ? NOTHING : OWN_PHANTOM;
        add(start, name, name, new Arrival(Via.ITSELF, start.name(), 0, Long.MAX_VALUE), isBound(own) ? OWN : unbound);
        beyond(start, name, 0, Long.MAX_VALUE);
        addNearMisses(name);
        Map<Visibility, Integer> counts = new EnumMap<>(Visibility.class);
        for (Visit visit : visits) {
            if (visit.visibility() != NOTHING) {
                counts.merge(visit.visibility(), 1, Integer::sum);
            }
        }
        int answer = firstAnswer(0, stayInModule ? 1 : visits.size());
        if (answer < 0 && unbound == OWN_PHANTOM && !graph.followsPhantoms()) {
            answer = 0;
        }
        return new Lookup(
                name,
                stayInModule,
                visits,
                answer,
                stayInModule || (settled && !isContested(answer)),
                graph.followsPhantoms(),
                cells,
                counts);
    }

    /**
     * How a visit comes about.
     *
     * @param since when the earliest import set on the way here was made
     */
    private record Arrival(Via via, String through, int depth, long since) {}

    private void beyond(ModelModule module, String name, int depth, long since) {
        Set<Place> searched = new HashSet<>();
        if (depth == 0 && graph.profile() == Profile.MODERN) {
            searched.add(new Place(start.name(), name));
        }
        for (ModelImport imported : module.imports()) {
            Arrival arrival = new Arrival(Via.IMPORT, imported.module(), depth, Math.min(since, imported.made()));
            String external = imported.source(name);
            for (String member : graph.module(imported.module()).mpl()) {
                settled &= isUnchanged(member, arrival.since());
                if (external != null) {
                    export(graph.module(member), external, arrival, searched.add(new Place(member, external)));
                }
            }
            if (external == null) {
                add(graph.module(imported.module()), name, name, arrival, LEFT_OUT);
            }
        }
        Arrival inherited = new Arrival(Via.ANCESTRY, module.name(), depth, since);
        for (String ancestor : module.ancestors()) {
            settled &= isUnchanged(ancestor, since);
            location(graph.module(ancestor), name, name, inherited, INHERITED, INHERITED_PHANTOM);
        }
    }

    private void export(ModelModule module, String external, Arrival arrival, boolean isFirst) {
        String name = graph.internalName(module, external);
        if (module.name().equals(start.name())) {
            // Systems differ on whether a module sees its own external names.
            boolean isRenamed = name != null && !name.equals(external);
            settled &= arrival.since() == Long.MAX_VALUE && (!isRenamed || graph.profile() == Profile.MODERN);
        }
        if (!isFirst) {
            add(module, external, Objects.requireNonNullElse(name, external), arrival, REPEATED);
        } else if (name == null) {
            add(module, external, external, arrival, isBound(cell(module, external)) ? PRIVATE : NOTHING);
        } else {
            Visibility exported = module.name().equals(arrival.through()) ? IMPORTED : IMPORTED_ANCESTOR;
            location(module, external, name, arrival, exported, IMPORTED_PHANTOM);
        }
    }

    /** Visits a location that the search may see, and goes beyond it if it is a phantom that stands for another. */
    private void location(
            ModelModule module, String sought, String name, Arrival arrival, Visibility ifBound, Visibility ifPhantom) {
        Cell cell = cell(module, name);
        if (cell == null || isBound(cell) || !graph.followsPhantoms()) {
            add(module, sought, name, arrival, cell == null ? NOTHING : isBound(cell) ? ifBound : ifPhantom);
            return;
        }
        Place phantom = new Place(module.name(), name);
        if (!followed.add(phantom)) {
            add(module, sought, name, arrival, open.contains(phantom) ? CYCLE : REPEATED);
            return;
        }
        int index = visits.size();
        add(module, sought, name, arrival, ifPhantom);
        open.add(phantom);
        beyond(module, name, arrival.depth() + 1, arrival.since());
        open.remove(phantom);
        int answer = firstAnswer(index, visits.size());
        if (arrival.via() == Via.IMPORT
                && answer >= 0
                && visits.get(answer).place().equals(cell.passesOn())) {
            visits.set(index, visit(module, sought, name, arrival, REEXPORTED));
        }
    }

    private void addNearMisses(String name) {
        Set<String> met = new HashSet<>();
        for (int i = 1, onRoute = visits.size(); i < onRoute; i++) {
            Visit visit = visits.get(i);
            for (ModelImport further : visit.module().imports()) {
                if (further.isSet() || !name.equals(graph.internalName(further.module(), name))) {
                    continue;
                }
                if (met.isEmpty()) {
                    visits.forEach(each -> met.add(each.module().name()));
                }
                if (met.add(further.module())) {
                    Visibility visibility = visit.via() == Via.IMPORT ? BEYOND_IMPORT : BEYOND_PARENT;
                    Arrival arrival = new Arrival(Via.OFF_ROUTE, visit.module().name(), 0, Long.MAX_VALUE);
                    add(
                            graph.module(further.module()),
                            name,
                            name,
                            arrival,
                            isBound(graph.cell(further.module(), name)) ? visibility : NOTHING);
                }
            }
        }
    }

    private int firstAnswer(int from, int to) {
        for (int i = from; i < to; i++) {
            Visibility visibility = visits.get(i).visibility();
            if (visibility.isBinding() || (visibility == INHERITED_PHANTOM && !graph.followsPhantoms())) {
                return i;
            }
        }
        return -1;
    }

    /** R7RS gives an import set no rank among other bindings, and nothing says which one a cycle should yield. */
    private boolean isContested(int answer) {
        boolean isOpen = false;
        boolean hasRival = false;
        for (int i = 0; answer >= 0 && i < visits.size(); i++) {
            Visit visit = visits.get(i);
            boolean isBinding = visit.visibility().isBinding();
            isOpen |= (isBinding && visit.inSet()) || (visit.visibility() == CYCLE && i < answer);
            hasRival |= isBinding && !visit.place().equals(visits.get(answer).place());
        }
        return isOpen && hasRival;
    }

    private void add(ModelModule module, String sought, String name, Arrival arrival, Visibility visibility) {
        visits.add(visit(module, sought, name, arrival, visibility));
    }

    private Visit visit(ModelModule module, String sought, String name, Arrival arrival, Visibility visibility) {
        Cell cell = cell(module, name);
        return new Visit(
                module,
                sought,
                name,
                arrival.via(),
                arrival.through(),
                arrival.depth(),
                arrival.since() != Long.MAX_VALUE,
                visibility,
                cell == null ? null : cell.value());
    }

    private boolean isUnchanged(String module, long since) {
        return since == Long.MAX_VALUE || graph.changed(module) <= since;
    }

    private @Nullable Cell cell(ModelModule module, String name) {
        return (name.equals(asked) ? cells : graph.cells(name)).get(module.name());
    }

    private static boolean isBound(@Nullable Cell cell) {
        return cell != null && cell.value() != null;
    }
}

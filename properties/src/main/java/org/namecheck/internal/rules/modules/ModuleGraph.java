package org.namecheck.internal.rules.modules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Profile;
import org.namecheck.internal.rules.Undefined;

/** The modules and bindings of one case. */
final class ModuleGraph {
    /** A location. It is known by its module and internal name, since none is ever replaced. */
    record Place(String module, String name) implements Comparable<Place> {
        /** With an order, a {@code HashMap} stays quick on the names that are chosen to collide. */
        @Override
        public int compareTo(Place other) {
            return module.equals(other.module) ? name.compareTo(other.name) : module.compareTo(other.module);
        }

        /** A record's own is slow without the optimising compiler, and this is the model's busiest key. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Place place && name.equals(place.name) && module.equals(place.module);
        }

        @Override
        public int hashCode() {
            return 31 * module.hashCode() + name.hashCode();
        }
    }

    /**
     * What a location holds.
     *
     * @param value null for a phantom
     * @param passesOn for a phantom that re-exports as R7RS has it, what the module imported when it exported the name
     */
    record Cell(@Nullable Long value, @Nullable Place passesOn) {}

    private final Profile profile;
    private final boolean followsPhantoms;
    private final Map<String, ModelModule> modules = new HashMap<>();

    /** The inner maps are replaced and never changed, so that a lookup can keep one to explain itself with. */
    private final Map<String, Map<String, Cell>> cellsByName = new HashMap<>();

    /** For each module, the internal name of each external one. */
    private final Map<String, Map<String, String>> exports = new HashMap<>();

    private final Map<String, Long> changed = new HashMap<>();

    /** The lookups since the last change. A hot call makes the same one a thousand times. */
    private Map<Place, Lookup> lookups = new HashMap<>();

    private long clock;

    /** Takes whether the target re-exports, which a core case may then rely on where R7RS settles it. */
    ModuleGraph(Profile profile, boolean reexports) {
        this.profile = profile;
        followsPhantoms = profile == Profile.MODERN || (profile == Profile.CORE && reexports);
    }

    Profile profile() {
        return profile;
    }

    boolean followsPhantoms() {
        return followsPhantoms;
    }

    /** Returns how many changes there have been to anything but the value of a bound location. */
    long clock() {
        return clock;
    }

    /** Returns the clock at the module's last change. */
    long changed(String module) {
        return changed.getOrDefault(module, 0L);
    }

    boolean has(String module) {
        return modules.containsKey(module);
    }

    ModelModule module(String module) {
        return Undefined.ifNull(modules.get(module));
    }

    void put(ModelModule module) {
        modules.put(module.name(), module);
        lookups = new HashMap<>();
        changed.put(module.name(), ++clock);
    }

    Lookup lookup(String module, String name, boolean stayInModule) {
        return stayInModule
                ? Route.lookup(this, module(module), name, true)
                : lookups.computeIfAbsent(
                        new Place(module, name), first -> Route.lookup(this, module(module), name, false));
    }

    /** Returns the lookup of a name from a new module that imports only this one. */
    Lookup offered(String module, String external) {
        return Route.lookup(this, ModelModule.fresh("").importing(ModelImport.whole(module)), external, false);
    }

    /** Returns the locations of that name, by module. */
    Map<String, Cell> cells(String name) {
        return cellsByName.getOrDefault(name, Map.of());
    }

    @Nullable
    Cell cell(String module, String name) {
        return cells(name).get(module);
    }

    @Nullable
    Long value(String module, String name) {
        Cell cell = cell(module, name);
        return cell == null ? null : cell.value();
    }

    /** Returns what the module itself calls its export of that name, or null if it has none. */
    @Nullable
    String internalName(String module, String external) {
        return internalName(module(module), external);
    }

    @Nullable
    String internalName(ModelModule module, String external) {
        return module.exportsAll() ? external : namedExports(module.name()).get(external);
    }

    /** Returns the internal name of each external one that the module has exported by name. */
    Map<String, String> namedExports(String module) {
        return exports.getOrDefault(module, Map.of());
    }

    /** Returns the external names of the module and its ancestors, sorted. */
    List<String> exports(String module) {
        Set<String> names = new TreeSet<>();
        for (String member : module(module).mpl()) {
            names.addAll(namedExports(member).keySet());
            if (module(member).exportsAll()) {
                cellsByName.keySet().stream()
                        .filter(name -> cell(member, name) != null)
                        .forEach(names::add);
            }
        }
        return List.copyOf(names);
    }

    boolean isBoundAnywhere(String name) {
        return cells(name).values().stream().anyMatch(cell -> cell.value() != null);
    }

    void assign(Place place, long value) {
        if (value(place.module(), place.name()) == null) {
            changed.put(place.module(), ++clock);
        }
        store(place, new Cell(value, null));
    }

    void export(Place place, String external, @Nullable Place passesOn) {
        if (cell(place.module(), place.name()) == null) {
            store(place, new Cell(null, passesOn));
        }
        exports.computeIfAbsent(place.module(), first -> new HashMap<>()).put(external, place.name());
        lookups = new HashMap<>();
        changed.put(place.module(), ++clock);
    }

    /** Returns whether imports and ancestors lead from one module to the other, in no steps or more. */
    boolean leads(String from, String to) {
        Set<String> met = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty()) {
            ModelModule next = module(open.pop());
            if (met.add(next.name())) {
                next.imports().forEach(imported -> open.add(imported.module()));
                open.addAll(next.ancestors());
            }
        }
        return met.contains(to);
    }

    /**
     * Returns the precedence list that the module would get from these parents, unless they are inconsistent.
     *
     * <p>C3, as a topological sort: a module is ready once it waits behind no other in any list, and of those ready,
     * the one from the earliest list goes first.
     */
    Optional<List<String>> linearize(String module, List<String> parents) {
        List<List<String>> lists = new ArrayList<>();
        parents.forEach(parent -> lists.add(module(parent).mpl()));
        lists.add(parents);
        Map<String, List<String>> behind = new LinkedHashMap<>();
        for (List<String> list : lists) {
            Undefined.unless(!list.contains(module));
            for (int i = 0; i < list.size(); i++) {
                behind.computeIfAbsent(list.get(i), first -> new ArrayList<>()).add(i == 0 ? module : list.get(i - 1));
            }
        }
        Set<String> placed = new LinkedHashSet<>(List.of(module));
        while (!behind.isEmpty()) {
            String ready = firstReady(behind, placed);
            if (ready == null) {
                return Optional.empty();
            }
            placed.add(ready);
            behind.remove(ready);
        }
        return Optional.of(List.copyOf(placed));
    }

    private static @Nullable String firstReady(Map<String, List<String>> behind, Set<String> placed) {
        for (Map.Entry<String, List<String>> waiting : behind.entrySet()) {
            if (placed.containsAll(waiting.getValue())) {
                return waiting.getKey();
            }
        }
        return null;
    }

    private void store(Place place, Cell cell) {
        Map<String, Cell> cells = new HashMap<>(cells(place.name()));
        cells.put(place.module(), cell);
        // Most names have one location, and a case may have 65,000 names.
        cellsByName.put(place.name(), cells.size() == 1 ? Map.of(place.module(), cell) : cells);
        lookups = new HashMap<>();
    }
}

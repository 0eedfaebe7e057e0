package org.namecheck.internal.faults.optimised;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Modules;
import org.namecheck.api.Refusal;
import org.namecheck.internal.reference.modules.ReferenceModules;

/**
 * Modules that each cache their lookups, misses too, under the stamp of one counter that every change advances. A search
 * keeps a bit for each module that it has seen. A call site keeps its cell, and once it is hot, the value as well.
 */
final class CachedModules implements Modules<CachedModules.CallSite> {
    private static final int HOT = 100;
    private static final int LINES = 64;
    private static final int SEARCHES_BEFORE_INDEX = 32;
    private static final int RING = 16;

    private static final class Namespace {
        final String name;
        final int serial;
        final Map<String, Cell> cells = new HashMap<>();
        final Map<String, Answer> cache = new HashMap<>();
        final Map<String, CallSite> sites = new HashMap<>();

        /** The line that each name was given, in a cache that has only so many. */
        final Map<String, String> lines = new HashMap<>();

        final List<Namespace> importers = new ArrayList<>();

        /** Latest first. */
        final List<Namespace> imports = new ArrayList<>();

        /** The precedence list that each import had when it was imported. */
        final Map<Namespace, List<Namespace>> paths = new HashMap<>();

        List<Namespace> mpl = List.of(this);
        boolean exportsAll;
        int repeatedImports;
        byte lastSearch;
        int exportMask;
        int timesSearched;

        @Nullable
        Set<String> exportIndex;

        /** How much of the log of definitions the cache has seen. */
        int caughtUp;

        final Map<String, Byte> versions = new HashMap<>();

        Namespace(String name, int serial) {
            this.name = name;
            this.serial = serial;
        }
    }

    private static final class Cell {
        final Namespace owner;
        final int position;

        /** The hot sites that hold the value as a constant. */
        final List<CallSite> dependents = new ArrayList<>();

        OptionalLong value = OptionalLong.empty();
        boolean exported;
        int revocations;

        Cell(Namespace owner) {
            this.owner = owner;
            position = owner.cells.size();
        }

        Cell moved() {
            Cell moved = new Cell(owner);
            moved.value = value;
            moved.exported = exported;
            return moved;
        }

        void revokeConstants(@Nullable ModuleFault fault) {
            revocations += dependents.isEmpty() ? 0 : 1;
            if (fault == ModuleFault.REVOCATION_SKIPS_EVERY_OTHER) {
                for (int i = 0; i < dependents.size(); i++) {
                    dependents.remove(i).runs = 0;
                }
                return;
            }
            if (fault == ModuleFault.REVOKED_SITE_FORGETS_CELL) {
                dependents.forEach(site -> site.cell = null);
            }
            dependents.forEach(site -> site.runs = 0);
            dependents.clear();
        }
    }

    /** @param cell null for a miss */
    private record Answer(@Nullable Cell cell, long generation) {}

    static final class CallSite {
        private final Namespace module;
        private final String name;
        private @Nullable Cell cell;
        private int runs;
        private long constant;
        private boolean wasHot;
        private long missedAt = -1;

        private CallSite(Namespace module, String name) {
            this.module = module;
            this.name = name;
        }
    }

    private final @Nullable ModuleFault fault;
    private final Map<String, Namespace> modules = new HashMap<>();

    /** Merges the precedence lists, which no runtime needs to do fast. */
    private final Modules<?> hierarchy = new ReferenceModules();

    private final Map<String, Answer> commonCache = new HashMap<>();

    /** The cells that {@link #set} has found, by module and name. */
    private final Map<List<String>, Cell> targets = new HashMap<>();

    /** The ancestors that each list of parents gave. */
    private final Map<List<String>, List<Namespace>> merges = new HashMap<>();

    private final List<String> definitions = new ArrayList<>();

    private long generation;
    private long searches;
    private long importsMade;

    CachedModules(@Nullable ModuleFault fault) {
        this.fault = fault;
    }

    @Override
    public boolean threadSafe() {
        return true;
    }

    @Override
    public synchronized void makeModule(String module) {
        hierarchy.makeModule(module);
        modules.put(module, new Namespace(module, modules.size()));
    }

    @Override
    public synchronized void define(String module, String name, long value) {
        Namespace owner = named(module);
        Cell seen = fault == ModuleFault.SAME_VALUE_NOT_DEFINED ? cached(owner, name) : null;
        if (seen != null && seen.value.equals(OptionalLong.of(value))) {
            return;
        }
        if (fault == ModuleFault.LEAF_TEST_FORGETS_HEIRS && owner.importers.isEmpty()) {
            owner.cache.clear();
        } else if (fault == ModuleFault.FLUSH_STOPS_AT_HEIRS) {
            modules.values().stream()
                    .filter(user -> user.mpl.contains(owner) || user.imports.contains(owner))
                    .forEach(user -> user.cache.clear());
        } else if (fault == ModuleFault.CHANGE_LOG_OVERFLOWS || fault == ModuleFault.NAME_VERSION_HAS_8_BITS) {
            definitions.add(name);
        } else if (fault == ModuleFault.STORE_CACHE_OUTLIVES_DEFINE) {
            generation++;
        } else if (fault != ModuleFault.CACHE_OUTLIVES_PHANTOM || !owner.cells.containsKey(name)) {
            invalidate();
        }
        owner.exportIndex = null;
        Cell cell = ownCell(owner, name);
        cell.value = OptionalLong.of(value);
        cell.revokeConstants(fault);
    }

    @Override
    public synchronized void export(String module, String name) {
        Cell cell = ownCell(named(module), name);
        cell.exported = true;
        cell.owner.exportMask |= 1 << cell.position;
        invalidate();
    }

    @Override
    public synchronized void exportAll(String module) {
        named(module).exportsAll = true;
        if (fault == ModuleFault.LARGE_EXPORT_ALL_SKIPS_HEIRS
                && named(module).cells.size() > 16) {
            named(module).importers.forEach(user -> user.cache.clear());
        } else if (fault != ModuleFault.CACHE_OUTLIVES_EXPORT_ALL) {
            invalidate();
        }
    }

    @Override
    public synchronized void importModule(String module, String other) {
        List<Namespace> imports = named(module).imports;
        if (fault == ModuleFault.DEAD_IMPORTS_PILE_UP
                && imports.contains(named(other))
                && ++named(module).repeatedImports > 64) {
            return;
        }
        if (fault == ModuleFault.COVERED_IMPORT_DROPPED
                && imports.stream().anyMatch(heir -> heir.mpl.indexOf(named(other)) > 0)) {
            return;
        }
        boolean again = imports.remove(named(other));
        imports.add(
                fault == ModuleFault.SPILLED_IMPORTS_COME_LAST && imports.size() >= 16 ? imports.size() : 0,
                named(other));
        if (!again) {
            named(other).importers.add(named(module));
        }
        importsMade++;
        if (fault == ModuleFault.SEARCH_PATH_OUTLIVES_EXTEND
                || (fault == ModuleFault.SPILLING_IMPORTER_NOT_LISTED
                        && named(other).importers.indexOf(named(module)) == 4)) {
            named(module).paths.put(named(other), named(other).mpl);
        }
        if (fault == ModuleFault.EMPTY_IMPORT_KEEPS_CACHES && named(other).cells.isEmpty()) {
            return;
        }
        if (!again || fault != ModuleFault.CACHE_OUTLIVES_REIMPORT) {
            invalidate();
        }
    }

    @Override
    public synchronized void extend(String module, List<String> parents) {
        hierarchy.extend(module, parents);
        Namespace child = named(module);
        List<Namespace> before = child.mpl;
        child.mpl = hierarchy.mpl(module).stream().map(this::named).toList();
        if (fault == ModuleFault.MERGE_CACHED_BY_PARENTS) {
            List<Namespace> ancestors =
                    merges.computeIfAbsent(List.copyOf(parents), absent -> child.mpl.subList(1, child.mpl.size()));
            child.mpl = Stream.concat(Stream.of(child), ancestors.stream()).toList();
        }
        if (fault == ModuleFault.REORDERED_PARENTS_KEEP_CACHES
                && Set.copyOf(before).equals(Set.copyOf(child.mpl))) {
            return;
        }
        if (fault == ModuleFault.EXTEND_FLUSHES_ONLY_ITSELF) {
            child.cache.clear();
        } else {
            invalidate();
        }
    }

    @Override
    public synchronized List<String> mpl(String module) {
        return named(module).mpl.stream().map(member -> member.name).toList();
    }

    @Override
    public synchronized Modules.@Nullable Location findBinding(String module, String name, boolean stayInModule) {
        Namespace from = named(module);
        Cell cell = stayInModule ? from.cells.get(name) : lookup(from, name);
        if (cell == null && fault == ModuleFault.OWN_MISS_CACHED) {
            from.cache.put(name, new Answer(null, generation));
        }
        return cell == null ? null : new Location(cell.owner.name, cell.value);
    }

    @Override
    public synchronized void set(String module, String name, long value) {
        Cell cell = fault == ModuleFault.STORE_CACHE_OUTLIVES_DEFINE
                ? targets.computeIfAbsent(List.of(module, name), absent -> resolve(named(module), name))
                : resolve(named(module), name);
        if (cell.value.isEmpty()) {
            invalidate();
        }
        cell.value = OptionalLong.of(value);
        if (fault != ModuleFault.HOT_SITE_MISSES_SET) {
            cell.revokeConstants(fault);
        }
    }

    @Override
    public synchronized CallSite identifier(String module, String name) {
        CallSite site = new CallSite(named(module), name);
        return fault == ModuleFault.SITES_ARE_POOLED ? site.module.sites.computeIfAbsent(name, absent -> site) : site;
    }

    @Override
    public synchronized long globalRef(CallSite site) {
        if (site.runs == HOT) {
            return site.constant;
        }
        site.runs += fault == ModuleFault.FAILED_RUNS_HEAT_SITE ? 1 : 0;
        Cell cell = site.cell == null ? link(site) : site.cell;
        site.cell = cell;
        long value = cell.value.orElseThrow(() -> new Refusal("unbound"));
        site.runs += fault == ModuleFault.FAILED_RUNS_HEAT_SITE ? 0 : 1;
        if (site.runs == HOT) {
            site.constant = fault == ModuleFault.CONSTANT_HAS_32_BITS ? (int) value : value;
            boolean full = fault == ModuleFault.DEPENDENTS_OVERFLOW && cell.dependents.size() == 4;
            boolean unstable = fault == ModuleFault.UNSTABLE_CELL_STILL_FOLDED && cell.revocations >= 3;
            boolean known = fault == ModuleFault.ONE_DEPENDENT_PER_MODULE
                    && cell.dependents.stream().anyMatch(other -> other.module.equals(site.module));
            if (!full && !unstable && !known && !site.wasHot) {
                cell.dependents.add(site);
            }
            site.wasHot = fault == ModuleFault.REHEATED_SITE_UNWATCHED;
        }
        return value;
    }

    private Cell link(CallSite site) {
        if (fault == ModuleFault.SITE_MISS_OUTLIVES_IMPORT) {
            long stamp = generation - importsMade;
            if (site.missedAt == stamp || lookup(site.module, site.name) == null) {
                site.missedAt = stamp;
                throw new Refusal("unbound");
            }
        }
        return resolve(site.module, site.name);
    }

    private void invalidate() {
        targets.clear();
        generation = fault == ModuleFault.GENERATION_HAS_8_BITS ? (generation + 1) & 0xFF : generation + 1;
        if (fault == ModuleFault.GENERATION_WRAPS_EARLY) {
            generation %= 240;
        }
    }

    private Cell resolve(Namespace from, String name) {
        Cell cell = lookup(from, name);
        if (cell == null) {
            throw new Refusal("unbound");
        }
        return cell;
    }

    private @Nullable Cell lookup(Namespace from, String name) {
        Map<String, Answer> cache = fault == ModuleFault.CACHE_KEY_IS_CONCATENATED ? commonCache : from.cache;
        if (fault == ModuleFault.CHANGE_LOG_OVERFLOWS) {
            int end = definitions.size();
            definitions.subList(Math.max(from.caughtUp, end - RING), end).forEach(cache::remove);
            from.caughtUp = end;
        } else if (fault == ModuleFault.NAME_VERSION_HAS_8_BITS) {
            Byte version = (byte) Collections.frequency(definitions, name);
            if (!version.equals(from.versions.put(name, version))) {
                cache.remove(name);
            }
        }
        String line = line(from, name);
        Answer answer = cache.get(line);
        if (answer == null || answer.generation() != generation) {
            answer = new Answer(search(from, name), generation);
            if (fault == ModuleFault.REFILL_RESTAMPS_CACHE) {
                cache.replaceAll((same, stale) -> new Answer(stale.cell(), generation));
            }
            cache.put(line, answer);
        }
        return answer.cell();
    }

    /** Returns the key under which the lookup is cached. */
    private String line(Namespace from, String name) {
        if (fault == ModuleFault.CACHE_KEY_IS_CONCATENATED) {
            return from.name + name;
        }
        if (fault == ModuleFault.EVICTED_NAME_KEEPS_LINE) {
            return from.lines.computeIfAbsent(name, absent -> {
                String line = Integer.toString(from.lines.size() % LINES);
                from.cache.remove(line);
                return line;
            });
        }
        return fault == ModuleFault.CACHE_LINES_HOLD_NO_NAME ? Integer.toString(name.hashCode() & 0xFF) : name;
    }

    private @Nullable Cell cached(Namespace from, String name) {
        Answer answer = from.cache.get(name);
        return answer == null || answer.generation() != generation ? null : answer.cell();
    }

    private @Nullable Cell search(Namespace from, String name) {
        Cell own = from.cells.get(name);
        if (own != null && own.value.isPresent()) {
            return own;
        }
        BitSet visited = new BitSet();
        searches++;
        for (Namespace imported : from.imports) {
            for (Namespace member : from.paths.getOrDefault(imported, imported.mpl)) {
                int bit = fault == ModuleFault.VISITED_MASK_HAS_64_BITS ? member.serial % Long.SIZE : member.serial;
                boolean seen = fault == ModuleFault.SEARCH_STAMP_HAS_8_BITS
                        ? member.lastSearch == (byte) searches
                        : visited.get(bit);
                member.lastSearch = (byte) searches;
                Cell cell = seen ? null : member.cells.get(name);
                if (cell != null && cell.value.isPresent() && (member.exportsAll || isExported(name, cell))) {
                    return cell;
                }
                visited.set(bit);
            }
        }
        for (Namespace ancestor : from.mpl.subList(1, from.mpl.size())) {
            if (fault == ModuleFault.DISPLAY_SKIPS_AN_ANCESTOR && from.mpl.indexOf(ancestor) == 9) {
                continue;
            }
            if (fault == ModuleFault.SEARCHED_IMPORT_HIDES_ANCESTOR && visited.get(ancestor.serial)) {
                continue;
            }
            Cell borrowed = fault == ModuleFault.ANCESTOR_CACHE_BORROWED ? cached(ancestor, name) : null;
            Cell cell = borrowed == null ? ancestor.cells.get(name) : borrowed;
            if (cell != null) {
                return cell;
            }
        }
        return own;
    }

    private boolean isExported(String name, Cell cell) {
        Namespace owner = cell.owner;
        if (fault == ModuleFault.EXPORT_INDEX_OUTLIVES_EXPORT && ++owner.timesSearched >= SEARCHES_BEFORE_INDEX) {
            if (owner.exportIndex == null) {
                owner.exportIndex = owner.cells.entrySet().stream()
                        .filter(binding -> binding.getValue().exported)
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toSet());
            }
            return owner.exportIndex.contains(name);
        }
        return fault == ModuleFault.EXPORT_MASK_HAS_32_BITS
                ? (owner.exportMask & (1 << cell.position)) != 0
                : cell.exported;
    }

    private Cell ownCell(Namespace owner, String name) {
        if (fault == ModuleFault.GROWTH_MOVES_CELLS && owner.cells.size() == 32 && !owner.cells.containsKey(name)) {
            owner.cells.replaceAll((same, cell) -> cell.moved());
        }
        return owner.cells.computeIfAbsent(name, absent -> new Cell(owner));
    }

    private Namespace named(String module) {
        Namespace found = modules.get(module);
        if (found == null) {
            throw new Refusal("no-module", module);
        }
        return found;
    }
}

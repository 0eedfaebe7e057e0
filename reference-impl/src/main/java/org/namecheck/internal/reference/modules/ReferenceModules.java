package org.namecheck.internal.reference.modules;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Modules;
import org.namecheck.api.Profile;
import org.namecheck.api.Refusal;

/** Gauche 0.9.2's {@code module.c}, and the two instructions of its VM that use it. */
public class ReferenceModules implements Modules<Site> {
    private final Object lock = new Object();
    private final Map<String, ScmModule> modules = new HashMap<>();

    /** What every new module inherits from. No operation can name these. */
    private final List<ScmModule> defaultParents = builtIn("null", "scheme", "gauche", "gauche.gf");

    /** Makes a chain in which each module extends the one before, and returns the last one's precedence list. */
    private static List<ScmModule> builtIn(String... names) {
        List<ScmModule> mpl = List.of();
        for (String name : names) {
            mpl = new ScmModule(name, mpl).mpl();
        }
        return mpl;
    }

    @Override
    public Set<Profile> profiles() {
        return Set.of(Profile.CLASSIC);
    }

    @Override
    public boolean threadSafe() {
        return true;
    }

    @Override
    public void makeModule(String module) {
        change(() -> {
            if (lookupModule(module) != null) {
                throw new Refusal("exists");
            }
            registerModule(module);
        });
    }

    @Override
    public void define(String module, String name, long value) {
        change(() -> makeBinding(findModule(module), name).assign(value));
    }

    @Override
    public void export(String module, String name) {
        change(() -> makeBinding(findModule(module), name).export());
    }

    @Override
    public void exportAll(String module) {
        change(() -> findModule(module).exportAll());
    }

    @Override
    public void importModule(String module, String other) {
        change(() -> {
            ScmModule importer = findModule(module);
            importer.setImports(withImport(importer.imports(), findModule(other)));
        });
    }

    @Override
    public void extend(String module, List<String> parents) {
        change(() -> findModule(module)
                .setAncestors(merge(parents.stream().map(this::findModule).toList())));
    }

    @Override
    public List<String> mpl(String module) {
        return locked(() -> findModule(module).mpl().stream()
                .filter(member -> !defaultParents.contains(member))
                .map(ScmModule::name)
                .toList());
    }

    @Override
    public Modules.@Nullable Location findBinding(String module, String name, boolean stayInModule) {
        return locked(() -> {
                    ScmModule from = findModule(module);
                    return (stayInModule ? own(from, name) : search(from, name)).map(ReferenceModules::describe);
                })
                .orElse(null);
    }

    @Override
    public void set(String module, String name, long value) {
        change(() -> search(findModule(module), name)
                .orElseThrow(ReferenceModules::unbound)
                .assign(value));
    }

    @Override
    public Site identifier(String module, String name) {
        return locked(() -> new Site(new Site.Identifier(findModule(module), name)));
    }

    /** Once resolved, a site takes no lock and searches nothing. */
    @Override
    public long globalRef(Site site) {
        Gloc location = site.location();
        if (location == null) {
            location = locked(() -> resolve(site));
        }
        Long value = location.value();
        if (value == null) {
            throw unbound();
        }
        return value;
    }

    /** Runs the action under the one lock that guards every module ({@code modules.mutex}). */
    protected <T> T locked(Supplier<T> action) {
        synchronized (lock) {
            return action.get();
        }
    }

    /** {@code lookup_module}. */
    protected @Nullable ScmModule lookupModule(String name) {
        return modules.get(name);
    }

    /** {@code register_module}. */
    protected void registerModule(String name) {
        modules.put(name, new ScmModule(name, defaultParents));
    }

    /** {@code Scm_FindModule}. */
    protected ScmModule findModule(String name) {
        return Optional.ofNullable(lookupModule(name)).orElseThrow(() -> new Refusal("no-module", name));
    }

    /** Returns the module's own location for the name, a new phantom if it has none ({@code Scm_MakeBinding}). */
    protected Gloc makeBinding(ScmModule module, String name) {
        return module.table().computeIfAbsent(name, absent -> new Gloc(module));
    }

    /** Returns the imports with that module at the front, and nowhere else. */
    protected List<ScmModule> withImport(List<ScmModule> imports, ScmModule latest) {
        return Stream.concat(Stream.of(latest), imports.stream()).distinct().toList();
    }

    /** Returns the ancestors of a module with these parents. The list of parents is merged too, to keep its order. */
    protected List<ScmModule> merge(List<ScmModule> parents) {
        return MonotonicMerge.of(Stream.concat(parents.stream().map(ScmModule::mpl), Stream.of(parents))
                .toList());
    }

    /** {@code Scm_FindBinding}. The module's own phantom comes last, so that it hides nothing. */
    protected Optional<Gloc> search(ScmModule module, String name) {
        return own(module, name)
                .filter(this::isBound)
                .or(() -> searchImports(module, name))
                .or(() -> searchAncestors(module, name))
                .or(() -> own(module, name));
    }

    /** Reads one module's table. */
    protected Optional<Gloc> own(ScmModule module, String name) {
        return Optional.ofNullable(module.table().get(name));
    }

    protected Optional<Gloc> searchImports(ScmModule module, String name) {
        Set<ScmModule> searched = new HashSet<>();
        return first(module.imports(), imported -> searchImport(imported, name, searched));
    }

    /** Searches one import's precedence list, stepping over each module that was searched before. */
    protected Optional<Gloc> searchImport(ScmModule imported, String name, Set<ScmModule> searched) {
        return first(imported.mpl(), member -> searched.add(member) ? offered(member, name) : Optional.empty());
    }

    /** Returns what one module's table shows to importers. */
    protected Optional<Gloc> offered(ScmModule module, String name) {
        return own(module, name).filter(this::isExported).filter(this::isBound);
    }

    /** A child sees all that an ancestor's table holds, phantoms too. */
    protected Optional<Gloc> searchAncestors(ScmModule module, String name) {
        return first(module.ancestors(), ancestor -> own(ancestor, name));
    }

    protected boolean isBound(Gloc location) {
        return location.value() != null;
    }

    protected boolean isExported(Gloc location) {
        return location.isExported() || location.owner().exportsAll();
    }

    /** Replaces the site's identifier by its location. Another thread may have done so while this one waited. */
    protected Gloc resolve(Site site) {
        Gloc location = Optional.ofNullable(site.location())
                .or(() -> search(site.identifier().module(), site.identifier().name()))
                .orElseThrow(ReferenceModules::unbound);
        site.keep(location);
        return location;
    }

    /** Returns the first location that the look yields, module by module. */
    protected static Optional<Gloc> first(List<ScmModule> modules, Function<ScmModule, Optional<Gloc>> look) {
        for (ScmModule module : modules) {
            Optional<Gloc> found = look.apply(module);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    protected static Refusal unbound() {
        return new Refusal("unbound");
    }

    protected final void change(Runnable action) {
        locked(() -> {
            action.run();
            return this;
        });
    }

    private static Location describe(Gloc location) {
        Long value = location.value();
        return new Location(location.owner().name(), value == null ? OptionalLong.empty() : OptionalLong.of(value));
    }
}

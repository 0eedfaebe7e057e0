package org.namecheck.internal.reference.modules;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Libraries;
import org.namecheck.api.Modules;
import org.namecheck.api.Profile;
import org.namecheck.api.Refusal;
import org.namecheck.internal.reference.modules.Site.Identifier;

/**
 * Gauche's {@code module.c} in 2026, as far as it differs from 0.9.2. An export has a name of its own, an import may
 * go through options, and a phantom stands for whatever its module imports or inherits under that name.
 */
public class ModernModules extends ReferenceModules implements Libraries<Site> {
    /** Each module's renamed exports: the internal name of each external one ({@code module->external}). */
    private final Map<ScmModule, Map<String, String>> renamed = new HashMap<>();

    /** The options of each anonymous module that stands for an import set ({@code Scm__MakeWrapperModule}). */
    private final Map<ScmModule, List<ImportOption>> wrappers = new HashMap<>();

    /** The phantoms that the lookup under way has followed. Gauche keeps no such record, and overflows its stack. */
    private final Set<Identifier> followed = new HashSet<>();

    @Override
    public Set<Profile> profiles() {
        return Set.of(Profile.MODERN);
    }

    @Override
    public Map<String, Boolean> offerFlags() {
        return Map.of("reexports", true, "checks_import_sets", true);
    }

    @Override
    public void exportAs(String module, String name, String external) {
        change(() -> {
            ScmModule exporter = findModule(module);
            makeBinding(exporter, name);
            renamed.computeIfAbsent(exporter, first -> new HashMap<>()).put(external, name);
        });
    }

    /** {@code process-import}. */
    @Override
    public void importSet(String module, String other, List<ImportOption> options) {
        change(() -> {
            ScmModule origin = findModule(other);
            for (int i = 0; i < options.size(); i++) {
                for (String name : required(options.get(i))) {
                    if (!holds(origin, options.subList(0, i), name)) {
                        throw new Refusal("not-exported", name);
                    }
                }
            }
            ScmModule importer = findModule(module);
            importer.setImports(withImport(importer.imports(), wrap(origin, options)));
        });
    }

    /** {@code Scm_ModuleExports}. */
    @Override
    public Collection<String> exports(String module) {
        return locked(() -> {
            Set<String> names = new TreeSet<>();
            findModule(module).mpl().forEach(member -> names.addAll(externalNames(member)));
            return names;
        });
    }

    @Override
    public Modules.@Nullable Location findBinding(String module, String name, boolean stayInModule) {
        Location found = super.findBinding(module, name, stayInModule);
        return found == null || found.value().isEmpty() ? null : found;
    }

    /** {@code search_binding}. The module counts as searched, so it does not import from itself. */
    @Override
    protected Optional<Gloc> search(ScmModule module, String name) {
        followed.clear();
        return own(module, name)
                .filter(this::isBound)
                .or(() -> beyond(module, name, new HashSet<>(Set.of(new Identifier(module, name)))));
    }

    /** Searches the imports, but none that was searched for the same name, and then the ancestors. */
    protected Optional<Gloc> beyond(ScmModule module, String name, Set<Identifier> searched) {
        return first(
                        module.imports(),
                        imported -> sourceName(optionsOf(imported), name)
                                .flatMap(external -> searchExports(imported, external, searched)))
                .or(() -> searchAncestors(module, name));
    }

    protected Optional<Gloc> searchExports(ScmModule imported, String external, Set<Identifier> searched) {
        return first(
                imported.mpl(),
                member ->
                        searched.add(new Identifier(member, external)) ? offered(member, external) : Optional.empty());
    }

    @Override
    protected Optional<Gloc> offered(ScmModule module, String external) {
        return internalName(module, external).flatMap(name -> ownOrPassedOn(module, name));
    }

    @Override
    protected Optional<Gloc> searchAncestors(ScmModule module, String name) {
        return first(module.ancestors(), ancestor -> ownOrPassedOn(ancestor, name));
    }

    private Optional<Gloc> ownOrPassedOn(ScmModule module, String name) {
        return own(module, name).flatMap(location -> isBound(location) ? Optional.of(location) : follow(module, name));
    }

    /** Returns what the module's phantom of that name stands for. */
    protected Optional<Gloc> follow(ScmModule module, String name) {
        return followed.add(new Identifier(module, name)) ? beyond(module, name, new HashSet<>()) : Optional.empty();
    }

    protected Optional<String> internalName(ScmModule module, String external) {
        return Optional.ofNullable(renamed.getOrDefault(module, Map.of()).get(external))
                .or(() -> own(module, external).filter(this::isExported).map(location -> external));
    }

    protected List<String> externalNames(ScmModule module) {
        return Stream.concat(module.table().keySet().stream(), renamed.getOrDefault(module, Map.of()).keySet().stream())
                .filter(name -> internalName(module, name).isPresent())
                .toList();
    }

    protected ScmModule wrap(ScmModule origin, List<ImportOption> options) {
        ScmModule wrapper = new ScmModule(origin.name(), origin.mpl());
        wrappers.put(wrapper, options);
        return wrapper;
    }

    protected List<ImportOption> optionsOf(ScmModule imported) {
        return wrappers.getOrDefault(imported, List.of());
    }

    /** Returns whether those options on the origin leave a binding of that name ({@code Scm_AliasBinding}). */
    protected boolean holds(ScmModule origin, List<ImportOption> options, String name) {
        followed.clear();
        return sourceName(options, name)
                .flatMap(external -> searchExports(origin, external, new HashSet<>()))
                .isPresent();
    }

    /** Undoes the options from the outside in, and returns the export that the name stands for, if any. */
    protected Optional<String> sourceName(List<ImportOption> options, String name) {
        Optional<String> source = Optional.of(name);
        for (int i = options.size() - 1; i >= 0; i--) {
            ImportOption option = options.get(i);
            source = source.flatMap(outer -> undo(option, outer));
        }
        return source;
    }

    protected Optional<String> undo(ImportOption option, String name) {
        Optional<String> same = Optional.of(name);
        if (option instanceof Only only) {
            return same.filter(only.names()::contains);
        }
        if (option instanceof Except except) {
            return same.filter(kept -> !except.names().contains(kept));
        }
        if (option instanceof Prefix prefix) {
            return same.filter(outer -> outer.startsWith(prefix.prefix()))
                    .map(outer -> outer.substring(prefix.prefix().length()));
        }
        Map<String, String> renamings = ((Rename) option).names();
        return renamings.keySet().stream()
                .filter(old -> name.equals(renamings.get(old)))
                .findFirst()
                .or(() -> same.filter(kept -> !renamings.containsKey(kept)));
    }

    private static Collection<String> required(ImportOption option) {
        if (option instanceof Only only) {
            return only.names();
        }
        return option instanceof Rename rename ? rename.names().keySet() : List.of();
    }
}

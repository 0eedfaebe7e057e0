package org.namecheck.internal.faults.modules;

import static org.namecheck.internal.faults.modules.ModuleFaults.fault;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Modules;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.modules.Gloc;
import org.namecheck.internal.reference.modules.ReferenceModules;
import org.namecheck.internal.reference.modules.ScmModule;
import org.namecheck.internal.reference.modules.Site;

/** Faults in the treatment of names that are exported but not defined. */
final class PhantomFaults {
    static final List<Fault> ALL = List.of(
            fault(
                    "own-phantom-hides",
                    "phantom.own-hides-nothing",
                    "The module's own phantom hides an imported binding. Gauche had this until a57d9f67c.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> searchImports(ScmModule module, String name) {
                            return super.searchImports(module, name)
                                    .map(imported -> own(module, name).orElse(imported));
                        }
                    }),
            fault(
                    "self-import-recurses",
                    "phantom.cycles-end",
                    "A module that imports itself and exports a phantom is searched without end. Gauche had "
                            + "this until f90c4c786.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> searchImports(ScmModule module, String name) {
                            boolean chasesPhantom = module.imports().contains(module)
                                    && own(module, name).isPresent();
                            return chasesPhantom ? search(module, name) : super.searchImports(module, name);
                        }
                    }),
            fault(
                    "own-phantom-dropped",
                    "phantom.own-comes-last",
                    "find_binding reports the module's own phantom as no binding.",
                    () -> new ReferenceModules() {
                        @Override
                        public Modules.@Nullable Location findBinding(
                                String module, String name, boolean stayInModule) {
                            Location found = super.findBinding(module, name, stayInModule);
                            return new Location(module, OptionalLong.empty()).equals(found) ? null : found;
                        }
                    }),
            fault(
                    "imported-phantom-found",
                    "phantom.import-passed-over",
                    "An import's phantom ends the search.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> offered(ScmModule module, String name) {
                            return own(module, name).filter(this::isExported);
                        }
                    }),
            fault(
                    "ancestor-phantom-passed",
                    "phantom.ancestor-hides",
                    "An ancestor's phantom gives way to a binding further up.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> searchAncestors(ScmModule module, String name) {
                            return first(
                                            module.ancestors(),
                                            ancestor -> own(ancestor, name).filter(this::isBound))
                                    .or(() -> super.searchAncestors(module, name));
                        }
                    }),
            fault(
                    "set-refuses-phantom",
                    "phantom.set-binds",
                    "set treats a phantom as no binding.",
                    () -> new ReferenceModules() {
                        @Override
                        public void set(String module, String name, long value) {
                            search(findModule(module), name)
                                    .filter(this::isBound)
                                    .orElseThrow(() -> unbound())
                                    .assign(value);
                        }
                    }),
            fault(
                    "site-drops-phantom",
                    "phantom.site-keeps",
                    "A call site that found a phantom searches again next time.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Gloc resolve(Site site) {
                            Gloc found = super.resolve(site);
                            site.keep(isBound(found) ? found : null);
                            return found;
                        }
                    }),
            fault(
                    "phantom-reexports",
                    "phantom.import-passed-over",
                    "A phantom passes its module's imported binding on to importers that find nothing else.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> search(ScmModule module, String name) {
                            return super.search(module, name)
                                    .or(() -> first(
                                            module.imports(),
                                            imported -> own(imported, name)
                                                    .filter(location -> !isBound(location))
                                                    .flatMap(phantom -> searchImports(imported, name))));
                        }
                    }),
            fault(
                    "phantom-beats-phantom",
                    "model.classic",
                    "An import's phantom is found in place of the module's own or an ancestor's.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> search(ScmModule module, String name) {
                            return super.search(module, name)
                                    .map(found -> isBound(found)
                                            ? found
                                            : first(
                                                            module.imports(),
                                                            imported -> own(imported, name)
                                                                    .filter(this::isExported))
                                                    .orElse(found));
                        }
                    }));

    private PhantomFaults() {}
}

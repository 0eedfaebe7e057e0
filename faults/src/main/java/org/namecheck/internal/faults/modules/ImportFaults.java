package org.namecheck.internal.faults.modules;

import static org.namecheck.internal.faults.modules.ModuleFaults.fault;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.modules.Gloc;
import org.namecheck.internal.reference.modules.ReferenceModules;
import org.namecheck.internal.reference.modules.ScmModule;

/** Faults in imports and exports. */
final class ImportFaults {
    static final List<Fault> ALL = List.of(
            fault(
                    "import-drops-oldest",
                    "import.shows-exports",
                    "A module remembers only its two latest imports.",
                    () -> new ReferenceModules() {
                        @Override
                        protected List<ScmModule> withImport(List<ScmModule> imports, ScmModule latest) {
                            return super.withImport(imports, latest).stream()
                                    .limit(2)
                                    .toList();
                        }
                    }),
            fault(
                    "earliest-import-wins",
                    "import.latest-first",
                    "The earliest import is searched first. Gauche had this until dee61cbae.",
                    () -> new ReferenceModules() {
                        @Override
                        protected List<ScmModule> withImport(List<ScmModule> imports, ScmModule latest) {
                            return Stream.concat(imports.stream(), Stream.of(latest))
                                    .distinct()
                                    .toList();
                        }
                    }),
            fault(
                    "import-again-ignored",
                    "import.again",
                    "Importing a module again leaves it where it was. Gauche had this until 08166961e.",
                    () -> new ReferenceModules() {
                        @Override
                        protected List<ScmModule> withImport(List<ScmModule> imports, ScmModule latest) {
                            return imports.contains(latest) ? imports : super.withImport(imports, latest);
                        }
                    }),
            fault(
                    "imports-transitive",
                    "import.not-transitive",
                    "A module sees its imports' imports.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> search(ScmModule module, String name) {
                            return super.search(module, name)
                                    .or(() -> first(module.imports(), imported -> searchImports(imported, name)));
                        }
                    }),
            fault(
                    "import-copies-names",
                    "import.live",
                    "An import shows only the names that its table held at the time.",
                    () -> new ReferenceModules() {
                        private final Map<ScmModule, Set<String>> namesWhenImported = new HashMap<>();

                        @Override
                        protected List<ScmModule> withImport(List<ScmModule> imports, ScmModule latest) {
                            namesWhenImported.put(
                                    latest, Set.copyOf(latest.table().keySet()));
                            return super.withImport(imports, latest);
                        }

                        @Override
                        protected Optional<Gloc> offered(ScmModule module, String name) {
                            Set<String> names = namesWhenImported.get(module);
                            return names == null || names.contains(name)
                                    ? super.offered(module, name)
                                    : Optional.empty();
                        }
                    }),
            fault(
                    "import-makes-module",
                    "import.no-module",
                    "Importing a module that does not exist makes it.",
                    () -> new ReferenceModules() {
                        @Override
                        protected ScmModule findModule(String name) {
                            if (lookupModule(name) == null) {
                                registerModule(name);
                            }
                            return super.findModule(name);
                        }
                    }),
            fault(
                    "cycle-not-imported",
                    "import.cycles",
                    "An import is dropped if the other module imports this one.",
                    () -> new ReferenceModules() {
                        @Override
                        public void importModule(String module, String other) {
                            if (!locked(() -> findModule(other).imports().contains(findModule(module)))) {
                                super.importModule(module, other);
                            }
                        }
                    }),
            fault(
                    "private-leaks",
                    "export.private-hidden",
                    "If nothing else is found, an import's private binding is. Gauche had this until 71d13c934.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> search(ScmModule module, String name) {
                            return super.search(module, name)
                                    .or(() -> first(
                                            module.imports(),
                                            imported -> own(imported, name).filter(this::isBound)));
                        }
                    }),
            fault(
                    "private-hides-ancestor",
                    "export.private-hides-nothing",
                    "An import's private binding hides its ancestors' exports.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> searchImport(
                                ScmModule imported, String name, Set<ScmModule> searched) {
                            return own(imported, name).filter(this::isBound).isPresent()
                                    ? offered(imported, name)
                                    : super.searchImport(imported, name, searched);
                        }
                    }),
            fault(
                    "early-export-lost",
                    "export.before-define",
                    "Defining a name forgets that it was exported beforehand.",
                    () -> new ReferenceModules() {
                        @Override
                        public void define(String module, String name, long value) {
                            change(() -> {
                                findModule(module)
                                        .table()
                                        .computeIfPresent(name, (same, old) -> isBound(old) ? old : null);
                                super.define(module, name, value);
                            });
                        }
                    }),
            fault(
                    "redefinition-unexports",
                    "export.survives-redefinition",
                    "Defining a name again takes its export back.",
                    () -> new ReferenceModules() {
                        private final Set<Gloc> redefined = new HashSet<>();

                        @Override
                        public void define(String module, String name, long value) {
                            change(() -> {
                                own(findModule(module), name)
                                        .filter(this::isBound)
                                        .ifPresent(redefined::add);
                                super.define(module, name, value);
                            });
                        }

                        @Override
                        protected boolean isExported(Gloc location) {
                            return super.isExported(location) && !redefined.contains(location);
                        }
                    }),
            fault(
                    "export-all-only-past",
                    "export.all",
                    "export_all covers only the bindings made so far.",
                    () -> new ReferenceModules() {
                        @Override
                        public void exportAll(String module) {
                            findModule(module).table().values().forEach(Gloc::export);
                        }
                    }),
            fault(
                    "export-all-inherited",
                    "export.all-only-own",
                    "A child of a module that exports everything does so too.",
                    () -> new ReferenceModules() {
                        @Override
                        protected boolean isExported(Gloc location) {
                            return location.isExported()
                                    || location.owner().mpl().stream().anyMatch(ScmModule::exportsAll);
                        }
                    }),
            fault(
                    "export-all-covers-ancestors",
                    "export.all-only-own",
                    "export_all also shows the private bindings of the module's ancestors.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> searchImport(
                                ScmModule imported, String name, Set<ScmModule> searched) {
                            return super.searchImport(imported, name, searched)
                                    .or(() -> searchAncestors(imported, name)
                                            .filter(location -> imported.exportsAll() && isBound(location)));
                        }
                    }),
            fault(
                    "extend-drops-imports",
                    "model.core",
                    "Extending a module that has imports forgets them.",
                    () -> new ReferenceModules() {
                        @Override
                        public void extend(String module, List<String> parents) {
                            change(() -> {
                                super.extend(module, parents);
                                findModule(module).setImports(List.of());
                            });
                        }
                    }));

    private ImportFaults() {}
}

package org.namecheck.internal.faults.modules;

import static org.namecheck.internal.faults.modules.ModuleFaults.fault;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.modules.Gloc;
import org.namecheck.internal.reference.modules.ModernModules;
import org.namecheck.internal.reference.modules.ScmModule;

/** Faults in renamed exports, and in passing on what a module imports or inherits. */
final class ReexportFaults {
    static final List<Fault> ALL = List.of(
            fault(
                    "internal-name-exported",
                    "export.renamed",
                    "A renamed export is also exported under its internal name.",
                    () -> new ModernModules() {
                        @Override
                        public void exportAs(String module, String name, String external) {
                            super.exportAs(module, name, external);
                            export(module, name);
                        }
                    }),
            fault(
                    "reexport-one-deep",
                    "export.passes-on",
                    "A module cannot pass on what its import only passes on.",
                    () -> new ModernModules() {
                        private boolean following;

                        @Override
                        protected Optional<Gloc> follow(ScmModule module, String name) {
                            if (following) {
                                return Optional.empty();
                            }
                            following = true;
                            Optional<Gloc> found = super.follow(module, name);
                            following = false;
                            return found;
                        }
                    }),
            fault(
                    "exports-lists-internal-names",
                    "export.listed",
                    "The list of exports gives a renamed export's internal name.",
                    () -> new ModernModules() {
                        @Override
                        protected List<String> externalNames(ScmModule module) {
                            return super.externalNames(module).stream()
                                    .flatMap(external -> internalName(module, external).stream())
                                    .toList();
                        }
                    }),
            fault(
                    "exports-omits-ancestors",
                    "export.listed",
                    "The list of exports leaves out those of the ancestors.",
                    () -> new ModernModules() {
                        @Override
                        public Collection<String> exports(String module) {
                            return locked(() -> new HashSet<>(externalNames(findModule(module))));
                        }
                    }),
            fault(
                    "imports-from-itself",
                    "export.not-to-itself",
                    "A module that imports itself sees its own external names.",
                    () -> new ModernModules() {
                        @Override
                        protected Optional<Gloc> search(ScmModule module, String name) {
                            return super.search(module, name).or(() -> beyond(module, name, new HashSet<>()));
                        }
                    }),
            fault(
                    "phantom-ignores-ancestors",
                    "reexport.follows-phantom",
                    "A phantom stands for what its module imports, but not for what it inherits.",
                    () -> new ModernModules() {
                        @Override
                        protected Optional<Gloc> follow(ScmModule module, String name) {
                            return super.follow(module, name)
                                    .filter(found -> !module.ancestors().contains(found.owner()));
                        }
                    }),
            fault(
                    "child-misses-reexport",
                    "reexport.inherited",
                    "A child does not see what its parent re-exports. Gauche had this until 53b950d67.",
                    () -> new ModernModules() {
                        @Override
                        protected Optional<Gloc> searchAncestors(ScmModule module, String name) {
                            return first(
                                    module.ancestors(),
                                    ancestor -> own(ancestor, name).filter(this::isBound));
                        }
                    }),
            fault(
                    "empty-phantom-found",
                    "reexport.empty-phantom",
                    "A phantom that stands for nothing ends the search.",
                    () -> new ModernModules() {
                        @Override
                        protected Optional<Gloc> follow(ScmModule module, String name) {
                            return super.follow(module, name).or(() -> own(module, name));
                        }
                    }),
            fault(
                    "phantom-cycle-recurses",
                    "reexport.cycles-end",
                    "Phantoms are followed round a cycle without end, as in Gauche at 786a8fd0b.",
                    () -> new ModernModules() {
                        @Override
                        protected Optional<Gloc> follow(ScmModule module, String name) {
                            return beyond(module, name, new HashSet<>());
                        }
                    }),
            fault(
                    "one-phantom-per-module",
                    "model.modern",
                    "The guard against cycles follows only one phantom of each module, whatever its name.",
                    () -> new ModernModules() {
                        private final Set<ScmModule> left = new HashSet<>();

                        @Override
                        protected Optional<Gloc> search(ScmModule module, String name) {
                            left.clear();
                            return super.search(module, name);
                        }

                        @Override
                        protected boolean holds(ScmModule origin, List<ImportOption> options, String name) {
                            left.clear();
                            return super.holds(origin, options, name);
                        }

                        @Override
                        protected Optional<Gloc> follow(ScmModule module, String name) {
                            return left.add(module) ? super.follow(module, name) : Optional.empty();
                        }
                    }));

    private ReexportFaults() {}
}

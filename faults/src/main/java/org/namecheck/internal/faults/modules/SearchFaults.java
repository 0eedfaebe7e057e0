package org.namecheck.internal.faults.modules;

import static org.namecheck.internal.faults.modules.ModuleFaults.fault;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.api.Modules;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.modules.Gloc;
import org.namecheck.internal.reference.modules.ReferenceModules;
import org.namecheck.internal.reference.modules.ScmModule;
import org.namecheck.internal.reference.modules.Site;

/** Faults in the order of the search. */
final class SearchFaults {
    static final List<Fault> ALL = List.of(
            fault(
                    "imports-before-own",
                    "search.own-before-imports",
                    "An imported binding beats the module's own.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> search(ScmModule module, String name) {
                            return searchImports(module, name).or(() -> super.search(module, name));
                        }
                    }),
            fault(
                    "parents-before-own",
                    "search.own-before-parents",
                    "An ancestor's binding beats the module's own.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> search(ScmModule module, String name) {
                            return own(module, name)
                                    .filter(this::isBound)
                                    .flatMap(shadowing ->
                                            searchAncestors(module, name).filter(this::isBound))
                                    .or(() -> super.search(module, name));
                        }
                    }),
            fault(
                    "parents-before-imports",
                    "search.imports-before-parents",
                    "Ancestors are searched before imports.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> searchImports(ScmModule module, String name) {
                            return searchAncestors(module, name)
                                    .filter(this::isBound)
                                    .or(() -> super.searchImports(module, name));
                        }
                    }),
            fault(
                    "import-ancestors-ignored",
                    "search.import-ancestors",
                    "An import's ancestors are not searched. Gauche had this until c48573aa1.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> searchImport(
                                ScmModule imported, String name, Set<ScmModule> searched) {
                            return offered(imported, name);
                        }
                    }),
            fault(
                    "imports-breadth-first",
                    "search.import-ancestors",
                    "Every import is searched before the ancestors of any.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> searchImports(ScmModule module, String name) {
                            return first(module.imports(), imported -> offered(imported, name))
                                    .or(() -> super.searchImports(module, name));
                        }
                    }),
            fault(
                    "first-ancestor-skipped",
                    "search.parents",
                    "The search drops the head of a precedence list that lacks the module itself, and so misses"
                            + " the first ancestor. Gauche had this until 6e8a62fbe.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> searchAncestors(ScmModule module, String name) {
                            return first(module.ancestors().stream().skip(1).toList(), ancestor -> own(ancestor, name));
                        }
                    }),
            fault(
                    "child-sees-only-exports",
                    "search.parents",
                    "A child sees only its ancestors' exports.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> searchAncestors(ScmModule module, String name) {
                            return first(
                                    module.ancestors(),
                                    ancestor -> own(ancestor, name).filter(this::isExported));
                        }
                    }),
            fault(
                    "imports-inherited",
                    "search.not-parents-imports",
                    "A child sees its ancestors' imports.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> search(ScmModule module, String name) {
                            return super.search(module, name)
                                    .or(() -> first(module.ancestors(), ancestor -> searchImports(ancestor, name)));
                        }
                    }),
            fault(
                    "stay-reads-parents",
                    "search.stay-in-module",
                    "Stay-in-module leaves out the imports, but not the ancestors.",
                    () -> new ReferenceModules() {
                        @Override
                        public Modules.@Nullable Location findBinding(
                                String module, String name, boolean stayInModule) {
                            String owner = locked(() -> first(findModule(module).mpl(), member -> own(member, name))
                                    .map(location -> location.owner().name())
                                    .orElse(module));
                            return super.findBinding(stayInModule ? owner : module, name, stayInModule);
                        }
                    }),
            fault(
                    "skip-abandons-list",
                    "search.shared-ancestor",
                    "A module that was searched already ends the search of that import's whole list. Gauche had"
                            + " this until 3714d2e2a.",
                    () -> abandoningListsFrom(0)),
            fault(
                    "record-full",
                    "search.many-modules",
                    "The search of imports gives up when its record of 64 searched modules is full.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Optional<Gloc> searchImport(
                                ScmModule imported, String name, Set<ScmModule> searched) {
                            return searched.size() < 64
                                    ? super.searchImport(imported, name, searched)
                                    : Optional.empty();
                        }
                    }),
            fault(
                    "overflow-abandons-list",
                    "search.many-modules",
                    "Once the record holds 64 modules, one that was searched already ends the search of that "
                            + "import's list.",
                    () -> abandoningListsFrom(64)),
            fault(
                    "miss-cached",
                    "search.miss-not-kept",
                    "A name that the imports lacked once is never sought there again.",
                    () -> new ReferenceModules() {
                        private final Set<Site.Identifier> missed = new HashSet<>();

                        @Override
                        protected Optional<Gloc> searchImports(ScmModule module, String name) {
                            Site.Identifier lookup = new Site.Identifier(module, name);
                            Optional<Gloc> found =
                                    missed.contains(lookup) ? Optional.empty() : super.searchImports(module, name);
                            if (found.isEmpty()) {
                                missed.add(lookup);
                            }
                            return found;
                        }
                    }),
            fault(
                    "hit-cached",
                    "search.hit-not-kept",
                    "What the imports gave once is kept, whatever is imported or defined there later.",
                    () -> new ReferenceModules() {
                        private final Map<Site.Identifier, Gloc> found = new HashMap<>();

                        @Override
                        protected Optional<Gloc> searchImports(ScmModule module, String name) {
                            return Optional.ofNullable(found.computeIfAbsent(
                                    new Site.Identifier(module, name),
                                    lookup -> super.searchImports(module, name).orElse(null)));
                        }
                    }));

    private SearchFaults() {}

    /** Once that many modules are searched, meeting one of them ends the search of an import's list. */
    private static ReferenceModules abandoningListsFrom(int count) {
        return new ReferenceModules() {
            @Override
            protected Optional<Gloc> searchImport(ScmModule imported, String name, Set<ScmModule> searched) {
                if (searched.size() < count) {
                    return super.searchImport(imported, name, searched);
                }
                return first(
                        imported.mpl().stream().takeWhile(searched::add).toList(), member -> offered(member, name));
            }
        };
    }
}

package org.namecheck.internal.faults.modules;

import static org.namecheck.internal.faults.modules.ModuleFaults.fault;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.namecheck.api.Refusal;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.modules.Gloc;
import org.namecheck.internal.reference.modules.ModernModules;
import org.namecheck.internal.reference.modules.ScmModule;
import org.namecheck.internal.reference.modules.Site.Identifier;

/** Faults in import sets. */
final class ImportSetFaults {
    static final List<Fault> ALL = List.of(
            fault(
                    "only-keeps-first",
                    "import-set.only",
                    "only keeps just the first name that it lists.",
                    () -> new ModernModules() {
                        @Override
                        protected Optional<String> undo(ImportOption option, String name) {
                            return super.undo(
                                    option instanceof Only only
                                            ? new Only(only.names().subList(0, 1))
                                            : option,
                                    name);
                        }
                    }),
            fault(
                    "except-spares-ancestors",
                    "import-set.except",
                    "except does not hide the exports of the module's ancestors.",
                    () -> new ModernModules() {
                        @Override
                        protected Optional<Gloc> beyond(ScmModule module, String name, Set<Identifier> searched) {
                            return super.beyond(module, name, searched)
                                    .or(() -> first(
                                            module.imports(),
                                            imported -> optionsOf(imported).stream()
                                                            .anyMatch(option -> option instanceof Except except
                                                                    && except.names()
                                                                            .contains(name))
                                                    ? first(
                                                            imported.ancestors()
                                                                    .get(0)
                                                                    .ancestors(),
                                                            ancestor -> offered(ancestor, name))
                                                    : Optional.empty()));
                        }
                    }),
            fault(
                    "prefix-optional",
                    "import-set.prefix",
                    "A prefixed import also shows the names without the prefix.",
                    () -> new ModernModules() {
                        @Override
                        protected Optional<String> undo(ImportOption option, String name) {
                            return super.undo(option, name)
                                    .or(() -> Optional.of(name).filter(same -> option instanceof Prefix));
                        }
                    }),
            fault(
                    "rename-one-by-one",
                    "import-set.rename",
                    "The pairs of a rename apply one after another, so two names cannot be swapped.",
                    () -> new ModernModules() {
                        @Override
                        protected ScmModule wrap(ScmModule origin, List<ImportOption> options) {
                            return super.wrap(
                                    origin,
                                    options.stream()
                                            .<ImportOption>mapMulti((option, pieces) -> {
                                                if (option instanceof Rename rename) {
                                                    rename.names()
                                                            .forEach((old, fresh) ->
                                                                    pieces.accept(new Rename(Map.of(old, fresh))));
                                                } else {
                                                    pieces.accept(option);
                                                }
                                            })
                                            .toList());
                        }
                    }),
            fault(
                    "options-outermost-first",
                    "import-set.nested",
                    "Lookups take the options of an import set in the wrong order.",
                    () -> new ModernModules() {
                        @Override
                        protected ScmModule wrap(ScmModule origin, List<ImportOption> options) {
                            List<ImportOption> reversed = new ArrayList<>(options);
                            Collections.reverse(reversed);
                            return super.wrap(origin, reversed);
                        }
                    }),
            fault(
                    "searched-under-another-name",
                    "import-set.several",
                    "A module that was searched for one name is not searched for another, so a prefixed import is lost behind a plain import of its parent. Gauche had this until 23b283021.",
                    () -> new ModernModules() {
                        @Override
                        protected Optional<Gloc> searchExports(
                                ScmModule imported, String external, Set<Identifier> searched) {
                            for (Identifier earlier : List.copyOf(searched)) {
                                searched.add(new Identifier(earlier.module(), external));
                            }
                            return super.searchExports(imported, external, searched);
                        }
                    }),
            fault(
                    "only-refuses-renamed-export",
                    "import-set.external-names",
                    "only cannot take a renamed export by either name. Chibi had this (issue 1166).",
                    () -> new ModernModules() {
                        @Override
                        public void importSet(String module, String other, List<ImportOption> options) {
                            if (options.get(0) instanceof Only only
                                    && locked(() -> only.names().stream()
                                            .anyMatch(name -> !internalName(findModule(other), name)
                                                    .orElse(name)
                                                    .equals(name)))) {
                                throw new Refusal("not-exported");
                            }
                            super.importSet(module, other, options);
                        }
                    }),
            fault(
                    "only-takes-private",
                    "import-set.not-exported",
                    "only imports a name that is not exported. Chibi had this (issue 865).",
                    () -> new ModernModules() {
                        @Override
                        public void importSet(String module, String other, List<ImportOption> options) {
                            if (options.get(0) instanceof Only only) {
                                only.names().stream()
                                        .filter(name -> findBinding(other, name, true) != null
                                                && !exports(other).contains(name))
                                        .forEach(name -> export(other, name));
                            }
                            super.importSet(module, other, options);
                        }
                    }),
            fault(
                    "import-set-copies",
                    "import-set.shares-locations",
                    "An import set holds the values that it first read, not the locations.",
                    () -> new ModernModules() {
                        private final Map<Gloc, Gloc> copies = new HashMap<>();

                        @Override
                        protected Optional<Gloc> searchExports(
                                ScmModule imported, String external, Set<Identifier> searched) {
                            return super.searchExports(imported, external, searched)
                                    .map(found -> optionsOf(imported).isEmpty()
                                            ? found
                                            : copies.computeIfAbsent(found, this::copy));
                        }

                        private Gloc copy(Gloc location) {
                            Gloc copy = new Gloc(location.owner());
                            copy.assign(Objects.requireNonNull(location.value()));
                            return copy;
                        }
                    }),
            fault(
                    "wrapper-keeps-external-name",
                    "reexport.through-import-sets",
                    "Behind another option, only and rename follow a renamed phantom under its external name, so an inherited name that is exported under another cannot be taken. Gauche had this until ec3c70913.",
                    () -> new ModernModules() {
                        @Override
                        protected boolean holds(ScmModule origin, List<ImportOption> options, String name) {
                            boolean isLost = !options.isEmpty()
                                    && sourceName(options, name)
                                            .flatMap(external -> internalName(origin, external)
                                                    .filter(internal -> !internal.equals(external)))
                                            .flatMap(internal -> own(origin, internal))
                                            .filter(location -> !isBound(location))
                                            .isPresent();
                            return !isLost && super.holds(origin, options, name);
                        }
                    }));

    private ImportSetFaults() {}
}

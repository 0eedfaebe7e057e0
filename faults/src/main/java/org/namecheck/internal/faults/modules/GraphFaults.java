package org.namecheck.internal.faults.modules;

import static org.namecheck.internal.faults.modules.ModuleFaults.fault;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.namecheck.api.Refusal;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.modules.ReferenceModules;
import org.namecheck.internal.reference.modules.ScmModule;

/** Faults in making and extending modules. */
final class GraphFaults {
    static final List<Fault> ALL = List.of(
            fault(
                    "empty-list-until-extended",
                    "make.fresh",
                    "A module has no precedence list until it is extended.",
                    () -> new ReferenceModules() {
                        @Override
                        public List<String> mpl(String module) {
                            List<String> mpl = super.mpl(module);
                            return mpl.size() == 1 ? List.of() : mpl;
                        }
                    }),
            fault("make-replaces", "make.exists", "Making a module again replaces it.", () -> new ReferenceModules() {
                @Override
                public void makeModule(String module) {
                    change(() -> registerModule(module));
                }
            }),
            fault(
                    "failed-make-clears",
                    "make.exists",
                    "Making a module again is refused, but only after its table is cleared.",
                    () -> new ReferenceModules() {
                        @Override
                        public void makeModule(String module) {
                            try {
                                super.makeModule(module);
                            } catch (Refusal exists) {
                                findModule(module).table().clear();
                                throw exists;
                            }
                        }
                    }),
            fault(
                    "last-occurrence-wins",
                    "extend.c3",
                    "The list is a depth-first walk that keeps the last occurrence of each module, which is "
                            + "right for a plain diamond.",
                    () -> new ReferenceModules() {
                        @Override
                        protected List<ScmModule> merge(List<ScmModule> parents) {
                            List<ScmModule> walk = new ArrayList<>(super.merge(parents));
                            for (ScmModule parent : parents) {
                                walk.removeAll(parent.mpl());
                                walk.addAll(parent.mpl());
                            }
                            return walk;
                        }
                    }),
            fault(
                    "depth-first",
                    "extend.diamond",
                    "The list is a depth-first walk, so a common ancestor comes before the second side of a "
                            + "diamond.",
                    () -> new ReferenceModules() {
                        @Override
                        protected List<ScmModule> merge(List<ScmModule> parents) {
                            List<ScmModule> merged = super.merge(parents);
                            return parents.stream()
                                    .flatMap(parent -> parent.mpl().stream())
                                    .distinct()
                                    .filter(merged::contains)
                                    .toList();
                        }
                    }),
            fault(
                    "repeated-parent-accepted",
                    "extend.inconsistent",
                    "A parent that is listed twice counts once.",
                    () -> new ReferenceModules() {
                        @Override
                        protected List<ScmModule> merge(List<ScmModule> parents) {
                            return super.merge(parents.stream().distinct().toList());
                        }
                    }),
            fault(
                    "ancestor-first-accepted",
                    "extend.inconsistent",
                    "A parent that another parent inherits from is dropped, even if it was listed first.",
                    () -> new ReferenceModules() {
                        @Override
                        protected List<ScmModule> merge(List<ScmModule> parents) {
                            try {
                                return super.merge(parents);
                            } catch (Refusal inconsistent) {
                                return super.merge(parents.stream()
                                        .filter(parent -> parents.stream()
                                                .noneMatch(other ->
                                                        other.ancestors().contains(parent)))
                                        .toList());
                            }
                        }
                    }),
            fault(
                    "failed-extend-orphans",
                    "extend.failure-changes-nothing",
                    "The old parents are dropped before the merge is tried.",
                    () -> new ReferenceModules() {
                        @Override
                        public void extend(String module, List<String> parents) {
                            try {
                                super.extend(module, parents);
                            } catch (Refusal inconsistent) {
                                findModule(module).setAncestors(List.of());
                                throw inconsistent;
                            }
                        }
                    }),
            fault(
                    "extend-adds",
                    "extend.replaces",
                    "The old ancestors stay in the list, behind the new ones.",
                    () -> new ReferenceModules() {
                        @Override
                        public void extend(String module, List<String> parents) {
                            change(() -> {
                                ScmModule child = findModule(module);
                                List<ScmModule> old = child.ancestors();
                                super.extend(module, parents);
                                List<ScmModule> fresh = child.ancestors();
                                List<ScmModule> both = new ArrayList<>(fresh);
                                // The default parents stay last.
                                both.addAll(
                                        mpl(module).size() - 1,
                                        old.stream()
                                                .filter(ancestor -> !fresh.contains(ancestor))
                                                .toList());
                                child.setAncestors(both);
                            });
                        }
                    }),
            fault(
                    "children-follow",
                    "extend.snapshot",
                    "Extending a module works its children's lists out again.",
                    () -> new ReferenceModules() {
                        private final Map<String, List<String>> parentsOf = new LinkedHashMap<>();

                        @Override
                        public void extend(String module, List<String> parents) {
                            change(() -> {
                                super.extend(module, parents);
                                parentsOf.put(module, parents);
                                parentsOf.forEach((child, theirs) -> {
                                    if (theirs.contains(module)) {
                                        super.extend(child, theirs);
                                    }
                                });
                            });
                        }
                    }));

    private GraphFaults() {}
}

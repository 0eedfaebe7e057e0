package org.namecheck.internal.faults.modules;

import static org.namecheck.internal.faults.modules.ModuleFaults.fault;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.namecheck.api.Refusal;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.modules.Gloc;
import org.namecheck.internal.reference.modules.ReferenceModules;
import org.namecheck.internal.reference.modules.ScmModule;
import org.namecheck.internal.reference.modules.Site;

/** Faults in definitions, assignments and call sites. */
final class LocationFaults {
    static final List<Fault> ALL = List.of(
            fault(
                    "names-truncated",
                    "define.own-table",
                    "Only the first 31 characters of a name count.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Gloc makeBinding(ScmModule module, String name) {
                            return super.makeBinding(module, cut(name));
                        }

                        @Override
                        protected Optional<Gloc> own(ScmModule module, String name) {
                            return super.own(module, cut(name));
                        }

                        private String cut(String name) {
                            return name.substring(0, Math.min(name.length(), 31));
                        }
                    }),
            fault(
                    "values-truncated",
                    "define.any-value",
                    "A location holds only 32 bits.",
                    () -> new ReferenceModules() {
                        @Override
                        public void define(String module, String name, long value) {
                            super.define(module, name, value << 32 >> 32);
                        }
                    }),
            fault(
                    "zero-is-unbound",
                    "define.any-value",
                    "A call site takes 0 for the mark of an unbound location.",
                    () -> new ReferenceModules() {
                        @Override
                        public long globalRef(Site site) {
                            long value = super.globalRef(site);
                            if (value == 0) {
                                throw unbound();
                            }
                            return value;
                        }
                    }),
            fault(
                    "first-definition-stays",
                    "define.replaces",
                    "Defining a private name again changes nothing.",
                    () -> new ReferenceModules() {
                        @Override
                        public void define(String module, String name, long value) {
                            if (locked(() -> own(findModule(module), name)
                                    .map(this::isExported)
                                    .orElse(true))) {
                                super.define(module, name, value);
                            }
                        }
                    }),
            fault(
                    "set-shadows",
                    "set.assigns-found",
                    "set on an imported or inherited binding makes a new one in the module itself.",
                    () -> new ReferenceModules() {
                        @Override
                        public void set(String module, String name, long value) {
                            if (search(findModule(module), name).isEmpty()) {
                                throw unbound();
                            }
                            define(module, name, value);
                        }
                    }),
            fault("set-defines", "set.unbound", "set on an unbound name defines it.", () -> new ReferenceModules() {
                @Override
                public void set(String module, String name, long value) {
                    try {
                        super.set(module, name, value);
                    } catch (Refusal unbound) {
                        define(module, name, value);
                    }
                }
            }),
            fault(
                    "site-ignores-far-ancestors",
                    "site.resolves",
                    "A call site has a search of its own, which ends at the module's first parent.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Gloc resolve(Site site) {
                            Gloc found = super.resolve(site);
                            ScmModule module = site.identifier().module();
                            if (module.ancestors().indexOf(found.owner()) > 0) {
                                throw unbound();
                            }
                            return found;
                        }
                    }),
            fault(
                    "site-resolved-early",
                    "site.lazy",
                    "A call site is resolved when it is made, if it can be.",
                    () -> new ReferenceModules() {
                        @Override
                        public Site identifier(String module, String name) {
                            Site site = super.identifier(module, name);
                            search(findModule(module), name).ifPresent(site::keep);
                            return site;
                        }
                    }),
            fault(
                    "site-keeps-miss",
                    "site.retries-miss",
                    "A call site that found nothing never looks again.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Gloc resolve(Site site) {
                            try {
                                return super.resolve(site);
                            } catch (Refusal unbound) {
                                site.keep(new Gloc(site.identifier().module()));
                                throw unbound;
                            }
                        }
                    }),
            fault(
                    "site-never-resolved",
                    "site.keeps-location",
                    "A call site searches each time it runs.",
                    () -> new ReferenceModules() {
                        @Override
                        protected Gloc resolve(Site site) {
                            Gloc found = super.resolve(site);
                            site.keep(null);
                            return found;
                        }
                    }),
            fault(
                    "sites-share-location",
                    "site.keeps-location",
                    "All call sites of one identifier share the first location that any of them found.",
                    () -> new ReferenceModules() {
                        private final Map<Site.Identifier, Gloc> found = new HashMap<>();

                        @Override
                        protected Gloc resolve(Site site) {
                            return found.computeIfAbsent(site.identifier(), identifier -> super.resolve(site));
                        }
                    }),
            fault(
                    "site-keeps-value",
                    "site.sees-new-value",
                    "A call site keeps the value that it read, not the location.",
                    () -> new ReferenceModules() {
                        private final Map<Site, Long> values = new HashMap<>();

                        @Override
                        public long globalRef(Site site) {
                            return values.computeIfAbsent(site, super::globalRef);
                        }
                    }),
            fault(
                    "redefinition-moves",
                    "site.sees-new-value",
                    "Defining a name again makes a new location.",
                    () -> new ReferenceModules() {
                        @Override
                        public void define(String module, String name, long value) {
                            change(() -> {
                                ScmModule owner = findModule(module);
                                Optional<Gloc> old = own(owner, name).filter(this::isBound);
                                old.ifPresent(location -> owner.table().remove(name));
                                super.define(module, name, value);
                                old.filter(Gloc::isExported).ifPresent(location -> export(module, name));
                            });
                        }
                    }));

    private LocationFaults() {}
}

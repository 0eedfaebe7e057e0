package org.namecheck.internal.faults.modules;

import static org.namecheck.internal.faults.modules.ModuleFaults.fault;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.modules.Gloc;
import org.namecheck.internal.reference.modules.ModernModules;
import org.namecheck.internal.reference.modules.ReferenceModules;
import org.namecheck.internal.reference.modules.ScmModule;

/** Faults in the use of modules from several threads. */
final class ThreadFaults {
    static final List<Fault> ALL = List.of(
            fault("no-lock", "parallel.one-at-a-time", "There is no lock.", () -> new ReferenceModules() {
                @Override
                protected <T> T locked(Supplier<T> action) {
                    return action.get();
                }
            }),
            fault(
                    "modern-has-no-lock",
                    "parallel.one-at-a-time",
                    "The modern modules have no lock.",
                    () -> new ModernModules() {
                        @Override
                        protected <T> T locked(Supplier<T> action) {
                            return action.get();
                        }
                    }),
            fault(
                    "definitions-not-published",
                    "parallel.nothing-lost",
                    "A location can be seen only by the thread that made it, unless the first thread did.",
                    () -> new ReferenceModules() {
                        private final Thread maker = Thread.currentThread();
                        private final Map<Gloc, Thread> madeBy = new HashMap<>();

                        @Override
                        protected Gloc makeBinding(ScmModule module, String name) {
                            Gloc location = super.makeBinding(module, name);
                            madeBy.putIfAbsent(location, Thread.currentThread());
                            return location;
                        }

                        @Override
                        protected Optional<Gloc> own(ScmModule module, String name) {
                            return super.own(module, name)
                                    .filter(location -> maker.equals(madeBy.get(location))
                                            || Thread.currentThread().equals(madeBy.get(location)));
                        }
                    }));

    private ThreadFaults() {}
}

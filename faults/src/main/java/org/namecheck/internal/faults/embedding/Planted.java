package org.namecheck.internal.faults.embedding;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import java.util.function.Supplier;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.embedding.ReferenceEmbedding;
import org.namecheck.internal.reference.embedding.object.IdTable;
import org.namecheck.internal.reference.embedding.object.RModule;
import org.namecheck.internal.reference.embedding.runtime.Builtin;
import org.namecheck.internal.reference.embedding.runtime.Calls;
import org.namecheck.internal.reference.embedding.runtime.Classes;
import org.namecheck.internal.reference.embedding.runtime.Collector;
import org.namecheck.internal.reference.embedding.runtime.Core;
import org.namecheck.internal.reference.embedding.runtime.Definitions;
import org.namecheck.internal.reference.embedding.runtime.Dialect;
import org.namecheck.internal.reference.embedding.runtime.Evaluator;
import org.namecheck.internal.reference.embedding.runtime.Loader;
import org.namecheck.internal.reference.embedding.runtime.Ruby;
import org.namecheck.internal.reference.embedding.runtime.Teardown;

/**
 * A fault that waits for the part of the classic reference in which it lies.
 *
 * @param name without {@code embedding.}, as is the rule
 */
record Planted(String name, String rule, String description) {
    /** A built-in method that goes wrong, given the right one. */
    interface Wrong {
        Object call(Function<Builtin.Args, Object> right, Builtin.Args args);
    }

    static Planted fault(String name, String rule, String description) {
        return new Planted(name, rule, description);
    }

    Fault in(Supplier<ReferenceEmbedding> interpreter) {
        return new Fault("embedding." + name, "embedding." + rule, description, interpreter);
    }

    Fault inBuiltin(Function<Core, RModule> owner, String method, Wrong wrong) {
        return in(() -> new Classic() {
            @Override
            protected Ruby boot(boolean tailCalls) {
                Ruby ruby = super.boot(tailCalls);
                IdTable<RModule.Method> methods = owner.apply(ruby.core).methods;
                RModule.Method entry = requireNonNull(methods.get(ruby.intern(method)));
                Builtin right = (Builtin) entry.code();
                Builtin wrapped = new Builtin(right.least(), right.most(), args -> wrong.call(right.function(), args));
                methods.put(ruby.intern(method), new RModule.Method(wrapped, entry.isPrivate()));
                return ruby;
            }
        });
    }

    Fault inClasses(Function<Ruby, Classes> part) {
        return in(() -> new Classic() {
            @Override
            public Classes newClasses(Ruby ruby) {
                return part.apply(ruby);
            }
        });
    }

    Fault inEvaluator(Function<Ruby, Evaluator> part) {
        return in(() -> new Classic() {
            @Override
            public Evaluator newEvaluator(Ruby ruby) {
                return part.apply(ruby);
            }
        });
    }

    Fault inCalls(Function<Ruby, Calls> part) {
        return in(() -> new Classic() {
            @Override
            public Calls newCalls(Ruby ruby) {
                return part.apply(ruby);
            }
        });
    }

    Fault inDefinitions(Function<Ruby, Definitions> part) {
        return in(() -> new Classic() {
            @Override
            public Definitions newDefinitions(Ruby ruby) {
                return part.apply(ruby);
            }
        });
    }

    Fault inLoader(Function<Ruby, Loader> part) {
        return in(() -> new Classic() {
            @Override
            public Loader newLoader(Ruby ruby) {
                return part.apply(ruby);
            }
        });
    }

    Fault inTeardown(Function<Ruby, Teardown> part) {
        return in(() -> new Classic() {
            @Override
            public Teardown newTeardown(Ruby ruby) {
                return part.apply(ruby);
            }
        });
    }

    Fault inCollector(Function<Ruby, Collector> part) {
        return in(() -> new Classic() {
            @Override
            public Collector newCollector(Ruby ruby) {
                return part.apply(ruby);
            }
        });
    }

    /** The reference, for a fault that overrides a step of the host's side. */
    static class Classic extends ReferenceEmbedding {
        Classic() {
            super(Dialect.CLASSIC);
        }

        /** A fault may drive a good program out of the subset, which says nothing about the program. */
        @Override
        protected void warn(String message) {}
    }
}

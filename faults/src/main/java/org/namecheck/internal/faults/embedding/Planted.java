package org.namecheck.internal.faults.embedding;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.embedding.ReferenceEmbedding;
import org.namecheck.internal.reference.embedding.object.IdTable;
import org.namecheck.internal.reference.embedding.object.RModule;
import org.namecheck.internal.reference.embedding.runtime.Builtin;
import org.namecheck.internal.reference.embedding.runtime.Core;
import org.namecheck.internal.reference.embedding.runtime.Dialect;
import org.namecheck.internal.reference.embedding.runtime.Part;
import org.namecheck.internal.reference.embedding.runtime.Ruby;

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

    Fault inPart(Function<Ruby, Part> part) {
        return in(() -> new Classic() {
            @Override
            protected List<Part> replacements(Ruby ruby) {
                return List.of(part.apply(ruby));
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

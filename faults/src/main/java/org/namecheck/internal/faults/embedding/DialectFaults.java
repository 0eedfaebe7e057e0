package org.namecheck.internal.faults.embedding;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.namecheck.api.Profile;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.embedding.ReferenceEmbedding;
import org.namecheck.internal.reference.embedding.runtime.Dialect;
import org.namecheck.internal.reference.embedding.runtime.Dialect.Trait;

/** Interpreters that claim one version and, in one respect, act as the other. */
final class DialectFaults {
    private static final List<Difference> DIFFERENCES = List.of(
            new Difference(
                    Trait.OBJECT_IS_ROOT, "boot.%s-root", "root", "Object has no superclass", "There is a BasicObject"),
            new Difference(Trait.HAS_TYPE, "boot.%s-root", "type", "`type` is a method", "There is no `type`"),
            new Difference(
                    Trait.LOCALS_PERSIST,
                    "state.%s-locals",
                    "locals",
                    "Evaluations share their locals",
                    "Each evaluation has its own locals"),
            new Difference(
                    Trait.DEF_GIVES_NIL, "eval.%s-definitions", "def-value", "`def` gives nil", "`def` gives a symbol"),
            new Difference(
                    Trait.NO_END_IN_METHODS,
                    "eval.%s-definitions",
                    "end-in-method",
                    "END in a method is refused",
                    "END in a method is accepted"),
            new Difference(
                    Trait.NEW_SUPERCLASS_REPLACES,
                    "eval.%s-definitions",
                    "reopening",
                    "Another superclass makes a new class",
                    "Another superclass raises TypeError"),
            new Difference(
                    Trait.PLAIN_LOAD_UNWRAPS,
                    "wrap.%s-reach",
                    "nested-load",
                    "A load inside a wrapped file is not wrapped",
                    "A load inside a wrapped file is wrapped"),
            new Difference(
                    Trait.CLASSES_INCLUDE_WRAPPER,
                    "wrap.%s-reach",
                    "wrapped-classes",
                    "A wrapped file's classes see its methods",
                    "A wrapped file's classes miss its methods"),
            new Difference(
                    Trait.OVERFLOW_IS_STANDARD,
                    "stack.%s-overflow",
                    "overflow",
                    "SystemStackError is a StandardError",
                    "SystemStackError is no StandardError"),
            new Difference(
                    Trait.THREADS_DIE_FIRST,
                    "teardown.%s-order",
                    "order",
                    "Threads die before the trap",
                    "Threads die after the handlers"),
            new Difference(
                    Trait.LATE_HANDLERS_WAIT,
                    "teardown.%s-late-handlers",
                    "late-handlers",
                    "A handler's handlers run after the old ones",
                    "A handler's handlers run next"),
            new Difference(
                    Trait.WRAPPED_HANDLERS_LAST,
                    "teardown.%s-wrapped-end",
                    "wrapped-end",
                    "A wrapped file's END runs last",
                    "A wrapped file's END runs first"),
            new Difference(
                    Trait.HANDLERS_KEEP_STATUS,
                    "teardown.%s-status",
                    "status",
                    "An error in a handler does not set the status (JRuby pull request 6879)",
                    "An error in a handler sets the status"));

    private static final Fault OLD_LIBRARY = Planted.fault(
                    "modern-with-classic-library",
                    "eval.modern-library",
                    "`p` gives nil and `include` is private, unlike in Ruby 3.1.")
            .in(() -> modernBut(Trait.OLD_LIBRARY));

    static final List<Fault> ALL = Stream.concat(
                    DIFFERENCES.stream()
                            .flatMap(difference -> Stream.of(difference.inClassic(), difference.inModern())),
                    Stream.of(OLD_LIBRARY))
            .toList();

    private DialectFaults() {}

    private static ReferenceEmbedding modernBut(Trait trait) {
        return new ReferenceEmbedding(new Dialect(Profile.MODERN, EnumSet.of(trait)));
    }

    /** A trait, the rules that pin it, and what each version does. */
    private record Difference(Trait trait, String rule, String topic, String classic, String modern) {
        Fault inClassic() {
            return Planted.fault(
                            "classic-with-modern-" + topic,
                            rule.formatted("classic"),
                            modern + ", unlike in Ruby 1.7.3.")
                    .in(() -> new ReferenceEmbedding(
                            new Dialect(Profile.CLASSIC, EnumSet.complementOf(EnumSet.of(trait)))));
        }

        Fault inModern() {
            return Planted.fault(
                            "modern-with-classic-" + topic, rule.formatted("modern"), classic + ", unlike in Ruby 3.1.")
                    .in(() -> modernBut(trait));
        }
    }
}

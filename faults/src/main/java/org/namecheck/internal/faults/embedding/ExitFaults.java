package org.namecheck.internal.faults.embedding;

import static java.util.Objects.requireNonNull;
import static org.namecheck.internal.faults.embedding.Planted.fault;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.faults.embedding.Planted.Classic;
import org.namecheck.internal.reference.embedding.ReferenceEmbedding;
import org.namecheck.internal.reference.embedding.object.RObject;
import org.namecheck.internal.reference.embedding.runtime.Abort;
import org.namecheck.internal.reference.embedding.runtime.Collector;
import org.namecheck.internal.reference.embedding.runtime.Dialect;
import org.namecheck.internal.reference.embedding.runtime.Evaluator;
import org.namecheck.internal.reference.embedding.runtime.Frame;
import org.namecheck.internal.reference.embedding.runtime.Part;
import org.namecheck.internal.reference.embedding.runtime.RProc;
import org.namecheck.internal.reference.embedding.runtime.Ruby;
import org.namecheck.internal.reference.embedding.runtime.Teardown;
import org.namecheck.internal.reference.embedding.syntax.Node;

/** Faults in how a program's status comes about, and in finalizers that run before the end. */
final class ExitFaults {
    static final List<Fault> ALL = List.of(
            fault(
                            "rescue-loses-handlers-status",
                            "teardown.modern-status",
                            "A `rescue` in a later handler forgets an earlier handler's `exit` (Ruby bug 5218).")
                    .in(() -> new Forgetful(false)),
            fault(
                            "rescue-loses-scripts-status",
                            "main.tears-down",
                            "A `rescue` in a handler forgets how the script ended.")
                    .in(() -> new Forgetful(true)),
            fault("hard-exit-tears-down", "main.hard-exit", "`exit!` runs the handlers (JRuby issue 6379).")
                    .in(() -> new Classic() {
                        @Override
                        protected Exit hardExit(Ruby ruby, int status) {
                            try {
                                ruby.teardown.rubyFinalize();
                            } catch (Abort.HardExit again) {
                                // The first one decides.
                            }
                            return super.hardExit(ruby, status);
                        }
                    }),
            fault("hard-exit-unwinds", "main.hard-exit", "`exit!` raises SystemExit, as `exit` does.")
                    .inBuiltin(
                            core -> core.kernel, "exit!", (right, args) -> args.send(args.self(), "exit", args.get(0))),
            fault("finalizers-wait-for-the-end", "gc.runs-finalizers", "An object with a finalizer is never collected.")
                    .inPart(ruby -> new Collector(ruby) {
                        @Override
                        public void collect() {}
                    }),
            fault(
                            "finalizer-stays-defined",
                            "gc.runs-finalizers",
                            "A finalizer that a collection ran runs again at the end.")
                    .inPart(ruby -> new Teardown(ruby) {
                        private final Map<RObject, List<RProc>> ran = new LinkedHashMap<>();

                        @Override
                        protected void runFinal(RObject object) {
                            ran.put(object, requireNonNull(finalizers.get(object)));
                            super.runFinal(object);
                        }

                        @Override
                        protected void callFinalizers() {
                            finalizers.putAll(ran);
                            super.callFinalizers();
                        }
                    }),
            fault(
                            "captured-locals-not-marked",
                            "gc.spares-reachable",
                            "The collector does not look at the variables that a block has captured.")
                    .inPart(ruby -> new Collector(ruby) {
                        @Override
                        protected Collection<?> children(Object thing) {
                            return thing instanceof RProc proc ? List.of(proc.context) : super.children(thing);
                        }
                    }));

    private ExitFaults() {}

    /** One variable holds the current error and the one that decides the status, and {@code rescue} clears it. */
    private static final class Forgetful extends ReferenceEmbedding {
        private final boolean forgetsScript;
        private boolean rescued;

        Forgetful(boolean forgetsScript) {
            super(Dialect.MODERN);
            this.forgetsScript = forgetsScript;
        }

        @Override
        protected List<Part> replacements(Ruby ruby) {
            Evaluator evaluator = new Evaluator(ruby) {
                @Override
                protected boolean handles(Node.Clause clause, RObject error, Frame frame) {
                    boolean handles = super.handles(clause, error, frame);
                    rescued |= handles;
                    return handles;
                }
            };
            Teardown teardown = new Teardown(ruby) {
                private boolean scriptForgotten;

                @Override
                protected void runHandler(RProc handler, List<Object> arguments) {
                    rescued = false;
                    super.runHandler(handler, arguments);
                    scriptForgotten |= rescued && forgetsScript;
                    handlerError = rescued && !forgetsScript ? null : handlerError;
                }

                @Override
                protected int exitStatus(@Nullable RObject ofScript, @Nullable RObject ofHandler) {
                    return super.exitStatus(scriptForgotten ? null : ofScript, ofHandler);
                }
            };
            return List.of(evaluator, teardown);
        }
    }
}

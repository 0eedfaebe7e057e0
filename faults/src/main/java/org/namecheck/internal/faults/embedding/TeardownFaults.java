package org.namecheck.internal.faults.embedding;

import static org.namecheck.internal.faults.embedding.Planted.fault;

import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.embedding.object.RObject;
import org.namecheck.internal.reference.embedding.runtime.Frame;
import org.namecheck.internal.reference.embedding.runtime.Loader;
import org.namecheck.internal.reference.embedding.runtime.RProc;
import org.namecheck.internal.reference.embedding.runtime.Teardown;
import org.namecheck.internal.reference.embedding.syntax.Node;

/** Faults in what is left for the end, and in doing it. */
final class TeardownFaults {
    static final List<Fault> ALL = List.of(
            fault("handlers-in-order", "teardown.last-in-first-out", "Handlers run in the order of their registration.")
                    .inPart(ruby -> new Teardown(ruby) {
                        @Override
                        protected void setEndProc(RProc block, Frame frame) {
                            (frame.top.isWrapped() ? ephemeralEndProcs : endProcs).addLast(block);
                        }
                    }),
            fault(
                            "two-handler-lists",
                            "teardown.last-in-first-out",
                            "END and `at_exit` keep separate lists (TruffleRuby issue 2818).")
                    .inPart(ruby -> new Teardown(ruby) {
                        @Override
                        public void atExit(RProc block, Frame frame) {
                            ephemeralEndProcs.push(block);
                        }
                    }),
            fault("end-is-at-exit", "teardown.end-once-per-site", "END registers each time that it is executed.")
                    .inPart(ruby -> new Teardown(ruby) {
                        @Override
                        public void postExe(Node.PostExe site, RProc block, Frame frame) {
                            setEndProc(block, frame);
                        }
                    }),
            fault(
                            "end-once-per-text",
                            "teardown.end-once-per-site",
                            "A second load does not register a file's END again.")
                    .inPart(ruby -> new Teardown(ruby) {
                        private final Set<Node.PostExe> seen = new HashSet<>();

                        @Override
                        public void postExe(Node.PostExe site, RProc block, Frame frame) {
                            if (seen.add(site)) {
                                setEndProc(block, frame);
                            }
                        }
                    }),
            fault("at-exit-is-end", "teardown.at-exit-per-call", "`at_exit` registers each block of source only once.")
                    .inPart(ruby -> new Teardown(ruby) {
                        private final Set<Node.Body> seen = Collections.newSetFromMap(new IdentityHashMap<>());

                        @Override
                        public void atExit(RProc block, Frame frame) {
                            if (seen.add(block.body)) {
                                super.atExit(block, frame);
                            }
                        }
                    }),
            fault("error-ends-handlers", "teardown.survives-errors", "No handler runs after one has failed.")
                    .inPart(ruby -> new Teardown(ruby) {
                        @Override
                        protected void runHandler(RProc handler, List<Object> arguments) {
                            if (handlerError == null) {
                                super.runHandler(handler, arguments);
                            }
                        }
                    }),
            fault("first-trap-stays", "teardown.last-trap-only", "A second EXIT trap does not replace the first.")
                    .inPart(ruby -> new Teardown(ruby) {
                        @Override
                        public @Nullable RProc setTrap(RProc block) {
                            return exitTrap == null ? super.setTrap(block) : exitTrap;
                        }
                    }),
            fault("one-finalizer-each", "teardown.runs-finalizers", "An object's second finalizer replaces its first.")
                    .inPart(ruby -> new Teardown(ruby) {
                        @Override
                        public void defineFinalizer(RObject object, RProc finalizer, Frame frame) {
                            undefineFinalizer(object);
                            super.defineFinalizer(object, finalizer, frame);
                        }
                    }),
            fault("undefine-is-ignored", "teardown.runs-finalizers", "A finalizer runs though it was undefined.")
                    .inPart(ruby -> new Teardown(ruby) {
                        @Override
                        public void undefineFinalizer(RObject object) {}
                    }),
            fault(
                            "eval-kills-threads",
                            "teardown.only-when-asked",
                            "Threads end with the evaluation that started them.")
                    .inPart(ruby -> new Loader(ruby) {
                        @Override
                        public Object evalString(String source) {
                            Object value = super.evalString(source);
                            ruby.threads.killAll();
                            return value;
                        }
                    }),
            fault("finalizers-first", "teardown.finalizers-last", "Finalizers run before the handlers.")
                    .inPart(ruby -> new Teardown(ruby) {
                        @Override
                        protected void execEndProcs() {
                            callFinalizers();
                            super.execEndProcs();
                        }
                    }),
            fault("finalize-skips-trap", "teardown.finalize-runs-all", "Only `stop` runs the EXIT trap.")
                    .inPart(ruby -> new Teardown(ruby) {
                        @Override
                        public void rubyFinalize() {
                            exitTrap = null;
                            super.rubyFinalize();
                        }
                    }),
            fault("threads-abandoned", "threads.stop-kills", "`stop` does not unwind threads.")
                    .inPart(ruby -> new Teardown(ruby) {
                        @Override
                        protected void threadCleanup() {}
                    }),
            fault("finalize-kills-threads", "threads.finalize-spares", "`finalize` kills threads as `stop` does.")
                    .inPart(ruby -> new Teardown(ruby) {
                        @Override
                        public void rubyFinalize() {
                            threadCleanup();
                            super.rubyFinalize();
                        }
                    }),
            fault("status-is-a-flag", "main.exit-status", "Every status but 0 becomes 1.")
                    .inPart(ruby -> new Teardown(ruby) {
                        @Override
                        protected int exitStatus(@Nullable RObject ofScript, @Nullable RObject ofHandler) {
                            return Math.min(1, super.exitStatus(ofScript, ofHandler));
                        }
                    }),
            fault(
                            "no-teardown-after-error",
                            "main.tears-down",
                            "A script that ends by an error or `exit` is not torn down.")
                    .inPart(ruby -> new Teardown(ruby) {
                        @Override
                        public int rubyStop(@Nullable RObject error) {
                            return error == null ? super.rubyStop(null) : exitStatus(error, null);
                        }
                    }));

    private TeardownFaults() {}
}

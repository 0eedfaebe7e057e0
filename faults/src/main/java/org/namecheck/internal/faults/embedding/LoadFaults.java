package org.namecheck.internal.faults.embedding;

import static org.namecheck.internal.faults.embedding.Planted.fault;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.embedding.object.RModule;
import org.namecheck.internal.reference.embedding.object.RObject;
import org.namecheck.internal.reference.embedding.runtime.Definitions;
import org.namecheck.internal.reference.embedding.runtime.Evaluator;
import org.namecheck.internal.reference.embedding.runtime.Frame;
import org.namecheck.internal.reference.embedding.runtime.Jump;
import org.namecheck.internal.reference.embedding.runtime.Loader;
import org.namecheck.internal.reference.embedding.syntax.Id;
import org.namecheck.internal.reference.embedding.syntax.Node;

/** Faults in loading a file, plainly and wrapped. */
final class LoadFaults {
    static final List<Fault> ALL = List.of(
            fault("top-level-def-is-public", "load.defines-globally", "A file's top-level methods are public.")
                    .inPart(ruby -> new Definitions(ruby) {
                        @Override
                        protected void addMethod(RModule owner, Id name, RModule.Method method) {
                            super.addMethod(
                                    owner,
                                    name,
                                    owner.equals(ruby.core.object) ? new RModule.Method(method.code(), false) : method);
                        }
                    }),
            fault(
                            "load-is-eval",
                            "load.isolates-locals",
                            "A plain load evaluates the file's text, and so shares locals.")
                    .inPart(ruby -> new Loader(ruby) {
                        @Override
                        public void runFile(String file, String source, Frame.Top top, Frame caller) {
                            if (top.isWrapped()) {
                                super.runFile(file, source, top, caller);
                            } else {
                                evalString(source);
                            }
                        }
                    }),
            fault("stale-file", "load.runs-again", "A file is read only once.").inPart(ruby -> new Loader(ruby) {
                private final Map<String, String> read = new HashMap<>();

                @Override
                public @Nullable String findFile(String file) {
                    return read.computeIfAbsent(file, super::findFile);
                }
            }),
            fault("missing-stays-missing", "load.reports-errors", "A file that was once missing is never found.")
                    .inPart(ruby -> new Loader(ruby) {
                        private final Set<String> missing = new HashSet<>();

                        @Override
                        public @Nullable String findFile(String file) {
                            if (super.findFile(file) == null) {
                                missing.add(file);
                            }
                            return missing.contains(file) ? null : super.findFile(file);
                        }
                    }),
            fault("wrap-is-ignored", "wrap.hides-definitions", "A wrapped load is a plain one (JRuby issue 3180).")
                    .inPart(ruby -> new Loader(ruby) {
                        @Override
                        protected Frame.Top wrap() {
                            return mainTop();
                        }
                    }),
            fault(
                            "wrapper-outlives-error",
                            "wrap.ends-with-file",
                            "After an error in a wrapped file, plain loads are wrapped.")
                    .inPart(ruby -> new Loader(ruby) {
                        private Frame.@Nullable Top stuck;

                        @Override
                        public void runFile(String file, String source, Frame.Top top, Frame caller) {
                            try {
                                super.runFile(file, source, stuck == null || top.isWrapped() ? top : stuck, caller);
                            } catch (Jump.Raise error) {
                                stuck = top.isWrapped() ? top : stuck;
                                throw error;
                            }
                        }
                    }),
            fault("one-wrapper", "wrap.fresh-module", "All wrapped loads share one module.")
                    .inPart(ruby -> new Loader(ruby) {
                        private @Nullable RModule only;

                        @Override
                        protected RModule newWrapper() {
                            if (only == null) {
                                only = super.newWrapper();
                            }
                            return only;
                        }
                    }),
            fault(
                            "wrapped-method-misses-constants",
                            "wrap.sees-own-definitions",
                            "A wrapped file's method cannot see the file's constants (JRuby issue 2374).")
                    .inPart(ruby -> new Definitions(ruby) {
                        @Override
                        public Object constant(Id name, Frame.Cref innermost, Frame frame) {
                            boolean skips = frame.context.invocation() != null && innermost.equals(frame.top.cref());
                            return super.constant(
                                    name, skips ? ruby.loader.mainTop().cref() : innermost, frame);
                        }
                    }),
            fault(
                            "wrapped-self-not-extended",
                            "wrap.sees-own-definitions",
                            "A wrapped file cannot call its own top-level method (Rubinius issue 3276).")
                    .inPart(ruby -> new Loader(ruby) {
                        @Override
                        protected void extend(RObject self, RModule wrapper) {}
                    }),
            fault("wrap-drops-globals", "wrap.shares-top-level", "What a wrapped file assigns to a global is lost.")
                    .inPart(ruby -> new Evaluator(ruby) {
                        @Override
                        protected Object assign(Node.Variable variable, Object value, Frame frame) {
                            return variable instanceof Node.Global && frame.top.isWrapped()
                                    ? value
                                    : super.assign(variable, value, frame);
                        }
                    }),
            fault("shallow-main-clone", "wrap.copies-main", "The copy of main shares its table of instance variables.")
                    .inPart(ruby -> new Loader(ruby) {
                        @Override
                        protected RObject cloneMain() {
                            RObject clone = super.cloneMain();
                            clone.fields = ruby.core.main.fields;
                            return clone;
                        }
                    }));

    private LoadFaults() {}
}

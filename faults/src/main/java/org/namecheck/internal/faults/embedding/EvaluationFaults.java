package org.namecheck.internal.faults.embedding;

import static java.util.Objects.requireNonNull;
import static org.namecheck.internal.faults.embedding.Planted.fault;

import java.util.List;
import java.util.Set;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.embedding.object.IdTable;
import org.namecheck.internal.reference.embedding.object.Nil;
import org.namecheck.internal.reference.embedding.runtime.Calls;
import org.namecheck.internal.reference.embedding.runtime.Frame;
import org.namecheck.internal.reference.embedding.runtime.Jump;
import org.namecheck.internal.reference.embedding.runtime.Loader;
import org.namecheck.internal.reference.embedding.syntax.Id;
import org.namecheck.internal.reference.embedding.syntax.Node;
import org.namecheck.internal.reference.embedding.syntax.Parser;

/** Faults in compiling, in what lasts from one evaluation to the next, and in the stack. */
final class EvaluationFaults {
    static final List<Fault> ALL = List.of(
            fault("rejects-crlf", "compile.layout", "A carriage return is a syntax error.")
                    .inPart(ruby -> new Loader(ruby) {
                        @Override
                        public Parser.Program compile(String file, String source, Set<Id> locals) {
                            if (source.contains("\r")) {
                                throw ruby.error(ruby.core.syntaxError, "invalid character");
                            }
                            return super.compile(file, source, locals);
                        }
                    }),
            fault(
                            "end-is-optional",
                            "compile.rejects-bad-source",
                            "The end of the source closes an open `if` or `def`.")
                    .inPart(ruby -> new Loader(ruby) {
                        @Override
                        public Parser.Program compile(String file, String source, Set<Id> locals) {
                            try {
                                return super.compile(file, source, locals);
                            } catch (Jump.Raise unclosed) {
                                return super.compile(file, source + "\nend", locals);
                            }
                        }
                    }),
            fault("runs-while-parsing", "compile.before-run", "The lines before a syntax error are run.")
                    .inPart(ruby -> new Loader(ruby) {
                        @Override
                        public Object evalString(String source) {
                            try {
                                compile("(eval)", source, Set.of());
                            } catch (Jump.Raise error) {
                                super.evalString(source.substring(0, source.lastIndexOf('\n') + 1));
                            }
                            return super.evalString(source);
                        }
                    }),
            fault("hoists-definitions", "compile.defines-nothing", "Top-level methods exist before the program runs.")
                    .inPart(ruby -> new Loader(ruby) {
                        @Override
                        protected Object evalNode(Parser.Program program, Frame frame) {
                            program.tree().statements().stream()
                                    .filter(statement -> statement instanceof Node.Def def && def.receiver() == null)
                                    .forEach(def -> ruby.evaluator.eval(def, frame));
                            return super.evalNode(program, frame);
                        }
                    }),
            fault("main-forgets", "state.persists", "Each evaluation finds main without instance variables.")
                    .inPart(ruby -> new Loader(ruby) {
                        @Override
                        public Object evalString(String source) {
                            ruby.core.main.fields = new IdTable<>();
                            return super.evalString(source);
                        }
                    }),
            fault("exit-is-swallowed", "error.reaches-host", "An evaluation that calls `exit` gives nil.")
                    .in(() -> new Planted.Classic() {
                        @Override
                        public Outcome evalString(String source) {
                            Outcome outcome = super.evalString(source);
                            return "SystemExit".equals(outcome.raised())
                                    ? Outcome.evaluated(outcome.out(), "nil")
                                    : outcome;
                        }
                    }),
            fault(
                            "error-undoes-constants",
                            "error.keeps-effects",
                            "A failed evaluation loses the constants that it set.")
                    .inPart(ruby -> new Loader(ruby) {
                        @Override
                        public Object evalString(String source) {
                            IdTable<Object> before = ruby.core.object.constants.copy();
                            try {
                                return super.evalString(source);
                            } catch (Jump.Raise error) {
                                ruby.core.object.constants = before;
                                throw error;
                            }
                        }
                    }),
            fault("threads-seem-dead", "threads.take-turns", "`alive?` is true only of the running thread.")
                    .inBuiltin(
                            core -> core.thread,
                            "alive?",
                            (right, args) -> !args.ruby().threads.isMain()),
            fault(
                            "load-spoils-locals",
                            "model.classic-sessions",
                            "A wrapped load resets the locals that evaluations share.")
                    .inPart(ruby -> new Loader(ruby) {
                        private Runnable reset = () -> {};

                        @Override
                        protected Object evalNode(Parser.Program program, Frame frame) {
                            if (frame.context.unit().file.equals("(eval)")) {
                                reset = () -> program.locals()
                                        .forEach(name -> frame.locals.values().put(name, Nil.NIL));
                            } else if (frame.top.isWrapped()) {
                                reset.run();
                            }
                            return super.evalNode(program, frame);
                        }
                    }),
            fault("small-stack", "stack.holds-1700-calls", "The stack is a quarter of its size.")
                    .inPart(ruby -> new Calls(ruby) {
                        @Override
                        protected void stackCheck(Frame frame) {
                            super.stackCheck(frame.call(frame.context, frame.locals, 3 * frame.depth));
                        }
                    }),
            fault("overflow-is-forever", "stack.overflow-recovers", "After one overflow, every evaluation overflows.")
                    .in(() -> new Planted.Classic() {
                        private boolean full;

                        @Override
                        public Outcome evalString(String source) {
                            Outcome outcome = full ? Outcome.failed("", "SystemStackError") : super.evalString(source);
                            full = "SystemStackError".equals(outcome.raised());
                            return outcome;
                        }
                    }),
            fault("self-tail-calls-only", "stack.tail-calls", "Only a method's tail call to itself is eliminated.")
                    .inPart(ruby -> new Calls(ruby) {
                        @Override
                        protected boolean eliminates(Invocation call, Frame frame) {
                            return super.eliminates(call, frame)
                                    && call.name()
                                            .equals(requireNonNull(frame.context.invocation())
                                                    .name());
                        }
                    }),
            fault(
                            "tail-call-leaves-rescue",
                            "stack.only-tail-calls",
                            "A `return` under `rescue` counts as a tail call.")
                    .inPart(ruby -> new Calls(ruby) {
                        @Override
                        protected boolean eliminates(Invocation call, Frame frame) {
                            return super.eliminates(call, frame.call(frame.context, frame.locals, 0));
                        }
                    }));

    private EvaluationFaults() {}
}

package org.namecheck.internal.faults.embedding;

import static org.namecheck.internal.faults.embedding.Planted.fault;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.faults.Fault;
import org.namecheck.internal.reference.embedding.object.Nil;
import org.namecheck.internal.reference.embedding.object.RModule;
import org.namecheck.internal.reference.embedding.object.RObject;
import org.namecheck.internal.reference.embedding.object.RString;
import org.namecheck.internal.reference.embedding.runtime.Calls;
import org.namecheck.internal.reference.embedding.runtime.Classes;
import org.namecheck.internal.reference.embedding.runtime.Definitions;
import org.namecheck.internal.reference.embedding.runtime.Evaluator;
import org.namecheck.internal.reference.embedding.runtime.Frame;
import org.namecheck.internal.reference.embedding.runtime.RProc;
import org.namecheck.internal.reference.embedding.syntax.Id;
import org.namecheck.internal.reference.embedding.syntax.Node;

/** Faults in the object model and in what expressions mean. */
final class LanguageFaults {
    static final List<Fault> ALL = List.of(
            fault("instance-of-is-kind-of", "boot.class-hierarchy", "`instance_of?` also accepts a superclass.")
                    .inBuiltin(
                            core -> core.kernel,
                            "instance_of?",
                            (right, args) -> args.send(args.self(), "kind_of?", args.get(0))),
            fault("flat-metaclasses", "boot.metaclass-chain", "Every new metaclass descends straight from Object's.")
                    .inPart(ruby -> new Classes(ruby) {
                        @Override
                        protected RModule superMetaclass(RModule superclass) {
                            return superclass.ancestors().stream()
                                    .filter(ancestor -> ancestor.name.equals("Object"))
                                    .findFirst()
                                    .orElse(superclass)
                                    .klass();
                        }
                    }),
            fault("class-is-inheritable", "boot.refuses-misuse", "Class can be subclassed.")
                    .inPart(ruby -> new Classes(ruby) {
                        @Override
                        protected RModule checkInheritable(Object superclass) {
                            return superclass.equals(ruby.core.klass)
                                    ? ruby.core.klass
                                    : super.checkInheritable(superclass);
                        }
                    }),
            fault("shallow-include", "eval.dispatch", "Including a module leaves out the modules that it includes.")
                    .inPart(ruby -> new Classes(ruby) {
                        @Override
                        public void includeModule(RModule klass, RModule module) {
                            if (!klass.isBelow(module)) {
                                klass.parent = new RModule(module, klass.parent);
                            }
                        }
                    }),
            fault(
                            "ancestors-before-scopes",
                            "eval.constants",
                            "An inherited constant hides one of an enclosing module.")
                    .inPart(ruby -> new Definitions(ruby) {
                        @Override
                        public Object constant(Id name, Frame.Cref innermost, Frame frame) {
                            Object inherited = innermost.module().findConstant(name);
                            return inherited == null ? super.constant(name, innermost, frame) : inherited;
                        }
                    }),
            fault("division-truncates", "eval.integers", "`/` rounds towards zero, as it does in C and Java.")
                    .inBuiltin(
                            core -> core.integer,
                            "/",
                            (right, args) -> args.get(0) instanceof BigInteger divisor && divisor.signum() != 0
                                    ? args.self(BigInteger.class).divide(divisor)
                                    : right.apply(args)),
            fault("sum-wraps-around", "eval.integers", "A sum of two machine words never becomes a big integer.")
                    .inBuiltin(core -> core.integer, "+", (right, args) -> {
                        BigInteger sum = (BigInteger) right.apply(args);
                        boolean words = Stream.of(args.self(), args.get(0))
                                .allMatch(n -> ((BigInteger) n).bitLength() < Long.SIZE);
                        return words ? BigInteger.valueOf(sum.longValue()) : sum;
                    }),
            fault("strict-to-i", "eval.strings", "`to_i` gives 0 unless the whole string is a number.")
                    .inBuiltin(
                            core -> core.string,
                            "to_i",
                            (right, args) -> args.self(RString.class).text.matches("[+-]?\\d+")
                                    ? right.apply(args)
                                    : BigInteger.ZERO),
            fault("no-negative-index", "eval.arrays", "A negative index gives nil.")
                    .inBuiltin(
                            core -> core.array,
                            "[]",
                            (right, args) -> args.get(0, BigInteger.class).signum() < 0 ? Nil.NIL : right.apply(args)),
            fault("bare-puts-is-silent", "eval.output", "`puts` without arguments prints no line break.")
                    .inBuiltin(
                            core -> core.kernel,
                            "puts",
                            (right, args) -> args.all().isEmpty() ? Nil.NIL : right.apply(args)),
            fault("locals-made-at-run-time", "eval.variables", "A local whose assignment was skipped raises NameError.")
                    .inPart(ruby -> new Evaluator(ruby) {
                        @Override
                        protected Object read(Node.Variable variable, Frame frame) {
                            if (variable instanceof Node.Local local
                                    && local.hops() == 0
                                    && frame.locals.values().get(local.name()) == null) {
                                throw ruby.error(ruby.core.nameError, "undefined local variable");
                            }
                            return super.read(variable, frame);
                        }
                    }),
            fault("while-gives-false", "eval.branches", "`while` gives false, not nil.")
                    .inPart(ruby -> new Evaluator(ruby) {
                        @Override
                        public Object eval(Node node, Frame frame) {
                            Object value = super.eval(node, frame);
                            return node instanceof Node.While ? false : value;
                        }
                    }),
            fault("extra-arguments-dropped", "eval.methods", "A method ignores arguments beyond its parameters.")
                    .inPart(ruby -> new Calls(ruby) {
                        @Override
                        public Invocation resolve(
                                Node.Call call,
                                Object receiver,
                                List<Object> arguments,
                                @Nullable RProc block,
                                Frame frame) {
                            Invocation found = super.resolve(call, receiver, arguments, block, frame);
                            return found.method().code() instanceof Defined method
                                            && method.body().parameters().size() < arguments.size()
                                    ? super.resolve(
                                            call,
                                            receiver,
                                            arguments.subList(
                                                    0,
                                                    method.body().parameters().size()),
                                            block,
                                            frame)
                                    : found;
                        }
                    }),
            fault("block-assigns-a-copy", "eval.blocks", "What a block assigns to an outer local is lost.")
                    .inPart(ruby -> new Evaluator(ruby) {
                        @Override
                        protected Object assign(Node.Variable variable, Object value, Frame frame) {
                            return super.assign(
                                    variable instanceof Node.Local local ? new Node.Local(local.name(), 0) : variable,
                                    value,
                                    frame);
                        }
                    }),
            fault("bare-rescue-takes-all", "eval.exceptions", "A bare `rescue` takes every Exception.")
                    .inPart(ruby -> new Evaluator(ruby) {
                        @Override
                        protected boolean handles(Node.Clause clause, RObject error, Frame frame) {
                            return clause.classes().isEmpty() || super.handles(clause, error, frame);
                        }
                    }));

    private LanguageFaults() {}
}

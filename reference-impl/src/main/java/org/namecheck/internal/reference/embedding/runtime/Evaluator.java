package org.namecheck.internal.reference.embedding.runtime;

import java.util.ArrayList;
import java.util.List;
import org.namecheck.internal.reference.embedding.object.Nil;
import org.namecheck.internal.reference.embedding.object.RModule;
import org.namecheck.internal.reference.embedding.object.RObject;
import org.namecheck.internal.reference.embedding.object.RString;
import org.namecheck.internal.reference.embedding.syntax.Node;

/** Walks the node tree ({@code rb_eval}). */
public class Evaluator extends Part {

    public Evaluator(Ruby ruby) {
        super(ruby);
    }

    /** Returns the node's value. A jump leaves the frame's depth too high; whatever stops the jump puts it back. */
    public Object eval(Node node, Frame frame) {
        frame.depth += Calls.NODE;
        ruby.calls.stackCheck(frame);
        Object value = valueOf(node, frame);
        frame.depth -= Calls.NODE;
        return value;
    }

    /** Evaluates the last thing that a method does. Gives a value, or a call that is to replace the method. */
    Object tail(Node node, Frame frame) {
        ruby.calls.stackCheck(frame);
        Node last = node;
        while (true) {
            if (last instanceof Node.Block block && !block.statements().isEmpty()) {
                last = allButLast(block, frame);
            } else if (last instanceof Node.If branch) {
                last = choose(branch, frame);
            } else if (last instanceof Node.Return exit) {
                last = exit.value();
            } else if (last instanceof Node.Begin begin) {
                last = begin.body();
            } else if (last instanceof Node.Logical logical) {
                last = choose(logical, frame);
            } else if (last instanceof Node.Call || last instanceof Node.Super) {
                Calls.Invocation call =
                        last instanceof Node.Call named ? prepare(named, frame) : prepare((Node.Super) last, frame);
                return ruby.calls.eliminates(call, frame) ? call : ruby.calls.invoke(call, frame);
            } else {
                return eval(last, frame);
            }
        }
    }

    /** The {@code switch} of {@code rb_eval}, with one branch for each kind of node. */
    private Object valueOf(Node node, Frame frame) {
        if (node instanceof Node.Call call) {
            return ruby.calls.invoke(prepare(call, frame), frame);
        } else if (node instanceof Node.Variable variable) {
            return read(variable, frame);
        } else if (node instanceof Node.Literal literal) {
            return literal.value();
        } else if (node instanceof Node.Block block) {
            return block.statements().isEmpty() ? Nil.NIL : eval(allButLast(block, frame), frame);
        } else if (node instanceof Node.Assign assign) {
            return assign(assign.target(), eval(assign.value(), frame), frame);
        } else if (node instanceof Node.If branch) {
            return eval(choose(branch, frame), frame);
        } else if (node instanceof Node.Not not) {
            return !Nil.isTrue(eval(not.operand(), frame));
        } else if (node instanceof Node.Logical logical) {
            return eval(choose(logical, frame), frame);
        } else if (node instanceof Node.Begin begin) {
            return eval(begin.body(), frame);
        } else if (node instanceof Node.While loop) {
            return loop(loop, frame);
        } else if (node instanceof Node.Rescue rescue) {
            return rescue(rescue, frame);
        } else if (node instanceof Node.Ensure ensure) {
            return ensure(ensure, frame);
        } else if (node instanceof Node.Return exit) {
            throw new Jump.Return(tail(exit.value(), frame));
        } else if (node instanceof Node.Super call) {
            return ruby.calls.invoke(prepare(call, frame), frame);
        } else if (node instanceof Node.Keyword keyword) {
            return switch (keyword) {
                case NIL -> Nil.NIL;
                case TRUE -> true;
                case FALSE -> false;
                case SELF -> frame.context.self();
            };
        } else if (node instanceof Node.Text text) {
            return ruby.string(text.text());
        } else if (node instanceof Node.Interpolation string) {
            return interpolate(string, frame);
        } else if (node instanceof Node.ArrayLiteral array) {
            return ruby.array(evalAll(array.items(), frame));
        } else if (node instanceof Node.Scoped scoped) {
            Object scope = eval(scoped.scope(), frame);
            frame.line = scoped.line();
            return ruby.definitions.scopedConstant(scope, scoped.name(), frame);
        } else if (node instanceof Node.Def def) {
            return ruby.definitions.defineMethod(def, frame);
        } else if (node instanceof Node.ClassDef def) {
            return ruby.definitions.defineClass(def, frame);
        } else if (node instanceof Node.ModuleDef def) {
            return ruby.definitions.defineModule(def, frame);
        } else if (node instanceof Node.SingletonDef def) {
            return ruby.definitions.openSingleton(def, frame);
        } else if (node instanceof Node.PostExe end) {
            ruby.teardown.postExe(end, closure(new Node.Body(List.of(), 0, end.body()), frame, false), frame);
            return Nil.NIL;
        }
        throw new AssertionError(node);
    }

    protected Object read(Node.Variable variable, Frame frame) {
        if (variable instanceof Node.Local local) {
            return frame.locals.at(local.hops()).getOr(local.name(), Nil.NIL);
        } else if (variable instanceof Node.Global global) {
            return ruby.globals.getOr(global.name(), Nil.NIL);
        } else if (variable instanceof Node.Field field) {
            return owner(field, frame).fields.getOr(field.name(), Nil.NIL);
        } else if (variable instanceof Node.Constant constant) {
            frame.line = constant.line();
            return ruby.definitions.constant(constant.name(), frame.context.cref(), frame);
        }
        throw new AssertionError(variable);
    }

    /** {@code assign}: returns the value. */
    protected Object assign(Node.Variable variable, Object value, Frame frame) {
        if (variable instanceof Node.Local local) {
            frame.locals.at(local.hops()).put(local.name(), value);
        } else if (variable instanceof Node.Global global) {
            ruby.globals.put(global.name(), value);
        } else if (variable instanceof Node.Field field) {
            ruby.setField(owner(field, frame), field.name(), value);
        } else if (variable instanceof Node.Constant constant) {
            ruby.definitions.setConstant(constant.name(), value, frame);
        }
        return value;
    }

    private static RObject owner(Node.Field field, Frame frame) {
        if (frame.context.self() instanceof RObject object) {
            return object;
        }
        frame.line = field.line();
        throw frame.outside("an instance variable of an integer, symbol, nil, true or false");
    }

    private Node allButLast(Node.Block block, Frame frame) {
        int last = block.statements().size() - 1;
        for (int i = 0; i < last; i++) {
            eval(block.statements().get(i), frame);
        }
        return block.statements().get(last);
    }

    private Node choose(Node.If branch, Frame frame) {
        return Nil.isTrue(eval(branch.condition(), frame)) ? branch.then() : branch.otherwise();
    }

    /** Returns the right operand, or else the left one's value as a node. */
    private Node choose(Node.Logical logical, Frame frame) {
        Object left = eval(logical.left(), frame);
        return Nil.isTrue(left) == logical.isAnd() ? logical.right() : new Node.Literal(left);
    }

    private Object loop(Node.While loop, Frame frame) {
        while (Nil.isTrue(eval(loop.condition(), frame))) {
            eval(loop.body(), frame);
            ruby.threads.tick();
        }
        return Nil.NIL;
    }

    private Object rescue(Node.Rescue rescue, Frame frame) {
        try {
            return guarded(rescue.body(), frame);
        } catch (Jump.Raise raise) {
            for (Node.Clause clause : rescue.clauses()) {
                if (handles(clause, raise.error, frame)) {
                    if (clause.target() != null) {
                        assign(clause.target(), raise.error, frame);
                    }
                    return eval(clause.body(), frame);
                }
            }
            throw raise;
        }
    }

    /** {@code handle_rescue}. */
    protected boolean handles(Node.Clause clause, RObject error, Frame frame) {
        for (Node named : clause.classes()) {
            if (!(eval(named, frame) instanceof RModule module)) {
                throw ruby.error(ruby.core.typeError, "class or module required for rescue clause");
            } else if (ruby.classes.isKindOf(error, module)) {
                return true;
            }
        }
        return clause.classes().isEmpty() && ruby.classes.isKindOf(error, ruby.core.standardError);
    }

    /** Not Java's {@code finally}: an {@link Abort} or a closing interpreter must run no more Ruby code. */
    private Object ensure(Node.Ensure ensure, Frame frame) {
        Object value;
        try {
            value = guarded(ensure.body(), frame);
        } catch (Jump jump) {
            eval(ensure.cleanup(), frame);
            throw jump;
        }
        eval(ensure.cleanup(), frame);
        return value;
    }

    /** {@code PUSH_TAG} and {@code POP_TAG}. */
    private Object guarded(Node body, Frame frame) {
        int depth = frame.depth;
        boolean guarded = frame.guarded;
        frame.guarded = true;
        try {
            return eval(body, frame);
        } finally {
            frame.depth = depth;
            frame.guarded = guarded;
        }
    }

    /** Evaluates the receiver, then the arguments, and finds the method. */
    private Calls.Invocation prepare(Node.Call call, Frame frame) {
        Object receiver = call.receiver() == null ? frame.context.self() : eval(call.receiver(), frame);
        List<Object> arguments = evalAll(call.arguments(), frame);
        RProc block = call.block() == null ? null : closure(call.block(), frame, true);
        frame.line = call.line();
        return ruby.calls.resolve(call, receiver, arguments, block, frame);
    }

    private Calls.Invocation prepare(Node.Super call, Frame frame) {
        List<Object> arguments = evalAll(call.arguments(), frame);
        frame.line = call.line();
        return ruby.calls.resolveSuper(arguments, frame);
    }

    private RProc closure(Node.Body body, Frame frame, boolean hasScope) {
        return ruby.heap.charge(
                new RProc(ruby.core.proc, body, frame, hasScope),
                Heap.SLOT * frame.locals.values().size());
    }

    private List<Object> evalAll(List<Node> nodes, Frame frame) {
        int depth = frame.depth;
        List<Object> values = new ArrayList<>();
        for (Node node : nodes) {
            values.add(eval(node, frame));
            frame.depth++;
        }
        frame.depth = depth;
        return values;
    }

    private RString interpolate(Node.Interpolation string, Frame frame) {
        List<RString> pieces = new ArrayList<>();
        for (Node part : string.parts()) {
            Object value = eval(part, frame);
            frame.line = string.line();
            pieces.add(ruby.string(ruby.calls.asString(value, frame)));
        }
        return ruby.string(Heap.join(pieces));
    }
}

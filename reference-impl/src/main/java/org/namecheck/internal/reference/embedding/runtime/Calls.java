package org.namecheck.internal.reference.embedding.runtime;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.reference.embedding.object.IdTable;
import org.namecheck.internal.reference.embedding.object.RModule;
import org.namecheck.internal.reference.embedding.object.RString;
import org.namecheck.internal.reference.embedding.syntax.Id;
import org.namecheck.internal.reference.embedding.syntax.Node;

/** Finds methods and calls them, and calls blocks ({@code rb_call}). */
public class Calls extends Part {
    /** A method written in Ruby. */
    public record Defined(Node.Body body, Frame.Cref cref, Frame.Unit unit) implements RModule.Code {}

    /**
     * A call whose method has been found.
     *
     * @param link where in the receiver's chain it was found, and so where {@code super} goes on from
     */
    public record Invocation(
            Object receiver,
            Id name,
            List<Object> arguments,
            @Nullable RProc block,
            RModule link,
            RModule.Method method) {}

    /**
     * The stack is counted, not measured, so that it overflows at the same point on every JVM. A call costs this much,
     * a node that is being evaluated {@link #NODE}, and a variable or a waiting argument 1.
     */
    static final int CALL = 128;

    static final int NODE = 16;
    private static final int STACK = 600_000;

    public Calls(Ruby ruby) {
        super(ruby);
    }

    /** {@code stack_check}. */
    protected void stackCheck(Frame frame) {
        if (frame.depth > STACK) {
            throw ruby.error(ruby.core.systemStackError, "stack level too deep");
        }
    }

    /** {@code search_method}: returns the first link from there on that has the method. */
    protected @Nullable RModule searchMethod(@Nullable RModule start, Id name, Frame frame) {
        for (RModule link = start; link != null; link = link.parent) {
            if (link.methods.get(name) != null) {
                return link;
            } else if (link.absent.contains(name.name())) {
                throw frame.outside("the built-in method `" + name + "` of " + link.name);
            }
        }
        return null;
    }

    /** Finds the method of a call in the source. */
    public Invocation resolve(
            Node.Call call, Object receiver, List<Object> arguments, @Nullable RProc block, Frame frame) {
        Invocation found = find(ruby.classes.classOf(receiver), receiver, call.name(), arguments, block, frame);
        if (found == null) {
            RModule error = call.bare() ? ruby.core.nameError : ruby.core.noMethodError;
            throw ruby.error(error, "undefined method or variable `" + call.name() + "'");
        } else if (found.method().isPrivate() && !mayCallPrivate(call)) {
            throw ruby.error(ruby.core.noMethodError, "private method `" + call.name() + "' called");
        }
        return found;
    }

    /** {@code rb_call_super}: finds the next method of the running method's name. */
    public Invocation resolveSuper(List<Object> arguments, Frame frame) {
        Invocation running = requireNonNull(frame.context.invocation());
        Invocation found =
                find(running.link().parent, running.receiver(), running.name(), arguments, running.block(), frame);
        if (found == null) {
            throw frame.outside("a `super` that finds no method");
        }
        return found;
    }

    /** {@code rb_funcall}: a call that the interpreter itself makes. */
    public Object send(Object receiver, Id name, List<Object> arguments, @Nullable RProc block, Frame caller) {
        Frame frame = caller.call(caller.context, caller.locals, CALL);
        stackCheck(frame);
        Invocation found = find(ruby.classes.classOf(receiver), receiver, name, arguments, block, frame);
        if (found == null) {
            throw frame.outside("an object without `" + name + "`");
        }
        return invoke(found, frame);
    }

    /** Calls {@code to_s} or {@code inspect}. */
    public String show(Object value, String method, Frame frame) {
        if (send(value, ruby.intern(method), List.of(), null, frame) instanceof RString shown) {
            return shown.text;
        }
        throw frame.outside("a `" + method + "` that gives no string");
    }

    /** {@code rb_obj_as_string}. */
    public String asString(Object value, Frame frame) {
        return value instanceof RString string ? string.text : show(value, "to_s", frame);
    }

    /** {@code rb_call0}. A method may end by handing back its last call, which then runs in its place. */
    public Object invoke(Invocation first, Frame caller) {
        Object result = first;
        while (result instanceof Invocation call) {
            ruby.threads.tick();
            result = call.method().code() instanceof Defined method
                    ? runMethod(method, call, caller)
                    : runBuiltin((Builtin) call.method().code(), call, caller);
        }
        return result;
    }

    /** Returns whether a call that is the last thing its method does is left to {@link #invoke}. */
    protected boolean eliminates(Invocation call, Frame frame) {
        return ruby.tailCalls && !frame.guarded && call.method().code() instanceof Defined;
    }

    /** {@code proc_invoke}. The versions treat a wrong number of arguments differently, so none is allowed. */
    public Object callProc(RProc proc, List<Object> arguments, Frame caller) {
        List<Id> parameters = proc.body.parameters();
        if (!parameters.isEmpty() && parameters.size() != arguments.size()) {
            throw caller.outside("calling a block with another number of arguments than it names");
        }
        Frame.Locals locals = proc.hasScope ? new Frame.Locals(bind(parameters, arguments), proc.locals) : proc.locals;
        return ruby.evaluator.eval(proc.body.code(), caller.call(proc.context, locals, CALL + proc.body.locals()));
    }

    private boolean mayCallPrivate(Node.Call call) {
        return call.receiver() == null
                || (call.receiver() == Node.Keyword.SELF && !ruby.dialect.has(Dialect.Trait.OLD_LIBRARY));
    }

    private @Nullable Invocation find(
            @Nullable RModule start,
            Object receiver,
            Id name,
            List<Object> arguments,
            @Nullable RProc block,
            Frame frame) {
        RModule link = searchMethod(start, name, frame);
        return link == null
                ? null
                : new Invocation(receiver, name, arguments, block, link, requireNonNull(link.methods.get(name)));
    }

    private Object runMethod(Defined method, Invocation call, Frame caller) {
        Node.Body body = method.body();
        if (call.arguments().size() != body.parameters().size()) {
            throw ruby.error(ruby.core.argumentError, "wrong number of arguments");
        }
        Frame.Context context = new Frame.Context(call.receiver(), method.cref(), method.unit(), false, call);
        Frame.Locals locals = new Frame.Locals(bind(body.parameters(), call.arguments()), null);
        try {
            return ruby.evaluator.tail(body.code(), caller.call(context, locals, CALL + body.locals()));
        } catch (Jump.Return returned) {
            return returned.value;
        }
    }

    private Object runBuiltin(Builtin builtin, Invocation call, Frame caller) {
        Builtin.Args args = new Builtin.Args(ruby, call, caller);
        if (args.all().size() < builtin.least() || args.all().size() > builtin.most()) {
            throw args.outside("with " + args.all().size() + " argument(s)");
        }
        return builtin.function().apply(args);
    }

    private static IdTable<Object> bind(List<Id> parameters, List<Object> arguments) {
        IdTable<Object> values = new IdTable<>();
        for (int i = 0; i < parameters.size(); i++) {
            values.put(parameters.get(i), arguments.get(i));
        }
        return values;
    }
}

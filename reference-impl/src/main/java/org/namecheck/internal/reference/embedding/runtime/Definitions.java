package org.namecheck.internal.reference.embedding.runtime;

import org.jspecify.annotations.Nullable;
import org.namecheck.internal.reference.embedding.object.Nil;
import org.namecheck.internal.reference.embedding.object.RModule;
import org.namecheck.internal.reference.embedding.object.RModule.Kind;
import org.namecheck.internal.reference.embedding.runtime.Dialect.Trait;
import org.namecheck.internal.reference.embedding.syntax.Id;
import org.namecheck.internal.reference.embedding.syntax.Node;

/** Runs {@code def}, {@code class} and {@code module}, and finds constants. Compiling does none of this. */
public class Definitions extends Part {

    public Definitions(Ruby ruby) {
        super(ruby);
    }

    /** {@code NODE_DEFN} and {@code NODE_DEFS}. */
    public Object defineMethod(Node.Def def, Frame frame) {
        Calls.Defined code = new Calls.Defined(def.body(), frame.context.cref(), frame.context.unit());
        if (def.receiver() == null) {
            RModule owner = methodOwner(frame);
            boolean isInitializer = def.name().name().equals("initialize") && owner.kind != Kind.SINGLETON;
            addMethod(owner, def.name(), new RModule.Method(code, frame.context.isTopLevel() || isInitializer));
        } else {
            Object receiver = ruby.evaluator.eval(def.receiver(), frame);
            frame.line = def.line();
            addMethod(ruby.classes.singletonClass(receiver, frame), def.name(), new RModule.Method(code, false));
        }
        return ruby.dialect.has(Trait.DEF_GIVES_NIL) ? Nil.NIL : def.name();
    }

    /** {@code ruby_class}: where a plain {@code def} goes. */
    private RModule methodOwner(Frame frame) {
        return frame.context.cref().module();
    }

    /** {@code ruby_cbase}: where a constant, a class or a module goes. */
    private RModule constantOwner(Frame frame) {
        return frame.context.cref().module();
    }

    /** {@code rb_add_method}. */
    protected void addMethod(RModule owner, Id name, RModule.Method method) {
        owner.methods.put(name, ruby.heap.charge(method, 0));
    }

    /** {@code NODE_CLASS}. */
    public Object defineClass(Node.ClassDef def, Frame frame) {
        RModule superclass = def.superclass() == null
                ? null
                : ruby.classes.checkInheritable(ruby.evaluator.eval(def.superclass(), frame));
        frame.line = def.line();
        RModule klass = reopen(def.name(), Kind.CLASS, frame);
        if (klass != null && superclass != null && !superclass.equals(klass.superclass())) {
            if (!ruby.dialect.has(Trait.NEW_SUPERCLASS_REPLACES)) {
                throw ruby.error(ruby.core.typeError, "superclass mismatch for class " + def.name());
            }
            klass = null;
        }
        if (klass == null) {
            klass = ruby.classes.newClass(path(def.name(), frame), superclass == null ? ruby.core.object : superclass);
            setConstant(def.name(), klass, frame);
        }
        return moduleSetup(klass, def.body(), frame);
    }

    /** {@code NODE_MODULE}. */
    public Object defineModule(Node.ModuleDef def, Frame frame) {
        frame.line = def.line();
        RModule module = reopen(def.name(), Kind.MODULE, frame);
        if (module == null) {
            module = ruby.classes.newModule(path(def.name(), frame));
            setConstant(def.name(), module, frame);
        }
        return moduleSetup(module, def.body(), frame);
    }

    /** {@code NODE_SCLASS}. */
    public Object openSingleton(Node.SingletonDef def, Frame frame) {
        Object receiver = ruby.evaluator.eval(def.receiver(), frame);
        frame.line = def.line();
        return moduleSetup(ruby.classes.singletonClass(receiver, frame), def.body(), frame);
    }

    /** Returns the class or module to reopen. Only the innermost scope is asked, so a wrapped file makes its own. */
    private @Nullable RModule reopen(Id name, Kind kind, Frame frame) {
        RModule owner = constantOwner(frame);
        Object existing = owner.constants.get(name);
        if (existing instanceof RModule module && module.kind == kind) {
            return module;
        } else if (existing != null) {
            throw ruby.error(ruby.core.typeError, name + " is already something else");
        } else if (owner.equals(ruby.core.object) && (Absent.isConstant(name) || owner.findConstant(name) != null)) {
            throw frame.outside("reopening `" + name + "`");
        }
        return null;
    }

    /** {@code module_setup}: runs the body with the module as self. */
    private Object moduleSetup(RModule module, Node body, Frame frame) {
        if (module.kind == Kind.CLASS && !module.isBelow(ruby.core.object)) {
            throw frame.outside("a class that does not descend from Object");
        }
        if (module.kind != Kind.SINGLETON && frame.top.isWrapped() && ruby.dialect.has(Trait.CLASSES_INCLUDE_WRAPPER)) {
            ruby.classes.includeModule(
                    ruby.classes.singletonClass(module, frame), frame.top.cref().module());
            ruby.classes.includeModule(module, frame.top.cref().module());
        }
        Frame.Cref cref = new Frame.Cref(module, frame.context.cref());
        Frame.Context context = new Frame.Context(module, cref, frame.context.unit(), false, null);
        return ruby.evaluator.eval(body, frame.call(context, new Frame.Locals(), Calls.CALL));
    }

    /** {@code rb_const_set}. Setting a constant again replaces it. */
    public void setConstant(Id name, Object value, Frame frame) {
        constantOwner(frame).constants.put(name, value);
    }

    /** {@code ev_const_get}: the scopes written around the name, then the innermost one's ancestors, then Object. */
    public Object constant(Id name, Frame.Cref innermost, Frame frame) {
        for (Frame.Cref cref = innermost; cref.outer() != null; cref = cref.outer()) {
            Object value = cref.module().constants.get(name);
            if (value != null) {
                return value;
            }
        }
        Object inherited = innermost.module().findConstant(name);
        Object value = inherited == null ? ruby.core.object.findConstant(name) : inherited;
        // Ruby 3.1 goes on from a metaclass to its class, and Ruby 1.7.3 does not.
        if (innermost.module().kind == Kind.SINGLETON
                && innermost.module().isBelow(ruby.core.module)
                && value == null) {
            throw frame.outside("a constant, `" + name + "`, that a metaclass cannot find");
        }
        return defined(name, value, frame);
    }

    /** {@code NODE_COLON2}. */
    public Object scopedConstant(Object scope, Id name, Frame frame) {
        if (!(scope instanceof RModule module)) {
            throw ruby.error(ruby.core.typeError, "what stands before :: is not a class or module");
        }
        for (RModule ancestor : module.ancestors()) {
            Object value = ancestor.constants.get(name);
            if (value == null) {
                continue;
            } else if (ancestor.equals(ruby.core.object) && !module.equals(ancestor)) {
                throw frame.outside("reaching the top-level `" + name + "` through " + module.name);
            }
            return value;
        }
        if (!module.absent.isEmpty() && !module.equals(ruby.core.object)) {
            throw frame.outside("the constant `" + module.name + "::" + name + "`");
        }
        return defined(name, null, frame);
    }

    private Object defined(Id name, @Nullable Object value, Frame frame) {
        if (value != null) {
            return value;
        } else if (Absent.isConstant(name)) {
            throw frame.outside("the built-in constant `" + name + "`");
        }
        throw ruby.error(ruby.core.nameError, "uninitialized constant " + name);
    }

    /** {@code rb_set_class_path}. */
    private String path(Id name, Frame frame) {
        RModule owner = constantOwner(frame);
        return owner.equals(ruby.core.object) ? name.name() : owner.name + "::" + name;
    }
}

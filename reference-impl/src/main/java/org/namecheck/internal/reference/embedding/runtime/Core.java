package org.namecheck.internal.reference.embedding.runtime;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.namecheck.internal.reference.embedding.object.RArray;
import org.namecheck.internal.reference.embedding.object.RModule;
import org.namecheck.internal.reference.embedding.object.RModule.Kind;
import org.namecheck.internal.reference.embedding.object.RObject;
import org.namecheck.internal.reference.embedding.syntax.Id;

/** The built-in classes and the main object, made in the order of {@code Init_Object}. */
public final class Core {
    public final RModule object;
    public final RModule module;
    public final RModule klass;
    public final RModule kernel;
    public final RModule objectSpace;
    public final RModule nil;
    public final RModule trueClass;
    public final RModule falseClass;
    public final RModule numeric;
    public final RModule integer;
    public final RModule string;
    public final RModule symbol;
    public final RModule array;
    public final RModule proc;
    public final RModule thread;
    public final RModule exception;
    public final RModule systemExit;
    public final RModule syntaxError;
    public final RModule loadError;
    public final RModule standardError;
    public final RModule argumentError;
    public final RModule nameError;
    public final RModule noMethodError;
    public final RModule runtimeError;
    public final RModule typeError;
    public final RModule zeroDivisionError;
    public final RModule systemStackError;
    public final RObject main;

    /** An exception's fields. They have no {@code @}, so no program can name them. */
    public final Id message;

    public final Id status;

    private final Ruby ruby;

    Core(Ruby ruby) {
        this.ruby = ruby;
        message = ruby.intern("mesg");
        status = ruby.intern("status");

        // Object needs Class to be its class, and Class needs Object to descend from. So they start with no class.
        RModule root = ruby.dialect.has(Dialect.Trait.OBJECT_IS_ROOT) ? null : bootDefclass("BasicObject", null);
        object = bootDefclass("Object", root);
        module = bootDefclass("Module", object);
        klass = bootDefclass("Class", module);
        List<RModule> first = klass.ancestors();
        Collections.reverse(first);
        ruby.classes.bootMetaclasses(first, klass);
        first.forEach(this::publish);

        kernel = defineModule("Kernel");
        ruby.classes.includeModule(object, kernel);
        objectSpace = defineModule("ObjectSpace");
        nil = defineClass("NilClass", object);
        trueClass = defineClass("TrueClass", object);
        falseClass = defineClass("FalseClass", object);
        numeric = defineClass("Numeric", object);
        integer = defineClass("Integer", numeric);
        string = defineClass("String", object);
        symbol = defineClass("Symbol", object);
        array = defineClass("Array", object);
        proc = defineClass("Proc", object);
        thread = defineClass("Thread", object);

        exception = defineClass("Exception", object);
        systemExit = defineClass("SystemExit", exception);
        RModule scriptError = defineClass("ScriptError", exception);
        syntaxError = defineClass("SyntaxError", scriptError);
        loadError = defineClass("LoadError", scriptError);
        standardError = defineClass("StandardError", exception);
        argumentError = defineClass("ArgumentError", standardError);
        nameError = defineClass("NameError", standardError);
        noMethodError = defineClass("NoMethodError", nameError);
        runtimeError = defineClass("RuntimeError", standardError);
        typeError = defineClass("TypeError", standardError);
        zeroDivisionError = defineClass("ZeroDivisionError", standardError);
        systemStackError = defineClass(
                "SystemStackError", ruby.dialect.has(Dialect.Trait.OVERFLOW_IS_STANDARD) ? standardError : exception);

        main = new RObject(object);
        ruby.classes.makeSingleton(main, "main", object).absent = Absent.methodsOf("#<Class:main>");
        object.constants.put(ruby.intern("ARGV"), new RArray(array, List.of()));
    }

    private static RModule bootDefclass(String name, @Nullable RModule superclass) {
        return new RModule(Kind.CLASS, name, null, superclass);
    }

    private RModule defineClass(String name, RModule superclass) {
        return publish(ruby.classes.newClass(name, superclass));
    }

    private RModule defineModule(String name) {
        RModule made = new RModule(Kind.MODULE, name, module, null);
        ruby.classes.makeSingleton(made, name, module);
        return publish(made);
    }

    private RModule publish(RModule builtin) {
        builtin.absent = Absent.methodsOf(builtin.name);
        builtin.klass().absent = Absent.methodsOf(builtin.klass().name);
        object.constants.put(ruby.intern(builtin.name), builtin);
        return builtin;
    }
}
